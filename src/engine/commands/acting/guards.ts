// S-8 to S-10: what a sneak can do about guards, and the GM's last word on them.
import { z } from 'zod';
import { type Cell, cellsAlong, isOnBoard, straightDistance } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalid, invalidField, refuse } from '../../base/refusal.ts';
import { GUARD_STATES, guardsOnWatch, isGuard, setDuty, stateOf } from '../../guards/duty.ts';
import { sendToLook, setState } from '../../guards/states.ts';
import { boardOf, cellsOfObject } from '../../map/layout.ts';
import { doorAsSeen } from '../../perception/last-seen.ts';
import { seesDoor } from '../../perception/sees.ts';
import { viewerOf } from '../../perception/viewer.ts';
import { payToHandle } from '../../rules/belongings.ts';
import { canPull, letGo, takeHold } from '../../rules/moving/dragging.ts';
import { makeNoise } from '../../rules/sneaking/noise.ts';
import { bodyOf, cellOf, reachesAny, requireRange, requireRangeTo } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { DRAGGING, SUSPICIOUS } from '../../ruleset/shared-rules/guards.ts';
import { words } from '../../ruleset/words.ts';
import { facing } from '../../state/schemas/lights.ts';

const actor = field.character;

/** Off a map, the GM says which guards hear it. */
function makeLure(play: Play, kind: 'pebble' | 'shout', maker: Character, at: Cell | undefined): void {
  const candidates = at ? [] : guardsOnWatch(play).filter((guard) => guard !== maker);
  const prompt = words`Who hears ${maker}'s ${kind}?`;
  const hearers = candidates.length > 0 ? play.tick({ decision: 'hearers', prompt, rule: 'S-9', candidates }) : [];
  makeNoise(play, kind, maker, { from: at ? [at] : [], except: candidates.filter((one) => !hearers.includes(one)) });
}

const throwPebble = action({
  type: 'throw-pebble',
  summary: 'Throws a pebble at a cell, where guards who hear it go to look. Off a map the GM says who hears.',
  by: 'actor',
  fields: { actor, at: field.cell.optional() },
  run(play, { at, ...command }) {
    const thrower = play.acting(command.actor);
    if (at) requireRangeTo(play, thrower, at, play.houseRules.pebbleThrow * play.ruleset.unit.perCell, 'S-9');
    else if (cellOf(play, thrower)) invalidField('at', 'say where the pebble is to land.');
    payToHandle(play, thrower);
    play.tell(words`${thrower} throws a pebble.`, { rule: 'S-9' });
    makeLure(play, 'pebble', thrower, at);
  },
});

const shout = action({
  type: 'shout',
  summary: 'Shouts, which draws the guards who hear it. It costs nothing, and needs no turn.',
  by: 'actor',
  fields: { actor },
  run(play, command) {
    const shouter = play.able(command.actor);
    play.tell(words`${shouter} shouts.`, { rule: 'S-9' });
    makeLure(play, 'shout', shouter, cellOf(play, shouter));
  },
});

const peek = action({
  type: 'peek',
  summary: 'Looks through a shut door next to `actor`, unseen. Their side sees beyond it until they move.',
  by: 'actor',
  fields: { actor, door: field.id },
  run(play, { door: id, ...command }) {
    const { records } = play;
    const viewer = viewerOf(records, play.seat);
    const seen = seesDoor(records, viewer, id) ? doorAsSeen(records, viewer, id) : undefined;
    const door = seen ?? invalidField('door', `there is no door "${id}".`);
    const peeker = play.acting(command.actor);
    const from = bodyOf(play, peeker);
    if (!from || !play.isHere(door)) return refuse('C-10', `${peeker.name} is not next to that door.`);
    play.require(reachesAny(play, from, cellsAlong(door.segment)), 'C-10', `${peeker.name} is not next to that door.`);
    play.require(door.state !== 'open', 'S-9', 'That door is open.');
    play.requireFree(peeker, 'seeing');
    const centre = from.at.map((corner) => corner + (peeker.size - 1) / 2) as [number, number];
    const away = (cell: Cell): number => straightDistance(cell, centre);
    const [beyond] = cellsOfObject(records, { door: id }).sort((a, b) => away(b) - away(a));
    if (!beyond || !isOnBoard(boardOf(records, play.sceneId), beyond))
      return refuse('C-10', 'The map ends at that door.');
    payToHandle(play, peeker);
    records.update('token', peeker.id, { peek: beyond });
    // Always: if undo were allowed when the room is empty, peeking would be free.
    play.irrevocable = true;
    play.tell(words`${peeker} peeks through the door.`, { rule: 'S-9' });
  },
});

const drag = action({
  type: 'drag',
  summary: 'Takes hold of a fallen character within reach, who then follows each move, made at half speed.',
  by: 'actor',
  fields: { actor, target: field.character },
  run(play, command) {
    const dragger = play.acting(command.actor);
    const body = play.character(command.target);
    if (body === dragger) invalidField('target', 'name somebody else.');
    if (!play.isBeaten(body)) refuse('S-10', `${body.name} has not fallen.`);
    const weakness = play.ruleset.cannotOpen?.(dragger);
    if (weakness) play.require(false, weakness.rule, `${dragger.name} has not the strength to drag anybody.`);
    play.require(body.size <= dragger.size, 'S-10', `${body.name} is too large for ${dragger.name} to drag.`);
    requireRange(play, dragger, body, 'melee', 'C-10');
    const [hands, load] = [bodyOf(play, dragger), bodyOf(play, body)];
    const isClear = !hands || !load || canPull(boardOf(play.records, play.sceneId), hands, load);
    play.require(isClear, 'S-7', `${body.name} is behind a window.`);
    payToHandle(play, dragger);
    takeHold(play, dragger, body);
    play.tell(words`${dragger} takes hold of ${body}, to drag them.`, { rule: 'S-10' });
  },
});

const release = action({
  type: 'let-go',
  summary: 'Lets go of a body that is being dragged. It costs nothing, and needs no turn.',
  by: 'actor',
  fields: { actor },
  run(play, command) {
    const dragger = play.character(command.actor);
    if (!dragger.effect(DRAGGING)) refuse('S-10', `${dragger.name} is dragging nobody.`);
    letGo(play, dragger);
  },
});

const directGuard = action({
  type: 'direct-guard',
  summary: "Sets a guard's `state` or `facing`, sends them `to` a cell to look, or has them `stay` where they are.",
  by: 'gm',
  fields: {
    target: field.character,
    state: z.enum(GUARD_STATES).optional(),
    facing: facing.optional(),
    to: field.cell.optional(),
    stay: z.boolean().optional().describe('Where they stand becomes their post'),
  },
  run(play, { target, state, facing, to, stay }) {
    const guard = play.character(target);
    if (!state && !facing && !to && !stay) invalid('Give a state, a facing or a place to look at.');
    if (facing) play.records.update('token', target, { facing });
    if (!isGuard(play, guard))
      invalidField('target', `${guard.name} is no guard: a character of the GM's with a facing or a patrol.`);
    if (to && (state === 'calm' || stay)) invalidField('to', 'a guard who is calm, or is to stay, goes nowhere.');
    if (to && !isOnBoard(boardOf(play.records, guard.token.scene), to)) invalidField('to', 'that is off the map.');
    const roused = to && stateOf(guard) === 'calm' ? SUSPICIOUS : undefined;
    setState(play, guard, state ?? roused ?? stateOf(guard));
    if (to) sendToLook(play, guard, to);
    else if (state || stay) setDuty(guard, { heading: undefined, door: undefined, patience: undefined });
    if (stay) setDuty(guard, { post: undefined });
    const orders = [facing && `faces ${facing}`, to && 'will go to look', stay && 'takes this as their post'];
    if (orders.some(Boolean)) play.tell(words`${guard} ${orders.filter(Boolean).join(' and ')}.`, { to: 'gm' });
  },
});

export const guardCommands = [throwPebble, shout, peek, drag, release, directGuard];
