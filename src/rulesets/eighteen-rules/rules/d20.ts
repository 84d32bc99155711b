import {
  bonusesTo,
  field,
  type Modifier,
  modifier,
  type Roll,
  signed,
  sumOf,
  type Text,
  unlessZero,
  words,
} from '../../../engine/kit.ts';
import type { Ninja, Play, Situation } from '../game.ts';
import { ABILITY_NAMES, type Ability } from '../sheet.ts';
import { offerInspiration } from './inspiration.ts';

/** The fields that every command with a d20 takes. */
export const edgeFields = {
  bonus: field.integer.optional(),
  advantage: field.count.optional(),
  disadvantage: field.count.optional(),
};

export interface Edge {
  bonus?: number | undefined;
  advantage?: number | undefined;
  disadvantage?: number | undefined;
}

export interface Attempt {
  label: Text;
  rule: string;
  /** What the roll is, as a bonus names it: `attack`, or `saves` and `dex`. */
  is: string[];
  modifiers: Modifier[];
  edge?: Edge;
  row?: Ninja;
  /** The roller may not know of it, so no Inspiration is offered. */
  passive?: boolean;
}

/** An outcome that holds whatever the total is. */
interface Settled {
  success: boolean;
  why: string;
}

/** With three stacks there is no roll, and the outcome is always settled. */
export interface D20 {
  roll?: Roll;
  settled?: Settled | undefined;
}

const OUTRIGHT = 3;

export function abilityModifier({ sheet }: Ninja, ability: Ability): Modifier {
  return modifier(ABILITY_NAMES[ability], sheet.abilities[ability]);
}

/** ER-6, ER-7: a natural 20 succeeds and a natural 1 fails, whatever the total. */
function byNatural(play: Play, roll: Roll, roller: Ninja, row: Ninja | undefined): D20 {
  const { natural } = roll;
  if (natural !== 20 && natural !== 1) return { roll };
  const success = natural === 20;
  const said = words`${roller}'s natural ${natural} ${success ? 'succeeds' : 'fails'}, whatever the total.`;
  play.tell(said, { rule: success ? 'ER-6' : 'ER-7', row });
  return { roll, settled: { success, why: `a natural ${natural}` } };
}

/** E-2, ER-8: the stacks of advantage that conditions give, less those of disadvantage. */
function stacksOf(play: Play, roller: Ninja, is: string[], row: Ninja | undefined): number {
  const stacks = bonusesTo(play, roller, 'advantage', ...is.map((target) => `${target}-advantage`));
  for (const { label, value } of stacks) {
    play.tell(words`${roller}, ${label}: ${signed(value)} advantage.`, { rule: 'ER-8', row, to: { side: roller } });
  }
  return sumOf(stacks);
}

/** Every d20 but initiative: stacks (ER-8), then Inspiration (ER-16), then naturals. */
export function rollD20(
  play: Play,
  roller: Ninja,
  { label, rule, is, modifiers, edge = {}, row, passive }: Attempt,
): D20 {
  const { bonus, advantage = 0, disadvantage = 0 } = edge;
  const net = advantage - disadvantage + stacksOf(play, roller, is, row);
  const stacks = Math.abs(net);
  const kind = net > 0 ? 'advantage' : 'disadvantage';
  if (advantage && disadvantage) {
    const left = stacks ? `${stacks} of ${kind}` : 'none';
    play.tell(words`${roller} has ${advantage} advantage and ${disadvantage} disadvantage, which leaves ${left}.`, {
      rule: 'ER-8',
    });
  }
  if (stacks >= OUTRIGHT) {
    const why = `three stacks of ${kind}`;
    play.tell(words`${roller}, ${label}: ${net > 0 ? 'succeeds' : 'fails'} outright, with ${why}.`, { rule: 'ER-8' });
    return { settled: { success: net > 0, why } };
  }

  const all = [...modifiers, ...bonusesTo(play, roller, ...is), ...unlessZero('Bonus', bonus)];
  const dice = stacks ? `${stacks + 1}d20${net > 0 ? 'kh' : 'kl'}1` : '1d20';
  const roll = play.roll(roller, stacks ? words`${label} with ${kind}` : label, dice, all, { rule, row });
  const ruling = passive ? 'keep' : offerInspiration(play, roller, roll);
  if (ruling === 'keep') return byNatural(play, roll, roller, row);
  if (ruling !== 'reroll') return { roll, settled: { success: ruling === 'success', why: "the GM's ruling" } };
  roll.judge({ verdict: 'rerolled' });
  return byNatural(
    play,
    play.roll(roller, words`${label}, rerolled`, '1d20', all, { rule: 'ER-16', row }),
    roller,
    row,
  );
}

/** ER-22: a check or a save succeeds on reaching the DC. `of` is whose DC it is. */
export function reaches({ roll, settled }: D20, dc: number | undefined, of?: Ninja): boolean | undefined {
  if (!roll || (dc === undefined && !settled)) return settled?.success;
  const success = settled?.success ?? roll.total >= (dc ?? 0);
  const verdict = `${success ? 'a success' : 'a failure'}${settled ? `, by ${settled.why}` : ''}`;
  return roll.judge({ success, verdict, against: dc, of });
}

export function rollSave(
  play: Play,
  saver: Ninja,
  ability: Ability,
  dc: number,
  user: Ninja | undefined,
  rule: string,
): boolean {
  const label = `${ABILITY_NAMES[ability]} save`;
  const save = rollD20(play, saver, {
    label,
    rule,
    is: ['saves', ability],
    modifiers: [abilityModifier(saver, ability)],
    row: saver,
  });
  return reaches(save, dc, user) === true;
}

export function acOf(table: Situation, ninja: Ninja): number {
  return ninja.sheet.ac + sumOf(bonusesTo(table, ninja, 'defense'));
}

/** ER-15: an AC equal to the total counts as higher, unless `acTie` says otherwise. */
export function againstAc(play: Play, { roll, settled }: D20, target: Ninja): { success: boolean; verdict: string } {
  if (settled)
    return { success: settled.success, verdict: `${settled.success ? 'a hit' : 'a miss'}, by ${settled.why}` };
  const margin = (roll?.total ?? 0) - acOf(play, target);
  if (margin !== 0) return { success: margin > 0, verdict: margin > 0 ? 'a hit' : 'a miss' };
  const success = play.houseRules.acTie === 'attacker';
  return { success, verdict: success ? 'a tie hits' : 'a tie misses' };
}
