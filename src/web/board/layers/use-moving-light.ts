// A walker's pool of light and what they watch, which go with them. Each is worked out once for a cell of the way.
import { useEffect } from 'react';
import { type Cell, type CellRuns, cellsLitBy, cellsOfRuns, type Lamp, lampOf } from '../../../board/index.ts';
import type { Timeline } from '../acting/timeline.ts';
import type { Point } from '../geometry.ts';
import type { BoardCanvas, Painter } from '../paint/board-canvas.ts';
import { contourOf } from '../paint/contour.ts';
import { dangerPainter } from '../paint/danger.ts';
import { paintCarriedPool } from '../paint/darkness.ts';
import type { Palette } from '../paint/ink.ts';
import type { Layout } from '../use-layout.ts';
import { dangerOf, type Watcher } from '../watch.ts';

interface Walkers {
  timeline: Timeline;
  bearers: Layout['characters'];
  watchers: readonly Watcher[];
}

function nearest([x, y]: Point): Cell {
  return [Math.round(x), Math.round(y)];
}

function movingLightPainter({ timeline, bearers, watchers }: Walkers, layout: Layout, palette: Palette): Painter {
  const { surroundings, sight } = layout;
  const { dimReach } = surroundings.lighting;
  const pools = new Map<string, { bright: Path2D; lit: Path2D }>();
  const poolOf = (lamp: Lamp): { bright: Path2D; lit: Path2D } => {
    const { bright, dim } = cellsLitBy(surroundings.board, lamp, dimReach);
    const inSight = (patch: CellRuns) =>
      contourOf(cellsOfRuns(patch).filter((cell) => sight?.visible.has(...cell) ?? true));
    return { bright: inSight(bright), lit: inSight([...bright, ...dim]) };
  };
  /** Whoever has walked out of sight has none. */
  const places = new Map(layout.characters.map(({ id, at }) => [id, at]));
  let shade: { key: string; paint: Painter } | undefined;
  return (pen, zoom) => {
    const now = performance.now();
    for (const bearer of bearers) {
      const pose = timeline.poseOf(bearer.id, now, places.get(bearer.id));
      const lamp = pose && lampOf({ ...bearer, at: nearest(pose.at) });
      if (!pose || !lamp) continue;
      const key = `${lamp.at} ${lamp.radius}`;
      const pool = pools.get(key) ?? poolOf(lamp);
      pools.set(key, pool);
      paintCarriedPool(pen, { ...pool, at: pose.at, radius: lamp.radius }, dimReach);
    }
    const posed = watchers.flatMap((watcher) => {
      const pose = timeline.poseOf(watcher.id, now, places.get(watcher.id));
      return pose
        ? { ...watcher, at: nearest(pose.at), facing: watcher.facing && (pose.facing ?? watcher.facing) }
        : [];
    });
    if (posed.length === 0) return;
    const key = posed.map(({ at, facing }) => `${at} ${facing}`).join();
    if (shade?.key !== key)
      shade = {
        key,
        paint: dangerPainter({ ...dangerOf(surroundings, posed, sight?.explored), cover: [] }, palette, false),
      };
    shade.paint(pen, zoom);
  };
}

export function useMovingLight(boardCanvas: BoardCanvas, palette: Palette, layout: Layout, trailing: Walkers): void {
  const followed = [trailing.bearers, trailing.watchers].map((some) => some.map(({ id }) => id).join()).join(' ');
  const isIdle = followed === ' ';
  // biome-ignore lint/correctness/useExhaustiveDependencies: `trailing` changes only with `followed` or the layout.
  useEffect(() => {
    boardCanvas.paint('trailing', isIdle ? () => {} : movingLightPainter(trailing, layout, palette));
  }, [boardCanvas, palette, followed, isIdle || layout]);
}
