// Fills a room with what its purpose calls for, and leaves room to walk and to fight.
import type { Cell, Rect } from '../../../board/index.ts';
import { type Furniture, PURPOSES } from '../site/purposes.ts';
import {
  apart,
  areaOf,
  cellsOf,
  cornersOf,
  edgeOf,
  grown,
  holds,
  middleOf,
  SIDES,
  sideways,
  spanning,
  step,
} from '../site/shapes.ts';
import type { Room, Site } from '../site/site.ts';

const MOST_FILLED = 0.36;
const LARGE = 28;

/** Where a piece could go, the best first. */
function placesFor(site: Site, { rect, doorsteps }: Room, [, length, where]: Furniture): Rect[] {
  const lying = (from: Cell, along: Cell): Rect => spanning(from, step(from, along, length - 1));
  if (where === 'corner') return site.chance.shuffled(cornersOf(rect)).map((cell) => spanning(cell, cell));
  if (where === 'middle') {
    // The room's name is written across its very middle.
    const inner = grown(rect, -1);
    const places = cellsOf(inner).filter((cell) => cell[0] !== middleOf(rect)[0] && cell[1] !== middleOf(rect)[1]);
    return site.chance
      .shuffled(places)
      .map((cell) => lying(cell, [1, 0]))
      .filter((place) => cellsOf(place).every((cell) => holds(inner, cell)));
  }
  const byWall = SIDES.flatMap((side) => {
    const wall = edgeOf(rect, side);
    return wall.slice(0, wall.length - length + 1).map((cell, index) => {
      const offCentre = Math.abs(2 * index + length - wall.length);
      const fromDoor = apart(wall[wall.length >> 1] as Cell, doorsteps[0] ?? cell);
      return { place: lying(cell, sideways(side)), rank: where === 'back' ? offCentre - fromDoor : -offCentre };
    });
  });
  return site.chance
    .shuffled(byWall)
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

/** Gives where its first piece stands. */
export function furnish(site: Site, room: Room): Rect | undefined {
  const placed: Rect[] = [];
  let spare = Math.round(areaOf(room.rect) * MOST_FILLED);
  const { furniture } = PURPOSES[room.purpose];
  // A large room has more of what stands along its walls.
  const more =
    areaOf(room.rect) >= LARGE ? furniture.filter(([look, , where]) => where === 'wall' && look !== 'hearth') : [];
  for (const piece of [...furniture, ...more]) {
    if (piece[1] > spare) continue;
    const place = placesFor(site, room, piece).find((one) => site.put(piece[0], one));
    if (!place) continue;
    placed.push(place);
    spare -= piece[1];
  }
  return placed[0];
}
