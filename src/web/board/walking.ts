import {
  type Cell,
  DIRECTIONS,
  type Diagonals,
  findPath,
  reachableCells,
  type Segment,
  type WalkOptions,
} from '../../board/index.ts';
import type { Band, Panel } from '../../engine/description.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { centreOf, isInside, middleOf, type Point, thingAt } from './geometry.ts';
import { lengthOf, type Unit } from './modes/mode.ts';
import { edgesOf, type Guide } from './paint/guides.ts';
import type { Layout, Listed } from './use-layout.ts';

/** The furthest that a band is drawn, and that a way is looked for under the pointer, in cells. */
const FURTHEST_BAND = 60;
const FURTHEST_PATH = 250;

export interface Walker {
  layout: Layout;
  character: Listed<CharacterView>;
  diagonals: Diagonals;
}

/** C-10, on what this seat knows: the server plans the same way. */
function optionsOf({ layout, character, diagonals }: Walker, bands: readonly Band[]): WalkOptions {
  const barred = new Set(layout.characters.filter(({ side }) => side !== character.side).map(({ at }) => `${at}`));
  const explored = layout.sight?.explored;
  const swims = bands.some(({ byWater }) => byWater);
  const water = layout.features.flatMap((feature) => (swims && feature.kind === 'water' ? [feature.rect] : []));
  const isDry = (x: number, y: number): boolean => water.length > 0 && !water.some((pool) => isInside([x, y], pool));
  return {
    diagonals,
    oddDiagonal: character.oddDiagonal,
    isBarred: (x, y) => barred.has(`${x},${y}`) || explored?.has(x, y) === false || isDry(x, y),
  };
}

/** C-9: range is counted in steps, so it is a square, or an octagon where diagonals cost more. */
function ringOf([x, y]: Cell, cells: number, { diagonals, layout: { map } }: Walker): number[] {
  const straight = cells + 0.5;
  const slant = (diagonals === 'one' ? cells : (2 * cells) / 3) + 0.5;
  const corners = [...DIRECTIONS, ...DIRECTIONS.slice(0, 1)];
  return corners.flatMap(([across, down]) => {
    const reach = across && down ? slant : straight;
    const point = [x + 0.5 + across * reach, y + 0.5 + down * reach];
    // Cutting an octagon's corners at the map's edge would bend its slanting sides.
    if (diagonals !== 'one') return point;
    return point.map((at, axis) => Math.max(0, Math.min(axis ? map.height : map.width, at)));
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
  const bodies = layout.characters.flatMap(({ at }) => (at ? [centreOf(at)] : []));
  const hides = ([across, down]: Point): boolean =>
    bodies.some((body) => Math.abs(body[0] - across) < 2.2 && Math.abs(body[1] - down) < 0.9);
  // A lone edge is a nook or a doorway, where a caption would seem to belong to nothing.
  const starts = new Set(edges.map(([left, top]) => `${left},${top}`));
  const joined = edges.filter(([, , right, bottom]) => starts.has(`${right},${bottom}`));
  const places = (joined.length ? joined : edges).map(middleOf).filter((place) => isClear(place) && !hides(place));
  return places.sort((a, b) => rank(a) - rank(b))[0];
}

/** Many borders clutter the map, so until a move is planned only the nearest two are drawn, and the last faintly. */
export function reachOf(walker: Walker, panel: Panel, unit: Unit, planning: boolean): Guide[] {
  const { rings, bands } = panel;
  const { at } = walker.character;
  if (!at) return [];
  const budget = Math.min(FURTHEST_BAND, bands.at(-1)?.cells ?? 0);
  // One step further tells a band's true limit from the walls and bodies that also bound it.
  const reached = reachableCells(walker.layout.board, at, budget + 1, optionsOf(walker, bands));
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
    const place = captionPlace(edges, at, walker, taken);
    const text = `${band.label} · ${lengthOf(unit, band.cells)}`;
    if (place) captions.push({ kind: 'caption', tone: 'ally', at: place, text, faint });
    return index > 0 ? [border] : [{ kind: 'dots', tone: 'ally', cells }, border];
  });
  const ringed = rings.flatMap(({ label, cells }): Guide[] => [
    { kind: 'line', tone: 'accent', points: ringOf(at, Math.floor(cells), walker), dashed: true },
    { kind: 'caption', tone: 'accent', at: [at[0] + 0.5, Math.max(0.5, at[1] - Math.floor(cells))], text: label },
  ]);
  return [...banded, ...ringed, ...captions];
}

export interface Walk {
  cells: Cell[];
  cost: number;
  /** The cheapest band that reaches, if any does. */
  band?: Band;
}

export function walkTo(walker: Walker, to: Cell, bands: readonly Band[]): Walk | undefined {
  const { layout, character } = walker;
  if (thingAt(layout.characters, to)) return undefined;
  if (!character.at) return { cells: [to], cost: 0, band: bands[0] };
  const path = findPath(layout.board, character.at, to, { ...optionsOf(walker, bands), limit: FURTHEST_PATH });
  return (
    path && {
      cells: [character.at, ...path.cells],
      cost: path.cost,
      band: bands.find(({ cells }) => cells >= path.cost),
    }
  );
}
