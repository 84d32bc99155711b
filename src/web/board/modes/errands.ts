// A tap on a door or a chest across the room means "go there, and then see to it".
import {
  type Body,
  type Cell,
  canBodyStep,
  cellsAlong,
  isWithinReach,
  placesBeside,
  type Segment,
} from '../../../board/index.ts';
import type { Band } from '../../../engine/ruleset/description.ts';
import { centreOf, distanceTo, middleOf } from '../geometry.ts';
import type { Layout } from '../use-layout.ts';
import { cheapestOf, placesOver, type Walker, walkTo } from '../walking.ts';

/** A door, or an object that stands on the floor. */
export type Fixture = { segment: Segment } | { at: Cell };

export interface Errand {
  label: string;
  run(): void;
  /** Something else that could be done there instead. */
  or?: Errand;
  /** Something that could be done without going. */
  instead?: Errand;
}

function cellsOf(fixture: Fixture): Cell[] {
  return 'segment' in fixture ? cellsAlong(fixture.segment) : [fixture.at];
}

export function canHandle({ board }: Layout, from: Body, fixture: Fixture): boolean {
  return isWithinReach(board, from, cellsOf(fixture));
}

/** The cheapest place to walk to from which it can be handled: right in front of a door, or beside an object. */
export function placeBeside(walker: Walker, fixture: Fixture, bands: readonly Band[]): Cell | undefined {
  const { layout, character } = walker;
  const places =
    'segment' in fixture
      ? cellsOf(fixture).flatMap((cell) => placesOver(layout, character, cell))
      : placesBeside(fixture, character.size);
  const handy = places.filter((at) => canHandle(layout, { at, size: character.size }, fixture));
  return cheapestOf(walker, handy, bands);
}

/** The first shut door on the way to a place that only doors cut off. A locked one is no way. */
export function doorOnTheWay(walker: Walker, to: Cell, bands: readonly Band[]): Layout['doors'][number] | undefined {
  const { layout, character } = walker;
  const { size } = character;
  const cells = walkTo({ ...walker, layout: { ...layout, board: layout.patrolBoard } }, to, bands)?.cells ?? [];
  for (const [index, next] of cells.entries()) {
    const at = cells[index - 1];
    if (!at || canBodyStep(layout.board, { at, size }, next)) continue;
    const crossing = middleOf([...centreOf(at, size), ...centreOf(next, size)]);
    const shut = layout.doors.filter(({ state }) => state === 'closed');
    return shut.sort((a, b) => distanceTo(crossing, a.segment) - distanceTo(crossing, b.segment))[0];
  }
  return undefined;
}
