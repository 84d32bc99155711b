// Lanterns and guards, laid over the ordinary mode: a tap on one brings up what can be done with it.
import { Hourglass } from 'lucide-react';
import { useState } from 'react';
import { type Cell, type Facing, isOnBoard, isPlaced, sameCell } from '../../../board/index.ts';
import { isGuard } from '../../characters/cast.ts';
import { cellAt, type Point, thingAt } from '../geometry.ts';
import type { Guide } from '../paint/guides.ts';
import type { Layout } from '../use-layout.ts';
import type { Watcher } from '../watch.ts';
import { doorAt } from './doors.ts';
import { facingFrom, guardPrompt, handleGuides, isOnHandle, turn } from './guards.ts';
import { type Lantern, lanternPrompt } from './lanterns.ts';
import { type BoardContext, type Drag, type Mode, type Prompt, ringOn } from './mode.ts';
import { patrollingMode } from './patrolling.ts';
import type { ToolName } from './tools.ts';
import type { Moving } from './use-moving.ts';

export interface LanternOrGuard {
  lantern?: string;
  guard?: string;
}

interface InHand extends LanternOrGuard {
  /** What a drag, or the drawing of a patrol, has come to so far. */
  turning?: Facing;
  carriedTo?: Cell;
  stops?: readonly Cell[];
}

export interface NightTools extends Mode {
  /** The lights that are on show, and so can be tapped. */
  lights: Layout['lights'];
  guard?: string;
  /** The guard's patrol is being drawn. */
  rerouting: boolean;
  pick(what: LanternOrGuard): void;
}

const NO_LIGHTS: Layout['lights'] = [];
const HINTS: Partial<Record<ToolName, string>> = {
  lantern: 'Tap to hang a lantern. Tap one to change it, or drag it.',
  guard: 'Tap somebody to turn them, or to give them a patrol.',
};

/** A phone's GM has the tools on another pane, so the round is passed from the map too. */
function withRound({ table, layout }: BoardContext, prompt: Prompt | undefined): Prompt | undefined {
  if (!table.gm || !layout.live || table.view.combat || !layout.characters.some(isGuard)) return prompt;
  const run = (): unknown => table.send({ type: 'pass-round' });
  return {
    text: '',
    ...prompt,
    buttons: [...(prompt?.buttons ?? []), { label: 'Move the guards', icon: Hourglass, run }],
  };
}

export function useNightTools(around: BoardContext, tool: ToolName, moving: Moving): NightTools {
  const { table, layout, camera, props } = around;
  const { view, gm, send } = table;
  const [inHand, take] = useState<InHand>({});
  const drop = (): void => take({});
  // By day a light changes nothing.
  const lights =
    layout.surroundings.lighting.ambient !== 'day' || tool in HINTS || tool === 'erase' ? layout.lights : NO_LIGHTS;
  const lantern = lights.find(({ id }) => id === inHand.lantern);
  const placed = layout.characters.filter(isPlaced);
  const guard = placed.find(({ id }) => id === inHand.guard && id === props.selected);

  function pick(what: LanternOrGuard): void {
    moving.cancel?.();
    if (what.guard !== undefined) props.onSelect(what.guard);
    take(what);
  }
  const common = { lights, guard: guard?.id, rerouting: Boolean(guard && inHand.stops), pick };
  if (guard && inHand.stops) {
    const setStops = (stops?: readonly Cell[]): void => take({ guard: guard.id, stops });
    return { ...common, ...patrollingMode(around, guard, inHand.stops, setStops) };
  }

  /** In a fight the GM taps enemies to act with them, and wants no bar in the way. */
  const hasGuardBar = (one: Watcher): boolean =>
    gm && one.player === undefined && (tool === 'guard' || (isGuard(one) && !view.combat && one.health !== 'out'));

  async function hang(at: Cell): Promise<void> {
    await send({ type: 'draw', scene: layout.scene, lights: [{ at, radius: view.houseRules.lanternRadius }] });
  }

  function tap(point: Point, shift: boolean): void {
    const cell = cellAt(point);
    const [character, light] = [thingAt(placed, cell), thingAt(lights, cell)];
    if (guard && !character && isOnHandle(guard, point, camera.zoom)) return;
    drop();
    if (tool === 'lantern') {
      if (light) pick({ lantern: light.id });
      else if (isOnBoard(layout.board, cell)) void hang(cell);
    } else if (doorAt(around, point)) moving.tap(point, shift);
    else if (character && hasGuardBar(character)) pick({ guard: character.id });
    // A second tap means the floor under the lantern, and so does the tap that confirms a move there.
    else if (light && !character && light !== lantern && !moving.isHeadedFor(cell)) pick({ lantern: light.id });
    else moving.tap(point, shift);
  }

  function grabHandle(held: Watcher): Drag {
    const cancel = (): void => take({ guard: held.id });
    return {
      move(point) {
        const turning = facingFrom(held, point);
        take((old) => (old.turning === turning ? old : { guard: held.id, turning }));
      },
      drop(point) {
        cancel();
        if (facingFrom(held, point) !== held.facing) turn(around, held, facingFrom(held, point));
      },
      cancel,
    };
  }

  function grabLantern({ id, at }: Lantern): Drag {
    return {
      move: (point) => take({ carriedTo: cellAt(point) }),
      drop(point) {
        drop();
        const to = cellAt(point);
        if (isOnBoard(layout.board, to) && !sameCell(to, at)) void send({ type: 'edit-light', light: id, at: to });
      },
      cancel: drop,
    };
  }

  function grab(start: Point, shift: boolean): Drag | undefined {
    if (guard && isOnHandle(guard, start, camera.zoom)) return grabHandle(guard);
    const light = thingAt(lights, cellAt(start));
    if (gm && light && (tool === 'lantern' || light === lantern)) return grabLantern(light);
    return moving.grab(start, shift);
  }

  const guides: Guide[] = [
    ...moving.guides,
    ...ringOn({ at: inHand.carriedTo ?? lantern?.at }, 'ink'),
    ...(guard ? handleGuides(around, guard, inHand.turning) : []),
  ];
  const drawPatrol = (): void =>
    take({ guard: guard?.id, stops: guard?.patrol?.length ? guard.patrol : guard && [guard.at] });
  const own = lantern ? lanternPrompt(around, lantern, moving, drop) : guard && guardPrompt(around, guard, drawPatrol);
  const hint = HINTS[tool];
  const idle = hint ? { text: hint } : withRound(around, moving.prompt);
  const prompt = own ?? (moving.cancel ? moving.prompt : idle);
  return { ...common, guides, prompt, tap, grab, hover: moving.hover, cancel: own ? drop : moving.cancel };
}
