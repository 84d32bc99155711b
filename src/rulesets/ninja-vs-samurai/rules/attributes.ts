import {
  bonusesTo,
  field,
  isNewcomer,
  keepNewcomer,
  type Modifier,
  modifier,
  sumOf,
  unlessZero,
  words,
} from '../../../engine/kit.ts';
import { action, type Situation, type Warrior } from '../game.ts';
import { ATTRIBUTES, type Attribute } from '../sheet.ts';
import { burdenOf } from './burden.ts';
import { KNOCKED_DOWN, RESTRAINED } from './conditions.ts';

const HANSATSU = [60, 50, 15, 75, 20, 100, 50, 45];

/** An attribute as it is added to a roll. */
export function bonus({ sheet }: Warrior, attribute: Attribute): Modifier {
  return modifier(ATTRIBUTES.find(({ id }) => id === attribute)?.label ?? attribute, sheet.attributes[attribute]);
}

export function gearBonus({ sheet }: Warrior, use: 'stealth' | 'attack'): Modifier[] {
  return unlessZero('gear', sheet.gear[use]);
}

/** What `@strength` means in a roll. */
export function variablesOf({ sheet }: Warrior): Record<string, number> {
  return { ki: sheet.ki, armor: sheet.armor, ...sheet.attributes };
}

/** NS-3: a throw carries Strength plus Awareness, in yards. */
export function throwingRange({ sheet: { attributes } }: Warrior): number {
  return Math.max(0, attributes.strength + attributes.awareness);
}

/** E-1, NS-29, NS-31: with its bonuses, less any burden, and halved for a crawl. Those two leave at least 1. */
export function movementOf(table: Situation, warrior: Warrior): number {
  const bonuses = bonusesTo(table, warrior, 'speed').filter(({ value }) => value < 0 || !warrior.effect(RESTRAINED));
  const free = warrior.sheet.attributes.movement + sumOf(bonuses);
  if (free <= 0) return 0;
  const laden = free - burdenOf(table, warrior);
  return Math.max(1, warrior.effect(KNOCKED_DOWN) ? Math.floor(laden / 2) : laden);
}

/** NS-6: each point of Stamina moves a warrior their Movement in yards. */
export function yardsPerTurn(table: Situation, warrior: Warrior): number {
  return movementOf(table, warrior) * warrior.sheet.attributes.stamina;
}

export const rollCharacter = action({
  type: 'roll-character',
  summary: 'Rolls Health, the attributes, Ki and Hansatsu, and writes them on the sheet.',
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.character(command.actor);
    play.require(play.byGm || !play.combat, 'NS-20', 'A character is not rolled up in the middle of a fight.');
    // With no GM to say no, it would be a way to fill a purse, or to roll until the dice are kind.
    const isNew = !actor.tally.rolledUp && isNewcomer(play.records, actor.id);
    play.require(play.byGm || !play.settings.solo || isNew, 'NS-20', 'Only a new character is rolled up, and once.');
    if (play.settings.solo) actor.mark({ rolledUp: true });
    const lineOptions = { rule: 'NS-20', to: { side: actor } };
    const roll = (label: string, dice: string): number => play.roll(actor, label, dice, [], lineOptions).total;
    play.tell(words`${actor} is rolled up`, { ...lineOptions, kind: 'title' });

    const hp = roll('Health', '100+1d20');
    const attributes = { ...actor.sheet.attributes };
    for (const { id, label, die } of ATTRIBUTES) attributes[id] = roll(label, die);
    const ki = roll('Ki', '1d20*2');
    const purse = play.roll(actor, 'Purse', '1d8', [], lineOptions);
    const hansatsu = HANSATSU[purse.total - 1] ?? 0;
    purse.judge({ verdict: `${hansatsu} Hansatsu` });

    actor.edit({ attributes, ki, maxKi: ki, hansatsu });
    actor.setVitals({ hp, maxHp: hp });
    if (play.settings.solo && isNew) keepNewcomer(play.records, actor.id);
    return { total: hp };
  },
});
