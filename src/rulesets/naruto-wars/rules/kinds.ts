// NW-19, NW-34: what a jutsu, a talent and a piece of gear each take to use.
import {
  lose,
  type Obstacle,
  refuse,
  spareBelongings,
  type TechniqueKind,
  type Use,
  words,
} from '../../../engine/kit.ts';
import { type Art, FEET_PER_CELL, readArt, saps } from '../entries.ts';
import type { NarutoWars, Ninja, Situation } from '../game.ts';
import { hasSpentPoint, spendPoint } from './action-points.ts';
import { spendAttackAction } from './turn.ts';

export type ArtKind = TechniqueKind<NarutoWars, Art>;
export type ArtUse = Use<NarutoWars, Art>;

export const JUTSU: ArtKind = {
  command: 'jutsu',
  noun: 'jutsu',
  rule: 'NW-34',
  entriesOf: (_table, user) => user.sheet.jutsu,
  read: readArt,
  spendAction(play, { user }, reacting) {
    if (!reacting) spendAttackAction(play, play.acting(user.id));
  },
};

function isAimed(entry: Art): boolean {
  const { range, targets, area, attack, save, damage, favour } = entry;
  return range !== undefined || Boolean(targets || area || attack || save || damage || favour) || saps(entry);
}

/** NW-19, NW-20. */
export function pointObstacle(table: Situation, user: Ninja, { actionPoint }: Art): Obstacle | undefined {
  if (!actionPoint) return undefined;
  if (user.sheet.actionPoints === 0) return { rule: 'NW-19', message: `${user.name} has no action points left.` };
  const message = `${user.name} has already spent an action point this round.`;
  return hasSpentPoint(table, user) ? { rule: 'NW-20', message } : undefined;
}

/** A talent costs no action (NW-30), and is on its user unless it says whom it reaches. */
export const TALENTS: ArtKind = {
  command: 'use-feature',
  noun: 'feature',
  rule: 'NW-19',
  entriesOf: (_table, user) => user.sheet.features,
  read: (entry) => readArt({ self: !isAimed(entry), ...entry }),
  spendAction(play, { user, entry }, reacting) {
    if (!reacting) play.requireTurn(user);
    const obstacle = pointObstacle(play, user, entry);
    if (obstacle) play.require(false, obstacle.rule, obstacle.message);
    if (entry.actionPoint) spendPoint(play, user, 'NW-19');
  },
};

/** Gear is used by hand, unless it says how far it reaches or is put on the board. */
export const GEAR: ArtKind = {
  command: 'use-gear',
  noun: 'gear',
  rule: 'NW-34',
  mundane: true,
  entriesOf: (_table, user) => user.sheet.gear,
  read(entry) {
    const { area, summon, teleport, barrier, zone } = entry;
    return readArt(area || summon || teleport || barrier || zone ? entry : { range: FEET_PER_CELL, ...entry });
  },
  spendAction(play, { user, id, name }) {
    const rule = 'NW-34';
    if (!user.sheet.gear[id]?.consumable) refuse(rule, `${name} works by being carried.`);
    spendAttackAction(play, play.acting(user.id));
    const has = spareBelongings(play, user).some(
      (thing) => thing.pocket === 'gear' && thing.id === id && thing.count > 0,
    );
    play.require(has, rule, `${user.name} has no ${name} left.`);
    const left = lose(play, user, { pocket: 'gear', id, count: 1 });
    play.tell(words`${user} has ${left || 'no'} ${name} left.`, { rule, to: { side: user } });
  },
};
