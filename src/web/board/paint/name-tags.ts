// Lays out the names on the map, greedily and the most important first, so that none covers another or a token.
import { type Cell, cellsOfBody, type Rect } from '../../../board/index.ts';
import { rectsMeet } from '../geometry.ts';

export interface Named {
  name: string;
  at: Cell;
  size?: number;
  /** How far from its middle a name must keep, in cells. */
  clear: { above: number; below: number };
}

/** Its middle is `down` cells from the middle of what it names. */
export interface NameTag {
  text: string;
  down: number;
  plate: Rect;
}

interface TagMeasure {
  height: number;
  widthOf(text: string): number;
}

/** Cells that a name may stick out, on both sides together. */
const OVERHANG = 2;
/** A token does not fill its cell, so a name may reach this far into it. */
const CORNER = 0.1;

/** The whole name, then fewer and fewer of its last words, then its beginning. "Guard 2" is never only "2". */
function spellingsOf(name: string): string[] {
  const words = name.trim().split(/\s+/);
  const endings = words.map((_, index) => words.slice(index).join(' '));
  const letters = [...name];
  const starts = [16, 9].flatMap((most) => (letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : []));
  return [name, ...endings.slice(1).filter((ending) => /^\p{Lu}.{2}/u.test(ending)), ...starts];
}

function cellsUnder([x, y, width, height]: Rect, inset: number): string[] {
  const cells: string[] = [];
  for (let down = Math.floor(y + inset); down < y + height - inset; down++) {
    for (let across = Math.floor(x + inset); across < x + width - inset; across++) cells.push(`${across},${down}`);
  }
  return cells;
}

/** How far down a map's label may step aside, the least first. */
const STEPS_ASIDE = [0, -0.4, 0.4, -0.8, 0.8, -1.2, 1.2];

/** The middle of a map's label: where it was written, or just above or below whatever is in its way. */
export function placeLabel([x, y]: Cell, width: number, height: number, inTheWay: readonly Rect[]): Cell {
  const isFree = (down: number): boolean =>
    !inTheWay.some((other) => rectsMeet([x - width / 2, y + down - height / 2, width, height], other));
  return [x, y + (STEPS_ASIDE.find(isFree) ?? 0)];
}

/** Below each thing, or else above it. One that is hemmed in has none: its face must do. */
export function layOutNames<T extends Named>(
  things: readonly T[],
  keptClear: readonly string[],
  { height, widthOf }: TagMeasure,
): Map<T, NameTag> {
  const taken = new Set([...things.flatMap(cellsOfBody).map(String), ...keptClear]);
  const platesOn = new Map<string, Rect[]>();
  const tags = new Map<T, NameTag>();
  for (const thing of things) {
    const { at, size = 1, clear } = thing;
    const own = new Set(cellsOfBody(thing).map(String));
    const isFree = (plate: Rect): boolean =>
      cellsUnder(plate, CORNER).every((cell) => own.has(cell) || !taken.has(cell)) &&
      cellsUnder(plate, 0).every((cell) => !platesOn.get(cell)?.some((other) => rectsMeet(plate, other)));
    const found = spellingsOf(thing.name)
      .flatMap((text) => {
        const width = widthOf(text);
        const downs = width > size + OVERHANG ? [] : [clear.below + height / 2, -clear.above - height / 2];
        return downs.map((down) => {
          const plate: Rect = [at[0] + (size - width) / 2, at[1] + (size - height) / 2 + down, width, height];
          return { text, down, plate };
        });
      })
      .find(({ plate }) => isFree(plate));
    if (!found) continue;
    const { plate } = found;
    tags.set(thing, found);
    for (const cell of cellsUnder(plate, 0)) platesOn.set(cell, [...(platesOn.get(cell) ?? []), plate]);
  }
  return tags;
}
