import {
  bonusesTo,
  cellsLeft,
  hintOf,
  intentOf,
  type Meter,
  type Offer,
  type Panel,
  pickedName,
  poolMeter,
  type Stat,
  signed,
  speedOf,
  sumOf,
  titleOf,
  toHitStat,
  usesOf,
  walkingBands,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { latestTick } from '../rules/afflictions.ts';
import { castings } from '../rules/casting.ts';
import { skillModifiers } from '../rules/check.ts';
import { DEFENSES, defenseModifiers } from '../rules/defense.ts';
import { dcsInWords, hidingDcs } from '../rules/hiding.ts';
import { holdOf, holdsOn, resistNumber } from '../rules/resist.ts';
import { stunOf } from '../rules/stun.ts';
import { SKILL_NAMES, SKILLS, STATS, statBonus } from '../sheet.ts';
import { offersOf } from './offers.ts';

function metersOf(table: Situation, ninja: Ninja): Meter[] {
  const { cp, maxCp, speed, starterTokens, tokens } = ninja.sheet;
  const meters: Meter[] = maxCp || cp ? [{ ...poolMeter(table, ninja), label: 'CP' }] : [];
  if (!table.combat) return [...meters, { label: 'Tokens', value: starterTokens + tokens, style: 'count' }];
  meters.push({ label: 'Action', value: ninja.tally.acted ? 0 : 1, max: 1, style: 'pips' });
  const feet = cellsLeft(table, ninja) * table.ruleset.unit.perCell;
  return ninja.at
    ? [...meters, { label: 'Move', value: feet, max: speedOf(table, ninja, speed), style: 'count', unit: 'ft' }]
    : meters;
}

function badgesOf(table: Situation, ninja: Ninja, plays: boolean): Panel['badges'] {
  const badges: Panel['badges'] = [];
  const dcs = hidingDcs(ninja);
  const stun = stunOf(ninja);
  if (dcs && plays) badges.push({ label: `Found by ${dcsInWords(table, dcs)}`, rule: 'TS-22' });
  for (const effect of holdsOn(ninja)) {
    const { rule, noun } = holdOf(effect);
    badges.push({
      label: `${effect === stun ? 'Resist' : `Resisting the ${noun}`} needs ${resistNumber(effect)}`,
      rule,
    });
  }
  const [poison, bleed] = [latestTick(ninja, 'poison'), latestTick(ninja, 'bleed')];
  if (poison) badges.push({ label: `Deals ${poison} less damage`, rule: 'TS-30' });
  if (bleed) badges.push({ label: `Heals ${bleed} less`, rule: 'TS-30' });
  if (table.combat && ninja.tally.stunPause && !stun) badges.push({ label: 'Cannot be stunned', rule: 'TS-17' });
  if (table.combat && ninja.tally.hid) badges.push({ label: 'Basic Hide used', rule: 'TS-21' });
  return badges;
}

/** A throw or a strike is by the stat that its offer starts with, and a jutsu by its own. */
function attackStats(table: Situation, ninja: Ninja, offers: Offer[]): Stat[] {
  const harmful = usesOf(table, castings, ninja).filter(({ technique }) => intentOf(table, technique) === 'harms');
  return offers.flatMap((offer) => {
    const chosen = offer.attack && offer.inputs.find(({ field }) => field === 'stat')?.initial;
    const own = harmful.find(({ id }) => offer.verb === 'cast' && id === offer.technique)?.entry.stat;
    const stat = STATS.find((one) => one === (chosen || own));
    return stat ? toHitStat(offer, [statBonus(ninja.sheet, stat), ...bonusesTo(table, ninja, 'attack')]) : [];
  });
}

function statsOf(table: Situation, ninja: Ninja, offers: Offer[]): Panel['stats'] {
  const { stats, level, speed, starterTokens, tokens } = ninja.sheet;
  const defenses = (['dodge', 'block'] as const).map((defense): Stat => {
    const parts = defenseModifiers(table, ninja, defense);
    return { label: DEFENSES[defense], value: signed(sumOf(parts)), parts, rule: 'TS-5' };
  });
  const skillStats = SKILLS.map(
    (skill): Stat => ({
      label: SKILL_NAMES[skill],
      value: signed(sumOf(skillModifiers(table, ninja, skill))),
      rule: 'TS-18',
      offer: `check:${skill}`,
    }),
  );
  return [
    {
      title: 'At a glance',
      stats: [
        { label: 'Level', value: `${level}`, rule: 'TS-7' },
        ...defenses,
        { label: 'Speed', value: `${speedOf(table, ninja, speed)} ft` },
        { label: 'Starting tokens', value: `${starterTokens}`, rule: 'TS-2' },
        { label: 'Earned tokens', value: `${tokens}`, rule: 'TS-2' },
      ],
    },
    { title: 'Attacks', stats: attackStats(table, ninja, offers) },
    { title: 'Stats', stats: STATS.map((stat) => ({ label: titleOf(stat), value: signed(stats[stat]) })) },
    { title: 'Skills', stats: skillStats },
    ...(ninja.tally.lore ?? []).map(({ about, jutsu }) => ({
      title: `Lore: ${about}`,
      stats: jutsu.map(({ name, does }): Stat => ({ label: name, value: 'Known', detail: does, rule: 'TS-32' })),
    })),
  ];
}

export function panel(table: Situation, ninja: Ninja, { plays }: { plays: boolean }): Partial<Panel> {
  const offers = offersOf(table, ninja);
  return {
    tagline: hintOf(`Level ${ninja.sheet.level}`, pickedName(table, 'elements', ninja.sheet.element)),
    meters: metersOf(table, ninja),
    badges: badgesOf(table, ninja, plays),
    stats: statsOf(table, ninja, offers),
    offers,
    bands: walkingBands(table, ninja),
  };
}
