import {
  cellsLeft,
  type Meter,
  type Panel,
  poolMeter,
  preventedBy,
  type Stat,
  signed,
  speedOf,
  sumOf,
  titleOf,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { latestTick } from '../rules/afflictions.ts';
import { skillModifiers } from '../rules/check.ts';
import { DEFENSES, defenseModifiers } from '../rules/defense.ts';
import { dcsInWords, hidingDcs } from '../rules/hiding.ts';
import { holdOf, holdsOn, resistNumber } from '../rules/resist.ts';
import { stunOf } from '../rules/stun.ts';
import { SKILL_NAMES, SKILLS, STATS } from '../sheet.ts';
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

function statsOf(table: Situation, ninja: Ninja): Panel['stats'] {
  const { stats } = ninja.sheet;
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
    { title: 'Defense', stats: defenses },
    { title: 'Stats', stats: STATS.map((stat) => ({ label: titleOf(stat), value: signed(stats[stat]) })) },
    { title: 'Skills', stats: skillStats },
    { title: 'Allowance', stats: [{ label: 'Starting tokens', value: `${ninja.sheet.starterTokens}`, rule: 'TS-2' }] },
    ...(ninja.tally.lore ?? []).map(({ about, jutsu }) => ({
      title: `Lore: ${about}`,
      stats: jutsu.map(({ name, does }): Stat => ({ label: name, value: 'Known', detail: does, rule: 'TS-32' })),
    })),
  ];
}

export function panel(table: Situation, ninja: Ninja, { plays }: { plays: boolean }): Partial<Panel> {
  const { combat } = table;
  const isHeld = stunOf(ninja) ?? preventedBy(table, ninja, 'moving') ?? preventedBy(table, ninja, 'acting');
  const canMove = !ninja.isOut && !isHeld && (!combat || combat.turn === ninja.id);
  const cells = cellsLeft(table, ninja);
  return {
    meters: metersOf(table, ninja),
    badges: badgesOf(table, ninja, plays),
    stats: statsOf(table, ninja),
    offers: offersOf(table, ninja),
    bands: canMove && (cells > 0 || !combat) ? [{ label: 'Move', cells }] : [],
  };
}
