// NS-33: smoke is a condition, so that it works with no map. A zone of it gives that to whoever is inside.
import { isInRuns, someCellOf } from '../../../board/index.ts';
import { addEffect, bodyOf, bonusesTo, findCondition, type Modifier, removeEffect } from '../../../engine/kit.ts';
import type { Play, Situation, Warrior } from '../game.ts';
import { SMOKES } from './conditions.ts';

/** Only the thickest counts. */
export function smokeAround(table: Situation, sneaker: Warrior): Modifier | undefined {
  return bonusesTo(table, sneaker, 'smoke').toSorted((a, b) => b.value - a.value)[0];
}

/** The zone that has a warrior in this smoke. One that has no cells is round its user. */
function cloudAround(table: Situation, warrior: Warrior, smoke: string): string | undefined {
  const body = bodyOf(table, warrior);
  for (const [id, { user, zone }] of table.records.all('lasting')) {
    if (!zone?.conditions?.some((name) => findCondition(table, name)?.id === smoke)) continue;
    const terrain = table.records.get('terrain', id);
    if (!terrain?.zone || !table.isHere(terrain)) continue;
    const { cells } = terrain.zone;
    if (cells.length === 0 ? user === warrior.id : body && someCellOf(body, (cell) => isInRuns(cells, cell))) return id;
  }
  return undefined;
}

/** Unlike a zone's other conditions, smoke comes as soon as it is laid, and does not follow whoever leaves it. */
export function followSmoke(play: Play, warrior: Warrior): void {
  for (const name of SMOKES) {
    const borne = warrior.effect(name);
    const from = cloudAround(play, warrior, name);
    // The GM's own, or a technique's with no zone, runs its course.
    const giver = play.records.get('lasting', borne?.from ?? '');
    if (borne && (borne.from === undefined || (giver && !giver.zone))) continue;
    if (borne && borne.from !== from) removeEffect(play, warrior, name, 'silent');
    if (from && (borne?.from !== from || borne.rounds !== undefined))
      addEffect(play, warrior, { name, from }, 'silent');
  }
}
