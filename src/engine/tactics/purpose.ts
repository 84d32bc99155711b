// Reads what any game's technique is good for from the shared vocabulary, so that homebrew is played too.

import { lookup } from '../base/json.ts';
import { nameOf, titleOf } from '../base/names.ts';
import { intentOf } from '../effects/intent.ts';
import type { Technique } from '../effects/vocabulary.ts';
import type { Game } from '../ruleset/game.ts';
import type { Purpose, Weights } from '../ruleset/policy.ts';
import type { Situation } from '../ruleset/situation.ts';
import { bonusesOf, findCondition, preventionsOf } from '../ruleset/traits.ts';
import { memo } from '../state/memo.ts';
import type { Preventable, Traits } from '../state/schemas/effects.ts';
import { meanOf } from './guesses.ts';

/** The share of a turn that each takes away. */
const LOSS: Record<Preventable, number> = {
  acting: 1,
  seeing: 0.5,
  moving: 0.25,
  techniques: 0.3,
  reactions: 0.15,
  'sneak-attacks': 0.05,
};
/** What a summons adds to its side, in turns. A copy is mostly there to be hit. */
const SUMMONS = { copy: 0.3, other: 0.5 };
/** How long what has no end is counted for, and what a save or a wound ends. */
const ROUNDS = { endless: 3, shaky: 1.5 };

const mean = (amount: number | string | undefined): number => meanOf(amount, () => ({}));

/** To its bearer, for a round. What heals or restores by turns is counted as healing or restoring. */
function worthOfTraits({ turn, bonuses }: Weights, traits: Traits): number {
  const lost = Math.min(
    1,
    preventionsOf(traits).reduce((sum, what) => sum + LOSS[what], 0),
  );
  let worth = -lost * turn - mean(traits.eachTurn?.damage);
  for (const [target, bonus] of Object.entries(bonusesOf(traits))) worth += bonus * (lookup(bonuses, target) ?? 0);
  for (const stacks of Object.values(traits.resistances ?? {})) worth += (stacks * turn) / 10;
  return worth;
}

interface Given {
  id: string;
  traits: Traits;
  worth: number;
}

function conditionAs<G extends Game>(table: Situation<G>, weights: Weights, name: string, own?: Traits): Given {
  const { id = name, traits: usual } = findCondition(table, name) ?? {};
  const traits = { ...usual, ...own };
  return { id, traits, worth: lookup(weights.conditions, id) ?? worthOfTraits(weights, traits) };
}

function roleOf<G extends Game>(
  table: Situation<G>,
  technique: Technique,
  worth: number,
  mends: boolean,
): Purpose['role'] {
  const { negate, summon, zone, barrier, teleport, disguise, self } = technique;
  if (negate) return 'none';
  if (summon) return 'summon';
  if (zone) return zone.damage !== undefined || zone.conditions?.length ? 'hazard' : zone.obscures ? 'mist' : 'none';
  if (barrier) return 'barrier';
  if (teleport) return 'step';
  if (disguise) return 'none';
  if (!self && (worth < 0 || intentOf(table, technique) === 'harms')) return 'foes';
  return technique.damage === undefined && (worth > 0 || mends) ? 'allies' : 'none';
}

function lastingWorthOf<G extends Game>(
  table: Situation<G>,
  weights: Weights,
  { summon, zone }: Technique,
): number | undefined {
  if (summon) return (summon.count ?? 1) * weights.turn * SUMMONS[summon.copy ? 'copy' : 'other'];
  const conditions = (zone?.conditions ?? []).map((name) => conditionAs(table, weights, name).worth);
  // Whoever is caught in a zone soon walks out of it.
  return zone && conditions.reduce((sum, worth) => sum - worth, mean(zone.damage)) / 2;
}

function readPurpose<G extends Game>(table: Situation<G>, weights: Weights, id: string, technique: Technique): Purpose {
  const { area, zone, range, teleport, conditions = [], conditionTraits, cures = [], cost = 0, upkeep } = technique;
  const name = nameOf(id, technique);
  const given = conditions.map((one) => conditionAs(table, weights, one, lookup(conditionTraits, one)));
  const all = [technique, ...given.map(({ traits }) => traits)];
  const worth = given.reduce((sum, one) => sum + one.worth, worthOfTraits(weights, technique));
  const endings = all.flatMap(({ endsOn = [] }) => endsOn);
  const longest = endings.includes('attack') ? 1 : endings.length > 0 ? ROUNDS.shaky : ROUNDS.endless;
  const rounds = Math.min(longest, mean(technique.rounds) || longest);
  const mending = (what: 'heal' | 'restore'): Purpose['heal'] =>
    technique[what] ?? (rounds * all.reduce((sum, { eachTurn }) => sum + mean(eachTurn?.[what]), 0) || undefined);
  const [heal, restore] = [mending('heal'), mending('restore')];
  const role = roleOf(table, technique, worth, Boolean(heal || restore || cures.length));
  const spread = zone ? ({ shape: 'radius', size: zone.size } as const) : area;
  return {
    name,
    role,
    reach: table.cells(
      role === 'step' ? (teleport ?? 0) : spread && spread.shape !== 'radius' ? spread.size : (range ?? Infinity),
    ),
    area: spread && { shape: spread.shape, size: table.cells(spread.size) },
    mostTargets: area ? 2 : (technique.mostTargets ?? 1),
    self: technique.self ?? false,
    perRound: lastingWorthOf(table, weights, technique) ?? Math.max(0, role === 'foes' ? -worth : worth),
    rounds,
    mark: given[0]?.id ?? name,
    heal,
    restore,
    cures: cures.map((one) => conditionAs(table, weights, one)).map(({ id, worth }) => [id, -worth] as const),
    cost: cost + 2 * (upkeep?.cost ?? 0),
  };
}

/** What is read from an entry holds for as long as these stay as they are. */
export const READING_KINDS = ['pack', 'houseRules'] as const;

/** `reach`, in cells, is for a weapon, whose entry need not say it. */
export const purposeOf = memo(
  READING_KINDS,
  <G extends Game>(
    table: Situation<G>,
    weights: Weights,
    id: string,
    technique: Technique,
    reach?: number,
  ): Purpose => {
    const purpose = readPurpose(table, weights, id, technique);
    return reach === undefined ? purpose : Object.assign(purpose, { role: 'foes', reach });
  },
  (_weights, _id, technique) => technique,
);

/** What the rules leave to the GM of some entries, which a simulation therefore leaves out of its fights. */
export function leftToGm<G extends Game>(table: Situation<G>, entries: Readonly<Record<string, Technique>>): string[] {
  const { gm } = table.ruleset.terms;
  return Object.entries(entries).flatMap(([id, technique]) => {
    if (technique.outOfCombat) return [];
    const name = nameOf(id, technique);
    const labels = (technique.conditions ?? []).filter(
      (one) => !findCondition(table, one) && !lookup(technique.conditionTraits, one),
    );
    return [
      ...labels.map((label) => `${name}: ${titleOf(label)} has no effect but what the ${gm} gives it.`),
      ...(technique.manual ? [`${name}: what it leaves to the ${gm} is not applied.`] : []),
    ];
  });
}
