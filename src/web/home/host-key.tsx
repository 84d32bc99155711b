import { type ReactElement, useState } from 'react';
import type { ServerInfo } from '../../server/protocol.ts';
import { useApi } from '../connection/use-api.ts';
import { TextField } from '../ui/field.tsx';

/** The field for a server's host key, if it has one, and the header that carries what was typed. */
export function useHostKey(): [field: ReactElement | undefined, headers: Record<string, string>] {
  const { answer: server } = useApi<ServerInfo>('server');
  const [key, setKey] = useState('');
  const field = (
    <TextField
      label="Host key"
      help="Whoever runs this server has it."
      type="password"
      required
      value={key}
      onChange={setKey}
    />
  );
  return [server?.needsHostKey ? field : undefined, key ? { 'x-host-key': key.trim() } : {}];
}
