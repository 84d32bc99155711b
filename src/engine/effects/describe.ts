// Techniques and conditions in plain words.
import { titleOf } from '../base/names.ts';
import { counted, signed } from '../base/numbers-in-words.ts';
import { bonusesOf, PREVENTED, preventionsOf } from '../ruleset/traits.ts';
import type { EndsOn, Traits } from '../state/schemas/effects.ts';
import { hasTraits, isDrain, isLasting } from './intent.ts';
import type { Technique, Terms } from './vocabulary.ts';

type Phrase = string | false | 0 | undefined;

const ENDED_BY: Record<EndsOn, string> = {
  damage: 'is hurt',
  attack: 'attacks',
  move: 'moves',
  save: 'passes a save at the end of a turn',
};

function listed(phrases: readonly Phrase[], joiner = 'and'): string {
  const said = phrases.filter(Boolean);
  return said.length > 1 ? `${said.slice(0, -1).join(', ')} ${joiner} ${said.at(-1)}` : `${said[0] ?? ''}`;
}

function sentences(phrases: readonly Phrase[]): string[] {
  return phrases.flatMap((phrase) => (phrase ? `${phrase}.` : []));
}

function damageText({ damage, damageType }: Pick<Technique, 'damage' | 'damageType'>): Phrase {
  return damage && `${damage} ${damageType ? `${damageType} ` : ''}damage`;
}

function stacksText([type, stacks]: [string, number]): Phrase {
  return stacks && `${stacks < 0 ? 'is weak to' : stacks === 1 ? 'resists' : 'is immune to'} ${type}`;
}

/** Such as "2 chakra and 1 hit point". Empty when it is free. */
export function upkeepText({ cost, hp }: NonNullable<Technique['upkeep']>, pool: string): string {
  return listed([cost && `${cost} ${pool}`, hp && counted(hp, 'hit point')]);
}

export function describeTraits(traits: Traits, { pool }: Terms): string[] {
  const { resistances = {}, eachTurn = {}, endsOn = [] } = traits;
  const barred = preventionsOf(traits).map((what) => PREVENTED[what]);
  const bonuses = Object.entries(bonusesOf(traits)).map(([to, bonus]) => bonus && `${signed(bonus)} to ${titleOf(to)}`);
  const does = listed([
    barred.length && `cannot ${listed(barred, 'or')}`,
    listed(bonuses) && `has ${listed(bonuses)}`,
    ...Object.entries(resistances).map(stacksText),
  ]);
  const ticks = listed([
    eachTurn.damage && `takes ${damageText(eachTurn)}`,
    eachTurn.heal && `heals ${eachTurn.heal}`,
    eachTurn.restore && `regains ${eachTurn.restore} ${pool}`,
  ]);
  const endings = endsOn.map((ending) => ENDED_BY[ending]);
  return sentences([
    does && `Its bearer ${does}`,
    ticks && `As each turn starts, its bearer ${ticks}`,
    endings.length && `It ends when its bearer ${listed(endings, 'or')}`,
  ]);
}

function summonText({ copy, from, sheet, count = 1 }: NonNullable<Technique['summon']>): string {
  const { hp, size } = sheet ?? {};
  const has = listed([
    typeof hp === 'number' && counted(hp, 'hit point'),
    typeof size === 'number' && size > 1 && `${size} cells a side`,
  ]);
  const body = has && `, ${count === 1 ? '' : 'each '}with ${has}`;
  if (copy) return `Makes ${count === 1 ? 'a copy' : `${count} copies`} of its user${body}`;
  const who = typeof sheet?.name === 'string' ? sheet.name : from === undefined ? 'an ally' : titleOf(from);
  return `Summons ${who}${count === 1 ? '' : `, ${count} at once`}${body}`;
}

function zoneText(zone: NonNullable<Technique['zone']>, unit: string): string {
  const gives = listed([damageText(zone), ...(zone.conditions ?? []).map(titleOf)]);
  const does = listed([gives && `gives ${gives} to whoever enters or stays`, zone.obscures && 'blocks sight']);
  return `Leaves a zone of radius ${zone.size} ${unit}${does && `, which ${does}`}`;
}

function durationText(technique: Technique): Phrase {
  const { rounds, conditions, upkeep } = technique;
  const forScene = hasTraits(technique) || isLasting(technique) || upkeep !== undefined;
  if (!forScene && !conditions?.length) return undefined;
  if (rounds) return `Lasts ${typeof rounds === 'number' ? counted(rounds, 'round') : `${rounds} rounds`}`;
  return forScene ? 'Lasts to the end of the scene' : 'Lasts until removed';
}

/** What a technique will do, a sentence at a time. A game adds how it hits. */
export function describeTechnique(technique: Technique, terms: Terms): string[] {
  const { unit, pool } = terms;
  const { cost, range, area, heal, restore, cures = [], conditions = [], manual } = technique;
  const { negate, summon, teleport, barrier, zone, disguise, upkeep = {}, recharge, gmOnly } = technique;
  return [
    ...sentences([
      cost && `Costs ${cost} ${pool}`,
      negate && 'Once a round, undoes a hit on its user',
      range && `Reaches ${range} ${range === 1 ? unit.replace(/s$/, '') : unit}`,
      area && `Catches everyone in a ${area.shape} of ${area.size} ${unit}`,
      technique.damage && `Deals ${damageText(technique)}`,
      heal && `Heals ${isDrain(technique) ? 'its user for ' : ''}${heal}`,
      restore && `Restores ${restore} ${pool}`,
      cures.length && `Cures ${listed(cures.map(titleOf))}`,
      conditions.length && `Gives ${listed(conditions.map(titleOf))}`,
      summon && summonText(summon),
      teleport && `Moves its user up to ${teleport} ${unit} in one step`,
      barrier &&
        `Raises a wall ${barrier.length} ${unit} long${barrier.hp ? `, with ${counted(barrier.hp, 'hit point')}` : ''}`,
      zone && zoneText(zone, unit),
      disguise && 'Disguises its user',
    ]),
    ...describeTraits(technique, terms),
    ...sentences([
      durationText(technique),
      upkeepText(upkeep, pool) && `Takes ${upkeepText(upkeep, pool)} each turn to keep up`,
      recharge && `Is ready again after ${counted(recharge, 'turn')}`,
      technique.outOfCombat && 'Only outside combat',
      technique.noise === 0 ? 'Makes no noise' : technique.noise && `Is heard from ${technique.noise} ${unit}`,
      gmOnly && 'Other sides are not told what it is',
    ]),
    ...(manual ? [`By hand: ${manual}`] : []),
  ];
}
