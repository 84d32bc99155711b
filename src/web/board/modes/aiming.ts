import { areaCells, type Cell, cellDistance, inArea, isOnBoard } from '../../../board/index.ts';
import type { Sketch } from '../../../engine/description.ts';
import type { CharacterView } from '../../../engine/view/types.ts';
import { edgesOf, type Guide, type Tone } from '../paint/guides.ts';
import type { Aiming } from '../props.ts';
import { cellAt, type Listed, thingAt } from '../use-layout.ts';
import { diagonalsOf, lengthOf, type Mode, type Surroundings } from './mode.ts';

/** The largest area that is shaded cell by cell. */
const MOST_SHADED = 60;

function ringOn({ at }: CharacterView, tone: Tone, dashed?: boolean): Guide[] {
  return at ? [{ kind: 'ring', tone, at, radius: 0.56, dashed }] : [];
}

/** What an action would do, such as where each body in a push would end. */
export function sketchGuides(sketch: Sketch | undefined): Guide[] {
  return (sketch?.paths ?? []).flatMap(({ cells, note }, index): Guide[] => {
    const end = cells.at(-1);
    if (!end) return [];
    const path: Guide = { kind: 'path', tone: 'accent', cells, dashed: true };
    // Bodies end side by side, so their notes go above and below in turn.
    const at = [end[0] + 0.5, end[1] + 2 * (index % 2)] as const;
    return note ? [path, { kind: 'note', tone: 'accent', at, text: note }] : [path];
  });
}

function aimAtCharacter({ layout, props }: Surroundings, aiming: Extract<Aiming, { kind: 'character' }>): Mode {
  const candidates = layout.characters.filter(({ id }) => aiming.candidates.includes(id));
  return {
    guides: candidates.flatMap((one) => ringOn(one, 'accent', !aiming.chosen.includes(one.id))),
    tap(point) {
      const character = thingAt(layout.characters, cellAt(point));
      if (character) props.onAimCharacter(character.id);
    },
    grab: () => undefined,
  };
}

export function aimingMode(around: Surroundings, aiming: Aiming): Mode {
  if (aiming.kind === 'character') return aimAtCharacter(around, aiming);
  const { table, layout, props, pointed } = around;
  const { board, characters } = layout;
  const actor = characters.find(({ id }) => id === aiming.actor);
  const area = aiming.kind === 'area' ? aiming.area : undefined;
  const caughtBy = (aim: Cell): Listed<CharacterView>[] =>
    characters.filter(({ at }) => area && at && inArea(board, area, actor?.at ?? aim, aim, at));
  const mode: Mode = {
    guides: [],
    prompt: { text: area ? 'Tap the map to aim.' : 'Tap a place on the map.' },
    tap(point) {
      const cell = cellAt(point);
      if (isOnBoard(board, cell))
        props.onAimCell(
          cell,
          caughtBy(cell).map(({ id }) => id),
        );
    },
    grab: () => undefined,
  };
  const aim = aiming.chosen ?? pointed;
  if (!aim) return mode;

  const caught = caughtBy(aim);
  const allies = caught.filter(({ side }) => side === actor?.side);
  const names = (some: CharacterView[]): string => some.map(({ name }) => name).join(', ');
  const away = actor?.at && lengthOf(table, cellDistance(actor.at, aim, diagonalsOf(table)));
  const shaded = area && { ...area, size: Math.min(MOST_SHADED, area.size) };
  const cells = shaded ? areaCells(board, shaded, actor?.at ?? aim, aim) : [aim];
  const held = new Set(cells.map(String));
  return {
    ...mode,
    guides: [
      { kind: 'cells', tone: 'accent', cells },
      { kind: 'edges', tone: 'accent', edges: edgesOf(cells, (x, y) => !held.has(`${x},${y}`)) },
      { kind: 'rect', tone: 'accent', rect: [...(pointed ?? aim), 1, 1] },
      ...caught.flatMap((one) => ringOn(one, 'accent')),
      ...allies.flatMap(({ at }): Guide[] =>
        at ? [{ kind: 'note', tone: 'ink', at: [at[0] + 0.5, at[1]], text: 'Ally!' }] : [],
      ),
    ],
    prompt: {
      text: area ? `Catches ${names(caught) || 'nobody in sight'}.` : `${away ?? 'Some way'} away.`,
      warning: allies.length ? `Your own side is caught: ${names(allies)}.` : undefined,
    },
  };
}
