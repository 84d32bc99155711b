import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';

/** What only a character's own side knows: that it is summoned, and whom it passes for. */
export function SummonsAndDisguise({ character }: { character: CharacterView }): ReactElement {
  const { summoner, summonedRounds, disguisedAs } = character;
  return (
    <>
      {summoner !== undefined && (
        <span className="tag">Summoned{summonedRounds !== undefined && ` · ${summonedRounds || 'ending'}`}</span>
      )}
      {disguisedAs !== undefined && <span className="tag">As {disguisedAs}</span>}
    </>
  );
}
