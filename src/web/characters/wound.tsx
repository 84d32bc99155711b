import { type ReactElement, useEffect, useState } from 'react';
import { useConnection } from '../connection/use-table.ts';
import { signed } from '../ui/signed.ts';
import './wound.css';

/** Damage or healing, shown for a moment on a character's card. The log says it in words. */
export function Wound({ character }: { character: string }): ReactElement | undefined {
  const { onEntry } = useConnection();
  const [shown, setShown] = useState<{ entry: string; hp: number }>();
  useEffect(
    () =>
      onEntry(({ id, lines }) => {
        const hp = lines.reduce((sum, { show }) => sum + (show?.character === character ? (show.hp ?? 0) : 0), 0);
        if (hp !== 0) setShown({ entry: id, hp });
      }),
    [onEntry, character],
  );
  if (!shown) return undefined;
  return (
    <span key={shown.entry} className={shown.hp > 0 ? 'wound heal' : 'wound'} data-hp={signed(shown.hp)} aria-hidden />
  );
}
