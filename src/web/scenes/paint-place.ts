// A written scene, painted whole with the board's own painters, before any table holds it.
import { boardPlanOf, type Cell, makeBoard, type Segment } from '../../board/index.ts';
import type { Feature } from '../../engine/state/kinds.ts';
import type { WrittenScene } from '../../engine/state/written-map.ts';
import type { Place, Spot } from '../../generate/places/place.ts';
import { darknessOf } from '../board/layers/use-night.ts';
import { darknessPainter } from '../board/paint/darkness.ts';
import { ledgesOf, paintExit, paintLedges, paintLowWall } from '../board/paint/heights.ts';
import { circle, fill, type Palette, type Pen, stroke } from '../board/paint/ink.ts';
import { paintDoor, paintEntrance, paintGround, paintWalls, paintWindow, stacked } from '../board/paint/map.ts';

interface PlaceDrawing {
  scene: WrittenScene;
  /** A cell's length in the game's unit. */
  perCell: number;
  lanternRadius: number;
  guards: readonly Cell[];
  exits: readonly Cell[];
}

const PIXELS = 28;
/** A preview is for judging the ground, so its night is thinner than the table's. */
const DARKNESS = 0.6;

function sheetOf(canvas: HTMLCanvasElement, width: number, height: number): Pen {
  const pen = Object.assign(canvas, { width: width * PIXELS, height: height * PIXELS }).getContext('2d') as Pen;
  pen.scale(PIXELS, PIXELS);
  return pen;
}

export function paintPlace(
  canvas: HTMLCanvasElement,
  palette: Palette,
  { scene: { map, light }, perCell, lanternRadius, guards, exits }: PlaceDrawing,
): void {
  if (!map) return;
  const { width, height } = map;
  const pen = sheetOf(canvas, width, height);
  const segmentOf = ({ from, to }: { from: Cell; to: Cell }): Segment => [...from, ...to];
  const features = map.features
    .map(
      (one): Feature => ({
        ...one,
        scene: '',
        ...(one.kind === 'floor' && one.height !== undefined && { level: one.height / perCell }),
      }),
    )
    .sort(stacked);
  const walls = [
    ...map.walls.map((segment) => ({ segment })),
    ...map.lowWalls.map((wall) => ({ segment: segmentOf(wall), level: wall.height / perCell })),
  ];
  const board = makeBoard(boardPlanOf(map, { walls, doors: [], features }));
  paintGround(pen, palette, map, features);
  paintLedges(
    pen,
    palette,
    ledgesOf(
      board,
      features.flatMap((one) => (one.kind === 'floor' && one.level ? [one.rect] : [])),
      undefined,
    ),
  );
  paintWalls(pen, palette, map.walls, false);
  for (const wall of map.lowWalls) paintLowWall(pen, palette, segmentOf(wall), '');

  const lanterns = features.flatMap((one) =>
    one.kind === 'solid' && one.look === 'lantern'
      ? { at: [one.rect[0], one.rect[1]] as const, radius: lanternRadius }
      : [],
  );
  const darkness = darknessOf(
    { board, lighting: { ambient: light, lamps: [...map.lights, ...lanterns], dimReach: 2 } },
    undefined,
  );
  if (darkness) {
    const wash = sheetOf(document.createElement('canvas'), width, height);
    darknessPainter(darkness, map, palette.dark)(wash);
    pen.globalAlpha = DARKNESS;
    pen.drawImage(wash.canvas, 0, 0, width, height);
    pen.globalAlpha = 1;
  }
  for (const window of map.windows) paintWindow(pen, palette, window);
  for (const door of map.doors)
    paintDoor(pen, palette, {
      scene: '',
      segment: segmentOf(door),
      state: door.locked ? 'locked' : 'closed',
      secret: false,
    });
  if (map.entrance) paintEntrance(pen, palette, map.entrance);
  for (const at of exits) paintExit(pen, palette, at, false);
  for (const [x, y] of guards) {
    circle(pen, x + 0.5, y + 0.5, 0.34);
    fill(pen, palette.danger);
    stroke(pen, palette.paper, 0.08);
  }
}

export function guardsAndExitsOf(
  place: Place,
  scene: string,
  guarded: boolean,
): Pick<PlaceDrawing, 'guards' | 'exits'> {
  const duties = guarded
    ? [...place.posts, ...place.patrols.map(({ scene, cells }) => ({ scene, at: cells[0] as Cell }))]
    : [];
  const ends = Object.entries(place.scenes).flatMap(([id, { map }]) =>
    (map?.exits ?? []).flatMap(({ at, to }) => [{ scene: id, at }, to]),
  );
  const here = (spots: readonly Spot[]): Cell[] => spots.filter((spot) => spot.scene === scene).map(({ at }) => at);
  return { guards: here(duties), exits: here(ends) };
}
