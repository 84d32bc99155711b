import { counters, perSheet } from '../../../engine/kit.ts';
import type { Art } from '../entries.ts';
import type { Ninja, Play, Situation } from '../game.ts';
import { type ArtKind, JUTSU, pointObstacle, TALENTS } from './kinds.ts';

function countersAmong(entries: Record<string, Art>): [string, Art][] {
  return Object.entries(entries).filter(([, { negate }]) => negate);
}

const countersOf = perSheet((_table: Situation, { sheet }: Ninja) => ({
  talents: countersAmong(sheet.features),
  jutsu: countersAmong(sheet.jutsu),
}));

/** Jutsu and talents are offered in one decision. Neither takes an action, but a talent may take its point. */
const COUNTERS: ArtKind = {
  ...JUTSU,
  entriesOf(table, user) {
    const { talents, jutsu } = countersOf(table, user);
    if (talents.length + jutsu.length === 0) return {};
    return Object.fromEntries([...talents.filter(([, entry]) => !pointObstacle(table, user, entry)), ...jutsu]);
  },
  spendAction: TALENTS.spendAction,
};

/** E-5: whether the target undoes a hit. */
export function countered(play: Play, attacker: Ninja, target: Ninja): boolean {
  return counters(play, COUNTERS, attacker, target);
}
