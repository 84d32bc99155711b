// The place where a mission opens, painted with the board's own painters. What the party has yet to see is mist.
import { type ReactElement, useEffect, useRef } from 'react';
import { type Cell, CellSet, type Rect } from '../../board/index.ts';
import type { MissionCover } from '../../server/base/protocol.ts';
import { cellAt, isInside, middleOf } from '../board/geometry.ts';
import { usePalette } from '../board/layers/use-scenery.ts';
import { veilOver } from '../board/paint/fog.ts';
import { box, circle, fill, type Palette, type Pen } from '../board/paint/ink.ts';
import { paintDoor, paintGround, paintWalls, paintWindow, stacked } from '../board/paint/map.ts';

type Place = NonNullable<MissionCover['place']>;

const [WIDTH, HEIGHT] = [1040, 400];
/** Cells across the picture: the widest that is mostly known is taken. */
const SPANS = [26, 20, 16, 13];
const MOSTLY = 0.7;
/** In known cells, what a light or a door is worth to the picture. */
const DETAIL = 30;
const SHADE = { day: '#fff', dusk: '#d9b8c4', night: '#7886c8' };
const MIST = { day: [226, 216, 194], dusk: [70, 66, 88], night: [20, 26, 46] };

/** The part of the map, so many cells across, that has most to show; and the share of it that is known. */
function bestFrame({ map, doors, lights }: Place, isKnown: (cell: Cell) => boolean, span: number): [Rect, number] {
  const across = Math.min(span, map.width, (map.height * WIDTH) / HEIGHT);
  const down = (across * HEIGHT) / WIDTH;
  const details = [...doors.map(({ segment }) => cellAt(middleOf(segment))), ...lights.map(({ at }) => at)];
  let [best, mostWorth]: [[Rect, number], number] = [[[0, 0, across, down], 0], -1];
  for (let top = 0; top + down <= map.height; top++) {
    for (let left = 0; left + across <= map.width; left++) {
      const frame: Rect = [left, top, across, down];
      const cells = Array.from(
        { length: across * down },
        (_, n): Cell => [left + Math.floor(n % across), top + Math.floor(n / across)],
      );
      const known = cells.filter(isKnown).length;
      // The heroes' faces cover the picture's foot.
      const heart: Rect = [left + 1, top + 2, across - 2, down * 0.7 - 2];
      const worth = known + DETAIL * details.filter((cell) => isInside(cell, heart)).length;
      if (worth > mostWorth) [best, mostWorth] = [[frame, known / cells.length], worth];
    }
  }
  return best;
}

function frameOf(place: Place, explored: CellSet | undefined): Rect {
  const frames = SPANS.map((span) => bestFrame(place, ([x, y]) => explored?.has(x, y) ?? true, span));
  return (frames.find(([, known]) => known >= MOSTLY) ?? frames.at(-1))?.[0] ?? [0, 0, 1, 1];
}

function paintOpening(pen: Pen, palette: Palette, place: Place): void {
  const { map, light, features, walls, doors, lights } = place;
  const explored = place.explored === undefined ? undefined : CellSet.decode(map.width, map.height, place.explored);
  const [left, top, across] = frameOf(place, explored);
  pen.scale(WIDTH / across, WIDTH / across);
  pen.translate(-left, -top);
  paintGround(pen, palette, map, features.toSorted(stacked));
  paintWalls(
    pen,
    palette,
    walls.flatMap(({ segment, window }) => (window ? [] : [segment])),
    false,
  );
  for (const { segment, window } of walls) if (window) paintWindow(pen, palette, segment);
  for (const door of doors) paintDoor(pen, palette, door);
  box(pen, 0, 0, map.width, map.height);
  pen.globalCompositeOperation = 'multiply';
  fill(pen, SHADE[light]);
  pen.globalCompositeOperation = 'color-dodge';
  for (const { at, radius } of light === 'day' ? [] : lights) {
    const [x, y] = [at[0] + 0.5, at[1] + 0.5];
    const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, '#b07a08');
    glow.addColorStop(1, '#000');
    circle(pen, x, y, radius);
    pen.fillStyle = glow;
    pen.fill();
  }
  pen.globalCompositeOperation = 'source-over';
  const mist = explored && veilOver(explored, MIST[light], (x, y) => (explored.has(x, y) ? 0 : 1));
  if (mist) pen.drawImage(mist, 0, 0);
}

export default function MissionMap({ place }: { place: Place }): ReactElement {
  const palette = usePalette('light');
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Setting its size wipes a canvas, and its pen.
    const pen = canvas.current && Object.assign(canvas.current, { width: WIDTH, height: HEIGHT }).getContext('2d');
    if (pen) paintOpening(pen, palette, place);
  }, [palette, place]);
  return <canvas ref={canvas} />;
}
