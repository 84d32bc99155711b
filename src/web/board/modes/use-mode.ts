import { useState } from 'react';
import { cellAt, type Point, thingAt } from '../geometry.ts';
import { aimingMode } from './aiming.ts';
import type { BoardContext, Mode } from './mode.ts';
import { pickingCell } from './picking-cell.ts';
import { pickingPlace } from './picking-place.ts';
import type { ToolName, ToolOptions } from './tools.ts';
import { useDrawing } from './use-drawing.ts';
import { type Grouping, useGrouping } from './use-grouping.ts';
import { type Moving, useMoving } from './use-moving.ts';
import { type LanternOrGuard, type NightTools, useNightTools } from './use-night-tools.ts';
import { usePlacing } from './use-placing.ts';
import { dropStairs, useStairsTool } from './use-stairs-tool.ts';

const WATCHING: Mode = { guides: [], tap: () => undefined, grab: () => undefined };

interface Modes {
  /** The one in force. */
  mode: Mode;
  tool: ToolName;
  setTool(tool: ToolName): void;
  /** Each is given only while it is in force. */
  moving?: Moving;
  grouping?: Grouping;
  nightTools: NightTools;
  chooseDoor(door: string): void;
  /** Brings up a lantern's or a guard's bar. */
  pick(what: LanternOrGuard): void;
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
  const nightTools = useNightTools(around, tool, moving);
  const grouping = useGrouping(around, () => setTool('move'));
  const stairs = useStairsTool(around, tool === 'stairs');
  const drawing = useDrawing(around, tool, options);
  const placing = usePlacing(around, (placed) => {
    if (placed.every((id) => !table.view.combat || table.view.order.some((fighter) => fighter.id === id))) return;
    // Selected, reinforcements are one tap from joining the fight.
    setTool('group');
    grouping.setMembers(placed);
  });
  function setTool(name: ToolName): void {
    grouping.setMembers([]);
    nightTools.pick({});
    dropStairs();
    placing?.cancel?.();
    choose(name);
  }
  function chooseDoor(door: string): void {
    setTool('move');
    moving.chooseDoor(door);
  }
  function pick(what: LanternOrGuard): void {
    setTool(table.gm && what.lantern !== undefined ? 'lantern' : 'move');
    nightTools.pick(what);
  }
  const modes = { tool: placing ? 'move' : tool, setTool, chooseDoor, nightTools, pick };

  if (props.picking) return { ...modes, mode: pickingPlace(around, props.picking) };
  if (watching) return { ...modes, mode: WATCHING };
  const picking = pickingCell(around);
  if (picking) return { ...modes, mode: picking };
  if (props.aiming && layout.live) return { ...modes, mode: aimingMode(around, props.aiming) };
  if (placing) return { ...modes, mode: placing };
  if (stairs) return { ...modes, mode: stairs };
  if (drawing) return { ...modes, mode: drawing };
  if (tool === 'group') return { ...modes, mode: grouping, grouping };
  if (tool === 'ping') {
    const prompt = { text: 'Tap to point. A long press does it with any tool.' };
    return { ...modes, mode: { ...WATCHING, tap: ping, prompt } };
  }

  // As in any drawing program, Shift adds a token to the selected one, or drags a box.
  const tokenAt = (point: Point): string | undefined => thingAt(layout.characters, cellAt(point))?.id;
  const mode: Mode = {
    ...nightTools,
    tap(point, shift) {
      const id = tokenAt(point);
      if (!table.gm || !shift || id === undefined) return nightTools.tap(point, shift);
      setTool('group');
      grouping.setMembers([props.selected ?? id, id]);
    },
    grab(point, shift) {
      if (!table.gm || !shift || tokenAt(point) !== undefined) return nightTools.grab(point, shift);
      setTool('group');
      return grouping.grab(point, shift);
    },
  };
  return { ...modes, mode, moving: tool === 'move' && nightTools.guard === undefined ? moving : undefined };
}
