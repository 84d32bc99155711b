import { z } from 'zod';
import { bonusesTo, defineRuleset, field, formOf } from '../../engine/kit.ts';
import { compendium } from './compendium.ts';
import type { NinjaVsSamurai } from './game.ts';
import { houseRules } from './house-rules.ts';
import { form } from './panel/form.ts';
import { panel } from './panel/panel.ts';
import { tablePanel } from './panel/table-panel.ts';
import { policy } from './policy.ts';
import { revisions } from './revisions.ts';
import { rules } from './rule-texts.ts';
import { fearOfGoing, stand } from './rules/afflictions.ts';
import { athletics } from './rules/athletics.ts';
import { attack, strikeBlind } from './rules/attack.ts';
import { movementOf, rollCharacter, throwingRange, variablesOf, yardsPerTurn } from './rules/attributes.ts';
import { advancement, belongings, shop } from './rules/belongings.ts';
import { conditions, followed, KNOCKED_OUT_AT, UNDERWATER } from './rules/conditions.ts';
import { wound } from './rules/damage.ts';
import { admitFire, beatAtFlames, setAlight } from './rules/fire.ts';
import { grab, loseGrip, release, struggle } from './rules/grab.ts';
import { leaveWallIfMoved } from './rules/heights.ts';
import { items, useItem } from './rules/items.ts';
import { breakOpen, pickLock, unlock } from './rules/locks.ts';
import { move } from './rules/move.ts';
import { climb, jump, takeFall } from './rules/obstacles.ts';
import { persuade } from './rules/persuasion.ts';
import { reactionsLeft, refillReactions, saveAgain } from './rules/reactions.ts';
import { restGives, sleep } from './rules/rest.ts';
import { settle } from './rules/settle.ts';
import { act, freeMove, freshMelee, staminaLeft } from './rules/stamina.ts';
import { awarenessTest, scrutiny, sneak, stealth, testAgain } from './rules/stealth.ts';
import { useTechnique } from './rules/technique.ts';
import { toss } from './rules/throwing.ts';
import { switchMovement, travel } from './rules/travel.ts';
import {
  breathLeft,
  comeUpToSpeak,
  leaveWater,
  lurk,
  stayUnder,
  stayUnderIdle,
  surface,
  swim,
  tidyWater,
} from './rules/water.ts';
import { BONUS_TARGETS, DAMAGE_TYPES, lockedThingSchema, sheetSchema } from './sheet.ts';
import { checks } from './talk-checks.ts';

export const ninjaVsSamurai = defineRuleset<NinjaVsSamurai>({
  id: 'ninja-vs-samurai',
  name: 'Ninja vs. Samurai',
  summary: 'A d6 game of infiltration: swim the moat, slip past the guards, pick the lock and strike unseen.',
  terms: { gm: 'GM', turn: 'melee', hp: 'Health' },
  unit: { name: 'yards', short: 'yd', perCell: 1 },
  rules,
  houseRules,
  conditions,
  decisions: {
    react: {
      label: 'Reaction Rolls',
      standing: [
        { value: true, label: 'Always react' },
        { value: false, label: 'Never react' },
      ],
    },
    climbable: { label: 'Climbing walls', standing: [{ value: true, label: 'Any wall can be climbed' }] },
  },

  sheet: sheetSchema,
  form,
  rollUp: rollCharacter.type,
  defaultHp: 110,
  dropsAt: KNOCKED_OUT_AT,
  derive: (table, warrior) => ({
    throwingRange: throwingRange(warrior),
    yardsPerTurn: yardsPerTurn(table, warrior),
    staminaLeft: staminaLeft(table, warrior),
    reactionsLeft: reactionsLeft(table, warrior),
    breath: breathLeft(warrior),
  }),
  variables: variablesOf,
  followed,

  initiative: {
    label: 'Control Roll',
    rule: 'NS-21',
    dice: '1d12',
    modifiers: (warrior, table) => bonusesTo(table, warrior, 'initiative'),
    eachRound: true,
  },
  walkingMove: movementOf,
  hasRunning: true,
  movesInOwnTime: (warrior) => warrior.has(UNDERWATER),
  leastRoll: 0,
  damage: wound,
  damageTypes: DAMAGE_TYPES,
  pool: { name: 'Ki', field: 'ki', maxField: 'maxKi', rule: 'NS-4' },
  bonusTargets: BONUS_TARGETS,
  saveAgain,
  admits: admitFire,
  cannotStep: (table, warrior, to) => fearOfGoing(table, warrior, [to]),
  restGives,
  athletics,
  lastingTally: { rolledUp: z.boolean(), breathSpent: z.number().min(0), thrown: z.array(field.id) },
  hooks: {
    joinCombat: (_play, warrior) => freshMelee(warrior),
    roundStart(play) {
      refillReactions(play);
      stayUnderIdle(play);
    },
    turnStart(play, warrior) {
      freshMelee(warrior);
      testAgain(play, warrior);
    },
    turnEnd: stayUnder,
    roundPasses(play, warrior) {
      // Surfacing is this round's test.
      if (!stayUnder(play, warrior)) testAgain(play, warrior);
    },
    tick: beatAtFlames,
    effectGiven: setAlight,
    effectEnd(play, warrior, effect) {
      tidyWater(warrior);
      loseGrip(play, warrior, effect);
    },
    rested: sleep,
    settle,
    sceneEnd: (_play, warrior) => tidyWater(warrior),
    moved(play, warrior, how) {
      leaveWater(play, warrior, how);
      leaveWallIfMoved(play, warrior, how);
    },
    spoke: comeUpToSpeak,
    tidy: tidyWater,
  },
  checks,
  actions: [
    ...[attack, useTechnique, useItem, persuade, freeMove, act, rollCharacter],
    ...[grab, struggle, release, toss, strikeBlind],
    ...[move, jump, climb, takeFall, stand, travel, switchMovement],
    ...[sneak, awarenessTest, swim, lurk, surface],
    ...[unlock, pickLock, breakOpen],
  ],

  policy,
  panel,
  tablePanel,
  scrutiny,
  stealth,
  compendium,
  revisions,
  belongings,
  shop,
  advancement,
  carried: (table, character) => items.carried(table, character),
  objects: { schema: lockedThingSchema, fields: formOf(lockedThingSchema), shown: ({ lock, key }) => ({ lock, key }) },
});
