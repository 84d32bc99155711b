import {
  type Band,
  cellsLeft,
  counted,
  hintOf,
  isFreeToAct,
  type Meter,
  type Modifier,
  nameOf,
  type Panel,
  pickedName,
  poolMeter,
  type Stat,
  signed,
  sneakOffer,
  speedOf,
  sumOf,
  toHitStat,
  usesOf,
} from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../entries.ts';
import type { Ninja, Situation } from '../game.ts';
import { lacks, modifierOf } from '../rules/abilities.ts';
import { actionDice, hasSpentPoint } from '../rules/action-points.ts';
import { attackParts, defenseOf, defenseParts } from '../rules/attack.ts';
import { damagedAbilities } from '../rules/drain.ts';
import { isWellKnown } from '../rules/influences.ts';
import { GEAR, JUTSU, TALENTS } from '../rules/kinds.ts';
import { isImmobile, strideLeft } from '../rules/move.ts';
import { saveParts } from '../rules/saves.ts';
import { type KnownSkill, skillParts, skillsOf } from '../rules/skills.ts';
import { hideParts } from '../rules/stealth.ts';
import { hasAttackAction, initiativeParts } from '../rules/turn.ts';
import { checkOffers } from './check-offers.ts';
import { fightOffers, otherOffers } from './offers.ts';
import { masterOffers } from './table-panel.ts';

function statOf(label: string, parts: Modifier[], rule: string, offer?: string): Stat {
  return { label, value: signed(sumOf(parts)), parts, rule, offer };
}

function statsOf(table: Situation, ninja: Ninja, skills: KnownSkill[]): Panel['stats'] {
  const { sheet } = ninja;
  const fame = isWellKnown(ninja) ? 'well known' : undefined;
  const numbers: Stat[] = [
    { label: 'Defense', value: `${defenseOf(table, ninja)}`, parts: defenseParts(table, ninja), rule: 'NW-29' },
    { label: 'Base attack', value: signed(sheet.baseAttack), rule: 'NW-27' },
    statOf('Initiative', initiativeParts(table, ninja), 'NW-29'),
    { label: 'Speed', value: `${speedOf(table, ninja, sheet.speed)} ft`, rule: 'NW-30' },
    { label: 'Level', value: `${sheet.level}`, rule: 'NW-27', offer: 'level-check' },
    { label: 'Reputation', value: signed(sheet.reputation), detail: fame, rule: 'NW-26' },
    { label: 'Action point', value: '+d6', detail: `adds ${actionDice(ninja).text}`, rule: 'NW-17' },
  ];
  const abilities = ABILITIES.map((ability) => ({
    label: ABILITY_NAMES[ability],
    value: signed(modifierOf(ninja, ability)),
    detail: `${sheet.abilities[ability]}`,
    rule: 'NW-6',
    offer: `ability:${ability}`,
  }));
  const attacks = [JUTSU, TALENTS, GEAR]
    .flatMap((kind) => usesOf(table, kind, ninja))
    .flatMap(({ kind, id, name: label, entry: { attack, save } }) =>
      attack && !save ? toHitStat({ id: `${kind.noun}:${id}`, label }, attackParts(table, ninja, attack)) : [],
    );
  const saves = SAVES.map((save) => statOf(SAVE_NAMES[save], saveParts(table, ninja, save), 'NW-27', `save:${save}`));
  const trained = skills
    .filter(({ id }) => Object.hasOwn(sheet.skills, id))
    .map((skill) => statOf(skill.name, skillParts(table, ninja, skill), 'NW-27', `skill:${skill.id}`));
  return [
    { title: 'At a glance', stats: numbers },
    { title: 'Attacks', stats: attacks },
    { title: 'Abilities', stats: abilities },
    { title: 'Saves', stats: saves },
    { title: 'Skills', stats: trained },
  ].filter(({ stats }) => stats.length > 0);
}

function bandsOf(table: Situation, ninja: Ninja): Band[] {
  if (isImmobile(table, ninja)) return [];
  if (!table.combat) return [{ label: 'Move', cells: cellsLeft(table, ninja) }];
  const near = strideLeft(table, ninja, true);
  const far = strideLeft(table, ninja, false);
  return [
    ...(near > 0 ? [{ label: 'Move', cells: near }] : []),
    ...(far > near ? [{ label: 'Move with no attack', cells: far }] : []),
  ];
}

function metersOf(table: Situation, ninja: Ninja, onTurn: boolean): Meter[] {
  const { actionPoints, maxChakra } = ninja.sheet;
  const meters: Meter[] = [{ label: 'Action points', value: actionPoints, style: 'count' }];
  if (maxChakra) meters.unshift(poolMeter(table, ninja));
  if (!onTurn) return meters;
  const feet = strideLeft(table, ninja, false) * table.ruleset.unit.perCell;
  return [
    ...meters,
    { label: 'Attack', value: Number(hasAttackAction(table, ninja)), max: 1, style: 'pips' },
    { label: 'Move', value: isImmobile(table, ninja) ? 0 : feet, style: 'count', unit: 'ft' },
  ];
}

function badgesOf(table: Situation, ninja: Ninja): Panel['badges'] {
  const { abilityDamage, negativeLevels } = ninja.sheet;
  const kind = lacks(ninja, 'wis') ? { label: 'Object', rule: 'NW-13' } : { label: 'Automaton', rule: 'NW-12' };
  return [
    ...(lacks(ninja, 'wis') || lacks(ninja, 'int') ? [kind] : []),
    ...(hasSpentPoint(table, ninja) ? [{ label: 'Action point spent this round', rule: 'NW-20' }] : []),
    ...(negativeLevels ? [{ label: counted(negativeLevels, 'negative level'), rule: 'NW-35' }] : []),
    ...damagedAbilities(ninja).map((ability) => ({
      label: `${abilityDamage?.[ability]} ${ABILITY_NAMES[ability]} damage`,
      rule: 'NW-35',
    })),
  ];
}

export function panel(table: Situation, ninja: Ninja, { gm }: { gm: boolean }): Panel {
  const skills = skillsOf(table, ninja);
  const able = isFreeToAct(table, ninja);
  const onTurn = able && table.combat?.turn === ninja.id;
  const { level, class: calling, element } = ninja.sheet;
  const className = pickedName(table, 'classes', calling) ?? '';
  return {
    tagline: hintOf(`Level ${level} ${className}`.trim(), pickedName(table, 'elements', element)),
    meters: metersOf(table, ninja, onTurn),
    badges: badgesOf(table, ninja),
    stats: statsOf(table, ninja, skills),
    offers: [
      ...fightOffers(table, ninja),
      ...checkOffers(table, ninja, skills, gm),
      sneakOffer(table, ninja, 'Stealth', `Hide ${signed(sumOf(hideParts(table, ninja)))}`),
      ...otherOffers(table, ninja),
      ...(gm ? masterOffers(table, ninja) : []),
    ],
    bands: onTurn || (able && !table.combat) ? bandsOf(table, ninja) : [],
    rings: Object.entries(onTurn ? ninja.sheet.weapons : {}).flatMap(([id, weapon]) =>
      weapon.kind !== 'melee' && weapon.range ? [{ label: nameOf(id, weapon), cells: table.cells(weapon.range) }] : [],
    ),
  };
}
