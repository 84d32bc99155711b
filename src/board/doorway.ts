import { distanceAt, fractionAlong, hasLength, type Line, type Span, spansOutside, TOLERANCE } from './line.ts';
import { LineIndex } from './line-index.ts';

/** The part of the wall, as fractions of it, that the door lies over. */
function gapIn(wall: Line, door: Line): Span | undefined {
  const a = fractionAlong(wall, door.x1, door.y1);
  const b = fractionAlong(wall, door.x2, door.y2);
  const isInLine =
    distanceAt(wall, a, door.x1, door.y1) <= TOLERANCE && distanceAt(wall, b, door.x2, door.y2) <= TOLERANCE;
  const start = Math.max(0, Math.min(a, b));
  const end = Math.min(1, Math.max(a, b));
  return isInLine && start < end ? [start, end] : undefined;
}

function partOf({ x1, y1, x2, y2 }: Line, [start, end]: Span): Line {
  return {
    x1: Math.round(x1 + (x2 - x1) * start),
    y1: Math.round(y1 + (y2 - y1) * start),
    x2: Math.round(x1 + (x2 - x1) * end),
    y2: Math.round(y1 + (y2 - y1) * end),
  };
}

function piecesOf(wall: Line, doors: Set<Line>): Line[] {
  if (doors.size === 0) return [wall];
  const gaps = [...doors].map((door) => gapIn(wall, door)).filter((gap) => gap !== undefined);
  return spansOutside(gaps)
    .map((span) => partOf(wall, span))
    .filter(hasLength);
}

/** What is left of the walls once each open door has cut its gap in those that lie under it. */
export function cutDoorways(walls: Line[], openDoors: Line[]): Line[] {
  if (openDoors.length === 0) return walls;
  const doors = new LineIndex(openDoors, TOLERANCE);
  return walls.flatMap((wall) => piecesOf(wall, doors.near(wall)));
}
