// Gives the mouse, fingers and keyboard to whichever mode is in force.
import { useEffect, useEffectEvent } from 'react';
import { type Cell, isOnBoard } from '../../../board/index.ts';
import { cellAt, centreOf, type Point, thingAt } from '../geometry.ts';
import type { BoardContext, Mode } from '../modes/mode.ts';
import { followGestures, type PointerHandlers } from './gestures.ts';

const ARROWS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAP = 5;
export const ZOOM_STEP = 1.35;

/** A hair up and left of the middle, so that a wall snaps to the cell's top left corner. */
function cursorPoint([x, y]: Cell): Point {
  return [x + 0.49, y + 0.49];
}

interface Control {
  mode: Mode;
  /** Where the keyboard's cursor starts. */
  home?: Cell;
  point(point: Point | undefined, byKeyboard: boolean): void;
  ping(point: Point): void;
  menu: PointerHandlers['menu'];
  /** Escape with nothing half done. Absent: the key is left to the page. */
  leave?(): void;
}

export function usePointerAndKeys(
  host: HTMLElement,
  around: BoardContext,
  { mode, home, point, ping, menu, leave }: Control,
): void {
  const { table, camera, layout, pointed } = around;
  // People rest on a thing before they drag it, and a ping there would show everyone where a hidden one is.
  const hold = (at: Point): boolean => {
    const { characters, objects, traps } = layout;
    const own = table.gm ? characters : characters.filter(({ player }) => player === table.view.me.seat);
    if (thingAt([...own, ...(table.gm ? objects : []), ...traps], cellAt(at))) return false;
    ping(at);
    return true;
  };
  const hands = useEffectEvent(
    (): PointerHandlers => ({ tap: mode.tap, grab: mode.grab, hold, menu, hover: (at) => point(at, false) }),
  );

  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = pointed ?? home ?? cellAt(camera.middle);
    const step = ([across, down]: Cell): void => {
      const cells = event.shiftKey ? LEAP : 1;
      const next: Cell = [cell[0] + across * cells, cell[1] + down * cells];
      const reached = isOnBoard(layout.board, next) ? next : cell;
      point(cursorPoint(reached), true);
      camera.include(centreOf(reached));
    };
    const tap = (): void => mode.tap(cursorPoint(cell), event.shiftKey);
    const arrow = ARROWS[event.key];
    const keys: Record<string, (() => void) | undefined> = {
      Enter: tap,
      ' ': tap,
      Escape: mode.cancel ?? leave,
      m: () => menu(centreOf(cell)),
      ContextMenu: () => menu(centreOf(cell)),
      F10: event.shiftKey ? () => menu(centreOf(cell)) : undefined,
      p: () => ping(centreOf(cell)),
      '+': () => camera.zoomBy(ZOOM_STEP),
      '=': () => camera.zoomBy(ZOOM_STEP),
      '-': () => camera.zoomBy(1 / ZOOM_STEP),
      0: () => camera.fit(),
    };
    const action = arrow ? () => step(arrow) : keys[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });

  useEffect(() => {
    const stop = followGestures(host, camera, () => hands());
    const listener = (event: KeyboardEvent): void => press(event);
    host.addEventListener('keydown', listener);
    return () => {
      stop();
      host.removeEventListener('keydown', listener);
    };
  }, [host, camera]);
}
