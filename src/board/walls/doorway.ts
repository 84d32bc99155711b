// The gaps that open doors and windows make in walls.
import { hasLength, type Line, lengthOf, partOf, type Span, spansOutside, UNIT } from './line.ts';
import { LineIndex } from './line-index.ts';
import { leanOf, OVER, offsetFrom, spanUnder, spanWithin } from './overlap.ts';

/** How far a gap must reach past a line of cell centres, for a step along that line to clear its end. */
const CLEARANCE = UNIT / 20;
/** How far to either side of a wall's line its jamb may stick out. */
const JAMB = UNIT / 4;
/** The sine of 60 degrees: a wall that leaves an opening more squarely than this is another wall. */
const SQUARE = 0.866;

/**
 * Steps run along the lines of cell centres. An opening that ends on such a line, or lies between two, is lengthened
 * until it takes the line in. These are the stretches that it would gain.
 */
function wideningsOf(opening: Line): Line[] {
  const { x1, y1, x2, y2 } = opening;
  const [from, to] = Math.abs(y2 - y1) > Math.abs(x2 - x1) ? [y1, y2] : [x1, x2];
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const before = (Math.ceil((low + CLEARANCE) / UNIT - 0.5) - 0.5) * UNIT;
  const after = (Math.floor((high - CLEARANCE) / UNIT - 0.5) + 1.5) * UNIT;
  const ends = [
    { end: low, goal: before - CLEARANCE, gain: low - before + CLEARANCE },
    { end: high, goal: after + CLEARANCE, gain: after + CLEARANCE - high },
  ];
  const holdsCentre = after - before > UNIT;
  const most = Math.max(2 * CLEARANCE, holdsCentre ? 0 : Math.min(...ends.map(({ gain }) => gain)));
  return ends
    .filter(({ gain }) => gain <= most)
    .map(({ end, goal }) => partOf(opening, [(end - from) / (to - from), (goal - from) / (to - from)]))
    .filter(hasLength);
}

/** Widening past a wall that meets the opening's own would let people into the room next door. */
function isPartition(line: Line, widening: Line): boolean {
  const reach = Math.max(
    ...[offsetFrom(widening, line.x1, line.y1), offsetFrom(widening, line.x2, line.y2)].map(Math.abs),
  );
  if (reach <= JAMB || leanOf(line, widening) < SQUARE) return false;
  const spare = CLEARANCE / lengthOf(widening);
  return spanWithin(line, partOf(widening, [-spare, 1 + spare]), JAMB) !== undefined;
}

function cutBy(lines: Line[], cutters: Line[], gapOf: (line: Line, cutter: Line) => Span | undefined): Line[] {
  if (cutters.length === 0) return lines;
  const index = new LineIndex(cutters, 2 * JAMB);
  const left: Line[] = [];
  for (const line of lines) {
    const gaps: Span[] = [];
    index.each(line, (cutter) => {
      const gap = gapOf(line, cutter);
      if (gap) gaps.push(gap);
    });
    if (gaps.length === 0) left.push(line);
    else for (const span of spansOutside(gaps)) left.push(partOf(line, span));
  }
  return left.filter(hasLength);
}

/** What is left of walls and shut doors once each opening has made its gap. Only its widening trims a shut door. */
export function cutDoorways(walls: Line[], shutDoors: Line[], openings: Line[]): Line[] {
  const lines = cutBy(walls, openings, (wall, opening) => spanUnder(wall, opening, OVER)).concat(shutDoors);
  const widenings = new Set(openings.flatMap(wideningsOf));
  if (widenings.size === 0) return lines;
  const index = new LineIndex([...widenings], 2 * JAMB);
  for (const line of lines) index.each(line, (widening) => isPartition(line, widening) && widenings.delete(widening));
  return cutBy(lines, [...widenings], (line, widening) => spanWithin(line, widening, JAMB));
}
