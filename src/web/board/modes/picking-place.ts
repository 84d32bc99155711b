import { isOnBoard } from '../../../board/index.ts';
import { cellAt, rectBetween } from '../geometry.ts';
import type { Picking } from '../props.ts';
import type { BoardContext, Mode } from './mode.ts';

/** A form wants a place. A tap picks a cell; if an area will do, the next tap stretches it. */
export function pickingPlace({ layout: { board } }: BoardContext, { rect, area, onPick }: Picking): Mode {
  const corner = area && rect && rect[2] * rect[3] === 1 ? rect : undefined;
  return {
    guides: rect ? [{ kind: 'rect', tone: 'accent', rect }] : [],
    tap(point) {
      const cell = cellAt(point);

      if (isOnBoard(board, cell)) onPick(rectBetween(corner ? [corner[0], corner[1]] : cell, cell));
    },
    grab: () => undefined,
  };
}
