// The GM's drawing tools and the ruler. Each turns a stroke into a preview and a command.

import { type Cell, cellDistance, type Rect, type Segment } from '../../../board/index.ts';
import type { FloorLook, Ink, SolidLook } from '../../../engine/state/written-map.ts';
import { waysIn } from '../exits.ts';
import { cellAt, centreOf, type Point, rectBetween, thingAt } from '../geometry.ts';
import { lengthOf } from '../lengths.ts';
import type { Guide } from '../paint/guides.ts';
import type { Layout } from '../use-layout.ts';
import { erase } from './erasing.ts';
import { type BoardContext, diagonalsOf, ringOn, type Stroke, type StrokeResult } from './mode.ts';
import { openingAt } from './openings.ts';
import { raiseFloor, raiseWall } from './raising.ts';

export interface ToolOptions {
  floor: FloorLook;
  solid: SolidLook;
  door: 'closed' | 'open' | 'locked' | 'secret';
  colour: Ink;
  text: string;
  snap: boolean;
  gmOnly: boolean;
  wholeWalls: boolean;
  raises: 'floor' | 'wall';
  /** In the game's unit. Absent: `USUAL_HEIGHT`. */
  height?: number;
}

export const FIRST_OPTIONS: ToolOptions = {
  floor: 'tatami',
  solid: 'crate',
  door: 'closed',
  colour: 'red',
  text: '',
  snap: true,
  gmOnly: false,
  wholeWalls: false,
  raises: 'floor',
};

/** In cells. */
export const USUAL_HEIGHT = 3;

interface Tool {
  hint: string;
  options?: (keyof ToolOptions)[];
  /** One tap is a whole stroke. For the other tools, a first tap begins one and a second ends it. */
  oneTap?: boolean;
  make(stroke: Stroke, options: ToolOptions, around: BoardContext): StrokeResult;
}

const MOST_MARK_POINTS = 2_000;
const toHundredths = (value: number): number => Math.round(value * 100) / 100;

function rectOf({ from, to }: Stroke, { map }: Layout): Rect {
  const within = ([x, y]: Point): Cell =>
    cellAt([Math.max(0, Math.min(map.width - 1, x)), Math.max(0, Math.min(map.height - 1, y))]);
  return rectBetween(within(from), within(to));
}

function segmentOf({ from, to }: Stroke, snap: boolean): Segment | undefined {
  const round = snap ? Math.round : toHundredths;
  const segment: Segment = [round(from[0]), round(from[1]), round(to[0]), round(to[1])];
  return segment[0] === segment[2] && segment[1] === segment[3] ? undefined : segment;
}

function rectTool(
  hint: string,
  options: Tool['options'],
  fields: (rect: Rect, options: ToolOptions, layout: Layout) => object,
): Tool {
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
        command: { type: 'draw', scene: layout.scene, ...fields(rect, chosen, layout) },
      };
    },
  };
}

function drawing({ layout }: BoardContext, points: readonly number[], fields: object): StrokeResult {
  return { guides: [{ kind: 'line', tone: 'ink', points }], command: { type: 'draw', scene: layout.scene, ...fields } };
}

const fogTool = (hint: string, change: string): Tool => rectTool(hint, [], (rect) => ({ type: 'fog', change, rect }));

const TOOLS = {
  ruler: {
    hint: 'Drag, or tap two cells, to measure.',
    make({ from, to }, _options, { table }) {
      const [first, last] = [cellAt(from), cellAt(to)];
      const text = lengthOf(table.ruleset.unit, cellDistance(first, last, diagonalsOf(table)));
      const note: Guide = { kind: 'note', tone: 'ink', at: [last[0] + 0.5, last[1] + 0.2], text };
      return { guides: [{ kind: 'path', tone: 'ink', cells: [first, last], dashed: true }, note] };
    },
  },
  room: rectTool('Drag from corner to corner.', ['floor'], (rect, { floor }, { map }) => ({
    rooms: [{ rect, look: map.picture ? undefined : floor }],
  })),
  wall: {
    hint: 'Drag, or tap each end.',
    options: ['snap'],
    make(stroke, { snap }, around) {
      const wall = segmentOf(stroke, snap);
      if (wall) return drawing(around, wall, { walls: [wall] });
      const [x = 0, y = 0] = stroke.to.map(snap ? Math.round : toHundredths);
      return { guides: [{ kind: 'ring', tone: 'ink', at: [x - 0.5, y - 0.5], radius: 0.08 }] };
    },
  },
  door: {
    hint: "Tap a cell's side, or drag a wide one.",
    options: ['door', 'snap'],
    oneTap: true,
    make(stroke, { door, snap }, around) {
      const edge = segmentOf(stroke, snap) ?? openingAt(stroke.to, around.layout);
      const kind = door === 'closed' ? {} : { [door]: true };
      return drawing(around, edge, { doors: [{ from: edge.slice(0, 2), to: edge.slice(2), ...kind }] });
    },
  },
  window: {
    hint: "Tap a cell's side, or drag a wide one. It stops steps, but not sight.",
    options: ['snap'],
    oneTap: true,
    make(stroke, { snap }, around) {
      const edge = segmentOf(stroke, snap) ?? openingAt(stroke.to, around.layout);
      return drawing(around, edge, { windows: [edge] });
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
  height: {
    hint: 'Tap or drag. 0 is none.',
    options: ['raises', 'height'],
    oneTap: true,
    make(stroke, { raises, height: chosen }, { layout, table }) {
      const height = chosen ?? USUAL_HEIGHT * table.ruleset.unit.perCell;
      if (raises === 'floor') return raiseFloor(layout, rectOf(stroke, layout), height);
      return raiseWall(layout, stroke.to, segmentOf(stroke, true), height);
    },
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
      const points = stroke.points.slice(0, MOST_MARK_POINTS).flat().map(toHundredths);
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
    options: ['wholeWalls'],
    oneTap: true,
    make: (stroke, { wholeWalls }, { layout, table }) => {
      const way = stroke.points.length === 1 && thingAt(waysIn(table.view.exits, layout.scene), cellAt(stroke.to));
      return way
        ? { guides: ringOn(way, 'accent'), command: { type: 'erase', exits: [way.id] } }
        : erase(stroke, wholeWalls, layout);
    },
  },
  reveal: fogTool('Drag over what the players are to see.', 'reveal'),
  hide: fogTool('Drag over what they are not to see or enter.', 'hide'),
  reset: fogTool('Drag over what is to be unexplored again.', 'reset'),
} satisfies Record<string, Tool>;

export type ToolName = 'move' | 'group' | 'ping' | 'lantern' | 'guard' | 'stairs' | keyof typeof TOOLS;

/** Undefined for those that make no strokes. */
export function toolOf(name: ToolName): Tool | undefined {
  return (TOOLS as Partial<Record<ToolName, Tool>>)[name];
}
