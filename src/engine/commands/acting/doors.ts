import { z } from 'zod';
import { cellsAlong } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { forbid, invalidField } from '../../base/refusal.ts';
import { seesDoor } from '../../perception/sees.ts';
import { viewerOf } from '../../perception/viewer.ts';
import { setDoorState, standingAcross } from '../../rules/doors.ts';
import { bodyOf, reachesAny } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';
import type { Door } from '../../state/kinds.ts';

function isNextTo(play: Play, actor: Character, door: Door): boolean {
  const from = bodyOf(play, actor);
  return from !== undefined && play.isHere(door) && reachesAny(play, from, cellsAlong(door.segment));
}

function tryDoor(play: Play, actor: Character, id: string, door: Door, state: Door['state']): boolean {
  play.require(isNextTo(play, actor, door), 'C-10', `${actor.name} is not next to that door.`);
  const unable = play.ruleset.cannotOpen?.(actor);
  if (unable) play.require(false, unable.rule, unable.message);
  if (door.state === 'locked' && !play.forced) {
    // A locked door looks closed, so closing it must say no more than closing any closed door does.
    if (state !== 'open') return true;
    play.irrevocable = true;
    play.tell(words`${actor} tries the door. It is locked.`);
    return false;
  }
  if (door.state === state) return true;
  for (const { name } of door.state === 'open' ? standingAcross(play, door) : [])
    play.require(false, 'E-12', `${name} is in the doorway.`);
  setDoorState(play.records, id, state);
  play.tell(words`${actor} ${{ open: 'opens', closed: 'closes', locked: 'locks' }[state]} the door.`);
  return true;
}

export const doorCommands = [
  action({
    type: 'door',
    summary: 'Opens or closes a door next to `actor`. The GM needs no `actor`, and can lock it or make it `secret`.',
    by: 'actor',
    fields: {
      door: field.id,
      actor: field.character.optional(),
      state: z.enum(['open', 'closed', 'locked']).optional(),
      secret: z.boolean().optional(),
    },
    run(play, { door: id, actor, state, secret }) {
      const { records } = play;
      const seen = seesDoor(records, viewerOf(records, play.seat), id) ? records.get('door', id) : undefined;
      const door = seen ?? invalidField('door', `there is no door "${id}".`);
      if (!play.byGm && (state === 'locked' || secret !== undefined)) forbid('Only the GM locks or hides a door.');
      if (state === undefined && secret === undefined) invalidField('state', 'say whether it is to be open or closed.');
      let success = true;
      if (state && actor !== undefined) success = tryDoor(play, play.acting(actor), id, door, state);
      else if (state) setDoorState(records, id, state);
      if (secret !== undefined) records.update('door', id, { secret });
      return { success };
    },
  }),
];
