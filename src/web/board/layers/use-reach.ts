// Where the selected character can go and throw, drawn on the map.

import { useMemo } from 'react';
import {
  type Body,
  type Cell,
  cellsOfBody,
  covers,
  DIRECTIONS,
  isPlaced,
  type reachableCells,
  type Segment,
} from '../../../board/index.ts';
import type { Panel } from '../../../engine/ruleset/description.ts';
import { plays } from '../../characters/cast.ts';
import { centreOf, middleOf, type Point } from '../geometry.ts';
import { lengthOf, type Unit } from '../lengths.ts';
import { type BoardContext, diagonalsOf } from '../modes/mode.ts';
import type { Moving } from '../modes/use-moving.ts';
import { edgesOf, type Guide } from '../paint/guides.ts';
import { placesInReach, type Walker } from '../walking.ts';

/** The furthest that a band is drawn, in cells. */
const FURTHEST_BAND = 60;
const NO_GUIDES: Guide[] = [];

/** C-9: range is counted in steps, so it is a square, or an octagon where diagonals cost more. */
function ringOf({ at, size = 1 }: Body, cells: number, { diagonals, layout: { map } }: Walker): number[] {
  const [x, y] = centreOf(at, size);
  const straight = cells + size / 2;
  const slant = (diagonals === 'one' ? cells : (2 * cells) / 3) + size / 2;
  // Each side of a large body is pushed out whole.
  const half = (size - 1) / 2;
  const corners = [...DIRECTIONS, ...DIRECTIONS.slice(0, 1)].flatMap(([across, down]) =>
    across && down
      ? [[x + across * slant, y + down * slant]]
      : [-half, half].map((along) => [x + across * straight - down * along, y + down * straight + across * along]),
  );
  return corners.flatMap((point) => {
    // Cutting an octagon's corners at the map's edge would bend its slanting sides.
    if (diagonals !== 'one') return point;
    return point.map((value, axis) => Math.max(0, Math.min(axis ? map.height : map.width, value)));
  });
}

/** Cells that a caption keeps clear on each side, at the smallest readable zoom. */
const CAPTION = { across: 6, down: 0.9 };

/** The point of a border that is most nearly in line with the token, towards the map's middle, and clear of `taken`. */
function captionPlace(edges: Segment[], [x, y]: Cell, { layout }: Walker, taken: Point[]): Point | undefined {
  const outward = y < layout.map.height / 2 ? -1 : 1;
  const rank = ([across, down]: Point): number => Math.abs(across - x - 0.5) + Math.sign(down - y - 0.5) * outward;
  const isClear = ([across, down]: Point): boolean =>
    taken.every((other) => Math.abs(other[0] - across) > CAPTION.across || Math.abs(other[1] - down) > CAPTION.down);
  const bodies = layout.characters
    .filter(isPlaced)
    .flatMap(cellsOfBody)
    .map((cell) => centreOf(cell));
  const hides = ([across, down]: Point): boolean =>
    bodies.some((body) => Math.abs(body[0] - across) < 2.2 && Math.abs(body[1] - down) < 0.9);
  // A lone edge is a nook or a doorway, where a caption would seem to belong to nothing.
  const starts = new Set(edges.map(([left, top]) => `${left},${top}`));
  const joined = edges.filter(([, , right, bottom]) => starts.has(`${right},${bottom}`));
  const places = (joined.length ? joined : edges).map(middleOf).filter((place) => isClear(place) && !hides(place));
  return places.sort((a, b) => rank(a) - rank(b))[0];
}

type Reached = ReturnType<typeof reachableCells>;

/** E-12: each cell that a body can come to cover, at the least cost. `places` come cheapest first. */
function coveredFrom(body: Body, places: Reached): Reached {
  const covered = new Map<string, Reached[number]>();
  for (const { cell: at, cost } of places) {
    for (const cell of cellsOfBody({ at, size: body.size })) {
      if (!covers(body, cell) && !covered.has(`${cell}`)) covered.set(`${cell}`, { cell, cost });
    }
  }
  return [...covered.values()];
}

/** Many borders clutter the map, so until a move is planned only the nearest two are drawn, and the last faintly. */
function reachOf(
  walker: Walker,
  { rings, bands }: Pick<Panel, 'rings' | 'bands'>,
  unit: Unit,
  planning: boolean,
): Guide[] {
  const { at, size = 1 } = walker.character;
  if (!at) return [];
  const budget = Math.min(FURTHEST_BAND, bands.at(-1)?.cells ?? 0);
  // One step further tells a band's true limit from the walls and bodies that also bound it.
  const reached = coveredFrom({ at, size }, placesInReach(walker, at, budget + 1, bands));
  const costs = new Map(reached.map(({ cell, cost }) => [`${cell}`, cost]));
  const captions: Extract<Guide, { kind: 'caption' }>[] = [];
  const banded = bands.flatMap((band, index): Guide[] => {
    const faint = index > 1 && !planning;
    if (faint && band !== bands.at(-1)) return [];
    const limit = Math.min(budget, band.cells);
    const cells = reached.filter(({ cost }) => cost <= limit).map(({ cell }) => cell);
    const edges = limit < band.cells ? [] : edgesOf(cells, (x, y) => (costs.get(`${x},${y}`) ?? 0) > limit);
    const border: Guide = { kind: 'edges', tone: 'ally', edges, dashed: index > 0, faint };
    const taken = captions.map((caption) => caption.at);
    // A swim is mostly bounded by banks, and its price should be read all the same.
    const banks = band.byWater ? edgesOf(cells, (x, y) => !costs.has(`${x},${y}`)) : [];
    const place = captionPlace(edges.length ? edges : banks, at, walker, taken);
    const text = `${band.label} · ${lengthOf(unit, band.cells)}`;
    if (place) captions.push({ kind: 'caption', tone: 'ally', at: place, text, faint });
    return index > 0 ? [border] : [{ kind: 'dots', tone: 'ally', cells }, border];
  });
  const ringed = rings.flatMap(({ label, cells }): Guide[] => [
    { kind: 'line', tone: 'accent', points: ringOf({ at, size }, Math.floor(cells), walker), dashed: true },
    { kind: 'caption', tone: 'accent', at: [at[0] + size / 2, Math.max(0.5, at[1] - Math.floor(cells))], text: label },
  ]);
  return [...banded, ...ringed, ...captions];
}

/** Nothing, unless this seat is about to move that character, or to aim at somebody. */
export function useReach({ table, layout, props, pointed }: BoardContext, moving: Moving | undefined): Guide[] {
  const { view, ruleset } = table;
  const { selected, panel, aiming } = props;
  const planning = moving?.planning || (aiming?.kind === 'cell' && aiming.moves === true);
  // While moving, only the keyboard's cursor points at a cell.
  const isAboutToMove = planning || (moving !== undefined && (moving.poised || pointed !== undefined));
  const isWanted = isAboutToMove || aiming?.kind === 'character';
  const mayAct = isWanted && layout.live && (!view.combat || view.combat.turn === selected);
  const character = mayAct ? layout.characters.find(({ id }) => id === selected && plays(view, id)) : undefined;
  const diagonals = diagonalsOf(table);
  // To somebody who is only sneaking about, a weapon's range would read as the edge of a guard's sight.
  const isArmed = view.combat !== undefined || aiming?.kind === 'character';
  const aimedWith = aiming?.kind === 'character' ? aiming.label : undefined;
  return useMemo(() => {
    if (!character || !panel) return NO_GUIDES;
    const isOfAnother = (label: string): boolean =>
      aimedWith !== undefined && label !== aimedWith && panel.offers.some((offer) => offer.label === label);
    const shown = {
      rings: panel.rings.filter(({ label }) => isArmed && !isOfAnother(label)),
      bands: isAboutToMove ? panel.bands : [],
    };
    return reachOf({ layout, character, diagonals }, shown, ruleset.unit, planning);
  }, [character, panel, layout, diagonals, ruleset.unit, planning, isAboutToMove, isArmed, aimedWith]);
}
