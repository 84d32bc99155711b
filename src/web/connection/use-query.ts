import { useEffect, useRef, useState } from 'react';
import type { Queries } from '../../server/protocol.ts';
import { useTable } from './use-table.ts';

/**
 * Asks the server, and again whenever the table changes; with no `args` it asks nothing.
 * The last answer stays until the next arrives, as long as `subject` is the same.
 */
export function useQuery<Name extends keyof Queries>(
  name: Name,
  args: Queries[Name]['args'] | undefined,
  subject?: string,
): Queries[Name]['result'] | undefined {
  const { query, revision } = useTable();
  const written = JSON.stringify(args);
  const about = subject ?? written;
  const [answer, setAnswer] = useState<{ about: string; result?: Queries[Name]['result'] }>();
  const line = useRef<{ busy: boolean; next?: () => void }>({ busy: false }).current;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision is the reason to ask again
  useEffect(() => {
    if (written === undefined) return;
    // One question at a time, so that a burst of updates costs two.
    const ask = async (): Promise<void> => {
      line.busy = true;
      line.next = undefined;
      setAnswer({ about, result: await query(name, JSON.parse(written)).catch(() => undefined) });
      line.busy = false;
      (line.next as (() => void) | undefined)?.();
    };
    if (line.busy) line.next = ask;
    else void ask();
  }, [query, name, written, about, revision, line]);

  return written !== undefined && answer?.about === about ? answer.result : undefined;
}
