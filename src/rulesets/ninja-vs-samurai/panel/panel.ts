import {
  type Band,
  HIDDEN,
  isFreeToMove,
  type Meter,
  type Offer,
  type Panel,
  pickedName,
  poolMeter,
  type Stat,
  toHitStat,
} from '../../../engine/kit.ts';
import type { Situation, Warrior } from '../game.ts';
import { bonus, throwingRange, yardsPerTurn } from '../rules/attributes.ts';
import { burdenOf, loadOf } from '../rules/burden.ts';
import { CLIMBING, UNDERWATER } from '../rules/conditions.ts';
import { climbOf } from '../rules/heights.ts';
import { items } from '../rules/items.ts';
import { strideOf } from '../rules/move.ts';
import { reactionsLeft } from '../rules/reactions.ts';
import { staminaLeft } from '../rules/stamina.ts';
import { stealthModifiers } from '../rules/stealth.ts';
import { attackModifiers, hasSneakAttack, SNEAK_ATTACK } from '../rules/strike.ts';
import { isLed, paceOf, partyOf } from '../rules/travel.ts';
import { BREATH, breathLeft, fullBreath, furthestSwim } from '../rules/water.ts';
import { ATTRIBUTES, type Attribute } from '../sheet.ts';
import { offersOf } from './offers.ts';

/** More pips or bands than this cannot be told apart. */
const MOST_DRAWN = 12;

function pool(label: string, value: number, max: number): Meter {
  return { label, value, max, style: max > MOST_DRAWN ? 'bar' : 'pips' };
}

function metersOf(table: Situation, warrior: Warrior): Meter[] {
  const { attributes, ki, techniques } = warrior.sheet;
  // Nobody can attack a swimmer, so breath takes the place of the Reaction Rolls.
  const meters: Meter[] = [
    pool('Stamina', staminaLeft(table, warrior), attributes.stamina),
    warrior.has(UNDERWATER)
      ? { label: 'Breath', value: breathLeft(warrior), max: fullBreath(warrior), style: 'bar', unit: 's' }
      : pool('Reaction Rolls', reactionsLeft(table, warrior), attributes.defense),
  ];
  if (ki > 0 || Object.keys(techniques).length > 0) meters.push(poolMeter(table, warrior));
  return meters;
}

function badgesOf(table: Situation, warrior: Warrior): Panel['badges'] {
  const [burden, begun] = [burdenOf(table, warrior), climbOf(warrior)];
  return [
    ...(burden > 0 ? [{ label: `Burdened by ${burden}`, rule: 'NS-29' }] : []),
    ...(begun ? [{ label: `${begun.above} of ${begun.height} yd up`, rule: 'NS-27' }] : []),
    ...(hasSneakAttack(table, warrior) ? [{ label: `+${SNEAK_ATTACK} ready`, rule: 'NS-13' }] : []),
    ...(warrior.has(UNDERWATER) ? [{ label: 'Out of sight', rule: 'NS-14' }] : []),
    ...(isLed(table, warrior) ? [{ label: 'General Movement', rule: 'NS-5' }] : []),
  ];
}

function statsOf(table: Situation, warrior: Warrior, offers: Offer[]): Panel['stats'] {
  const { attributes, ki, armor } = warrior.sheet;
  const links: Record<Attribute, Partial<Stat>> = {
    carry: { rule: 'NS-29' },
    beauty: { rule: 'NS-26', offer: 'persuade' },
    movement: { rule: 'NS-6', offer: 'move' },
    awareness: { rule: 'NS-11', offer: 'awareness-test' },
    defense: { rule: 'NS-22' },
    strength: { rule: 'NS-24' },
    stamina: { rule: 'NS-1' },
    stealth: {
      rule: 'NS-11',
      offer: warrior.has(UNDERWATER) ? 'surface' : 'sneak',
      parts: stealthModifiers(table, warrior),
    },
  };
  // An offer's hint has the bonus only when there is one.
  const attacks = offers
    .filter(({ attack, hint }) => attack && !hint?.includes('to hit'))
    .map((offer) => toHitStat(offer, attackModifiers(table, warrior)));
  const throwing = [bonus(warrior, 'strength'), bonus(warrior, 'awareness')];
  return [
    {
      title: 'Attributes',
      stats: [
        { label: 'Health', value: `${warrior.maxHp}`, detail: 'Knocked out at 10', rule: 'NS-25' },
        ...ATTRIBUTES.map(({ id, label, help }) => ({ label, value: `${attributes[id]}`, detail: help, ...links[id] })),
      ],
    },
    {
      title: 'In play',
      stats: [
        { label: 'Throwing Range', value: `${throwingRange(warrior)} yd`, parts: throwing, rule: 'NS-3' },
        {
          label: 'Walk in a melee',
          value: `${yardsPerTurn(table, warrior)} yd`,
          detail: 'Movement × Stamina',
          rule: 'NS-6',
        },
        {
          label: 'Load',
          value: `${loadOf(table, warrior)} of ${attributes.carry}`,
          detail: 'Weight carried',
          rule: 'NS-29',
        },
        { label: 'Breath', value: `${breathLeft(warrior)} s`, rule: 'NS-14', offer: 'swim' },
        { label: 'Ki', value: `${ki}`, rule: 'NS-4' },
        { label: 'Armour', value: `${armor}`, rule: 'NS-24' },
      ],
    },
    { title: 'Attacks', stats: attacks },
  ];
}

function gaitBands(table: Situation, warrior: Warrior, run: boolean): Band[] {
  const { each, once } = strideOf(table, warrior, run);
  const left = staminaLeft(table, warrior);
  return Array.from({ length: Math.min(left, MOST_DRAWN) }, (_, index) => {
    const stamina = index === MOST_DRAWN - 1 ? left : index + 1;
    const band = { label: `${run ? 'Run' : 'Walk'}, ${stamina} Stamina`, cells: each * stamina + once };
    return run ? { ...band, fields: { run } } : band;
  });
}

/** NS-6, NS-7: each cell is reached for the least Stamina, but the hidden run only where they cannot walk. */
function bandsOf(table: Situation, warrior: Warrior, gm: boolean): Band[] {
  const { combat } = table;
  if (
    !isFreeToMove(table, warrior) ||
    warrior.has(CLIMBING) ||
    (combat && combat.turn !== warrior.id) ||
    (isLed(table, warrior) && !gm)
  )
    return [];
  if (warrior.has(UNDERWATER)) {
    const able = breathLeft(warrior) >= BREATH && staminaLeft(table, warrior) === warrior.sheet.attributes.stamina;
    const sure = { label: `Swim, ${BREATH} s of breath`, cells: yardsPerTurn(table, warrior), byWater: true };
    const lucky = { label: 'Swim, if a d4 allows', cells: furthestSwim(table, warrior), byWater: true };
    if (!able) return [];
    return lucky.cells > sure.cells ? [sure, lucky] : [sure];
  }
  if (isLed(table, warrior)) return [{ label: 'Lead the group', cells: paceOf(table, partyOf(table)), binding: true }];
  // C-4: outside combat a move has no limit to draw.
  if (!combat) return [];
  const walks = gaitBands(table, warrior, false);
  const runs = gaitBands(table, warrior, true);
  const inOrder = warrior.has(HIDDEN) ? [...walks, ...runs] : walks.flatMap((walk, i) => [walk, runs[i] ?? walk]);
  return inOrder.filter(({ cells }, i) => cells > 0 && inOrder.slice(0, i).every((nearer) => nearer.cells < cells));
}

export function panel(table: Situation, warrior: Warrior, { gm }: { gm: boolean }): Panel {
  // The ring would only clutter the map until a throw is likely.
  const range = table.combat || warrior.has(HIDDEN) ? throwingRange(warrior) : 0;
  const offers = [...offersOf(table, warrior), ...items.offers(table, warrior, 'Other')];
  return {
    tagline: pickedName(table, 'elements', warrior.sheet.element),
    meters: metersOf(table, warrior),
    badges: badgesOf(table, warrior),
    stats: statsOf(table, warrior, offers),
    offers,
    bands: bandsOf(table, warrior, gm),
    rings: range > 0 ? [{ label: 'Throwing Range', cells: range }] : [],
  };
}
