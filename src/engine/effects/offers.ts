// The buttons for techniques, for what is kept up, and for resting.
import { lookup } from '../base/json.ts';
import { titleOf } from '../base/names.ts';
import { counted, signed } from '../base/numbers-in-words.ts';
import { type Reason, ruleReason } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import type { Icon, Input, KeptUp, Offer } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import { diceText, hintOf } from '../ruleset/offer-parts.ts';
import type { Situation } from '../ruleset/situation.ts';
import { bonusesOf } from '../ruleset/traits.ts';
import { boardEffectsOf } from './board/index.ts';
import { upkeepText } from './describe.ts';
import { hasTraits, type Intent, intentOf } from './intent.ts';
import { keptUpBy } from './lasting.ts';
import { poolOf } from './pool.ts';
import { iconOfUse, type Source, type Use } from './use.ts';
import type { Technique } from './vocabulary.ts';

/** A technique in a few words. `own` are the game's facts, such as its save. */
export function techniqueHint<G extends Game>(
  table: Situation<G>,
  { user, technique, healingBonuses = [] }: Source<G>,
  ...own: Parameters<typeof hintOf>
): string {
  const { damage, damageType = 'damage', heal, area, conditions = [], cost, negate } = technique;
  const variables = table.ruleset.variables(user);
  return hintOf(
    negate && 'counter',
    damage && `${diceText(damage, variables)} ${damageType}`,
    heal && [`heals ${diceText(heal, variables)}`, ...healingBonuses.map(({ value }) => signed(value))].join(' '),
    area && `${area.size} ${table.ruleset.unit.short} ${area.shape}`,
    ...own,
    ...boardEffectsOf(technique).map(({ field }) => field),
    ...Object.entries(bonusesOf(technique)).map(([to, bonus]) => `${signed(bonus)} ${titleOf(to).toLowerCase()}`),
    ...conditions,
    cost && `${cost} ${poolOf(table, user).name}`,
  );
}

function iconOf({ negate, barrier, teleport, zone, disguise, damageType, heal }: Technique): Icon {
  if (negate || barrier) return 'shield';
  if (teleport) return 'jump';
  if (zone) return 'smoke';
  if (disguise) return 'hide';
  if (damageType === 'fire') return 'flame';
  return heal ? 'heal' : 'spark';
}

function targetInputs(table: Situation, technique: Technique, intent: Intent): Input[] {
  const { area, self, negate, heal, restore, cures, damage, mostTargets } = technique;
  if (area) return [{ field: 'aim', label: 'Aim', kind: 'area', area: { ...area, size: table.cells(area.size) } }];
  const mends = Boolean(heal || restore || cures?.length);
  // A step, a wall or a stance with no range is simply on its user.
  const isOwn = boardEffectsOf(technique).length > 0 || (hasTraits(technique) && technique.range === undefined);
  if (self || negate || (isOwn && !mends && intent !== 'harms')) return [];
  const among = intent === 'helps' ? 'allies' : damage === undefined ? 'anyone' : 'others';
  const optional = intent !== 'harms' && !mends;
  return mostTargets === 1
    ? [{ field: 'target', label: 'Target', kind: 'character', among, optional }]
    : [{ field: 'targets', label: 'Targets', kind: 'characters', among, optional }];
}

function recharging(name: string, turns: number): Reason {
  const wait = `ready in ${counted(turns, 'turn')}`;
  return { ...ruleReason('E-11', `${name} is recharging: ${wait}.`), brief: `Recharging: ${wait}.` };
}

/** A game spreads its own hint or icon over it. `attackInputs` are asked for only when it may roll to hit. */
export function techniqueOffer<G extends Game, Entry>(
  table: Situation<G>,
  use: Use<G, Entry>,
  attackInputs: readonly Input[] = [],
): Offer {
  const { kind, user, id, name, technique } = use;
  const intent = intentOf(table, technique);
  const whom = targetInputs(table, technique, intent);
  const onBoard = boardEffectsOf(technique).flatMap((effect) => effect.inputs?.(table, use) ?? []);
  const rolls = whom.length > 0 && intent !== 'helps';
  const inputs = technique.negate ? [] : [...whom, ...onBoard, ...(rolls ? attackInputs : [])];
  const wait = lookup(user.vitals.recharging, id);
  return {
    id: `${kind.noun}:${id}`,
    label: name,
    group: 'Fight',
    icon: iconOf(technique),
    entryIcon: iconOfUse(use),
    hint: techniqueHint(table, use),
    attack: technique.damage !== undefined,
    // Said before any reason that passes sooner, such as whose turn it is.
    blocked: wait ? recharging(name, wait) : undefined,
    verb: 'use',
    technique: id,
    noun: id,
    primary: !technique.negate,
    command: { type: kind.command, actor: user.id, [kind.noun]: id },
    // One aim serves all of a technique's parts.
    inputs: inputs.filter(({ field }, index) => inputs.findIndex((one) => one.field === field) === index),
  };
}

/** E-9: what a character keeps up, and for each the offer that ends it. */
export function keptUpOffers(table: Situation, user: Character): { keptUp: KeptUp; offer: Offer }[] {
  return keptUpBy(table, user).map(([, { technique, name, rounds, upkeep = {} }]) => {
    const id = `dismiss:${technique}`;
    const cost = upkeepText(upkeep, poolOf(table, user).name) || undefined;
    const command = { type: 'dismiss', actor: user.id, technique };
    const label = `Dismiss ${name}`;
    return {
      keptUp: { name, rounds, cost, offer: id },
      offer: { id, label, group: 'Fight', icon: 'hand', verb: 'dismiss', noun: name, command, inputs: [] },
    };
  });
}

/** E-15: none in combat, or for a character who would gain nothing by it. */
export function restOffers<G extends Game>(table: Situation<G>, character: Character<G>, group: string): Offer[] {
  const { name, max } = poolOf(table, character);
  const more = table.ruleset.restGives?.(character);
  if (table.combat || (max === 0 && !character.vitals.recharging && !more)) return [];
  const hint = hintOf((max > 0 || !more) && `refills ${name}`, more);
  const command = { type: 'rest', actor: character.id };
  return [{ id: 'rest', label: 'Rest', group, icon: 'hourglass', hint, verb: 'rest', command, inputs: [] }];
}
