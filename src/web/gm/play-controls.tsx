import { FastForward, Play, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view/types.ts';
import { isAutomatic, isPlayedByTable, sidesStanding } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import './gm.css';

/** Where playing the foes would stop at once. With no players, the GM is running the party by hand. */
function isPlayerUp(view: View, turn: string): boolean {
  const { player, side } = view.characters[turn] ?? {};
  const hasPlayers = Object.values(view.characters).some((one) => one.player !== undefined);
  return !isAutomatic(view, turn) && (hasPlayers ? player !== undefined : side === 'party');
}

/** For the GM, in a fight. `whenDue` leaves them out of a player's turn, where room is short. */
export function PlayControls({ whenDue }: { whenDue?: boolean }): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const turn = view.combat?.turn;
  if (turn === undefined) return undefined;
  const isDecided = sidesStanding(view).length < 2;
  const isPlaying = isPlayedByTable(view) && (!isDecided || view.combat?.run !== undefined);
  const canPlayFoes = !isDecided && !isPlayerUp(view, turn);
  if (whenDue && !isPlaying && !canPlayFoes) return undefined;
  return (
    <div className="play-controls">
      {isPlaying ? (
        <Button look="primary" icon={Square} onClick={() => send({ type: 'stop-playing' })}>
          Stop
        </Button>
      ) : (
        <>
          <Button icon={FastForward} disabled={!canPlayFoes} onClick={() => send({ type: 'play-on', until: 'player' })}>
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
