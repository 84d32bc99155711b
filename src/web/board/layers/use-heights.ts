// Keeps heights and exits painted. They lie over the darkness, since a plan is made of them.

import { useEffect, useMemo } from 'react';
import type { View } from '../../../engine/view/types.ts';
import { waysIn } from '../exits.ts';
import { lengthOf, type Unit } from '../lengths.ts';
import type { BoardCanvas } from '../paint/board-canvas.ts';
import { ledgesOf, paintExit, paintHeight, paintLedges, paintLowWall } from '../paint/heights.ts';
import type { Palette } from '../paint/ink.ts';
import type { Layout } from '../use-layout.ts';

export function useHeights(
  boardCanvas: BoardCanvas,
  palette: Palette,
  { exits }: View,
  layout: Layout,
  unit: Unit,
): void {
  const { scene, board, features, walls } = layout;
  const explored = board.relief && layout.sight?.explored;
  const floors = useMemo(
    () =>
      features.flatMap((one) =>
        one.kind === 'floor' && one.level !== undefined && !one.gmOnly ? { rect: one.rect, level: one.level } : [],
      ),
    [features],
  );
  useEffect(() => {
    const ledges = ledgesOf(
      board,
      floors.map(({ rect }) => rect),
      explored,
    );
    boardCanvas.paint('heights', (pen) => {
      paintLedges(pen, palette, ledges);
      for (const {
        rect: [x, y, width],
        level,
      } of floors) {
        if (level !== 0)
          paintHeight(pen, palette, `${level > 0 ? '↑' : '↓'} ${lengthOf(unit, level)}`, [
            x + Math.min(0.8, width / 2),
            y + 0.35,
          ]);
      }
      for (const { segment, level } of walls)
        if (level !== undefined) paintLowWall(pen, palette, segment, lengthOf(unit, level));
      for (const { at, gmOnly = false } of waysIn(exits, scene)) paintExit(pen, palette, at, gmOnly);
    });
  }, [boardCanvas, palette, board, floors, walls, explored, exits, scene, unit]);
}
