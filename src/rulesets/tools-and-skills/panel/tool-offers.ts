// What a character can do with tools: throw them, set them, hide behind them and buy them.
import {
  bonusesOf,
  counted,
  diceText,
  hintOf,
  INPUTS,
  type Input,
  iconFor,
  MORE,
  type Offer,
  SNEAKING_INPUTS,
  signed,
  sourceOf,
  type Traits,
  techniqueHint,
  techniqueOffer,
  titleOf,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { carried, isThrown, toolsOf, toolUse } from '../rules/bag.ts';
import { conditionsGiven } from '../rules/conditions.ts';
import { holdOf, isResisted } from '../rules/resist.ts';
import { purseFor } from '../rules/shop.ts';
import { isStun } from '../rules/stun.ts';
import { damageDice, type Tool } from '../rules/tool.ts';
import type { SetTrap } from '../rules/traps.ts';
import { bestOf, type StatName, variablesOf } from '../sheet.ts';

export function statInput({ sheet }: Ninja, among: StatName[], initial = bestOf(sheet, among)): Input {
  const options = among.map((value) => ({ value, label: `${titleOf(value)} ${signed(sheet.stats[value])}` }));
  return { field: 'stat', label: 'By', kind: 'choice', options, initial, advanced: true };
}

/** A custom condition's name says nothing of what it does. */
function conditionInWords([name, traits]: [string, Traits]): string {
  if (isStun(name)) return `${name.replace('stun-', '')} stun`;
  if (isResisted(name)) return holdOf({ name }).noun;
  const { attack, defense } = bonusesOf(traits);
  const { damage, restore } = traits.eachTurn ?? {};
  const said = [
    attack && attack === defense && `${signed(attack)} to hit and defend`,
    damage && `${damage} damage a round`,
    restore && `${restore} CP a round`,
  ];
  return said.filter(Boolean).join(' and ') || name;
}

/** What a tool does, in a few words. */
function effectOf(table: Situation, ninja: Ninja, tool: Tool): string {
  const { technique } = tool;
  const { rounds = 1, area } = technique;
  const dice = damageDice(tool, ninja.sheet);
  const names = conditionsGiven(table, technique).map(conditionInWords).join(' and ');
  const lasts = typeof rounds === 'number' ? counted(rounds, 'round') : `${rounds} rounds`;
  const rest = { ...technique, damage: undefined, conditions: undefined, area: undefined };
  return [
    dice && `${diceText(dice, variablesOf(ninja.sheet))} ${tool.damageType ?? 'damage'}`,
    names && `${names} for ${lasts}${tool.onDie ? ` on ${tool.onDie}+` : ''}`,
    techniqueHint(table, sourceOf(ninja, tool.id, rest, tool.rule)),
    area && `${area.size} ft radius`,
    tool.cover !== undefined && `${signed(tool.cover)} to Hide`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** TS-6: several tools may go in one throw, at -1 to hit for each after the first. */
function volleyInput(ninja: Ninja, tool: Tool): Input {
  const left = carried(ninja, tool);
  const captions = Array.from({ length: tool.volley }, (_, extra) => {
    const penalty = extra ? `-${extra} to hit` : 'no penalty';
    return extra < left ? penalty : `${penalty}, but only ${left} left`;
  });
  return { field: 'count', label: 'How many', kind: 'number', min: 1, max: tool.volley, initial: 1, captions };
}

function throwInputs(table: Situation, ninja: Ninja, tool: Tool): Input[] {
  const inputs: Input[] = [];
  if (tool.volley > 1) inputs.push(volleyInput(ninja, tool));
  const carrier = tool.carrier === undefined ? undefined : toolsOf(table).get(tool.carrier);
  if (carrier) inputs.push({ field: 'withKunai', label: `On ${carrier.name}`, kind: 'toggle', optional: true });
  // Only Dex throws a volley, so the slider must work as it is first shown.
  return [...inputs, statInput(ninja, ['dex', 'str'], tool.volley > 1 ? 'dex' : undefined)];
}

export function useOffer(table: Situation, ninja: Ninja, tool: Tool): Offer {
  const offer: Offer = {
    ...techniqueOffer(table, toolUse(ninja, tool)),
    id: `use:${tool.id}`,
    hint: hintOf(`${carried(ninja, tool)} left`, effectOf(table, ninja, tool)),
    primary: undefined,
  };
  const aimedAt = (target: Input): Input[] => offer.inputs.map((input) => (input.field === 'target' ? target : input));
  if (!isThrown(table, tool)) {
    const ally: Input = { field: 'target', label: 'For', kind: 'character', among: 'allies', initial: ninja.id };
    return { ...offer, icon: 'bag', attack: undefined, inputs: tool.use === 'give' ? aimedAt(ally) : offer.inputs };
  }
  const icon = tool.use !== 'area' ? 'throw' : tool.damage === undefined ? 'smoke' : 'flame';
  const inputs = [...aimedAt(INPUTS.target), ...throwInputs(table, ninja, tool)];
  return { ...offer, icon, attack: true, verb: 'throw', inputs };
}

export function coverOffer(ninja: Ninja, tool: Tool): Offer {
  return {
    id: `hide:tool:${tool.id}`,
    label: `Hide with ${tool.name}`,
    group: 'Stealth',
    icon: 'smoke',
    entryIcon: iconFor('item', tool.name, tool),
    hint: `${signed(tool.cover ?? 0)} Hide · ${carried(ninja, tool)} left`,
    verb: 'hide',
    noun: tool.id,
    command: { type: 'hide', actor: ninja.id, tool: tool.id },
    inputs: SNEAKING_INPUTS,
  };
}

export function trapOffer(table: Situation, ninja: Ninja, tool: Tool): Offer {
  const where: Input[] = table.scene?.map || ninja.at ? [{ field: 'at', label: 'Where', kind: 'cell' }] : [];
  return {
    id: `trap:${tool.id}`,
    label: `Set ${tool.name}`,
    group: 'Stealth',
    icon: 'trap',
    entryIcon: iconFor('item', tool.name, tool),
    hint: hintOf(`${carried(ninja, tool)} left`, tool.scatters && `covers ${tool.technique.area?.size} ft around`),
    verb: 'trap',
    noun: tool.id,
    command: { type: 'set-trap', actor: ninja.id, tool: tool.id },
    inputs: [...where, statInput(ninja, ['wis', 'int'])],
  };
}

export function springOffer({ id, setter, tool, at }: SetTrap): Offer {
  return {
    id: `spring:${id}`,
    label: `Spring ${tool.name}`,
    group: 'Stealth',
    icon: 'trap',
    hint: `Set by ${setter.name}${at ? ` at ${at.join(', ')}` : ''}`,
    verb: 'spring',
    noun: tool.id,
    gmOnly: true,
    command: { type: 'spring-trap', actor: setter.id, tool: tool.id, trap: id },
    inputs: [
      tool.use === 'area'
        ? { field: 'targets', label: 'Who is caught', kind: 'characters', among: 'anyone' }
        : { field: 'target', label: 'Who is caught', kind: 'character', among: 'anyone' },
    ],
  };
}

export function buyOffer(table: Situation, ninja: Ninja, tool: Tool): Offer {
  const { starterTokens, tokens } = ninja.sheet;
  const price = `${tool.price} tokens for ${tool.bundle} · has ${carried(ninja, tool)} of ${tool.limit}`;
  const options = [
    { value: 'starter', label: `Starting tokens (${starterTokens})` },
    { value: 'earned', label: `Earned tokens (${tokens})` },
  ];
  const most = Math.max(1, Math.floor(tool.limit / tool.bundle));
  return {
    id: `buy:${tool.id}`,
    label: `Buy ${tool.name}`,
    group: table.combat ? MORE : 'Shop',
    repeats: true,
    icon: 'coin',
    entryIcon: iconFor('item', tool.name, tool),
    hint: hintOf(price, effectOf(table, ninja, tool)),
    verb: 'buy',
    noun: tool.id,
    command: { type: 'buy', actor: ninja.id, tool: tool.id },
    inputs: [
      { field: 'bundles', label: 'Bundles', kind: 'number', min: 1, max: most, initial: 1 },
      {
        field: 'with',
        label: 'Pay with',
        kind: 'choice',
        options,
        initial: purseFor(ninja, tool),
      },
    ],
  };
}
