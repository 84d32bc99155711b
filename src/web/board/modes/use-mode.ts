import { useState } from 'react';
import { cellAt, type Point, thingAt } from '../geometry.ts';
import { aimingMode } from './aiming.ts';
import type { BoardContext, Mode } from './mode.ts';
import { pickingCell } from './picking-cell.ts';
import { pickingPlace } from './picking-place.ts';
import type { ToolName, ToolOptions } from './tools.ts';
import { type Grouping, useGrouping } from './use-grouping.ts';
import { dropLinking, useLinking } from './use-linking.ts';
import { type Moving, useMoving } from './use-moving.ts';
import { usePlacing } from './use-placing.ts';
import { useStroking } from './use-stroking.ts';
import { type Tended, type Tending, useTending } from './use-tending.ts';

const WATCHING: Mode = { guides: [], tap: () => undefined, grab: () => undefined };

interface Modes {
  /** The one in force. */
  mode: Mode;
  tool: ToolName;
  setTool(tool: ToolName): void;
  /** Each is given only while it is in force. */
  moving?: Moving;
  grouping?: Grouping;
  tending: Tending;
  chooseDoor(door: string): void;
  /** Brings up a lantern's or a guard's bar. */
  tend(what: Tended): void;
}

/** Which mode the map is in: whatever has just asked for a tap comes before the chosen tool. */
export function useMode(
  around: BoardContext,
  options: ToolOptions,
  watching: boolean,
  ping: (point: Point) => void,
): Modes {
  const { table, layout, props } = around;
  const [chosen, choose] = useState<ToolName>('move');
  const tool = props.aiming || watching ? 'move' : chosen;
  const moving = useMoving(around);
  const tending = useTending(around, tool, moving);
  const grouping = useGrouping(around, () => setTool('move'));
  const linking = useLinking(around, tool === 'stairs');
  const stroking = useStroking(around, tool, options);
  const placing = usePlacing(around, (placed) => {
    if (placed.every((id) => !table.view.combat || table.view.order.some((fighter) => fighter.id === id))) return;
    // Selected, reinforcements are one tap from joining the fight.
    setTool('group');
    grouping.setMembers(placed);
  });
  function setTool(name: ToolName): void {
    grouping.setMembers([]);
    tending.tend({});
    dropLinking();
    placing?.cancel?.();
    choose(name);
  }
  function chooseDoor(door: string): void {
    setTool('move');
    moving.chooseDoor(door);
  }
  function tend(what: Tended): void {
    setTool(table.gm && what.lantern !== undefined ? 'lantern' : 'move');
    tending.tend(what);
  }
  const modes = { tool: placing ? 'move' : tool, setTool, chooseDoor, tending, tend };

  if (props.picking) return { ...modes, mode: pickingPlace(around, props.picking) };
  if (watching) return { ...modes, mode: WATCHING };
  const picking = pickingCell(around);
  if (picking) return { ...modes, mode: picking };
  if (props.aiming && layout.live) return { ...modes, mode: aimingMode(around, props.aiming) };
  if (placing) return { ...modes, mode: placing };
  if (linking) return { ...modes, mode: linking };
  if (stroking) return { ...modes, mode: stroking };
  if (tool === 'group') return { ...modes, mode: grouping, grouping };
  if (tool === 'ping') {
    const prompt = { text: 'Tap to point. A long press does it with any tool.' };
    return { ...modes, mode: { ...WATCHING, tap: ping, prompt } };
  }

  // As in any drawing program, Shift adds a token to the selected one, or drags a box.
  const tokenAt = (point: Point): string | undefined => thingAt(layout.characters, cellAt(point))?.id;
  const mode: Mode = {
    ...tending,
    tap(point, shift) {
      const id = tokenAt(point);
      if (!table.gm || !shift || id === undefined) return tending.tap(point, shift);
      setTool('group');
      grouping.setMembers([props.selected ?? id, id]);
    },
    grab(point, shift) {
      if (!table.gm || !shift || tokenAt(point) !== undefined) return tending.grab(point, shift);
      setTool('group');
      return grouping.grab(point, shift);
    },
  };
  return { ...modes, mode, moving: tool === 'move' && tending.guard === undefined ? moving : undefined };
}
