import { Backpack, Contact, HeartPulse, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { AutoToggle, WaitButton } from '../autoplay/dock-buttons.tsx';
import { Avatar } from '../characters/avatar.tsx';
import { Meters } from '../characters/meters.tsx';
import { useTable } from '../connection/use-table.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { DockTags } from './dock-tags.tsx';
import { useEndTurn } from './use-end-turn.ts';

/** Who is acting, and how they stand. */
export function DockHead({ character }: { character: CharacterView }): ReactElement {
  const { view, ruleset, gm } = useTable();
  const { selected, panel, draft, open } = useScreen();
  return (
    <div className="dock-head">
      <div className="dock-who">
        <Avatar character={character} />
        <h2>{character.name}</h2>
      </div>
      <Meters meters={panel?.meters ?? []} />
      <DockTags key={selected} character={character} />
      {!draft && (
        <div className="dock-tools">
          {gm && (
            <Button look="quiet" icon={HeartPulse} onClick={() => open('vitals', selected)}>
              Health
            </Button>
          )}
          {ruleset.hasBelongings && (
            <IconButton icon={Backpack} label="Belongings" onClick={() => open('belongings')} />
          )}
          <Button look="quiet" className="wide-only" icon={Contact} onClick={() => open('sheet', selected)}>
            Sheet
          </Button>
          {selected !== undefined && (gm || view.solo || view.combat || character.auto) && (
            <AutoToggle character={selected} />
          )}
          {view.combat && view.combat.turn === selected && <EndTurn />}
          {view.solo && !view.combat && selected !== undefined && <WaitButton actor={selected} />}
        </div>
      )}
    </div>
  );
}

/** It keeps one place, whichever tab is open and however many actions there are. */
function EndTurn(): ReactElement {
  const { ruleset } = useTable();
  const endTurn = useEndTurn();
  const [, run] = useBusy();
  useShortcut('end', () => run(endTurn));
  return (
    <Button className="end-turn" icon={SkipForward} onClick={() => run(endTurn)}>
      End {ruleset.terms.turn}
    </Button>
  );
}
