// What a scene's walls, doors and features mean for play. The engine asks this of the truth, and the client of its
// seat's view, so that both come to the same board.

import type { BoardPlan } from './board.ts';
import type { Rect } from './cell.ts';
import type { Plateau } from './relief.ts';
import type { Segment } from './walls/line.ts';

interface DrawnWall {
  segment: Segment;
  window?: boolean;
  level?: number;
}

/** Some kinds, such as a label, cover no rectangle. */
interface DrawnFeature {
  kind: string;
  rect?: Rect;
  gmOnly?: boolean;
  level?: number;
  /** Stands for its area, where only a part of it is known. */
  sizeRank?: number;
}

interface Drawn extends Pick<BoardPlan, 'raised' | 'mists'> {
  walls: Iterable<DrawnWall>;
  doors: Iterable<{ segment: Segment; state: string }>;
  features: Iterable<DrawnFeature>;
}

function rectsOf(features: Iterable<DrawnFeature>, counts: (feature: DrawnFeature) => boolean): Rect[] {
  return [...features].flatMap((feature) => (feature.rect && counts(feature) ? [feature.rect] : []));
}

export interface Walls {
  walls: Segment[];
  windows: Segment[];
  lowWalls: { segment: Segment; level: number }[];
}

export function wallsAndWindows(drawn: Iterable<DrawnWall>): Walls {
  const all: Walls = { walls: [], windows: [], lowWalls: [] };
  for (const { segment, window, level } of drawn) {
    if (level === undefined) (window ? all.windows : all.walls).push(segment);
    else all.lowWalls.push({ segment, level });
  }
  return all;
}

/** S-11: of floors that have a height, the smaller lies on top, and of equals the higher. */
function plateausAmong(features: readonly DrawnFeature[]): Plateau[] {
  return features
    .flatMap(({ rect, level, gmOnly, sizeRank }) =>
      rect && level !== undefined && !gmOnly ? { rect, level, size: sizeRank ?? rect[2] * rect[3] } : [],
    )
    .sort((a, b) => b.size - a.size || a.level - b.level);
}

export function boardPlanOf(
  { width, height }: Pick<BoardPlan, 'width' | 'height'>,
  { walls, doors, features: drawn, raised = [], mists = [] }: Drawn,
): Required<BoardPlan> {
  const features = [...drawn];
  return {
    width,
    height,
    ...wallsAndWindows(walls),
    doors: [...doors].map(({ segment, state }) => ({ segment, open: state === 'open' })),
    raised,
    mists,
    plateaus: plateausAmong(features),
    solids: rectsOf(features, ({ kind }) => kind === 'solid'),
  };
}

export function poolsAmong(features: Iterable<DrawnFeature>): Rect[] {
  return rectsOf(features, ({ kind }) => kind === 'water');
}

/** Those that could bridge water. One that only the GM is shown does not, since players' moves would find it. */
export function floorsAmong(features: Iterable<DrawnFeature>): Rect[] {
  return rectsOf(features, ({ kind, gmOnly }) => kind === 'floor' && !gmOnly);
}
