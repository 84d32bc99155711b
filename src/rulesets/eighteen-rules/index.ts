import { bonusesTo, cellsInAMove, DEFAULT_ANSWER, DOWN_AT_ZERO, defineRuleset } from '../../engine/kit.ts';
import { compendium } from './compendium.ts';
import type { EighteenRules } from './game.ts';
import { houseRules } from './house-rules.ts';
import { form } from './panel/form.ts';
import { panel } from './panel/panel.ts';
import { tablePanel } from './panel/table-panel.ts';
import { policy } from './policy.ts';
import { revisions } from './revisions.ts';
import { rules } from './rule-texts.ts';
import { attack } from './rules/attack.ts';
import { belongings } from './rules/belongings.ts';
import { castingsOf, dcOf } from './rules/casting.ts';
import { check } from './rules/check.ts';
import { clash, STRONGEST } from './rules/clash.ts';
import { athletics } from './rules/climb.ts';
import { admits, conditions, saveAgain } from './rules/conditions.ts';
import { abilityModifier } from './rules/d20.ts';
import { takeDamage } from './rules/damage.ts';
import { equip } from './rules/hands.ts';
import { OWN_LOW_DICE, RULINGS, WHEN_TO_ASK } from './rules/inspiration.ts';
import { items, useItem } from './rules/items.ts';
import { move, provoke } from './rules/move.ts';
import { advancement } from './rules/rank.ts';
import { reward } from './rules/reward.ts';
import { buy, shop } from './rules/shop.ts';
import { scrutiny, sneak, stealth } from './rules/stealth.ts';
import { useTechnique } from './rules/technique.ts';
import { refresh } from './rules/turn.ts';
import { BONUS_TARGETS, DAMAGE_TYPES, sheetSchema, variablesOf } from './sheet.ts';
import { checks, rulings } from './talk-checks.ts';

export const eighteenRules = defineRuleset<EighteenRules>({
  id: 'eighteen-rules',
  name: 'Eighteen Rules',
  summary: 'A d20 game of ninja techniques: cones that catch allies, clashes, and pushes that pass from body to body.',
  terms: { gm: 'GM', turn: 'turn', hp: 'hit points' },
  unit: { name: 'feet', short: 'ft', perCell: 5 },
  rules,
  houseRules,
  decisions: {
    inspiration: { label: 'Spending Inspiration', standing: WHEN_TO_ASK, usual: OWN_LOW_DICE },
    'inspiration-ruling': { label: 'When several spend Inspiration', standing: RULINGS },
    clash: {
      label: 'Clashing',
      standing: [
        { value: STRONGEST, label: 'Always, with my highest DC' },
        { value: false, label: 'Never' },
      ],
    },
    'opportunity-attack': {
      label: 'Opportunity attacks',
      standing: [
        { value: true, label: 'Always attack' },
        { value: false, label: 'Never' },
      ],
    },
    'collision-save': {
      label: 'When someone is pushed into me',
      standing: [{ value: DEFAULT_ANSWER, label: 'Always my better save' }],
    },
  },
  conditions,
  sheet: sheetSchema,
  form,
  preferences: ['notToBeKilled'],
  defaultHp: 10,
  derive: (table, ninja) => ({
    techniqueDcs: Object.fromEntries(castingsOf(table, ninja).map((casting) => [casting.id, dcOf(table, casting)])),
  }),
  variables: (ninja) => variablesOf(ninja.sheet),
  followed: DOWN_AT_ZERO,
  initiative: {
    label: 'Initiative',
    rule: 'ER-1',
    dice: '1d20',
    modifiers: (ninja, table) => [abilityModifier(ninja, 'dex'), ...bonusesTo(table, ninja, 'initiative')],
  },
  walkingMove: cellsInAMove,
  leastRoll: 0,
  damage: takeDamage,
  damageTypes: DAMAGE_TYPES,
  pool: { name: 'chakra', field: 'chakra', maxField: 'maxChakra', rule: 'ER-22' },
  bonusTargets: BONUS_TARGETS,
  admits,
  saveAgain,
  athletics,
  hooks: { joinCombat: refresh, turnStart: refresh, leaveCombat: refresh, leaving: provoke },
  checks,
  rulings,
  actions: [check, sneak, attack, useTechnique, clash, move, equip, useItem, buy, reward],
  policy,
  panel,
  tablePanel,
  scrutiny,
  stealth,
  notCopied: { inspiration: 0 },
  compendium,
  revisions,
  belongings,
  shop,
  advancement,
  carried: (table, character) => items.carried(table, character),
});
