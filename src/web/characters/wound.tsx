import { type ReactElement, useEffect, useState } from 'react';
import { useConnection } from '../connection/use-table.ts';
import { harmsIn } from '../log/latest-entries.ts';
import { signedForScreen } from '../ui/signed.ts';
import './wound.css';

/** Matches the length of the CSS animation. */
const SHOWN_MS = 2_000;

/** Damage or healing, shown for a moment on a character's card. The log says it in words. */
export function Wound({ character }: { character: string }): ReactElement | undefined {
  const { onEntry } = useConnection();
  const [shown, setShown] = useState<{ entry: string; hp: number }>();
  useEffect(
    () =>
      onEntry(({ id, lines, undoes }) => {
        if (undoes) setShown((old) => (old?.entry === undoes ? undefined : old));
        const hp = new Map(harmsIn(lines)).get(character) ?? 0;
        if (hp !== 0) setShown({ entry: id, hp });
      }),
    [onEntry, character],
  );
  // Left in place, it would play again whenever its card came back into view.
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return undefined;
  return (
    <span
      key={shown.entry}
      className={shown.hp > 0 ? 'wound heal' : 'wound'}
      data-hp={signedForScreen(shown.hp)}
      aria-hidden
    />
  );
}
