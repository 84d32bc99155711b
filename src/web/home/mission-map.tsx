// The place where a mission opens, painted with the board's own painters. What the party has yet to see is mist.
import { type ReactElement, useEffect, useRef } from 'react';
import { CellSet, type Rect } from '../../board/index.ts';
import type { MissionCover } from '../../server/base/protocol.ts';
import { usePalette } from '../board/layers/use-scenery.ts';
import { box, circle, fill, type Palette, type Pen } from '../board/paint/ink.ts';
import { paintDoor, paintGround, paintWalls, paintWindow, stacked } from '../board/paint/map.ts';

type Place = NonNullable<MissionCover['place']>;

const [WIDTH, HEIGHT] = [1040, 400];
/** Cells across the picture, at most. */
const WIDEST = 22;
const SHADE = { day: 0, dusk: 0.25, night: 0.45 };
const MIST = { day: [226, 216, 194], dusk: [70, 66, 88], night: [20, 26, 46] };

/** The part of the map, of the picture's shape, in which most is known. Of equals, the nearest the middle. */
function frameOf({ width, height }: Place['map'], explored: CellSet | undefined): Rect {
  const across = Math.min(WIDEST, width, (height * WIDTH) / HEIGHT);
  const down = (across * HEIGHT) / WIDTH;
  let best = { worth: -Infinity, left: 0, top: 0 };
  for (let top = 0; top + down <= height; top++) {
    for (let left = 0; left + across <= width; left++) {
      let worth = -Math.hypot(2 * left + across - width, 2 * top + down - height) / (width + height);
      for (let y = top; y < top + down; y++)
        for (let x = left; x < left + across; x++) worth += Number(explored?.has(x, y) ?? 0);
      if (worth > best.worth) best = { worth, left, top };
    }
  }
  return [best.left, best.top, across, down];
}

/** A pixel to a cell, so that its edge is soft once it is stretched. */
function mistOver(explored: CellSet, colour: number[]): HTMLCanvasElement {
  const { width, height } = explored;
  const cells = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells.data.set([...colour, explored.has(x, y) ? 0 : 255], 4 * (y * width + x));
  }
  const mist = Object.assign(document.createElement('canvas'), { width, height });
  mist.getContext('2d')?.putImageData(cells, 0, 0);
  return mist;
}

function paintOpening(pen: Pen, palette: Palette, place: Place): void {
  const { map, light, features, walls, doors, lights } = place;
  const explored = place.explored === undefined ? undefined : CellSet.decode(map.width, map.height, place.explored);
  const [left, top, across] = frameOf(map, explored);
  pen.scale(WIDTH / across, WIDTH / across);
  pen.translate(-left, -top);
  paintGround(pen, palette, map, features.toSorted(stacked));
  pen.globalAlpha = 1;
  paintWalls(
    pen,
    palette,
    walls.flatMap(({ segment, window }) => (window ? [] : [segment])),
    false,
  );
  for (const { segment, window } of walls) if (window) paintWindow(pen, palette, segment);
  for (const door of doors) paintDoor(pen, palette, door);
  box(pen, 0, 0, map.width, map.height);
  fill(pen, '#101c4a', SHADE[light]);
  for (const { at, radius } of light === 'day' ? [] : lights) {
    const [x, y] = [at[0] + 0.5, at[1] + 0.5];
    const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, '#ffc45cb0');
    glow.addColorStop(1, '#ffc45c00');
    circle(pen, x, y, radius);
    pen.fillStyle = glow;
    pen.fill();
  }
  if (explored) pen.drawImage(mistOver(explored, MIST[light]), 0, 0);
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
