import { FastForward, Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view/types.ts';
import { isAutomatic, isPlayedByTable, sidesStanding } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import '../autoplay/autoplay.css';

/** Where playing the foes would stop at once. With no players, the GM is running the party by hand. */
function isPlayerUp(view: View, turn: string): boolean {
  const { player, side } = view.characters[turn] ?? {};
  const hasPlayers = Object.values(view.characters).some((one) => one.player !== undefined);
  return !isAutomatic(view, turn) && (hasPlayers ? player !== undefined : side === 'party');
}

/** For the GM, in a fight. */
export function PlayControls(): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const turn = view.combat?.turn;
  if (turn === undefined) return undefined;
  const isDecided = sidesStanding(view).length < 2;
  const isPlaying = isPlayedByTable(view) && (!isDecided || view.combat?.run !== undefined);
  return (
    <div className="play-controls">
      {isPlaying ? (
        <Button look="primary" icon={Square} onClick={() => send({ type: 'stop-playing' })}>
          Stop
        </Button>
      ) : (
        <>
          <Button
            look="primary"
            icon={FastForward}
            disabled={isDecided || isPlayerUp(view, turn)}
            onClick={() => send({ type: 'play-on', until: 'player' })}
          >
            Play the foes
          </Button>
          <Button icon={Play} onClick={() => send({ type: 'play-on', until: 'turn' })}>
            Play this {ruleset.terms.turn}
          </Button>
        </>
      )}
    </div>
  );
}
