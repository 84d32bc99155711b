// The GM's drawing tools and the ruler. Each turns a stroke into a preview and a command.
import { cellDistance, type Rect, type Segment } from '../../../board/index.ts';
import type { Command } from '../../../engine/description.ts';
import type { Feature } from '../../../engine/kinds.ts';
import type { FloorLook, Ink, SolidLook } from '../../../engine/written-map.ts';
import type { Guide } from '../paint/guides.ts';
import type { Point } from '../paint/ink.ts';
import { cellAt, centreOf, distanceTo, type Layout } from '../use-layout.ts';
import { diagonalsOf, lengthOf, type Surroundings } from './mode.ts';

export interface ToolOptions {
  floor: FloorLook;
  solid: SolidLook;
  door: 'closed' | 'open' | 'locked' | 'secret';
  colour: Ink;
  text: string;
  snap: boolean;
  gmOnly: boolean;
}

export interface Stroke {
  from: Point;
  to: Point;
  /** Every point passed, ends included. */
  points: Point[];
}

interface Tool {
  hint: string;
  options?: (keyof ToolOptions)[];
  /** One tap is a whole stroke. For the other tools, a first tap begins one and a second ends it. */
  oneTap?: boolean;
  make(stroke: Stroke, options: ToolOptions, around: Surroundings): { guides: Guide[]; command?: Command };
}
type Made = ReturnType<Tool['make']>;

const MOST_MARK_POINTS = 2_000;
const RUBBER = 0.3;
const tidy = (value: number): number => Math.round(value * 100) / 100;

function rectOf({ from, to }: Stroke, { map }: Layout): Rect {
  const span = (a: number, b: number, cells: number): [number, number] => {
    const [first = 0, last = 0] = [Math.min(a, b), Math.max(a, b)].map((at) =>
      Math.max(0, Math.min(cells - 1, Math.floor(at))),
    );
    return [first, last - first + 1];
  };
  const [[x, width], [y, height]] = [span(from[0], to[0], map.width), span(from[1], to[1], map.height)];
  return [x, y, width, height];
}

function segmentOf({ from, to }: Stroke, snap: boolean): Segment | undefined {
  const round = snap ? Math.round : tidy;
  const segment: Segment = [round(from[0]), round(from[1]), round(to[0]), round(to[1])];
  return segment[0] === segment[2] && segment[1] === segment[3] ? undefined : segment;
}

/** The nearest side of the cell, and by choice one with a wall along it. */
function edgeAt(point: Point, { walls }: Layout): Segment {
  const [x, y] = cellAt(point);
  const top: Segment = [x, y, x + 1, y];
  const edges: Segment[] = [top, [x, y, x, y + 1], [x, y + 1, x + 1, y + 1], [x + 1, y, x + 1, y + 1]];
  const isWalled = ([x1, y1, x2, y2]: Segment): boolean =>
    walls.some(({ segment }) => distanceTo([(x1 + x2) / 2, (y1 + y2) / 2], segment) < 0.02);
  const rank = (edge: Segment): number => distanceTo(point, edge) - (isWalled(edge) ? 0.3 : 0);
  return edges.sort((a, b) => rank(a) - rank(b))[0] ?? top;
}

function rectTool(hint: string, options: Tool['options'], fields: (rect: Rect, options: ToolOptions) => object): Tool {
  return {
    hint,
    options,
    make(stroke, chosen, { layout }) {
      const rect = rectOf(stroke, layout);
      const size: Guide = {
        kind: 'note',
        tone: 'ink',
        at: [rect[0] + rect[2] / 2, rect[1]],
        text: `${rect[2]} × ${rect[3]}`,
      };
      return {
        guides: [{ kind: 'rect', tone: 'ink', rect }, ...(rect[2] * rect[3] > 1 ? [size] : [])],
        command: { type: 'draw', scene: layout.scene, ...fields(rect, chosen) },
      };
    },
  };
}

function drawing({ layout }: Surroundings, points: readonly number[], fields: object): Made {
  return { guides: [{ kind: 'line', tone: 'ink', points }], command: { type: 'draw', scene: layout.scene, ...fields } };
}

function covers(feature: Feature, point: Point): boolean {
  const [x, y] = point;
  if (feature.kind === 'mark') return distanceTo(point, feature.points) < RUBBER;
  if (feature.kind === 'label') {
    return Math.abs(y - feature.at[1]) <= 0.52 && Math.abs(x - feature.at[0]) < 0.3 + feature.text.length / 9;
  }
  const [left, top, width, height] = feature.rect;
  return x >= left && y >= top && x < left + width && y < top + height;
}

function outlineOf(feature: Feature): Guide {
  if (feature.kind === 'mark') return { kind: 'line', tone: 'accent', points: feature.points };
  const rect: Rect = feature.kind === 'label' ? [feature.at[0] - 1, feature.at[1] - 0.3, 2, 0.6] : feature.rect;
  return { kind: 'rect', tone: 'accent', rect };
}

/** A tap takes the topmost thing. A drag takes all that it crosses, except floors. */
function erase({ points, to }: Stroke, layout: Layout): Made {
  const isTap = points.length === 1;
  const crossed = ({ segment }: { segment: Segment }, near = RUBBER): boolean =>
    points.some((point) => distanceTo(point, segment) < near);
  let doors = layout.doors.filter((door) => crossed(door));
  let walls = isTap && doors.length ? [] : layout.walls.filter((wall) => crossed(wall));
  let features = layout.features.filter(
    (one) => (isTap || one.kind !== 'floor') && points.some((point) => covers(one, point)),
  );
  if (isTap) features = doors.length || walls.length ? [] : features.slice(-1);
  if (isTap && !doors.length && !walls.length && (features[0]?.kind ?? 'floor') === 'floor') {
    // The keyboard's cursor stands in the middle of a cell, and reaches its sides.
    const isMiddle = Math.abs((to[0] % 1) - 0.5) < 0.02 && Math.abs((to[1] % 1) - 0.5) < 0.02;
    doors = isMiddle ? layout.doors.filter((door) => crossed(door, 0.55)).slice(0, 1) : [];
    walls = isMiddle && !doors.length ? layout.walls.filter((wall) => crossed(wall, 0.55)).slice(0, 1) : [];
    if (doors.length || walls.length) features = [];
  }
  const guides = [
    ...[...walls, ...doors].map(({ segment }): Guide => ({ kind: 'line', tone: 'accent', points: segment })),
    ...features.map(outlineOf),
  ];
  const ids = (things: { id: string }[]): string[] => things.map(({ id }) => id);
  return {
    guides,
    command: guides.length
      ? { type: 'erase', walls: ids(walls), doors: ids(doors), features: ids(features) }
      : undefined,
  };
}

const fogTool = (hint: string, change: string): Tool => rectTool(hint, [], (rect) => ({ type: 'fog', change, rect }));

export const TOOLS = {
  ruler: {
    hint: 'Drag, or tap two cells, to measure.',
    make({ from, to }, _options, { table }) {
      const [first, last] = [cellAt(from), cellAt(to)];
      const text = lengthOf(table, cellDistance(first, last, diagonalsOf(table)));
      const note: Guide = { kind: 'note', tone: 'ink', at: [last[0] + 0.5, last[1] + 0.2], text };
      return { guides: [{ kind: 'path', tone: 'ink', cells: [first, last], dashed: true }, note] };
    },
  },
  room: rectTool('Drag from corner to corner.', ['floor'], (rect, { floor }) => ({ rooms: [{ rect, look: floor }] })),
  wall: {
    hint: 'Drag, or tap each end.',
    options: ['snap'],
    make(stroke, { snap }, around) {
      const wall = segmentOf(stroke, snap);
      if (wall) return drawing(around, wall, { walls: [wall] });
      const [x = 0, y = 0] = stroke.to.map(snap ? Math.round : tidy);
      return { guides: [{ kind: 'ring', tone: 'ink', at: [x - 0.5, y - 0.5], radius: 0.08 }] };
    },
  },
  door: {
    hint: "Tap a cell's side, or drag a wide one.",
    options: ['door', 'snap'],
    oneTap: true,
    make(stroke, { door, snap }, around) {
      const edge = segmentOf(stroke, snap) ?? edgeAt(stroke.to, around.layout);
      const kind = door === 'closed' ? {} : { [door]: true };
      return drawing(around, edge, { doors: [{ from: edge.slice(0, 2), to: edge.slice(2), ...kind }] });
    },
  },
  floor: rectTool('Drag over the cells.', ['floor'], (rect, { floor }) => ({
    features: [{ kind: 'floor', rect, look: floor }],
  })),
  water: rectTool('Drag over the cells.', [], (rect) => ({ features: [{ kind: 'water', rect }] })),
  solid: {
    ...rectTool('It stops steps, but not sight.', ['solid'], (rect, { solid }) => ({
      features: [{ kind: 'solid', rect, look: solid }],
    })),
    oneTap: true,
  },
  label: {
    hint: 'Type it, then tap where it goes.',
    options: ['text', 'gmOnly'],
    oneTap: true,
    make({ to }, { text, gmOnly }, { layout }) {
      if (!text.trim()) return { guides: [] };
      const at = centreOf(cellAt(to));
      return {
        guides: [{ kind: 'note', tone: 'ink', at, text }],
        command: { type: 'draw', scene: layout.scene, features: [{ kind: 'label', at, text, gmOnly }] },
      };
    },
  },
  mark: {
    hint: 'Draw freehand.',
    options: ['colour', 'gmOnly'],
    make(stroke, { colour, gmOnly }, around) {
      const points = stroke.points.slice(0, MOST_MARK_POINTS).flat().map(tidy);
      return points.length < 4
        ? { guides: [] }
        : drawing(around, points, { features: [{ kind: 'mark', points, colour, gmOnly }] });
    },
  },
  entrance: {
    ...rectTool('Tap where the party comes in.', [], ([x, y]) => ({ type: 'edit-scene', map: { entrance: [x, y] } })),
    oneTap: true,
  },
  erase: {
    hint: 'Tap one thing, or drag across several.',
    oneTap: true,
    make: (stroke, _options, { layout }) => erase(stroke, layout),
  },
  reveal: fogTool('Drag over what the players are to see.', 'reveal'),
  hide: fogTool('Drag over what they are not to see or enter.', 'hide'),
  reset: fogTool('Drag over what is to be unexplored again.', 'reset'),
} satisfies Record<string, Tool>;

export type StrokeTool = keyof typeof TOOLS;
export type ToolName = 'move' | 'ping' | StrokeTool;

export function toolOf(name: ToolName): Tool | undefined {
  return name === 'move' || name === 'ping' ? undefined : TOOLS[name];
}
