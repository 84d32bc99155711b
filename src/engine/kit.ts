// All that a ruleset is written with.

export { expressionOf } from './base/expressions.ts';
export { field } from './base/fields.ts';
export { iconFor } from './base/icon-for.ts';
export { type Fields, type Json, lookup } from './base/json.ts';
export { nameOf, titleOf } from './base/names.ts';
export { counted, signed } from './base/numbers-in-words.ts';
export { parseFields } from './base/parse-fields.ts';
export { forbid, invalid, invalidField, refuse } from './base/refusal.ts';
export { purchase, shopper, wareOnSale, waresOnSale } from './between/shop.ts';
export { earlierOpinion, noteRecognition } from './campaign/recognition.ts';
export { ownEntry, tellManual } from './compendium/carried.ts';
export { belongingsOf, byItem, entryOf, gain, lose, thingNamed, thingText } from './compendium/inventory.ts';
export { leaveToGm, roundsOf } from './effects/apply.ts';
export { leaveCloud } from './effects/board/zone.ts';
export { checkTechnique, checkTraits } from './effects/checks.ts';
export { counters } from './effects/counter.ts';
export { defineRuleset } from './effects/define.ts';
export { describeTechnique, describeTraits } from './effects/describe.ts';
export { intentOf, isDrain } from './effects/intent.ts';
export { checkItem, describeItem, Items, itemFields } from './effects/items.ts';
export { soundTechnique } from './effects/noise.ts';
export { restOffers, techniqueHint, techniqueOffer } from './effects/offers.ts';
export { obstaclesTo, payFor } from './effects/paying.ts';
export {
  type Hit,
  type Meaning,
  performTechnique,
  sketchTechnique,
  strikeArea,
  takeEffect,
} from './effects/pipeline.ts';
export { poolMeter } from './effects/pool.ts';
export { showTechnique } from './effects/spectacles.ts';
export { type Aim, chooseTargets } from './effects/targeting.ts';
export { techniqueAction } from './effects/technique-action.ts';
export { findUse, type Obstacle, type Source, sourceOf, type TechniqueKind, type Use, usesOf } from './effects/use.ts';
export { type Technique, type Terms, vocabulary } from './effects/vocabulary.ts';
export { performAttack, requireTarget } from './effects/weapon-attack.ts';
export { isGuard } from './guards/duty.ts';
export { boardOf, canSwim, isWater, waterOf } from './map/layout.ts';
export { perceives } from './perception/perceive.ts';
export { HIDDEN } from './perception/sees.ts';
export { isBarrier } from './rules/barriers.ts';
export { looseBelongings, pickOwn, pickUp, searchFallen, spareBelongings } from './rules/belongings.ts';
export { addEffect, endEffectsOn, removeEffect } from './rules/effects.ts';
export { conditionsTold } from './rules/giving-conditions.ts';
export { DOWN_AT_ZERO, heal, hurt, watchConditions } from './rules/health.ts';
export { d20Athletics } from './rules/moving/d20-athletics.ts';
export { ascentOf, crossingTo, fallFrom } from './rules/moving/heights.ts';
export { followRoute, place, planRoute, type Route } from './rules/moving/movement.ts';
export { cellsInAMove, cellsLeft, cellsToSpare, moveAction, walk, walkingBands } from './rules/moving/walking.ts';
export { canTouch, objectAtHand, openObject } from './rules/objects.ts';
export { layDown } from './rules/piles.ts';
export { type DamageKind, FELT, feelAny, harm, resistanceOf } from './rules/resistance.ts';
export { freePlacesNear, hasRoomAt, occupantsOf, othersAt, requireFit } from './rules/room.ts';
export {
  noteWatches,
  rollWatchers,
  SNEAKED,
  sneakAction,
  sneakingFields,
  sneakOffer,
  spotted,
  testUnasked,
  tryUnseen,
} from './rules/sneaking/contest.ts';
export { DISGUISED, GUISE_INPUTS, guiseFields, matchLooks, wearDisguise } from './rules/sneaking/disguise.ts';
export {
  canNotice,
  hide,
  isAwareOf,
  listeners,
  onlookers,
  requireInView,
  reveal,
  watchersOf,
} from './rules/sneaking/hiding.ts';
export { alertGuards, makeNoise, noteWalk, soundAttack, soundRun } from './rules/sneaking/noise.ts';
export { SNEAKING_INPUTS, stepsInWords, type Tick, ticksFor, type Watch, watchesOn } from './rules/sneaking/steps.ts';
export {
  bodyOf,
  caughtIn,
  cellOf,
  distanceBetween,
  type Range,
  requireRange,
  requireRangeTo,
} from './rules/space.ts';
export { keeperFor } from './rules/summons.ts';
export {
  onLoneTarget,
  reachOfSpread,
  senderSeesAny,
  targetFields,
  targetIds,
} from './rules/targets.ts';
export { hazardOf, layTrap, trapsOf } from './rules/traps.ts';
export { meetZones } from './rules/zones.ts';
export type { Character } from './ruleset/character.ts';
export type { Category, Outcome } from './ruleset/contract.ts';
export type * from './ruleset/description.ts';
export { carrying } from './ruleset/features/belongings.ts';
export { checksFor, type Ruling, type TalkCheck } from './ruleset/features/checks.ts';
export { choiceRule, choicesOf, titled, toggleRule } from './ruleset/forms/choices.ts';
export { formField, formOf, labelled } from './ruleset/forms/form-of.ts';
export { wording } from './ruleset/forms/wording.ts';
export type { Game } from './ruleset/game.ts';
export { modifier, sumOf, unlessZero } from './ruleset/modifiers.ts';
export { diceText, hintOf, INPUTS, MORE, moveOffer, pickedName, toHitStat } from './ruleset/offer-parts.ts';
export { perSheet, perSheetAndEffects } from './ruleset/per-sheet.ts';
export type { Play, RollOptions } from './ruleset/play.ts';
export { commandOf, type FightOption, type Move, type Policy, type Weights } from './ruleset/policy.ts';
export { DEFAULT_ANSWER } from './ruleset/question.ts';
export type { Roll } from './ruleset/roll.ts';
export { book, filled } from './ruleset/rule-text.ts';
export {
  type Advancement,
  actionsOf,
  type Belongings,
  type Hooks,
  type Ruleset,
  type Shop,
} from './ruleset/ruleset.ts';
export type { Situation } from './ruleset/situation.ts';
export {
  bonusesOf,
  bonusesTo,
  findCondition,
  type Influence,
  influenceOf,
  isFreeToAct,
  isFreeToMove,
  isFreeToReact,
  isSecretEffect,
  preventedBy,
  speedOf,
} from './ruleset/traits.ts';
export { secret, type Text, words } from './ruleset/words.ts';
export { isNewcomer, keepNewcomer } from './state/checkpoint.ts';
export type { Choice, Effect, TableObject, Thing } from './state/kinds.ts';
export { PARTY } from './state/kinds.ts';
export { memo } from './state/memo.ts';
export { byHand, described, type Revisions } from './state/revisions.ts';
export { FLED } from './state/schemas/automatic.ts';
export type { Save, Traits } from './state/schemas/effects.ts';
export type { Modifier } from './state/schemas/lines.ts';
export { d20Chance, meanFor } from './tactics/guesses.ts';
export { leftToGm, purposeOf } from './tactics/purpose.ts';
export { TechniqueOptions } from './tactics/technique-options.ts';
