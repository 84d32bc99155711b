// The GM's hand on one guard: a handle to turn them by, and a bar for their state and their patrol.
import { RotateCcw, RotateCw } from 'lucide-react';
import { FACINGS, type Facing, stepOfFacing } from '../../../board/index.ts';
import { titleOf } from '../../../engine/base/names.ts';
import { alertnessOf, isGuard } from '../../characters/cast.ts';
import { centreOf, type Point } from '../geometry.ts';
import { type Guide, outlineOf } from '../paint/guides.ts';
import { dangerOf, type Watcher } from '../watch.ts';
import type { BoardContext, Prompt } from './mode.ts';

/** From the token's edge to its handle, and round the handle for a finger. */
const ARM_PIXELS = 40;
const GRIP_PIXELS = 24;
/** Where the handle of somebody who sees all round waits. */
const UNTURNED: Facing = 'south';

function handleOf({ at, size = 1, facing = UNTURNED }: Watcher, zoom: number): Point {
  const [[x, y], [across, down]] = [centreOf(at, size), stepOfFacing(facing)];
  const arm = (size / 2 + Math.max(0.8, ARM_PIXELS / zoom)) / Math.hypot(across, down);
  return [x + across * arm, y + down * arm];
}

export function isOnHandle(guard: Watcher, [x, y]: Point, zoom: number): boolean {
  const handle = handleOf(guard, zoom);
  return Math.hypot(x - handle[0], y - handle[1]) * zoom < GRIP_PIXELS;
}

export function facingFrom({ at, size }: Watcher, [x, y]: Point): Facing {
  const [left, top] = centreOf(at, size);
  return FACINGS.at(Math.round(Math.atan2(y - top, x - left) / (Math.PI / 4))) as Facing;
}

export function turn({ table }: BoardContext, { id }: Watcher, facing: Facing | null): void {
  void table.send({ type: 'set', target: id, sheet: { facing } });
}

/** The handle, and while it is being dragged, what would be watched. */
export function handleGuides({ layout, camera }: BoardContext, guard: Watcher, turning?: Facing): Guide[] {
  const turned = { ...guard, facing: turning ?? guard.facing };
  const cells = turning ? dangerOf(layout.surroundings, [turned]).watched : [];
  return [
    { kind: 'cells', tone: 'accent', cells },
    { kind: 'edges', tone: 'accent', edges: outlineOf(cells) },
    { kind: 'handle', tone: 'ink', from: centreOf(guard.at, guard.size), at: handleOf(turned, camera.zoom) },
  ];
}

export function guardPrompt(around: BoardContext, guard: Watcher, onPatrol: () => void): Prompt {
  const { id, name, at, size = 1, facing } = guard;
  const by = (eighths: number) => (): void =>
    turn(around, guard, facing ? (FACINGS.at((FACINGS.indexOf(facing) + eighths) % 8) as Facing) : UNTURNED);
  const states = (['calm', 'suspicious', 'alerted'] as const).map((state) => ({
    label: titleOf(state),
    pressed: state === alertnessOf(guard),
    run: () => state !== alertnessOf(guard) && around.table.send({ type: 'direct-guard', target: id, state }),
  }));
  return {
    text: `${name} ${facing ? `faces ${facing}` : 'sees all round'}`,
    // The handle may lie below them.
    about: [at[0], at[1] + size + 1],
    buttons: [
      { label: 'Turn left', icon: RotateCcw, stepper: true, run: by(-1) },
      { label: 'Turn right', icon: RotateCw, stepper: true, run: by(1) },
      { label: 'Patrol', run: onPatrol },
      ...(isGuard(guard) && around.layout.live ? states : []),
    ],
  };
}
