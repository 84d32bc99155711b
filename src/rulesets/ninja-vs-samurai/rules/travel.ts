import { z } from 'zod';
import { type Body, type Cell, overlaps, placesNear, sameCell } from '../../../board/index.ts';
import {
  boardOf,
  counted,
  field,
  followRoute,
  type Outcome,
  othersAt,
  PARTY,
  refuse,
  requireFit,
  secret,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { movementOf } from './attributes.ts';
import { UNDERWATER } from './conditions.ts';
import { cutShort, planMove } from './footing.ts';
import { meetNewWatchers } from './stealth.ts';
import { requireSurfaced } from './water.ts';

function travelsWithParty(warrior: Warrior): boolean {
  return warrior.side === PARTY && !warrior.profile.gmOnly && !warrior.effect(UNDERWATER);
}

export function partyOf(table: Situation): Warrior[] {
  return table.present().filter(travelsWithParty);
}

/** NS-5: whether the GM moves this character with the group. Combat is always Individual Movement. */
export function isLed(table: Situation, warrior: Warrior): boolean {
  return !table.combat && table.shared.movement === 'general' && travelsWithParty(warrior);
}

/** The first of the group makes for the place, and the rest for the free cells nearest it. Returns whether all arrive. */
function headFor(play: Play, group: Warrior[], to: Cell, pace: number): boolean {
  const radius = 2 + Math.min(group.length, 30);
  const board = boardOf(play.records, play.sceneId);
  requireFit(play, board, { name: 'The group', size: 1 }, to);
  const sizes = new Set(group.map(({ size }) => size));
  const places = new Map([...sizes].map((size) => [size, [...placesNear(board, to, size, radius * size)]]));
  const taken: Body[] = [];
  let arrived = true;
  for (const member of group) {
    const { size } = member;
    const isFree = (at: Cell): boolean =>
      othersAt(play, member, at).length === 0 && !taken.some((body) => overlaps(body, { at, size }));
    const place = places.get(size)?.find(isFree);
    if (!place) refuse('NS-5', `There is no room there for ${member.name}.`);
    taken.push({ at: place, size });
    const route = cutShort(play, planMove(play, member, place), pace);
    if (route.cells.length > 0) followRoute(play, member, route, {}, member.isOut ? 'is carried' : 'moves');
    arrived &&= member.at !== undefined && sameCell(member.at, place);
  }
  for (const member of group) meetNewWatchers(play, member);
  return arrived;
}

function pacerOf(table: Situation, group: Warrior[]): Warrior | undefined {
  const ranked = group.toSorted((a, b) => movementOf(table, b) - movementOf(table, a));
  return ranked.at(table.houseRules.groupPace === 'fastest' ? 0 : -1);
}

export function paceOf(table: Situation, group: Warrior[]): number {
  const pacer = pacerOf(table, group);
  return pacer ? movementOf(table, pacer) : 0;
}

/** NS-5: `total` is the group's pace, which is as far as one move takes any of it. A ruling goes the whole way. */
export function leadGroup(play: Play, group: Warrior[], to: Cell | undefined): Outcome {
  const { groupPace } = play.houseRules;
  const pacer = pacerOf(play, group) ?? refuse('NS-5', 'There is nobody to lead.');
  const total = movementOf(play, pacer);
  if (to) {
    play.require(!play.combat, 'NS-5', 'In combat everyone moves alone, by Individual Movement.');
    for (const member of group) requireSurfaced(play, member);
  }
  const pace = secret(`: ${counted(total, 'yard')}, the Movement of its ${groupPace}`, pacer);
  play.title(words`The group travels at ${pacer}'s pace${pace}`, 'NS-5');
  if (!to) return { total };
  const arrived = headFor(play, group, to, play.forced ? Infinity : total);
  play.share({ heading: arrived ? undefined : { actors: group.map(({ id }) => id), to, scene: play.sceneId } });
  if (!arrived) play.tell('The group has further to go.', { rule: 'NS-5', to: 'gm' });
  return { total };
}

export const travel = action({
  type: 'travel',
  summary: 'Leads a group in General Movement, and with `to` one move toward that place. `total` is its pace.',
  by: 'gm',
  fields: { actors: field.characters.min(1), to: field.cell.optional() },
  run(play, { actors, to }) {
    const group = actors.map((id) => play.character(id));
    return leadGroup(play, group, to);
  },
});

export const switchMovement = action({
  type: 'switch-movement',
  summary: 'Switches between General Movement, in which the GM leads the party as one, and Individual Movement.',
  by: 'gm',
  fields: { movement: z.enum(['general', 'individual']) },
  run(play, { movement }) {
    play.share({ movement, heading: undefined });
    if (movement === 'general') play.title('General Movement: the GM leads the group.', 'NS-5');
    else play.title('Individual Movement: everyone moves for themselves.', 'NS-6');
  },
});
