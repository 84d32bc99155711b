import { endSceneEffects, endTurnEffects, startTurnEffects } from '../effects/each-turn.ts';
import { endLapsed, skipLastings, wearLeftClouds } from '../effects/lasting.ts';
import { floorsBeyond } from '../map/exits.ts';
import { countRound } from '../notes/counters.ts';
import { forgetTests } from '../rules/sneaking/contest.ts';
import { allSummons, isSummonedByAny, lineageOf, rankSummons } from '../rules/summons.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import { sumOf } from '../ruleset/modifiers.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { type Combat, type Combatant, ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { scenesInPlay } from '../state/split-party.ts';
import { isPlayersTurn } from './who-plays.ts';

type Ranked = readonly [string, Combatant];

/** E-4: a summons shares its summoner's initiative, and comes before anyone else who ties with them. */
function compareAdded(records: Records, aId: string, bId: string): number {
  const a = lineageOf(records, aId);
  const b = lineageOf(records, bId);
  const fork = a.findIndex((order, index) => order !== b[index]);
  return fork === -1 ? a.length - b.length : (a[fork] ?? 0) - (b[fork] ?? -Infinity);
}

/** C-5: high to low, then the higher modifier, then whoever was added first. */
function compare(records: Records, [aId, a]: Ranked, [bId, b]: Ranked): number {
  return b.initiative - a.initiative || b.modifier - a.modifier || compareAdded(records, aId, bId);
}

export function turnOrder(records: Records): Ranked[] {
  return [...records.all('combatant')].sort((a, b) => compare(records, a, b));
}

/** Those in the fight, in the order they were added to the table. */
function combatants<G extends Game>(table: Situation<G>): Character<G>[] {
  return table.everyone().filter(({ id }) => table.records.get('combatant', id));
}

/** Puts a character in the order, or moves them in it. With no `given` number, initiative is rolled. */
function rank(play: Play, character: Character, given?: number): number {
  const { label, rule, dice } = play.ruleset.initiative;
  const modifiers = play.ruleset.initiative.modifiers(character, play);
  const initiative = given ?? play.roll(character, label, dice, modifiers, { rule }).total;
  const round = play.records.get('combatant', character.id)?.round ?? 0;
  play.records.put('combatant', character.id, { initiative, modifier: sumOf(modifiers), round });
  return initiative;
}

/** C-5: `fixed` takes the fighters as a ready order, with initiatives N down to 1. */
export function startCombat(play: Play, called: Character[], fixed: boolean): void {
  const fighters = called.filter((one) => !isSummonedByAny(one, called));
  play.records.put('combat', ONLY, { round: 1, fixed });
  play.title('Combat begins.', 'C-5');
  for (const [index, fighter] of fighters.entries()) rank(play, fighter, fixed ? fighters.length - index : undefined);
  for (const fighter of fighters) play.ruleset.hooks.joinCombat?.(play, fighter);
  for (const fighter of fighters) rankSummons(play, fighter);
  startRound(play, 1);
  passTurn(play);
}

/** C-6: whoever comes in above the current turn first acts next round. */
export function joinCombat(play: Play, character: Character, given?: number): number {
  const { records, combat } = play;
  const isNew = !records.get('combatant', character.id);
  const initiative = rank(play, character, given);
  if (!isNew) {
    rankSummons(play, character);
    return initiative;
  }
  const ids = turnOrder(records).map(([id]) => id);
  if (combat?.turn !== undefined && ids.indexOf(character.id) < ids.indexOf(combat.turn)) {
    records.update('combatant', character.id, { round: combat.round });
  }
  play.ruleset.hooks.joinCombat?.(play, character);
  rankSummons(play, character);
  if (combat?.turn === undefined) passTurn(play);
  return initiative;
}

export function leaveCombat(play: Play, character: Character): void {
  if (!play.records.get('combatant', character.id)) return;
  play.records.remove('combatant', character.id);
  play.ruleset.hooks.leaveCombat?.(play, character);
  passVacantTurn(play);
}

/** C-6: the turn passes on when whoever had it is no longer in the fight. */
export function passVacantTurn(play: Play): void {
  const turn = play.combat?.turn;
  if (turn === undefined || play.records.get('combatant', turn)) return;
  play.records.update('combat', ONLY, { turn: undefined });
  passTurn(play);
}

/** After every command: what can no longer be kept up ends, which may take away whoever had the turn. */
export function settle(play: Play): void {
  let summons: number;
  // A summons that vanishes may have had hold of somebody, so the game then looks again.
  do {
    summons = allSummons(play).length;
    play.ruleset.hooks.settle?.(play);
    endLapsed(play);
  } while (summons > 0 && allSummons(play).length < summons);
  passVacantTurn(play);
}

function startRound(play: Play, round: number): void {
  play.records.update('combat', ONLY, { round });
  play.tell(`Round ${round}`, { kind: 'round' });
  forgetTests(play);
  if (round > 1) {
    play.roundsPassed++;
    countRound(play);
    wearLeftClouds(play, (maker) => play.records.get('combatant', maker) !== undefined);
  }
  if (round > 1 && play.ruleset.initiative.eachRound && !play.combat?.fixed) {
    const fighters = combatants(play);
    for (const fighter of fighters) {
      if (fighter.isOut || isSummonedByAny(fighter, fighters)) continue;
      rank(play, fighter);
      rankSummons(play, fighter);
    }
  }
  play.ruleset.hooks.roundStart?.(play);
}

/** C-6: the turn belongs to a character, so the next is the best-ranked one whose turn has not come up this round. */
function nextUp(records: Records, round: number): string | undefined {
  let best: Ranked | undefined;
  for (const entry of records.all('combatant')) {
    if (entry[1].round < round && (!best || compare(records, entry, best) < 0)) best = entry;
  }
  return best?.[0];
}

/** Begins the next turn. If nobody can take one, it is nobody's turn until somebody can. */
export function passTurn(play: Play): void {
  const { records } = play;
  for (;;) {
    endLapsed(play);
    const round = play.combat?.round ?? 1;
    const id = nextUp(records, round);
    if (id === undefined) {
      if (combatants(play).every((fighter) => fighter.isOut)) break;
      startRound(play, round + 1);
      continue;
    }
    records.update('combatant', id, { round });
    const character = play.character(id);
    if (character.isOut) {
      skipLastings(play, character);
      continue;
    }
    beginTurn(play, character);
    if (!character.isOut) return;
    // What ticked has put them out of the fight, and the out are skipped.
    finishTurn(play, character);
  }
  records.update('combat', ONLY, { turn: undefined });
}

function beginTurn(play: Play, character: Character): void {
  const { round, fixed, stirred, unhurt, leads, locked } = play.combat as Combat;
  play.records.put('combat', ONLY, {
    round,
    turn: character.id,
    fixed,
    run: play.combat?.run === 'foes' && !isPlayersTurn(play, character.id) ? play.combat.run : undefined,
    locked,
    played: undefined,
    tried: undefined,
    stirred,
    unhurt,
    leads,
  } satisfies Record<keyof Combat, unknown>);
  if (character.vitals.oddDiagonal) character.setVitals({ oddDiagonal: undefined });
  play.tell(words`${character}'s ${play.ruleset.terms.turn}`, { kind: 'turn' });
  play.inSceneOf(character, () => {
    startTurnEffects(play, character);
    if (!character.isOut) play.ruleset.hooks.turnStart?.(play, character);
  });
}

export function finishTurn(play: Play, character: Character): void {
  play.inSceneOf(character, () => {
    play.ruleset.hooks.turnEnd?.(play, character);
    endTurnEffects(play, character);
  });
}

/** C-8: running effects and spent items stay as they are. */
export function endCombat(play: Play): void {
  const fighters = combatants(play);
  play.records.remove('combat', ONLY);
  for (const fighter of fighters) {
    play.records.remove('combatant', fighter.id);
    if (fighter.vitals.oddDiagonal) fighter.setVitals({ oddDiagonal: undefined });
    play.ruleset.hooks.leaveCombat?.(play, fighter);
  }
  for (const one of play.everyone()) if (one.vitals.counteredIn) one.setVitals({ counteredIn: undefined });
  forgetTests(play);
  play.title('Combat ends.', 'C-8');
}

/**
 * C-8: ends combat, timed effects and whatever lasts for the encounter, in every scene that is in play
 * and on the floors that are linked to them. The `next` scene, unless it is in play, stays as it was prepared.
 */
export function endScene(play: Play, next?: string): void {
  play.sceneEnded = true;
  forgetTests(play);
  const inPlay = new Set([play.sceneId, ...scenesInPlay(play.records)]);
  const scenes = [...inPlay, ...floorsBeyond(play.records, inPlay).filter((scene) => scene !== next)];
  if (play.combat) endCombat(play);
  for (const scene of scenes) {
    play.within(scene, () => {
      for (const character of play.present()) {
        endSceneEffects(play, character);
        play.ruleset.hooks.sceneEnd?.(play, character);
      }
    });
  }
  endLapsed(play);
}
