// Keeps the darkness, the lanterns and what guards watch painted. All is worked out when the table changes, and not
// at each repaint.

import { useEffect, useMemo } from 'react';
import { type Cell, cellsLitBy, cellsOfRuns, type Glow, lampOf, type Surroundings } from '../../../board/index.ts';
import type { View } from '../../../engine/view/types.ts';
import { useStore } from '../../ui/state/store.ts';
import { theme } from '../../ui/state/theme.ts';
import { centreOf } from '../geometry.ts';
import type { BoardCanvas } from '../paint/board-canvas.ts';
import { borderPainter, dangerPainter } from '../paint/danger.ts';
import { type Darkness, darknessPainter } from '../paint/darkness.ts';
import type { Sight } from '../paint/fog.ts';
import type { Palette } from '../paint/ink.ts';
import { paintLantern } from '../paint/night-marks.ts';
import { paintRoute } from '../paint/route.ts';
import { placed } from '../paint/strokes.ts';
import { routeOf } from '../patrols.ts';
import type { Layout } from '../use-layout.ts';
import { dangerOf, isOutlined, watchersIn } from '../watch.ts';
import type { Acting } from './use-acting.ts';
import { useMovingLight } from './use-moving-light.ts';

export function darknessOf(
  { board, lighting }: Pick<Surroundings, 'board' | 'lighting'>,
  sight: Sight | undefined,
): Darkness | undefined {
  const { ambient, lamps, dimReach, glow } = lighting;
  if (ambient === 'day') return undefined;
  // What a light does round a corner is not known.
  const inSight = (patch: Glow['dim'] = []): Cell[] =>
    cellsOfRuns(patch).filter((cell) => !sight || sight.visible.has(...cell));
  const pools = lamps.map((lamp) => {
    const { bright, dim } = cellsLitBy(board, lamp, dimReach);
    return { ...lamp, bright: inSight(bright), lit: inSight([...bright, ...dim]) };
  });
  const stray = inSight(glow?.bright);
  const bright = [...pools.flatMap((pool) => pool.bright), ...stray];
  const lit = [...pools.flatMap((pool) => pool.lit), ...stray, ...inSight(glow?.dim)];
  return { hour: ambient, pools, dimReach, stray, bright, lit };
}

interface Night {
  view: View;
  layout: Layout;
  palette: Palette;
  /** The lights that are on show. */
  lights: Layout['lights'];
  /** Whether to shade what is watched. */
  shaded: boolean;
  /** A watcher whose sight and route are to stand out from the others'. */
  singled?: string;
  /** Their route is being drawn anew. */
  rerouting: boolean;
  acting: Acting;
}

export function useNight(
  boardCanvas: BoardCanvas,
  { view, layout, palette, lights, shaded, singled, rerouting, acting }: Night,
): void {
  const { map, surroundings, sight, patrolBoard } = layout;
  const darkTheme = useStore(theme) === 'dark';
  // Those who walk out of sight are no longer in the view.
  const walkers = acting.walking.flatMap(
    (id) => layout.characters.find((one) => one.id === id) ?? acting.earlier.get(id) ?? [],
  );
  const bearers = surroundings.lighting.ambient === 'day' ? [] : walkers.filter(lampOf);
  const carried = JSON.stringify(bearers.map(lampOf));
  useEffect(() => {
    const lamps = surroundings.lighting.lamps.filter((lamp) => !carried.includes(JSON.stringify(lamp)));
    const darkness = darknessOf({ ...surroundings, lighting: { ...surroundings.lighting, lamps } }, sight);
    const shade = darkness && darknessPainter(darkness, map, darkTheme);
    boardCanvas.paint('darkness', (pen) => shade?.(pen));
  }, [boardCanvas, surroundings, carried, sight, map, darkTheme]);

  const watchers = shaded ? watchersIn(view, layout) : [];
  useMovingLight(boardCanvas, palette, layout, {
    timeline: acting.timeline,
    bearers,
    watchers: shaded
      ? watchersIn(view, { ...layout, characters: walkers }).filter((one) => !isOutlined(view, one))
      : [],
  });
  const standing = watchers.filter(({ id }) => !acting.walking.includes(id));
  const first = standing.find(({ id }) => id === singled);
  const stance = JSON.stringify([
    first?.id,
    standing.length,
    watchers.map((one) => [one.at, one.size, one.facing, one.patrol, one.heading, isOutlined(view, one)]),
  ]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `stance` is all that is read of the watchers.
  const painters = useMemo(() => {
    const others = standing.filter((one) => one !== first);
    const outlined = others.filter((one) => isOutlined(view, one));
    const shades = [others.filter((one) => !isOutlined(view, one)), first ? [first] : []].flatMap((some) => {
      if (some.length === 0) return [];
      const faint = first !== undefined && some[0] !== first;
      const danger = dangerOf(surroundings, some, sight?.explored);
      return dangerPainter(faint ? { ...danger, cover: [] } : danger, palette, faint);
    });
    if (outlined.length > 0) shades.unshift(borderPainter(dangerOf(surroundings, outlined, sight?.explored), palette));
    const routes = watchers
      .filter((one) => !(rerouting && one === first))
      .map((one) => ({ route: routeOf(layout, one), numbered: one === first }));
    return { shades, routes };
  }, [stance, rerouting, surroundings, sight?.explored, patrolBoard, palette]);

  useEffect(() => {
    boardCanvas.paint('watch', (pen, zoom) => {
      for (const shade of painters.shades) shade(pen, zoom);
      for (const { route, numbered } of painters.routes) paintRoute(pen, palette, route, zoom, numbered);
      for (const { at, out } of lights) placed(pen, centreOf(at), 1, 0, () => paintLantern(pen, !out));
    });
  }, [boardCanvas, palette, painters, lights]);
}
