// What a character can do in a fight.
import {
  diceText,
  hintOf,
  type Icon,
  INPUTS,
  type Input,
  iconFor,
  MORE,
  nameOf,
  type Offer,
  obstaclesTo,
  signed,
  techniqueHint,
  techniqueOffer,
  titleOf,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { isWielded } from '../rules/attack.ts';
import { type Casting, castingsOf, dcOf } from '../rules/casting.ts';
import { canClash } from '../rules/clash.ts';
import { type Art, variablesOf } from '../sheet.ts';
import { ATTACK_EDGE } from './check-offers.ts';

/** "End turn" makes the fifth. */
const MOST_PRIMARY = 4;

function summaryOf(table: Situation, casting: Casting): string {
  const { action, save, push } = casting.entry;
  const hint = techniqueHint(table, casting, save && `${titleOf(save)} save`, push && `push ${push} ft`);
  return hintOf(action !== 'main' && action, hint);
}

function iconOf({ school, action }: Art): Icon | undefined {
  if (action === 'reaction') return 'shield';
  if (school === 'taijutsu') return 'fist';
  return school === 'kenjutsu' ? 'blade' : undefined;
}

function castingOffer(table: Situation, casting: Casting): Offer {
  const offer = techniqueOffer(table, casting, ATTACK_EDGE);
  const locked = obstaclesTo(table, casting).some(({ rule }) => rule === 'ER-18');
  return {
    ...offer,
    icon: iconOf(casting.entry) ?? offer.icon,
    hint: summaryOf(table, casting),
    primary: offer.primary && casting.entry.action !== 'reaction' && !locked,
  };
}

function weaponOffers(ninja: Ninja): Offer[] {
  return Object.entries(ninja.sheet.weapons).map(([id, weapon]) => {
    const { damage, damageType = 'damage', ability, range } = weapon;
    const bonus = ninja.sheet.abilities[ability];
    const dice = diceText(`${damage}${bonus ? signed(bonus) : ''}`, variablesOf(ninja.sheet));
    return {
      id: `attack:${id}`,
      label: nameOf(id, weapon),
      group: 'Fight',
      icon: range === undefined ? 'blade' : 'throw',
      entryIcon: iconFor('weapon', nameOf(id, weapon), weapon),
      hint: hintOf(`${dice} ${damageType}`, range === undefined ? 'melee' : `${range} ft`),
      attack: true,
      verb: 'attack',
      noun: id,
      primary: isWielded(ninja, id),
      command: { type: 'attack', actor: ninja.id, weapon: id },
      inputs: [INPUTS.target, ...ATTACK_EDGE],
    };
  });
}

/** Held weapons come first, then techniques in the sheet's order. */
export function fightOffers(table: Situation, ninja: Ninja): Offer[] {
  const offers = [...weaponOffers(ninja), ...castingsOf(table, ninja).map((casting) => castingOffer(table, casting))];
  const nearest = offers.filter(({ primary }) => primary).slice(0, MOST_PRIMARY);
  return offers.map((offer) => ({ ...offer, primary: nearest.includes(offer) }));
}

/** The GM sets up a clash with any two techniques. A player is offered one when a technique comes at them. */
export function clashOffers(table: Situation, ninja: Ninja): Offer[] {
  const label = (casting: Casting): string => `${casting.name} (DC ${dcOf(table, casting)})`;
  const own = castingsOf(table, ninja)
    .filter(({ technique }) => canClash(table, technique))
    .map((casting) => ({ value: casting.id, label: label(casting) }));
  const answers = table
    .foesOf(ninja)
    .filter((foe) => !foe.isOut)
    .flatMap((foe) => castingsOf(table, foe))
    .map((one) => ({ value: { actor: one.user.id, technique: one.id }, label: `${one.user.name}: ${label(one)}` }));
  if (own.length === 0 || answers.length === 0) return [];
  const inputs: Input[] = [
    { field: 'against', label: 'Against', kind: 'choice', options: answers },
    { field: 'technique', label: 'With', kind: 'choice', options: own },
  ];
  const command = { type: 'clash', actor: ninja.id };
  return [{ id: 'clash', label: 'Clash', group: MORE, icon: 'spark', verb: 'clash', gmOnly: true, command, inputs }];
}

/** ER-3: marks a character as one who is not to be killed, or lifts the mark. */
export function markOffer({ id: actor, sheet }: Ninja): Offer {
  return {
    id: 'not-to-be-killed',
    label: sheet.notToBeKilled ? 'Allow death again' : 'Mark as not to be killed',
    group: MORE,
    icon: 'shield',
    verb: 'spare',
    command: { type: 'edit-sheet', actor, sheet: { notToBeKilled: !sheet.notToBeKilled } },
    inputs: [],
  };
}
