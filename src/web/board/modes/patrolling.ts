// Drawing a patrol: a tap adds a stop or takes one away, and a drag moves one. Nothing is sent until Done.

import { bodyFits, type Cell, sameCell } from '../../../board/index.ts';
import { notify } from '../../ui/state/notice.ts';
import { cellAt, type Point } from '../geometry.ts';
import { routeOf } from '../patrols.ts';
import type { Watcher } from '../watch.ts';
import type { BoardContext, Mode } from './mode.ts';

/** `setStops` with nothing ends the drawing. */
export function patrollingMode(
  { table, layout }: BoardContext,
  guard: Watcher,
  stops: readonly Cell[],
  setStops: (stops?: readonly Cell[]) => void,
): Mode {
  const route = routeOf(layout, { size: guard.size, patrol: stops });
  const canStop = (at: Cell): boolean => bodyFits(layout.board, { at, size: guard.size });
  const indexAt = (cell: Cell): number => stops.findLastIndex((stop) => sameCell(stop, cell));
  const save = (patrol: readonly Cell[]) => async (): Promise<void> => {
    if (await table.send({ type: 'set', target: guard.id, sheet: { patrol: patrol.length ? patrol : null } }))
      setStops();
  };
  return {
    guides: [{ kind: 'route', tone: 'ink', route }],
    prompt: {
      text: stops.length < 2 ? `Tap each stop of ${guard.name}'s round.` : 'Tap to add a stop. Tap one to drop it.',
      warning: route.legs.some(({ blocked }) => blocked) ? 'There is no way between two of them.' : undefined,
      buttons: [
        ...(guard.patrol?.length ? [{ label: 'Clear patrol', run: save([]) }] : []),
        { label: 'Done', primary: true, run: save(stops) },
      ],
    },
    tap(point) {
      const cell = cellAt(point);
      if (indexAt(cell) >= 0) setStops(stops.toSpliced(indexAt(cell), 1));
      else if (canStop(cell)) setStops([...stops, cell]);
      else notify(`${guard.name} cannot stand there.`);
    },
    grab(start) {
      const index = indexAt(cellAt(start));
      if (index < 0) return undefined;
      const move = (point: Point): void => {
        if (canStop(cellAt(point))) setStops(stops.with(index, cellAt(point)));
      };
      return { move, drop: move, cancel: () => setStops(stops) };
    },
    cancel: () => setStops(),
  };
}
