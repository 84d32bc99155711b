// NS-32: catching fire, burning and putting it out.
import { someCellOf } from '../../../board/index.ts';
import {
  addEffect,
  bodyOf,
  type Effect,
  FELT,
  findCondition,
  harm,
  isBarrier,
  isWater,
  removeEffect,
  resistanceOf,
  type Technique,
  words,
} from '../../../engine/kit.ts';
import type { Play, Situation, Warrior } from '../game.ts';
import { ABLAZE, UNDERWATER } from './conditions.ts';

const rule = 'NS-32';
const FIRE = { damageType: 'fire' };

function isSoaked(table: Situation, warrior: Warrior): boolean {
  const body = bodyOf(table, warrior);
  if (warrior.effect(UNDERWATER)) return true;
  return body !== undefined && someCellOf(body, (cell) => isWater(table.records, table.sceneId, cell));
}

function canCatch(play: Play, target: Warrior): boolean {
  const isProof = isBarrier(play, target) || resistanceOf(play, target, FIRE) === 'immune';
  return !target.effect(ABLAZE) && !isProof && !isSoaked(play, target);
}

/** Rolls once for all who catch, and returns the extra damage, which is not yet dealt. */
function kindle(play: Play, bearers: readonly Warrior[], melees?: number): number {
  const options = { rule, open: true, concerning: bearers };
  const damage = play.roll('gm', 'Catching fire', '1d8', [], options).total;
  const rounds = melees ?? play.roll('gm', 'Melees that it burns', '1d12', [], options).total;
  for (const bearer of bearers) {
    removeEffect(play, bearer, ABLAZE, 'silent');
    addEffect(play, bearer, { name: ABLAZE, rounds, does: { eachTurn: { damage } } });
  }
  return damage;
}

/**
 * Sets alight those whom a blow hits, and gives what that adds to its damage against each. A blow of some other type
 * is resisted differently, so its flames come after it, by `admitFire`.
 */
export function flamesOf(play: Play, { conditions = [], damageType }: Technique, hit: Warrior[]): Map<Warrior, number> {
  const ignites = conditions.some((name) => findCondition(play, name)?.id === ABLAZE);
  const caught = ignites && (damageType ?? 'fire') === 'fire' ? hit.filter((one) => canCatch(play, one)) : [];
  const extra = caught.length > 0 ? kindle(play, caught) : 0;
  const felt = (one: Warrior): number => (damageType ? 1 : FELT[resistanceOf(play, one, FIRE)]);
  return new Map(caught.map((one) => [one, Math.floor(extra * felt(one))]));
}

/** A technique or zone gives `ablaze` by the book's dice, and not for its own rounds. */
export function admitFire(play: Play, target: Warrior, { name }: Effect): boolean {
  if (name !== ABLAZE) return true;
  if (canCatch(play, target)) harm(play, target, kindle(play, [target]), FIRE, rule);
  return false;
}

/** The GM may say how long it burns. */
export function setAlight(play: Play, target: Warrior, { name, rounds }: Effect): void {
  if (name === ABLAZE && !isSoaked(play, target)) harm(play, target, kindle(play, [target], rounds), FIRE, rule);
}

/** As the bearer's melee starts. If it still burns afterwards, the condition deals its damage. */
export function beatAtFlames(play: Play, bearer: Warrior, { name }: Effect): void {
  if (name !== ABLAZE || bearer.isOut) return;
  const attempt = play.roll(bearer, 'Put out the fire', '1d4', [], { rule });
  const against = play.roll('gm', 'The fire', '1d4', [], { rule, open: true, concerning: [bearer] }).total;
  const success = attempt.total > against;
  attempt.judge({ success, verdict: success ? 'it goes out' : 'it burns on', against, of: 'open' });
  if (success) removeEffect(play, bearer, ABLAZE);
}

export function douse(play: Play, bearer: Warrior): void {
  if (!bearer.effect(ABLAZE) || !isSoaked(play, bearer)) return;
  removeEffect(play, bearer, ABLAZE, 'silent');
  play.tell(words`The water puts out the fire on ${bearer}.`, { rule });
}
