import { cellsInAMove, defineRuleset } from '../../engine/kit.ts';
import { compendium } from './compendium.ts';
import { FEET_PER_CELL, TERMS } from './entries.ts';
import type { NarutoWars } from './game.ts';
import { houseRules } from './house-rules.ts';
import { form } from './panel/form.ts';
import { panel } from './panel/panel.ts';
import { tablePanel } from './panel/table-panel.ts';
import { policy } from './policy.ts';
import { revisions } from './revisions.ts';
import { rules } from './rule-texts.ts';
import { isImmune, modifiersOf, variablesOf, withoutForce } from './rules/abilities.ts';
import { ACTION_POINT } from './rules/action-points.ts';
import { attack, defenseOf } from './rules/attack.ts';
import { belongings, shop } from './rules/belongings.ts';
import { check } from './rules/check.ts';
import { athletics } from './rules/climb.ts';
import { conditions, followed, incapacity } from './rules/conditions.ts';
import { dealDamage, LEAST_ROLL } from './rules/damage.ts';
import { changeAbility, damagedAbilities, energyDrain, restsWhileUnable } from './rules/drain.ts';
import { hooks } from './rules/hooks.ts';
import { carried, isWellKnown } from './rules/influences.ts';
import { useFeature, useGear, useJutsu } from './rules/jutsu.ts';
import { advancement, levelUp } from './rules/level-up.ts';
import { move } from './rules/move.ts';
import { startingNumbers } from './rules/new-character.ts';
import { reputation } from './rules/reputation.ts';
import { saveAgain } from './rules/saves.ts';
import { scrutiny, sneak, stealth } from './rules/stealth.ts';
import { initiativeParts } from './rules/turn.ts';
import { sheetSchema } from './sheet.ts';
import { checks, rulings } from './talk-checks.ts';

export const narutoWars = defineRuleset<NarutoWars>({
  id: 'naruto-wars',
  name: 'Naruto Wars',
  summary: 'A d20 game of missions, with action points spent after the die is seen and reputations that go before you.',
  terms: { gm: 'Ninja Master', turn: 'turn', hp: 'hit points' },
  unit: { name: 'feet', short: 'ft', perCell: FEET_PER_CELL },
  rules,
  houseRules,
  decisions: { [ACTION_POINT]: { label: 'Action points', standing: [{ value: false, label: 'Never ask' }] } },
  conditions,
  sheet: sheetSchema,
  form,
  bookkeeping: ['classRow'],
  defaultHp: 10,
  startingNumbers,
  derive: (table, ninja) => ({
    modifiers: modifiersOf(ninja),
    defense: defenseOf(table, ninja),
    wellKnown: isWellKnown(ninja),
  }),
  variables: variablesOf,
  followed,
  incapacity,
  initiative: {
    label: 'Initiative',
    rule: 'NW-29',
    dice: '1d20',
    modifiers: (ninja, table) => initiativeParts(table, ninja),
  },
  walkingMove: cellsInAMove,
  hasRunning: true,
  leastRoll: LEAST_ROLL,
  damage: dealDamage,
  pool: { name: TERMS.pool, field: 'chakra', maxField: 'maxChakra', rule: 'NW-34' },
  bonusTargets: TERMS.bonusTargets,
  damageTypes: TERMS.damageTypes,
  saveAgain,
  carried,
  isImmune,
  cannotOpen: withoutForce,
  restGives: (ninja) => (damagedAbilities(ninja).length > 0 ? 'mends ability damage' : undefined),
  restsWhileUnable,
  athletics,
  hooks,
  checks,
  rulings,
  actions: [check, sneak, attack, move, useFeature, useJutsu, useGear, changeAbility, energyDrain, levelUp, reputation],
  // NW-33: the disabled can still act, and a hold wears off.
  isBeaten: (ninja) => ninja.hp < 0 || ninja.isOut || ninja.has('helpless'),
  policy,
  panel,
  tablePanel,
  scrutiny,
  stealth,
  opinions: 'recognisedBy',
  notCopied: { actionPoints: 0 },
  compendium,
  revisions,
  belongings,
  shop,
  advancement,
});
