import { useEffect, useState } from 'react';
import type { Failure } from '../../server/protocol.ts';
import { api, type Refused } from './api.ts';

/** Calls `/api/PATH` once, as `api` does. Both fields are absent while it waits. */
export function useApi<Answer>(
  path: string,
  call: Parameters<typeof api>[1] = {},
): { answer?: Answer; failure?: Failure } {
  const [outcome, setOutcome] = useState<{ answer?: Answer; failure?: Failure }>({});
  const written = JSON.stringify(call);
  useEffect(() => {
    api<Answer>(path, JSON.parse(written)).then(
      (answer) => setOutcome({ answer }),
      ({ failure }: Refused) => setOutcome({ failure }),
    );
  }, [path, written]);
  return outcome;
}
