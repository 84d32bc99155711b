import { cellsOfBody, isPlaced } from '../../../board/index.ts';
import type { CharacterView, DoorView } from '../../../engine/view/types.ts';
import { isFollowing } from '../../characters/cast.ts';
import { notify } from '../../ui/state/notice.ts';
import { centreOf, distanceTo, isOnLine, middleOf, type Point } from '../geometry.ts';
import type { Listed } from '../use-layout.ts';
import type { BoardContext, Prompt } from './mode.ts';

/** Cells from the middle of one to a door on its side, but not to one at its corner. */
const BEFORE_IT = 0.6;

export function doorAt({ layout, camera }: BoardContext, point: Point): Listed<DoorView> | undefined {
  return layout.doors.find(({ segment }) => isOnLine(point, segment, camera.zoom));
}

export function describeDoor({ state, secret }: DoorView): string {
  return `${{ open: 'Open', closed: 'Closed', locked: 'Locked' }[state]}${secret ? ' secret' : ''} door`;
}

/** From the middle of the character's nearest cell. */
function distanceFrom(character: CharacterView, { segment }: DoorView): number {
  const cells = isPlaced(character) ? cellsOfBody(character) : [];
  return Math.min(...cells.map((cell) => distanceTo(centreOf(cell), segment)));
}

export function standsBefore(character: CharacterView, door: DoorView): boolean {
  return distanceFrom(character, door) < BEFORE_IT;
}

/** The GM swings it freely. For a player, their nearest character tries it. */
export async function swingDoor({ table, layout, props }: BoardContext, door: Listed<DoorView>): Promise<void> {
  const away = (one: CharacterView): number => distanceFrom(one, door);
  const own = layout.characters.filter((one) => one.player === table.view.me.seat && !isFollowing(one));
  const inTurn = own.find(({ id }) => id === table.view.combat?.turn);
  const actor = (inTurn ?? own.sort((a, b) => away(a) - away(b))[0])?.id ?? (table.gm ? undefined : props.selected);
  if (!table.gm && actor === undefined) {
    notify('Pick a character first.');
    return;
  }
  const state = door.state === 'open' ? 'closed' : 'open';
  const reply = await table.send({ type: 'door', door: door.id, state, actor });
  if (reply?.success !== false) return;
  const lock = layout.objects.find((object) => object.door === door.id);
  if (lock) props.onOpenObject(lock.id);
  else notify('The door is locked.');
}

/** With no fog, what lies behind a door is on show already. */
export function isWorthPeeking({ layout }: BoardContext, { peeking }: CharacterView, door: Listed<DoorView>): boolean {
  const isPeeking = peeking && distanceTo(centreOf(peeking), door.segment) < BEFORE_IT;
  return layout.sight !== undefined && door.state !== 'open' && !isPeeking;
}

export function peekThrough({ table }: BoardContext, actor: string, door: Listed<DoorView>): void {
  void table.send({ type: 'peek', actor, door: door.id });
}

/** A door is a thin mark for a finger, so whoever stands before a shut one is offered it. */
export function doorAtHand(around: BoardContext, character: Listed<CharacterView>): Prompt | undefined {
  const { id, at, health } = character;
  const { combat } = around.table.view;
  if (!at || health === 'out' || (combat && combat.turn !== id)) return undefined;
  const door = around.layout.doors.find((one) => one.state !== 'open' && standsBefore(character, one));
  if (!door) return undefined;
  const open = { label: 'Open the door', run: () => swingDoor(around, door) };
  const peek = { label: 'Peek', run: () => peekThrough(around, id, door) };
  return { text: '', about: at, buttons: isWorthPeeking(around, character, door) ? [peek, open] : [open] };
}

/** What the GM can do with a door. */
export function doorPrompt(around: BoardContext, door: Listed<DoorView>): Prompt {
  const { table, layout, props } = around;
  const change = (fields: object) => (): unknown => table.send({ type: 'door', door: door.id, ...fields });
  const locked = door.state === 'locked';
  const buttons = [
    { label: door.state === 'open' ? 'Close' : 'Open', primary: true, run: () => swingDoor(around, door) },
    { label: locked ? 'Unlock' : 'Lock', run: change({ state: locked ? 'closed' : 'locked' }) },
    { label: door.secret ? 'Show to players' : 'Make secret', run: change({ secret: !door.secret }) },
  ];
  const lock = layout.objects.find((object) => object.door === door.id);
  const addLock = async (): Promise<void> => {
    const reply = await table.send({
      type: 'put-object',
      fields: { name: 'Door', scene: layout.scene, door: door.id },
    });
    if (reply?.made) props.onOpenObject(reply.made);
  };
  if (lock) buttons.push({ label: lock.name, run: () => props.onOpenObject(lock.id) });
  else if (table.ruleset.objectFields) buttons.push({ label: 'Add a lock to pick', run: addLock });
  return { text: describeDoor(door), about: middleOf(door.segment), buttons };
}
