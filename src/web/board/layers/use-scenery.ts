// Keeps the fog and the walls painted. Each is painted again only when what it shows has changed.
import { useEffect, useMemo, useState } from 'react';
import { type Cell, isPlaced, type Rect } from '../../../board/index.ts';
import { useStore } from '../../ui/state/store.ts';
import { theme } from '../../ui/state/theme.ts';
import type { BoardCanvas } from '../paint/board-canvas.ts';
import { fogPicture, type Sight } from '../paint/fog.ts';
import { type Guide, paintGuide } from '../paint/guides.ts';
import { type Palette, readPalette } from '../paint/ink.ts';
import { paintDoor, paintEntrance, paintGoal, paintWalls, paintWindow } from '../paint/map.ts';
import { paintHazards, paintTerrain, paintTerrainNames } from '../paint/terrain.ts';
import type { Layout } from '../use-layout.ts';

/** A new palette, and so a fresh painting, comes with the theme and with the fonts. `fixed` overrules the theme. */
export function usePalette(fixed?: 'light' | 'dark'): Palette {
  const chosen = useStore(theme);
  const dark = (fixed ?? chosen) === 'dark';
  const [fonts, setFonts] = useState(false);
  useEffect(() => {
    const loading = ['Fraunces', '"Source Sans 3"'].map((family) => document.fonts.load(`600 1em ${family}`));
    void Promise.allSettled(loading).then(() => setFonts(true));
  }, []);
  return useMemo(() => ({ ...readPalette(dark), fonts }), [dark, fonts]);
}

interface Scenery {
  layout: Layout;
  palette: Palette;
  /** For the GM: where the party comes in, and what it sees. */
  entrance?: Cell;
  partySight?: Sight;
  /** Show the walls even over a picture. */
  tracing: boolean;
  /** Where the selected character can go. All but its captions lie under the walls. */
  reach: Guide[];
  /** Where the hints lead. */
  goals?: Rect[];
}

export function useScenery(
  boardCanvas: BoardCanvas,
  { layout, palette, entrance, partySight, tracing, reach, goals }: Scenery,
): void {
  const { map, walls, doors, terrain, traps, board, sight } = layout;
  const { ambient } = layout.surroundings.lighting;
  const fog = useMemo(
    () =>
      sight ? fogPicture(sight, palette, 1, ambient) : partySight && fogPicture(partySight, palette, 0.6, ambient),
    [sight, partySight, palette, ambient],
  );

  useEffect(() => {
    boardCanvas.paint('fog', (pen, zoom) => {
      // A pixel over, or a hairline of the ground would show at the map's edge.
      const over = 1 / zoom;
      if (fog) pen.drawImage(fog, -over, -over, map.width + 2 * over, map.height + 2 * over);
      if (entrance) paintEntrance(pen, palette, entrance);
    });
  }, [boardCanvas, palette, map, fog, entrance]);

  useEffect(() => {
    boardCanvas.paint('reach', (pen, zoom) => {
      for (const guide of reach) if (guide.kind !== 'caption') paintGuide(pen, palette, guide, zoom);
    });
    boardCanvas.paint('captions', (pen, zoom) => {
      for (const goal of goals ?? []) paintGoal(pen, goal, zoom);
      for (const guide of reach) if (guide.kind === 'caption') paintGuide(pen, palette, guide, zoom);
      paintTerrainNames(pen, palette, terrain, zoom);
    });
  }, [boardCanvas, palette, reach, terrain, goals]);

  useEffect(() => {
    const segments =
      map.picture && !tracing
        ? []
        : walls.filter(({ window, height }) => !window && height === undefined).map(({ segment }) => segment);
    boardCanvas.paint('walls', (pen) => {
      paintWalls(pen, palette, segments, map.picture !== undefined);
      for (const { segment, window } of walls) if (window) paintWindow(pen, palette, segment);
      for (const door of doors) paintDoor(pen, palette, door);
      paintHazards(pen, palette, board, traps.filter(isPlaced));
      paintTerrain(pen, palette, terrain);
    });
  }, [boardCanvas, palette, map, walls, doors, terrain, traps, board, tracing]);
}
