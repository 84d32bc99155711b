import {
  byItem,
  cellOf,
  diceText,
  HIDDEN,
  hintOf,
  INPUTS,
  type Input,
  iconFor,
  looseBelongings,
  nameOf,
  signed,
  sumOf,
  techniqueOffer,
  usesOf,
} from '../../../engine/kit.ts';
import type { Situation, Warrior } from '../game.ts';
import { techniques } from '../rules/arsenal.ts';
import { BARE_HANDS, reachOf } from '../rules/attack.ts';
import { throwingRange, variablesOf } from '../rules/attributes.ts';
import { HELD, HOLDING, UNDERWATER } from '../rules/conditions.ts';
import { attackModifiers, damageModifiers } from '../rules/strike.ts';
import type { Weapon } from '../sheet.ts';
import type { Draft } from './draft.ts';

function attackOffer(
  table: Situation,
  warrior: Warrior,
  id: string | undefined,
  weapon: Weapon,
  primary: boolean,
): Draft {
  const added = sumOf(damageModifiers(table, warrior));
  const toHit = sumOf(attackModifiers(table, warrior));
  const damage = typeof weapon.damage === 'number' ? weapon.damage + added : `${weapon.damage}${signed(added)}`;
  const reach = reachOf(warrior, weapon);
  const hint = hintOf(
    toHit !== 0 && `${signed(toHit)} to hit`,
    `${diceText(damage, variablesOf(warrior))} damage`,
    typeof reach === 'number' && `${reach} yd`,
    weapon.kind === 'thrown' && !weapon.natural && `${weapon.count ?? 1} left`,
  );
  return {
    id: id === undefined ? 'unarmed' : `attack:${id}`,
    label: id === undefined ? 'Bare hands' : nameOf(id, weapon),
    icon: id === undefined ? 'fist' : weapon.kind === 'melee' ? 'blade' : 'throw',
    entryIcon: id === undefined ? 'fist' : iconFor('weapon', nameOf(id, weapon), weapon),
    hint,
    attack: true,
    verb: weapon.kind === 'thrown' ? 'throw' : 'attack',
    noun: id ?? 'unarmed',
    command: id === undefined ? { type: 'attack' } : { type: 'attack', weapon: id },
    inputs: [INPUTS.target],
    primary,
  };
}

/** In the open and at peace, talking is likelier than a second weapon. */
export function isAtEase(table: Situation, warrior: Warrior): boolean {
  return !table.combat && !warrior.has(HIDDEN) && !warrior.has(UNDERWATER);
}

export function attacks(table: Situation, warrior: Warrior): Draft[] {
  const weapons = Object.entries(warrior.sheet.weapons);
  const inHand = warrior.has(UNDERWATER) || isAtEase(table, warrior) ? 1 : 2;
  return [
    ...weapons.map(([id, weapon], index) => attackOffer(table, warrior, id, weapon, index < inHand)),
    attackOffer(table, warrior, undefined, BARE_HANDS, weapons.length === 0),
  ];
}

/** NS-30. Only the way out of a hold joins the ordinary turn. */
export function holds(table: Situation, warrior: Warrior): Draft[] {
  const roll = `d6${signed(sumOf(attackModifiers(table, warrior)))}`;
  const grip: Draft = warrior.has(HOLDING)
    ? {
        id: 'release',
        label: 'Release',
        icon: 'hand',
        hint: table.find(warrior.effect(HOLDING)?.by ?? '')?.name,
        primary: true,
      }
    : { id: 'grab', label: 'Grab', icon: 'hand', hint: `${roll} · no damage`, inputs: [INPUTS.target] };
  const wayOut: Draft = { id: 'struggle', label: 'Struggle', icon: 'fist', hint: `${roll} · 1 Stamina`, primary: true };
  return warrior.has(HELD) ? [wayOut, grip] : [grip];
}

/** NS-31. It is on offer whether or not anybody is invisible, since its coming would tell. */
export function blindStrikes(table: Situation, warrior: Warrior): Draft[] {
  if (!cellOf(table, warrior)) return [];
  const options = Object.entries(warrior.sheet.weapons).map(([value, one]) => ({ value, label: nameOf(value, one) }));
  const weapon: Input = { field: 'weapon', label: 'With', kind: 'choice', options, initial: options[0]?.value };
  const inputs: Input[] = [{ field: 'aim', label: 'Where', kind: 'cell' }, ...(options.length > 0 ? [weapon] : [])];
  return [
    { id: 'strike-blind', label: 'Strike blind', icon: 'blade', hint: 'At the invisible', verb: 'swing', inputs },
  ];
}

/** NS-3: each is on the thing itself, among the belongings. */
export function tosses(table: Situation, warrior: Warrior): Draft[] {
  if (!cellOf(table, warrior)) return [];
  return [...byItem(looseBelongings(table, warrior))].map(([item, { name }]) => ({
    id: `toss:${item}`,
    label: `Toss ${name}`,
    icon: 'throw',
    hint: `${throwingRange(warrior)} yd`,
    verb: 'toss',
    noun: name.toLowerCase(),
    command: { type: 'toss', item },
    inputs: [INPUTS.to],
    on: { item },
  }));
}

export function arts(table: Situation, warrior: Warrior): Draft[] {
  return usesOf(table, techniques, warrior).map((use, index) => {
    const offer = techniqueOffer(table, use);
    return { ...offer, primary: offer.primary && index === 0 && !warrior.has(UNDERWATER) };
  });
}
