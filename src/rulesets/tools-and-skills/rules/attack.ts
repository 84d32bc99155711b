// TS-5: the one attack that tools, strikes, jutsu and traps all make.
import {
  bonusesTo,
  counters,
  FELT,
  feelAny,
  type Hit,
  harm,
  type Modifier,
  modifier,
  preventedBy,
  resistanceOf,
  reveal,
  senderSeesAny,
  sumOf,
  type Text,
  words,
} from '../../../engine/kit.ts';
import type { Ninja, Play, ToolsAndSkills } from '../game.ts';
import { type StatName, statBonus, variablesOf } from '../sheet.ts';
import { weakening } from './afflictions.ts';
import { tools } from './bag.ts';
import { castings } from './casting.ts';
import { isHit } from './defense.ts';
import { breakStuns } from './stun.ts';

export interface Damage {
  label: Text;
  dice: string | number;
  modifiers?: Modifier[];
  rule: string;
}

export interface Attack {
  actor: Ninja;
  targets: Ninja[];
  rule: string;
  stat: StatName;
  modifiers?: Modifier[];
  damage?: Damage;
  damageType?: string;
  /** TS-11: a carrier's damage, for the first target alone. */
  carried?: Damage;
  againstBlock?: number;
  /** The least face of the attack die with which a hit has its effects. */
  onDie?: number;
  /** A trap never reveals its setter, and is never a Sneak Attack. */
  trap?: boolean;
  /** TS-23: the attacker was hidden until they began to cast. */
  fromHiding?: boolean;
}

const CRITICAL = 20;

const BURST: Damage = { label: 'Sneak Attack burst', dice: '1d8', rule: 'TS-24' };

/** TS-24: attacking ends a hiding. Returns whether a hit earns the burst. */
function sneakAttacks(play: Play, { actor, trap, damage, fromHiding }: Attack): boolean {
  if (trap || !(reveal(play, actor, 'TS-24') || fromHiding) || !damage) return false;
  const spoiler = preventedBy(play, actor, 'sneak-attacks');
  if (spoiler)
    play.tell(words`${actor} has ${spoiler.toLowerCase()}, and gets no Sneak Attack bonus.`, { rule: 'TS-12' });
  return !spoiler;
}

/** A trap is no blow of its setter's, so only their penalties count on it. */
function bonusesOn(play: Play, { actor, trap }: Attack, target: 'attack' | 'damage'): Modifier[] {
  const bonuses = bonusesTo(play, actor, target);
  return trap ? bonuses.filter(({ value }) => value < 0) : bonuses;
}

/** Rolled once for all who were hit: what each takes, and the `extra` that the first target takes too. */
function rollImpact(play: Play, attack: Attack, hit: Ninja[], sneak: boolean): { shared: number; extra: number } {
  const { actor, targets, damageType, carried, trap } = attack;
  const damage = feelAny(play, hit, { damageType }) ? attack.damage : undefined;
  const to = trap ? { side: actor } : undefined;
  const variables = variablesOf(actor.sheet);
  const rolled = ({ label, dice, modifiers = [], rule }: Damage, more: Modifier[] = []): number =>
    play.roll(actor, label, dice, [...modifiers, ...more], { rule, to, concerning: hit, variables }).total;

  const poison = damage ? weakening(actor) : [];
  const total = damage ? rolled(damage, [...bonusesOn(play, attack, 'damage'), ...poison]) : 0;
  const extras = hit[0] === targets[0] ? [carried, sneak ? BURST : undefined].filter((one) => one !== undefined) : [];
  const extra = extras.reduce((sum, one) => sum + Math.max(0, rolled(one)), 0);
  // TS-30: what poison could not take off the first roll comes off the rest.
  const owed = Math.max(sumOf(poison), Math.min(0, total));
  return { shared: Math.max(0, total), extra: Math.max(0, extra + owed) };
}

function dealDamage(play: Play, attack: Attack, hit: Ninja[], sneak: boolean, critical: boolean): void {
  const { actor, targets, damage, damageType, trap, rule } = attack;
  const impact = rollImpact(play, attack, hit, sneak);
  const times = critical ? 2 : 1;
  const [shared, extra] = [impact.shared * times, impact.extra * times];
  if (critical && (damage || extra)) {
    const plain = impact.shared + impact.extra;
    const lineOptions = { rule: 'TS-27', to: trap ? { side: actor } : undefined, concerning: hit };
    play.roll(actor, 'Critical hit', plain, [modifier('doubled', plain)], lineOptions);
  }

  const [first] = targets;
  for (const target of hit) {
    const bonus = target === first ? extra : 0;
    const felt = FELT[resistanceOf(play, target, { damageType })];
    // The extra dice have no type, so they stand apart from what is resisted.
    if (bonus && felt === 1) harm(play, target, shared + bonus, {}, rule);
    else {
      if (damage) harm(play, target, shared, { damageType }, rule);
      if (bonus) harm(play, target, bonus, {}, rule);
    }
    if (shared * felt + bonus >= 1) breakStuns(play, target);
  }
}

/** The roll, each defense, any counters and the damage. What else a hit does is left to the caller. */
export function makeAttack(play: Play, attack: Attack): Hit<ToolsAndSkills> {
  const { actor, targets, stat, modifiers = [], againstBlock = 0, onDie = 0, trap, rule } = attack;
  const sneak = sneakAttacks(play, attack);
  const { natural, total } = play.roll(
    actor,
    sneak ? 'Sneak Attack' : 'Attack',
    '1d20',
    [statBonus(actor.sheet, stat), ...modifiers, ...bonusesOn(play, attack, 'attack')],
    { rule, to: trap ? { side: actor } : undefined },
  );
  const threat = { source: trap ? "The trap's attack" : words`${actor}'s attack`, total, againstBlock };
  const by = trap ? 'The trap' : undefined;
  const reached = play.those(targets, (target) => isHit(play, target, threat));
  const hit = reached.filter(
    (target) => !counters<ToolsAndSkills, unknown>(play, [castings, tools], actor, target, by),
  );
  if (hit.length) dealDamage(play, attack, hit, sneak, natural === CRITICAL);
  return {
    outcome: { total, success: senderSeesAny(play, reached) },
    affected: natural >= onDie ? hit : [],
    healed: hit,
    save: { against: total },
  };
}
