import { DEFAULT_ANSWER, defineRuleset } from '../../engine/kit.ts';
import { attack } from './attack.ts';
import { castingsOf, dcOf } from './casting.ts';
import { check } from './check.ts';
import { clash, STRONGEST } from './clash.ts';
import { compendium } from './compendium.ts';
import { conditions, followed } from './conditions.ts';
import { abilityModifier } from './d20.ts';
import { takeDamage } from './damage.ts';
import { form } from './form.ts';
import type { EighteenRules } from './game.ts';
import { drop, equip } from './hands.ts';
import { houseRules } from './house-rules.ts';
import { OWN_LOW_DICE, RULINGS, WHEN_TO_ASK } from './inspiration.ts';
import { move } from './move.ts';
import { panel } from './panel.ts';
import { policy } from './policy.ts';
import { reward } from './reward.ts';
import { rules } from './rules.ts';
import { sheetSchema, variablesOf } from './sheet.ts';
import { buy } from './shop.ts';
import { tablePanel } from './table-panel.ts';
import { useTechnique } from './technique.ts';
import { refresh } from './turn.ts';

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
  defaultHp: 10,
  derive: (table, ninja) => ({
    techniqueDcs: Object.fromEntries(castingsOf(ninja).map((casting) => [casting.id, dcOf(table, casting)])),
  }),
  variables: (ninja) => variablesOf(ninja.sheet),
  followed,
  initiative: {
    label: 'Initiative',
    rule: 'ER-1',
    dice: '1d20',
    modifiers: (ninja) => [abilityModifier(ninja, 'dex')],
  },
  leastRoll: 0,
  damage: (play, target, amount, damageType) => takeDamage(play, target, amount, { damageType }, 'C-2'),
  hooks: { joinCombat: refresh, turnStart: refresh, leaveCombat: refresh },
  actions: [check, attack, useTechnique, clash, move, equip, drop, buy, reward],
  policy,
  panel,
  tablePanel,
  compendium,
});
