import type { Cell, Rect, Segment } from '../../../board/index.ts';
import type { Feature, SceneMap } from '../../../engine/state/kinds.ts';
import type { DoorView, FeatureView } from '../../../engine/view/types.ts';
import { middleOf, rectsMeet } from '../geometry.ts';
import { surfaceOf } from './floors.ts';
import {
  areaOn,
  BLACK,
  box,
  circle,
  fill,
  inkOf,
  lines,
  type Palette,
  type Pen,
  resolutionOf,
  stroke,
  write,
} from './ink.ts';
import { paintSolid } from './solids.ts';

const LAYERS: Record<Feature['kind'], number> = { floor: 0, water: 0, solid: 1, label: 2, mark: 2 };
/** Pixels to a cell, below which a grid is only a haze. */
const FINEST_GRID = 8;
const GOLD = '#ffc857';

const sizeOf = (feature: FeatureView): number =>
  feature.sizeRank ?? ('rect' in feature ? feature.rect[2] * feature.rect[3] : 0);

/** Floors and water lie under solids. In each layer the larger lies beneath, and of two alike, the floor. */
export function stacked(a: FeatureView, b: FeatureView): number {
  const wetter = Number(a.kind === 'water') - Number(b.kind === 'water');
  return (
    LAYERS[a.kind] - LAYERS[b.kind] ||
    sizeOf(b) - sizeOf(a) ||
    wetter ||
    (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)
  );
}

const touch = (a: Rect, b: Rect): boolean => rectsMeet(a, b, 1e-6);

/** `earlier` pools lie under some floor that these lie over. No bank is painted across them. */
function paintWater(pen: Pen, palette: Palette, pools: Rect[], earlier: Rect[]): void {
  if (pools.length === 0) return;
  pen.save();
  for (const pool of earlier.filter((one) => pools.some((other) => touch(one, other)))) {
    const around = new Path2D();
    around.rect(...areaOn(pen));
    around.rect(...pool);
    pen.clip(around, 'evenodd');
  }
  pen.beginPath();
  for (const pool of pools) pen.rect(...pool);
  // The fill covers the inner part of each bank, so pools that touch become one.
  stroke(pen, palette.ink, 0.26, 0.5);
  stroke(pen, palette.wash('#cfe2e2'), 0.2);
  pen.restore();
  fill(pen, surfaceOf(pen, palette, 'water'));
}

function paintSurfaces(pen: Pen, palette: Palette, features: Feature[]): void {
  const painted: Rect[] = [];
  const waiting: Rect[] = [];
  for (const feature of features) {
    if (feature.kind === 'water') waiting.push(feature.rect);
    if (feature.kind !== 'floor') continue;
    const { rect, look } = feature;
    if (waiting.some((pool) => touch(pool, rect))) {
      paintWater(pen, palette, waiting, painted);
      painted.push(...waiting.splice(0));
    }
    box(pen, ...rect);
    fill(pen, surfaceOf(pen, palette, look, look === 'tatami' ? rect : undefined));
    if (look === 'roof' || look === 'stairs' || look === 'wood') stroke(pen, palette.ink, 0.03, 0.45);
  }
  paintWater(pen, palette, waiting, painted);
}

function paintGrid(pen: Pen, palette: Palette, { width, height, picture }: SceneMap): void {
  if (resolutionOf(pen) < FINEST_GRID) return;
  const line = Math.max(0.018, 1 / resolutionOf(pen));
  pen.fillStyle = picture ? '#000' : palette.ink;
  pen.globalAlpha = 0.13;
  for (let x = 1; x < width; x++) pen.fillRect(x - line / 2, 0, line, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y - line / 2, width, line);
  pen.globalAlpha = 1;
}

export const LABEL_SIZE = 0.45;

export function paintLabel(pen: Pen, palette: Palette, { text, at, gmOnly }: Feature & { kind: 'label' }): void {
  pen.globalAlpha = 0.85;
  write(pen, text, ...at, {
    size: LABEL_SIZE,
    colour: gmOnly ? palette.accent : palette.ink,
    serif: true,
    halo: palette.paper,
  });
  pen.globalAlpha = 1;
}

/** What lies on the ground. `features` are already stacked. */
export function paintGround(
  pen: Pen,
  palette: Palette,
  map: SceneMap,
  features: Feature[],
  picture?: { paint(pen: Pen): void },
): void {
  box(pen, 0, 0, map.width, map.height);
  fill(pen, surfaceOf(pen, palette, map.ground ?? 'plain'));
  pen.clip();
  pen.imageSmoothingQuality = 'high';
  picture?.paint(pen);
  pen.imageSmoothingQuality = 'low';
  // Over a picture, a plain floor with a height only says how high the picture is there.
  const isMere = (one: Feature): boolean => one.kind === 'floor' && one.look === 'plain' && one.height !== undefined;
  paintSurfaces(pen, palette, map.picture ? features.filter((one) => !isMere(one)) : features);
  paintGrid(pen, palette, map);
  for (const feature of features) {
    pen.globalAlpha = feature.gmOnly ? 0.55 : 1;
    if (feature.kind === 'solid') paintSolid(pen, palette, feature.look, feature.rect);
    if (feature.kind === 'mark') {
      lines(pen, feature.points);
      stroke(pen, inkOf(palette, feature.colour), 0.08, 0.9, feature.gmOnly ? [0.15, 0.2] : []);
    }
    if (feature.kind === 'label') paintLabel(pen, palette, feature);
  }
  pen.globalAlpha = 1;
}

/** Over a picture, which shows its own walls, they are only a thin guide. */
export function paintWalls(pen: Pen, palette: Palette, walls: readonly Segment[], asGuide: boolean): void {
  const coats: [colour: string, width: number][] = asGuide
    ? [
        ['#0009', 0.09],
        [GOLD, 0.045],
      ]
    : [[palette.dark ? '#d9d1c0' : palette.ink, 0.17]];
  const area = areaOn(pen);
  const onCanvas = walls.filter(([x1, y1, x2, y2]) =>
    rectsMeet([Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)], area, 1),
  );
  // One path of thousands of walls takes far longer to fill than each on its own.
  for (const [colour, width] of coats) {
    for (const wall of onCanvas) {
      lines(pen, wall);
      stroke(pen, colour, width);
    }
  }
}

/** A pale pane between two posts, with a bar every third of a cell. It covers the wall beneath. */
export function paintWindow(pen: Pen, palette: Palette, [x1, y1, x2, y2]: Segment): void {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const panes = Math.max(1, Math.round(length * 3));
  pen.save();
  pen.translate(x1, y1);
  pen.rotate(Math.atan2(y2 - y1, x2 - x1));
  box(pen, 0, -0.1, length, 0.2);
  fill(pen, palette.dark ? '#5f8ea6' : '#cfe6f0');
  stroke(pen, palette.ink, 0.03);
  pen.fillStyle = palette.ink;
  for (let bar = 1; bar < panes; bar++) pen.fillRect((bar * length) / panes - 0.012, -0.1, 0.024, 0.2);
  for (const post of [0, length]) pen.fillRect(post - 0.045, -0.13, 0.09, 0.26);
  pen.restore();
}

export function paintPadlock(pen: Pen, colour: string, x: number, y: number): void {
  box(pen, x - 0.09, y - 0.03, 0.18, 0.14, 0.02);
  fill(pen, colour);
  circle(pen, x, y - 0.05, 0.055);
  stroke(pen, colour, 0.03);
}

export function paintDoor(pen: Pen, palette: Palette, { segment, state, secret }: DoorView): void {
  const [x1, y1, x2, y2] = segment;
  const length = Math.hypot(x2 - x1, y2 - y1);
  pen.save();
  pen.translate(x1, y1);
  pen.rotate(Math.atan2(y2 - y1, x2 - x1));
  if (state === 'open') {
    // It rubs out the wall beneath, to show the floor.
    pen.clearRect(0, -0.19, length, 0.38);
    lines(pen, [0, 0, length, 0]);
    stroke(pen, palette.ink, 0.025, 0.5, [0.06, 0.1]);
  }
  for (const [hinge, way] of [
    [0, 1],
    [length, -1],
  ] as const) {
    if (state === 'open') box(pen, hinge, 0, way * 0.11, Math.min(0.42, length / 2));
    else box(pen, hinge, -0.11, (way * length) / 2, 0.22);
    fill(pen, secret ? palette.paper : palette.dark ? '#b98a4e' : '#e2b06b');
    stroke(pen, secret ? palette.accent : palette.ink, 0.035, 1, secret ? [0.06, 0.07] : []);
  }
  for (const post of [0, length]) {
    box(pen, post - 0.08, -0.14, 0.16, 0.28, 0.03);
    fill(pen, palette.ink);
  }
  pen.restore();
  if (state !== 'locked' && !secret) return;
  const [x, y] = middleOf(segment);
  circle(pen, x, y, 0.19);
  fill(pen, palette.paper);
  stroke(pen, secret ? palette.accent : palette.ink, 0.03);
  if (state === 'locked') paintPadlock(pen, palette.ink, x, y);
  else write(pen, 'S', x, y + 0.02, { size: 0.28, colour: palette.accent, serif: true });
}

/** Gold corners, and at the top a compass needle like the one beside the hint. */
export function paintGoal(pen: Pen, [x, y, width, height]: Rect, zoom: number): void {
  const corners = [0, 1].flatMap((right) =>
    [0, 1].map((low) => {
      const [across, down] = [x + right * width, y + low * height];
      return [across + (right ? -0.4 : 0.4), down, across, down, across, down + (low ? -0.4 : 0.4)];
    }),
  );
  lines(pen, ...corners);
  stroke(pen, BLACK, 6 / zoom, 0.7);
  stroke(pen, GOLD, 3 / zoom);
  const [middle, unit] = [x + width / 2, 1 / zoom];
  circle(pen, middle, y, 9 * unit);
  fill(pen, GOLD);
  stroke(pen, BLACK, 1.5 * unit);
  lines(
    pen,
    [4.5, -4.5, 2, 2, -4.5, 4.5, -2, -2].map((way, i) => (i % 2 ? y : middle) + way * unit),
  );
  fill(pen, BLACK);
}

/** A small gate. */
export function paintEntrance(pen: Pen, { accent, paper }: Palette, [x, y]: Cell): void {
  box(pen, x + 0.06, y + 0.06, 0.88, 0.88, 0.12);
  fill(pen, paper, 0.7);
  stroke(pen, accent, 0.03, 0.8, [0.08, 0.1]);
  pen.translate(x, y);
  lines(
    pen,
    [0.2, 0.28, 0.5, 0.32, 0.8, 0.28],
    [0.27, 0.45, 0.73, 0.45],
    [0.36, 0.32, 0.34, 0.76],
    [0.64, 0.32, 0.66, 0.76],
  );
  stroke(pen, accent, 0.06);
  pen.translate(-x, -y);
}
