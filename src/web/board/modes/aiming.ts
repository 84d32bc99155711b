import {
  areaCatches,
  areaCells,
  type Cell,
  cellDistance,
  covers,
  isOnBoard,
  isPlaced,
  nearestCell,
  wallAcross,
} from '../../../board/index.ts';
import type { AimedShapes } from '../../../engine/ruleset/description.ts';
import type { CharacterView } from '../../../engine/view/types.ts';
import { cellAt, thingAt } from '../geometry.ts';
import { lengthOf } from '../lengths.ts';
import { type Guide, outlineOf } from '../paint/guides.ts';
import type { Aiming } from '../props.ts';
import { barrierAt } from '../terrain.ts';
import type { Listed } from '../use-layout.ts';
import { type BoardContext, diagonalsOf, type Mode, ringOn } from './mode.ts';
import { riskGuides } from './risk-guides.ts';

/** The largest area that is shaded cell by cell. */
const MOST_SHADED = 60;

/** Pixels from one note to the next in a stack. */
const NOTE_HEIGHT = 20;
/** On a narrower board the notes would hide the map, and the composer has them in words. */
const ROOMY = 540;

/** What an action would do, such as where each body in a push would end. Its notes are stacked clear of the bodies. */
export function sketchGuides(around: BoardContext): Guide[] {
  const { layout, camera, props } = around;
  const paths = (props.sketch?.paths ?? []).map((path) => ({
    ...path,
    size: layout.characters.find(({ id }) => id === path.character)?.size ?? 1,
  }));
  const ends = paths.flatMap(({ cells, size }) => cells.slice(-1).map((at) => ({ at, size })));
  const notes = paths.flatMap(({ character, note }) =>
    note && camera.screen.width >= ROOMY
      ? `${layout.characters.find(({ id }) => id === character)?.name}: ${note}`
      : [],
  );
  const middle = ends.reduce((sum, { at: [x], size }) => sum + x + size / 2, 0) / ends.length;
  const rows = paths.flatMap(({ cells, size }) => cells.flatMap(([, y]) => [y, y + size - 1]));
  const step = NOTE_HEIGHT / camera.zoom;
  const above = Math.min(...rows) - notes.length * step;
  const top = above > Math.max(-1, camera.sees[1]) ? above : Math.max(...rows) + 2;
  return [
    ...riskGuides(around, props.sketch),
    ...paths.map(({ cells, size }): Guide => ({ kind: 'path', tone: 'accent', cells, size, dashed: true })),
    ...[...ends, ...(props.sketch?.arrivals ?? [])].map(
      (end): Guide => ({ kind: 'ring', tone: 'accent', ...end, radius: 0.4, dashed: true }),
    ),
    ...notes.map(
      (text, index): Guide => ({ kind: 'note', tone: 'accent', at: [middle, top + (index + 0.5) * step], text }),
    ),
  ];
}

/** How far a step goes, and the wall or the body that an aim would leave. */
function guidesLeft(
  { layout }: BoardContext,
  actor: CharacterView | undefined,
  { step, barrier }: AimedShapes,
  aim?: Cell,
): Guide[] {
  if (!isPlaced(actor)) return [];
  const { at, size = 1 } = actor;
  const guides: Guide[] = [];
  if (step) {
    const reach = Math.floor(step);
    const [left, top, right, bottom] = [at[0] - reach, at[1] - reach, at[0] + reach + 1, at[1] + reach + 1];
    const points = [left, top, right, top, right, bottom, left, bottom, left, top];
    guides.push({ kind: 'line', tone: 'ally', points, dashed: true });
    if (aim) guides.push({ kind: 'path', tone: 'ally', cells: [at, aim], size, dashed: true });
    if (aim) guides.push({ kind: 'ring', tone: 'ally', at: aim, size, radius: 0.4, dashed: true });
  }
  if (barrier && aim && !covers(actor, aim)) {
    guides.push({ kind: 'line', tone: 'accent', points: wallAcross(layout.board, actor, aim, barrier) });
  }
  return guides;
}

function aimAtCharacter({ layout, camera, props }: BoardContext, aiming: Extract<Aiming, { kind: 'character' }>): Mode {
  const candidates = layout.characters.filter(({ id }) => [...aiming.candidates, ...aiming.chosen].includes(id));
  return {
    guides: candidates.flatMap((one) => ringOn(one, 'accent', !aiming.chosen.includes(one.id))),
    tap(point) {
      const character = thingAt(layout.characters, cellAt(point));
      const barrier = barrierAt(layout.terrain, point, camera.zoom);
      if (character) props.onAimCharacter(character.id);
      else if (barrier) props.onAttackBarrier(barrier.id);
    },
    grab: () => undefined,
  };
}

export function aimingMode(around: BoardContext, aiming: Aiming): Mode {
  if (aiming.kind === 'character') return aimAtCharacter(around, aiming);
  const { table, layout, props, pointed } = around;
  const { board, characters } = layout;
  const actor = characters.find(({ id }) => id === aiming.actor);
  const leaves = (aiming.kind === 'cell' && aiming.leaves) || {};
  const zone = leaves.zone === undefined ? undefined : ({ shape: 'radius', size: leaves.zone } as const);
  const area = aiming.kind === 'area' ? aiming.area : zone;
  const originFor = (aim: Cell): Cell => (isPlaced(actor) ? nearestCell(actor, aim) : aim);
  const caughtBy = (aim: Cell): Listed<CharacterView>[] =>
    characters.filter((one) => area && isPlaced(one) && areaCatches(board, area, { at: originFor(aim) }, aim, one));
  const mode: Mode = {
    guides: guidesLeft(around, actor, leaves),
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
  const away = actor?.at && lengthOf(table.ruleset.unit, cellDistance(originFor(aim), aim, diagonalsOf(table)));
  const shaded = area && { ...area, size: Math.min(MOST_SHADED, area.size) };
  const cells = shaded ? areaCells(board, shaded, originFor(aim), aim) : [aim];
  return {
    ...mode,
    guides: [
      { kind: 'cells', tone: 'accent', cells },
      { kind: 'edges', tone: 'accent', edges: outlineOf(cells) },
      { kind: 'rect', tone: 'accent', rect: [...(pointed ?? aim), 1, 1] },
      ...guidesLeft(around, actor, leaves, aim),
      ...caught.flatMap((one) => ringOn(one, 'accent')),
      ...allies.flatMap(({ at, size = 1 }): Guide[] =>
        at && around.camera.screen.width >= ROOMY
          ? [{ kind: 'note', tone: 'ink', at: [at[0] + size / 2, at[1]], text: 'Ally!' }]
          : [],
      ),
    ],
    prompt: {
      text: area ? `Catches ${names(caught) || 'nobody in sight'}.` : `${away ?? 'Some way'} away.`,
      warning: allies.length ? `Your own side is caught: ${names(allies)}.` : undefined,
    },
  };
}
