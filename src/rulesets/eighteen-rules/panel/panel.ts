import {
  bonusesTo,
  cellsLeft,
  hintOf,
  intentOf,
  type Meter,
  MORE,
  modifier,
  moveOffer,
  nameOf,
  type Panel,
  pickedName,
  poolMeter,
  restOffers,
  type Stat,
  signed,
  sneakOffer,
  speedOf,
  titleOf,
  toHitStat,
  walkingBands,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { weaponParts, wieldedBy } from '../rules/attack.ts';
import { attackParts, castingsOf, dcOf } from '../rules/casting.ts';
import { acOf } from '../rules/d20.ts';
import { itemName } from '../rules/hands.ts';
import { items } from '../rules/items.ts';
import { ABILITIES, ABILITY_NAMES } from '../sheet.ts';
import { ATTACK_EDGE, checkOffers } from './check-offers.ts';
import { handOffers, shopOffers } from './gear-offers.ts';
import { clashOffers, fightOffers, markOffer } from './offers.ts';
import { rewardOffers } from './table-panel.ts';

function metersOf(table: Situation, ninja: Ninja): Meter[] {
  const { sheet, tally } = ninja;
  const pools: Meter[] = sheet.maxChakra || sheet.chakra ? [poolMeter(table, ninja)] : [];
  if (sheet.inspiration > 0 || table.playerOf(ninja.id) !== undefined)
    pools.push({ label: 'Inspiration', value: sheet.inspiration, style: 'count' });
  if (!table.combat) return [...pools, { label: 'Ryo', value: sheet.ryo, style: 'count' }];
  const pips = (['main', 'minor', 'reaction'] as const).map(
    (slot): Meter => ({ label: titleOf(slot), value: tally[slot] ? 0 : 1, max: 1, style: 'pips' }),
  );
  const feet = cellsLeft(table, ninja) * table.ruleset.unit.perCell;
  return [
    ...pips,
    { label: 'Move', value: feet, max: speedOf(table, ninja, sheet.speed), style: 'bar', unit: 'ft' },
    ...pools,
  ];
}

function handsOf(table: Situation, ninja: Ninja): string {
  const [first, second] = ninja.sheet.holding.map((id) => itemName(table, ninja, id));
  if (first === second) return `${first} in both hands`;
  return second === undefined ? `${first} in one hand` : `${first} and ${second} in hand`;
}

function statsOf(table: Situation, ninja: Ninja): Panel['stats'] {
  const { sheet } = ninja;
  const guards = bonusesTo(table, ninja, 'defense');
  const basics: Stat[] = [
    { label: 'Rank', value: titleOf(sheet.rank), rule: 'ER-17' },
    {
      label: 'AC',
      value: `${acOf(table, ninja)}`,
      parts: guards.length > 0 ? [modifier('AC', sheet.ac), ...guards] : undefined,
      rule: 'ER-15',
    },
    { label: 'Technique bonus', value: signed(sheet.techniqueBonus), rule: 'ER-12' },
    { label: 'Proficiency', value: signed(sheet.proficiency), rule: 'ER-12' },
    { label: 'Speed', value: `${speedOf(table, ninja, sheet.speed)} ft`, rule: 'ER-19' },
  ];
  const abilities = ABILITIES.map((id) => ({
    label: ABILITY_NAMES[id],
    value: signed(sheet.abilities[id]),
    offer: `check:${id}`,
  }));
  const always = bonusesTo(table, ninja, 'attack');
  const weapons = Object.entries(sheet.weapons).map(([id, weapon]) =>
    toHitStat({ id: `attack:${id}`, label: nameOf(id, weapon) }, [...weaponParts(ninja, weapon), ...always]),
  );
  const techniques = castingsOf(table, ninja).map((casting): Stat => {
    const stat = toHitStat({ id: `technique:${casting.id}`, label: casting.name }, [
      ...attackParts(table, casting),
      ...always,
    ]);
    if (intentOf(table, casting.technique) === 'helps')
      return { label: stat.label, value: 'No roll', offer: stat.offer };
    return { ...stat, value: hintOf(stat.value, `DC ${dcOf(table, casting)}`), rule: 'ER-12' };
  });
  const skills = checkOffers(table, ninja)
    .filter(({ command, noun = '' }) => command.skill !== undefined && Object.hasOwn(sheet.skills, noun))
    .map(({ id, label, hint = '' }) => ({ label, value: hint, offer: id }));
  return [
    { title: 'Training', stats: basics },
    { title: 'Abilities', stats: abilities },
    { title: 'Attacks', stats: [...weapons, ...techniques] },
    { title: 'Skills', stats: skills },
  ].filter(({ stats }) => stats.length > 0);
}

export function panel(table: Situation, ninja: Ninja, { gm }: { gm: boolean }): Panel {
  const spared = ninja.sheet.notToBeKilled ? [{ label: 'Not to be killed', rule: 'ER-3' }] : [];
  return {
    tagline: hintOf(titleOf(ninja.sheet.rank), pickedName(table, 'elements', ninja.sheet.element)),
    meters: metersOf(table, ninja),
    badges: [...(ninja.sheet.holding.length > 0 ? [{ label: handsOf(table, ninja), rule: 'ER-14' }] : []), ...spared],
    stats: statsOf(table, ninja),
    offers: [
      ...fightOffers(table, ninja),
      ...(gm ? clashOffers(table, ninja) : []),
      ...items.offers(table, ninja, 'Fight', ATTACK_EDGE),
      ...handOffers(table, ninja),
      ...checkOffers(table, ninja),
      sneakOffer(table, ninja, 'Stealth', 'Stealth against Perception'),
      ...(table.combat ? [] : shopOffers(table, ninja)),
      moveOffer(ninja.id, MORE),
      ...restOffers(table, ninja, MORE),
      markOffer(ninja),
      ...(gm ? rewardOffers(table, ninja) : []),
    ],
    bands: walkingBands(table, ninja),
    rings: wieldedBy(ninja)
      .flatMap(({ name, weapon }) => (weapon.range ? [{ label: name, cells: table.cells(weapon.range) }] : []))
      .slice(0, 1),
  };
}
