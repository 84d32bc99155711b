import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';

/** Folded, for those who would rather find the way themselves. */
export function WhatNow(): ReactElement | undefined {
  const { hints } = useTable().view.story;
  if (!hints) return undefined;
  return (
    <details>
      <summary>What now?</summary>
      {hints.map((hint) => (
        <p key={hint}>{hint}</p>
      ))}
    </details>
  );
}
