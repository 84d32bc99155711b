import { z } from 'zod';
import {
  bonusesTo,
  cellsInAMove,
  DEFAULT_ANSWER,
  DOWN_AT_ZERO,
  defineRuleset,
  field,
  matchLooks,
} from '../../engine/kit.ts';
import { compendium } from './compendium.ts';
import type { ToolsAndSkills } from './game.ts';
import { houseRules } from './house-rules.ts';
import { form } from './panel/form.ts';
import { lackingOffers } from './panel/offers.ts';
import { panel } from './panel/panel.ts';
import { tablePanel } from './panel/table-panel.ts';
import { policy } from './policy.ts';
import { revisions } from './revisions.ts';
import { rules } from './rule-texts.ts';
import { healingTaken } from './rules/afflictions.ts';
import { belongings } from './rules/belongings.ts';
import { check } from './rules/check.ts';
import { athletics } from './rules/climb.ts';
import { conditions, tick, wound } from './rules/conditions.ts';
import { saveAgain } from './rules/defense.ts';
import { disguise, scrutiny } from './rules/disguise.ts';
import { hideAction, search, stealth } from './rules/hiding.ts';
import { useJutsu } from './rules/jutsu.ts';
import { resist } from './rules/resist.ts';
import { buy, shop } from './rules/shop.ts';
import { strike } from './rules/strike.ts';
import { admits, isStun, pauseStuns, stunOf } from './rules/stun.ts';
import { isTrapped, setTrap, springTrap, springTrapsAt, trapRadius, trapSchema } from './rules/traps.ts';
import { endTurn, forgetBattle, move, startTurn } from './rules/turn.ts';
import { useTool } from './rules/use-tool.ts';
import { BONUS_TARGETS, DAMAGE_TYPES, sheetSchema, statBonus, variablesOf } from './sheet.ts';
import { checks } from './talk-checks.ts';

export const toolsAndSkills = defineRuleset<ToolsAndSkills>({
  id: 'tools-and-skills',
  name: 'Tools & Skills',
  summary: 'Opposed d20 fights from a role-play forum: a bag of ninja tools, traps, stuns and hiding.',
  terms: { gm: 'GM', turn: 'turn', hp: 'HP' },
  unit: { name: 'feet', short: 'ft', perCell: 5 },
  rules,
  houseRules,
  decisions: {
    defense: {
      label: 'Dodge or Block',
      standing: [
        { value: DEFAULT_ANSWER, label: 'Always the better one' },
        { value: 'dodge', label: 'Always dodge' },
        { value: 'block', label: 'Always block' },
      ],
    },
  },
  conditions,
  lacking: lackingOffers,
  secretConditions: ['disguised'],

  sheet: sheetSchema,
  form,
  defaultHp: 10,
  derive: () => ({}),
  variables: ({ sheet }) => variablesOf(sheet),
  followed: DOWN_AT_ZERO,
  incapacity: (ninja) => stunOf(ninja) && { rule: 'TS-17', message: `${ninja.name} is stunned, and can only resist.` },

  initiative: {
    label: 'Initiative',
    rule: 'TS-5',
    dice: '1d20',
    modifiers: (ninja, table) => [statBonus(ninja.sheet, 'dex'), ...bonusesTo(table, ninja, 'initiative')],
  },
  walkingMove: cellsInAMove,
  leastRoll: 0,
  damage: wound,
  healingTaken,
  pool: { name: 'CP', field: 'cp', maxField: 'maxCp', rule: 'TS-19' },
  notCopied: { starterTokens: 0 },
  lastingTally: {
    starterBought: field.byId(field.count),
    lore: z.array(z.object({ about: field.name, jutsu: z.array(z.object({ name: field.name, does: z.string() })) })),
  },
  bonusTargets: BONUS_TARGETS,
  damageTypes: DAMAGE_TYPES,
  admits,
  saveAgain,
  athletics,
  hooks: {
    joinCombat: (_play, ninja) => forgetBattle(ninja),
    leaveCombat: (_play, ninja) => forgetBattle(ninja),
    turnStart: (_play, ninja) => startTurn(ninja),
    turnEnd: (_play, ninja) => endTurn(ninja),
    tick,
    sceneEnd: (_play, ninja) => ninja.mark({ studied: undefined }),
    isTrapped,
    appeared: springTrapsAt,
    effectGiven: matchLooks,
    sheetWritten: matchLooks,
    effectEnd(play, ninja, { name }) {
      if (isStun(name)) pauseStuns(play, ninja);
    },
  },
  checks,
  actions: [buy, useTool, strike, resist, setTrap, springTrap, hideAction, search, disguise, useJutsu, check, move],

  policy,
  panel,
  tablePanel,
  scrutiny,
  stealth,
  compendium,
  revisions,
  belongings,
  shop,
  advancement: { cost: 'cp', mayLearn: (_table, { sheet }, { medical }) => !medical || sheet.skills.heal > 0 },
  trap: trapSchema,
  trapRadius,
});
