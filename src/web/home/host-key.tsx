import { type ReactElement, useEffect, useState } from 'react';
import type { CreatedTable, ServerInfo } from '../../server/base/protocol.ts';
import { api, Refused } from '../connection/api.ts';
import { useApi } from '../connection/use-api.ts';
import { address, goTo } from '../navigation.ts';
import { TextField } from '../ui/inputs/field.tsx';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { Store, useStore } from '../ui/state/store.ts';

const KEY = 'makimono.host-key';
const kept = new Store(readStored<string>(KEY));
kept.subscribe(() => writeStored(KEY, kept.value));

/** Keeps the key of the host's link, and takes it out of the address bar. */
export function useHostLink(): void {
  const key = new URLSearchParams(useStore(address).hash.slice(1)).get('host-key');
  useEffect(() => {
    if (!key) return;
    kept.set(key);
    goTo('/', { replace: true });
  }, [key]);
}

type Post = <Answer = CreatedTable>(path: string, body: unknown) => Promise<Answer>;

/** The field for the host key, while the server needs one that this browser lacks, and a way to post with it. */
export function useHostKey(): [field: ReactElement | undefined, post: Post] {
  const { answer: server } = useApi<ServerInfo>('server');
  const known = useStore(kept);
  const [typed, setTyped] = useState('');

  const post: Post = async <Answer,>(path: string, body: unknown) => {
    // The whole link may have been pasted.
    const key = known ?? typed.replace(/^.*#host-key=/, '').trim();
    try {
      const answer = await api<Answer>(path, { body, headers: key ? { 'x-host-key': key } : {} });
      if (key) kept.set(key);
      return answer;
    } catch (error) {
      if (!(error instanceof Refused && error.failure.code === 'unauthorized')) throw error;
      kept.set(undefined);
      throw new Error(key ? "That is not this server's host key." : "This needs the server's host key.");
    }
  };

  const field = (
    <TextField
      label="Host key"
      help="Whoever runs this server has it. It is in the link that the server prints as it starts."
      type="password"
      required
      value={typed}
      onChange={setTyped}
    />
  );
  return [server?.needsHostKey && known === undefined ? field : undefined, post];
}
