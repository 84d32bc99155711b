// The game's own hit, for weapons, techniques and items alike.
import {
  bonusesTo,
  counters,
  feelAny,
  HIDDEN,
  type Hit,
  harm,
  type Meaning,
  type Modifier,
  modifier,
  preventedBy,
  type Roll,
  reveal,
  type Source,
  senderSeesAny,
  signed,
  sumOf,
  type Technique,
  words,
} from '../../../engine/kit.ts';
import type { NinjaVsSamurai, Play, Situation, Warrior } from '../game.ts';
import { fearOf, openingsIn } from './afflictions.ts';
import { techniques } from './arsenal.ts';
import { bonus, gearBonus, variablesOf } from './attributes.ts';
import { flamesOf } from './fire.ts';
import { blocks, saveAgainst } from './reactions.ts';
import { drainStamina, staminaLeft } from './stamina.ts';
import { comeUp } from './water.ts';

export const SNEAK_ATTACK = 5;

export function hasSneakAttack(table: Situation, attacker: Warrior): boolean {
  return attacker.has(HIDDEN) && !preventedBy(table, attacker, 'sneak-attacks');
}

/** NS-13, NS-22, NS-31. */
export function attackModifiers(table: Situation, attacker: Warrior): Modifier[] {
  return [
    ...gearBonus(attacker, 'attack'),
    ...(hasSneakAttack(table, attacker) ? [modifier('Sneak Attack', SNEAK_ATTACK)] : []),
    ...bonusesTo(table, attacker, 'attack'),
    ...fearOf(table, attacker),
  ];
}

/** NS-24. */
export function damageModifiers(table: Situation, attacker: Warrior): Modifier[] {
  return [bonus(attacker, 'strength'), ...bonusesTo(table, attacker, 'damage')];
}

/** NS-23: by a house rule, a blocked first attack costs the rest of the Stamina for this melee. */
function endMeleeIfFirstBlocked(play: Play, attacker: Warrior, blocked: boolean): void {
  if (!play.countsActions || attacker.tally.attacked) return;
  attacker.mark({ attacked: true });
  if (!blocked || !play.houseRules.blockEndsMelee) return;
  drainStamina(play, attacker, staminaLeft(play, attacker));
  play.tell(words`The first attack is blocked, so ${attacker} has no more Stamina this melee.`, { rule: 'NS-23' });
}

function uncountered(play: Play, attacker: Warrior, targets: Warrior[]): Warrior[] {
  return targets.filter((target) => !counters(play, techniques, attacker, target));
}

/** An Action Roll, which brings its roller out of hiding and out of the water. */
export function rollAction(play: Play, actor: Warrior, openings: readonly Modifier[], rule = 'NS-22'): Roll {
  const modifiers = [...attackModifiers(play, actor), ...openings];
  if (comeUp(play, actor)) play.tell(words`${actor} bursts out of the water.`, { rule: 'NS-14' });
  reveal(play, actor, 'NS-13');
  return play.roll(actor, 'Action Roll', '1d6', modifiers, { rule });
}

/** NS-31: where one roll serves several, what each one's conditions add counts against them alone. */
function totalAgainst(play: Play, target: Warrior, total: number, openings: readonly Modifier[]): number {
  if (openings.length === 0) return total;
  const own = total + sumOf(openings);
  const why = openings.map(({ label, value }) => `${signed(value)} ${label}`).join(', ');
  play.tell(words`Against ${target} the Action Roll is ${own} (${why}).`, { rule: 'NS-31', row: target });
  return own;
}

/** NS-22, NS-24: one Action Roll against each target's Reaction Roll, then one damage roll for those who are hit. */
export function strike(
  play: Play,
  attacker: Warrior,
  technique: Technique,
  targets: Warrior[],
  byHand = technique.range === 1,
): Hit<NinjaVsSamurai> {
  const { damage = 0, damageType, area } = technique;
  const openings = (target: Warrior): Modifier[] => openingsIn(play, attacker, target, byHand);
  const lone = targets.length === 1 && !area ? targets[0] : undefined;
  const roll = rollAction(play, attacker, lone ? openings(lone) : []);
  const { total } = roll;
  const against = (target: Warrior): number => (lone ? total : totalAgainst(play, target, total, openings(target)));
  const hit = play.those(targets, (target) => !blocks(play, attacker, target, against(target)));
  // An area may hold only the unseen, whom a verdict would give away.
  if (!area) roll.judge({ success: hit.length > 0, verdict: hit.length > 0 ? 'a hit' : 'blocked' });
  const affected = uncountered(play, attacker, hit);
  if (affected.length > 0) {
    const variables = typeof damage === 'string' ? variablesOf(attacker) : undefined;
    const options = { rule: 'NS-24', variables, concerning: area && affected };
    const isFelt = feelAny(play, affected, { damageType });
    const dealt = isFelt ? play.roll(attacker, 'Damage', damage, damageModifiers(play, attacker), options).total : 0;
    const flames = flamesOf(play, technique, affected);
    for (const target of affected) harm(play, target, Math.max(0, dealt) + (flames.get(target) ?? 0), { damageType });
  }
  endMeleeIfFirstBlocked(play, attacker, targets.length > 0 && hit.length === 0);
  const success = area ? senderSeesAny(play, hit) : hit.length > 0;
  return { outcome: { total, success }, affected, save: saveAgainst(total) };
}

/** NS-4: only what has damage is an attack. A hindrance without any can still be countered. */
export function hitWith(
  play: Play,
  { user, technique }: Source<NinjaVsSamurai>,
  targets: Warrior[],
  { hinders }: Meaning,
): Hit<NinjaVsSamurai> | undefined {
  if (technique.damage !== undefined) return strike(play, user, technique, targets);
  if (!hinders) return undefined;
  const outcome = { success: senderSeesAny(play, targets) };
  return { outcome, affected: uncountered(play, user, targets), isNoAttack: true };
}
