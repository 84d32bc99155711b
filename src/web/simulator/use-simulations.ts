import { useEffect, useRef, useState } from 'react';
import type { Progress } from '../../server/base/protocol.ts';
import type { WrittenSetup } from '../../simulate/setup.ts';
import { messageOf } from '../connection/api.ts';
import { useTable } from '../connection/use-table.ts';

const POLL_MS = 150;

interface Simulations {
  /** One for each set-up of the latest run. */
  progress: Progress[];
  running: boolean;
  run(setups: WrittenSetup[], fights: number): void;
  stop(): void;
}

export function useSimulations(): Simulations {
  const { query } = useTable();
  const [progress, setProgress] = useState<Progress[]>([]);
  const latest = useRef({ cancel: false });
  const stop = (): void => {
    latest.current.cancel = true;
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: closing the dialog stops whichever run is the latest
  useEffect(() => stop, []);

  function run(setups: WrittenSetup[], fights: number): void {
    const wish = { cancel: false };
    latest.current = wish;
    // With the same dice, a difference between two set-ups is less often luck.
    const seed = Math.floor(Math.random() * 1e9);
    const follow = async (setup: WrittenSetup, index: number): Promise<void> => {
      const show = (now: Progress): void => setProgress((all) => all.map((old, i) => (i === index ? now : old)));
      try {
        const started = await query('simulate', { setup, fights, seed });
        for (let done = false; !done; ) {
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
          const now = await query('simulation', { ...started, ...wish });
          show(now);
          done = now.done;
        }
      } catch (failure) {
        show({ done: true, problem: messageOf(failure) });
      }
    };
    setProgress(setups.map(() => ({ done: false })));
    for (const [index, setup] of setups.entries()) void follow(setup, index);
  }

  return { progress, running: progress.some(({ done }) => !done), run, stop };
}
