import { lazy, type ReactElement } from 'react';
import type { Cell } from '../../board/index.ts';
import { actorOf, aimingOf, chosenFor, commandOf, draftOf, isComplete, withValue } from '../actions/draft.ts';
import { useTargets } from '../actions/target-picker.tsx';
import type { Aiming } from '../board/props.ts';
import { hasMap } from '../characters/cast.ts';
import { Roster } from '../characters/roster.tsx';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { subjectOf } from '../gm/several.ts';
import { Boundary } from '../ui/boundary.tsx';
import { notify } from '../ui/state/notice.ts';
import { useScreen } from './screen.ts';

const Board = lazy(async () => ({ default: (await import('../board/board.tsx')).Board }));

/** The middle of the screen: the board, or the roster when there is no map. */
export function Stage(): ReactElement {
  const { view } = useTable();
  const { scene } = useScreen();
  return scene !== undefined && hasMap(view, scene) ? <MappedStage scene={scene} /> : <Roster />;
}

function useAiming(): Aiming | undefined {
  const { characters } = useTable().view;
  const { draft, selected } = useScreen();
  const input = draft && aimingOf(draft);
  const targets = useTargets(draft, input) ?? [];
  const actor = (draft && actorOf(draft)) ?? selected;
  if (!draft || !input || actor === undefined) return undefined;
  const chosen = draft.values[input.field] as Cell | undefined;
  if (input.kind === 'cell')
    return { actor, kind: 'cell', leaves: input.leaves, chosen, moves: draft.offer.command.type === 'move' };
  if (input.kind === 'area') return { actor, kind: 'area', area: input.area, chosen };
  // Allies can be tapped all the same.
  const isSpared = (id: string): boolean =>
    draft.offer.attack === true && characters[id]?.side === characters[actor]?.side;
  return {
    actor,
    kind: 'character',
    label: draft.offer.label,
    candidates: targets.flatMap(({ id, refusal }) => (refusal || isSpared(id) ? [] : id)),
    chosen: chosenFor(draft, input),
  };
}

function MappedStage({ scene }: { scene: string }): ReactElement {
  const { selected, panel, draft, setDraft, touch, open, begin } = useScreen();
  const aiming = useAiming();
  const preview = useQuery('preview', draft && isComplete(draft) ? { command: commandOf(draft) } : undefined);

  function aimAt(cell: Cell, caught: string[]): void {
    const input = draft && aimingOf(draft);
    if (draft && input) setDraft({ ...withValue(draft, input.field, cell), caught });
  }

  /** An attack that was being aimed at somebody turns on the barrier. */
  function attackBarrier(barrier: string): void {
    const offer = panel?.offers.find(({ command }) => command.barrier === barrier);
    const [input] = offer?.inputs ?? [];
    const blow = draft && (draft.offer.noun ?? draft.offer.verb);
    if (!offer) notify('Select a character who can attack it.');
    else if (input?.kind === 'choice' && input.options.some(({ value }) => value === blow)) {
      setDraft(withValue(draftOf(offer, true), input.field, blow));
    } else setDraft(draftOf(offer, true));
  }

  return (
    <div className="stage mapped">
      <Boundary>
        <Board
          scene={scene}
          selected={selected}
          panel={panel}
          aiming={aiming}
          sketch={preview?.sketch}
          onSelect={(character) => character !== selected && touch(character)}
          onBegin={begin}
          onOpenObject={(object) => open('object', object)}
          onOpenPile={(pile) => open('pile', pile)}
          onOpenVitals={(characters) => open('vitals', subjectOf(characters))}
          onAttackBarrier={attackBarrier}
          onAimCharacter={touch}
          onStopAiming={() => setDraft(undefined)}
          onAimCell={aimAt}
        />
      </Boundary>
    </div>
  );
}
