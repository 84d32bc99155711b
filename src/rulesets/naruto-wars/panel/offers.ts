import {
  counted,
  diceText,
  hintOf,
  INPUTS,
  iconFor,
  MORE,
  moveOffer,
  nameOf,
  type Offer,
  restOffers,
  signed,
  sumOf,
  techniqueHint,
  techniqueOffer,
  usesOf,
} from '../../../engine/kit.ts';
import { ABILITY_NAMES, SAVE_NAMES, type Sapping, saps, type Weapon } from '../entries.ts';
import type { Ninja, Situation } from '../game.ts';
import { variablesOf } from '../rules/abilities.ts';
import { attackParts, damageParts, UNARMED } from '../rules/attack.ts';
import { saveDcOf } from '../rules/hit.ts';
import { type ArtUse, GEAR, JUTSU, TALENTS } from '../rules/kinds.ts';

function sapHint(ninja: Ninja, { abilityDamage: sap, energyDrain }: Sapping): string {
  return hintOf(
    sap && `${diceText(sap.amount, variablesOf(ninja))} ${ABILITY_NAMES[sap.ability]}`,
    energyDrain && counted(energyDrain, 'negative level'),
  );
}

function attackOffer(table: Situation, ninja: Ninja, id: string | undefined, weapon: Weapon): Offer {
  const label = nameOf(id ?? '', weapon);
  const added = sumOf(damageParts(table, ninja, weapon.kind));
  const extra = weapon.extra ? ` and ${weapon.extra}` : '';
  const damage = diceText(`${weapon.damage}${added ? signed(added) : ''}${extra}`, variablesOf(ninja));
  return {
    id: id === undefined ? 'unarmed' : `attack:${id}`,
    label,
    group: 'Fight',
    icon: id === undefined ? 'fist' : weapon.kind === 'melee' ? 'blade' : 'throw',
    entryIcon: id === undefined ? 'fist' : iconFor('weapon', label, weapon),
    hint: hintOf(`${signed(sumOf(attackParts(table, ninja, weapon.kind)))} to hit`, damage, sapHint(ninja, weapon)),
    attack: true,
    verb: 'attack',
    noun: label.toLowerCase(),
    command: { type: 'attack', actor: ninja.id, weapon: id },
    inputs: [
      INPUTS.target,
      INPUTS.bonus,
      { field: 'multipliers', label: 'Damage multipliers', kind: 'numbers', optional: true, advanced: true },
    ],
  };
}

function artOffer(table: Situation, use: ArtUse, verb: string, price?: string): Offer {
  const { user, name, entry, technique } = use;
  const { attack, save, damage, bonus } = entry;
  // A `bonus` written as one number, with no range, reaches any distance.
  const reaching =
    typeof bonus === 'number' ? { ...use, technique: { ...technique, range: technique.range ?? Infinity } } : use;
  const resisted = save && `${SAVE_NAMES[save]} ${saveDcOf(user, entry)}`;
  return {
    ...techniqueOffer(table, reaching),
    hint: hintOf(
      price,
      techniqueHint(
        table,
        use,
        sapHint(user, entry),
        resisted,
        entry.favour && 'a favour',
        technique.restore && 'restores chakra',
      ),
    ),
    attack: Boolean(attack ?? save ?? damage) || saps(entry),
    primary: false,
    verb,
    noun: name.toLowerCase(),
  };
}

function talentOffers(table: Situation, ninja: Ninja): Offer[] {
  return usesOf(table, TALENTS, ninja).map((use) => ({
    ...artOffer(table, use, 'talent', use.entry.actionPoint ? '1 action point' : 'free'),
    ...(use.entry.favour && { inputs: [{ field: 'target', label: 'From whom', kind: 'character', among: 'others' }] }),
    icon: 'star',
  }));
}

function gearOffers(table: Situation, ninja: Ninja): Offer[] {
  return usesOf(table, GEAR, ninja).flatMap((use) => {
    const gear = ninja.sheet.gear[use.id];
    if (!gear?.consumable) return [];
    const offer = artOffer(table, use, 'use', `${gear.count} left`);
    const inputs = offer.inputs.map((input) =>
      input.kind === 'character' && !offer.attack ? { ...input, initial: ninja.id } : input,
    );
    return { ...offer, inputs };
  });
}

/** With End turn, this many fit under a phone's map. */
const MOST_PRIMARY = 4;

function leading(offers: Offer[], count: number): Offer[] {
  return offers.map((offer, index) => ({ ...offer, primary: index < count }));
}

/** Attacks, jutsu, talents and gear. */
export function fightOffers(table: Situation, ninja: Ninja): Offer[] {
  const { weapons } = ninja.sheet;
  const armed = Object.entries(weapons).map(([id, weapon]) => attackOffer(table, ninja, id, weapon));
  const attacks = Object.hasOwn(weapons, 'unarmed') ? armed : [...armed, attackOffer(table, ninja, undefined, UNARMED)];
  const known = usesOf(table, JUTSU, ninja).map((use) => artOffer(table, use, 'jutsu'));
  const aimed = known.filter(({ inputs }) => inputs.length > 0);
  const attackCount = table.combat && armed.length > 1 ? 2 : 1;
  const jutsuCount = table.combat ? Math.min(2, aimed.length) : 0;
  return [
    ...leading(attacks, attackCount),
    ...leading(aimed, jutsuCount),
    ...known.filter((offer) => !aimed.includes(offer)),
    ...leading(talentOffers(table, ninja), table.combat ? MOST_PRIMARY - attackCount - jutsuCount : 0),
    ...gearOffers(table, ninja),
  ];
}

export function otherOffers(table: Situation, ninja: Ninja): Offer[] {
  const { id: actor, sheet, at } = ninja;
  const offer = (type: string, label: string, icon: Offer['icon']): Offer => ({
    id: type,
    label,
    group: MORE,
    icon,
    verb: type,
    command: { type, actor },
    inputs: [],
  });
  return [
    ...(at ? [moveOffer(actor, MORE)] : []),
    ...restOffers(table, ninja, MORE),
    {
      ...offer('level-up', 'Gain a level', 'star'),
      hint: `to level ${sheet.level + 1}, with no choices`,
      reward: true,
      gmOnly: true,
    },
  ];
}
