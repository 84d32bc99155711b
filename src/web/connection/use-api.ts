import { useEffect, useState } from 'react';
import type { Failure } from '../../server/base/protocol.ts';
import { api, messageOf } from './api.ts';
import { retrying } from './retrying.ts';

/** Calls `/api/PATH` as `api` does, and again after a failure that may pass. Both fields are absent while it waits. */
export function useApi<Answer>(
  path: string,
  call: Parameters<typeof api>[1] = {},
): { answer?: Answer; failure?: Failure } {
  const [outcome, setOutcome] = useState<{ answer?: Answer; failure?: Failure }>({});
  const written = JSON.stringify(call);
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    const ask = (): Promise<Answer> => api(path, JSON.parse(written));
    void retrying(ask, signal, (failure) => setOutcome({ failure })).then((answer) => {
      if (answer !== undefined && !signal.aborted) setOutcome({ answer });
    });
    return () => {
      wanted.abort();
      setOutcome({});
    };
  }, [path, written]);
  return outcome;
}

const POLL_MS = 3_000;

/** For what changes with no word on the socket. It keeps the last answer through a failure, and can be given a newer. */
export function usePolledApi<Answer>(
  path: string,
  token?: string,
): { answer?: Answer; failure?: string; setAnswer(answer: Answer): void } {
  const [outcome, setOutcome] = useState<{ answer?: Answer; failure?: string }>({});
  const [given, setGiven] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer in flight is older than one that has been given
  useEffect(() => {
    let isWanted = true;
    const ask = (): unknown =>
      api<Answer>(path, { token }).then(
        (answer) => isWanted && setOutcome({ answer }),
        (error) => isWanted && setOutcome(({ answer }) => ({ answer, failure: messageOf(error) })),
      );
    const timer = setInterval(ask, POLL_MS);
    ask();
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [path, token, given]);
  const setAnswer = (answer: Answer): void => {
    setOutcome({ answer });
    setGiven((count) => count + 1);
  };
  return { ...outcome, setAnswer };
}
