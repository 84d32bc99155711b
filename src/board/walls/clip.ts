import type { Rect } from '../cell.ts';
import { type Segment, type Span, spanBetween, spansOutside, tidy } from './line.ts';

function spanInside([x1, y1, x2, y2]: Segment, [left, top, width, height]: Rect): Span {
  const across = spanBetween(x1, x2, left, left + width);
  const down = spanBetween(y1, y2, top, top + height);
  return [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
}

function stretchOf([x1, y1, x2, y2]: Segment, [enter, leave]: Span): Segment | undefined {
  if (enter >= leave) return undefined;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const stretch: Segment = [tidy(x1 + dx * enter), tidy(y1 + dy * enter), tidy(x1 + dx * leave), tidy(y1 + dy * leave)];
  return stretch[0] === stretch[2] && stretch[1] === stretch[3] ? undefined : stretch;
}

/** The part of a segment in a rectangle or on its edge, if it has any length. */
export function partInside(segment: Segment, rect: Rect): Segment | undefined {
  return stretchOf(segment, spanInside(segment, rect));
}

/** What is left of a segment when all that lies in these rectangles, or along their edges, is taken away. */
export function partsOutside(segment: Segment, rects: readonly Rect[]): Segment[] {
  const gaps = rects.map((rect) => spanInside(segment, rect)).filter(([enter, leave]) => enter < leave);
  if (gaps.length === 0) return [segment];
  return spansOutside(gaps)
    .map((span) => stretchOf(segment, span))
    .filter((part) => part !== undefined);
}
