// Time outside a fight, with no GM to pass it. A hero has one walking move a round, so the guards never stand frozen.
import { type Cell, cellDistance, Pacer, sameCell } from '../../board/index.ts';
import { isEqual } from '../base/json.ts';
import { invalid, Refusal } from '../base/refusal.ts';
import { stateOf } from '../guards/duty.ts';
import { perceives } from '../perception/perceive.ts';
import { HIDDEN } from '../perception/sees.ts';
import { walkingMoveOf } from '../rules/moving/dragging.ts';
import { planRoute } from '../rules/moving/movement.ts';
import { othersAt } from '../rules/room.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import type { Action } from '../ruleset/ruleset.ts';
import { words } from '../ruleset/words.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { storyOf } from '../story/cues.ts';
import { isEventful } from '../story/telling.ts';
import { passRound } from '../turns/pass-round.ts';
import { bringAlong, followersOf, heroesOf, noteSolo, soloOf, startFollowing, stopFollowing } from './party.ts';
import { Referee, rulingOf, type Step } from './referee.ts';

/** One command walks for at most this many rounds. */
const MOST_LEGS = 20;
/** A calm guard further than this from the way, in cells, is no reason to stop. */
const NEAR = 6;
/** These take the whole round, as does whatever is rolled. */
const SLOW = ['wait', 'rest'];
/** These take no time, whatever they roll. */
const TIMELESS = ['choose', 'edit-sheet', 'buy', 'sell', 'advance'];

/** One command of one character, and the time that it takes. */
class TimedCommand {
  private readonly referee: Referee;
  private readonly play: Play;
  private readonly actor: Character;

  constructor(referee: Referee, actor: Character) {
    this.referee = referee;
    this.play = referee.play;
    this.actor = actor;
  }

  private cellsLeft(one: Character = this.actor): number {
    const { play } = this;
    return Math.max(1, walkingMoveOf(play, one)) - (soloOf(play).spent[one.id] ?? 0);
  }

  private get isInterrupted(): boolean {
    const { play } = this;
    return play.combat !== undefined || play.sceneEnded || storyOf(play).ending !== undefined;
  }

  private passRound(): void {
    noteSolo(this.play, { spent: {} });
    const type = 'pass-round';
    this.referee.run(
      rulingOf(type, () => passRound(this.play)),
      { type },
    );
  }

  /** The round passes once everybody has used their move, or when somebody goes on who has. So nobody waits for anybody. */
  private spend(cells: number): void {
    const { play, actor } = this;
    if (cells <= 0 || this.isInterrupted) return;
    const goesOn = this.cellsLeft() <= 0;
    const { spent } = soloOf(play);
    noteSolo(play, { spent: { ...spent, [actor.id]: (spent[actor.id] ?? 0) + cells } });
    if (goesOn || [actor, ...heroesOf(play)].every((one) => this.cellsLeft(one) <= 0)) this.passRound();
  }

  /** Runs an action with the allies at the actor's heels. `trail` is the way that it is meant to take. */
  lead(action: Action, command: Command, trail: readonly Cell[] = []): Outcome {
    const { play, actor } = this;
    const followers = followersOf(play, actor);
    stopFollowing(play, actor);
    for (const one of followers) startFollowing(play, one);
    const run: Action['run'] = (...given) => {
      const outcome = action.run(...given);
      const reached = trail.findIndex((cell) => actor.at && sameCell(cell, actor.at));
      bringAlong(play, actor, followers, trail[Math.max(0, reached - 2)]);
      return outcome;
    };
    return this.referee.run({ ...action, run }, command);
  }

  act(action: Action, command: Command): Outcome {
    const { play, actor } = this;
    const { at, scene } = actor.token;
    const outcome = this.lead(action, command);
    const hasMoved = !isEqual(at, actor.at) || scene !== actor.token.scene;
    if (SLOW.includes(action.type) || play.lastRoll) this.spend(Math.max(1, this.cellsLeft()));
    else if (hasMoved) this.spend(1);
    return outcome;
  }

  /** As much of the way as this round allows, ending where no ally or stranger in view stands. */
  private nextLeg(from: Cell, to: Cell): { cells: Cell[]; cost: number; rest: Cell[] } {
    const { play, actor } = this;
    const { cells } = play.inSceneOf(actor, () => planRoute(play, actor, to));
    const known = this.referee.strangersInView();
    const isFree = (cell: Cell): boolean =>
      othersAt(play, actor, cell).every((one) => one.side !== actor.side && !known.includes(one));
    const pacer = new Pacer(from, play.houseRules.diagonals, false);
    const left = this.cellsLeft();
    let length = 0;
    for (const [index, cell] of cells.entries()) {
      if (pacer.walk([cell]) > left && length > 0)
        return { cells: cells.slice(0, length), cost: left, rest: cells.slice(length) };
      if (isFree(cell)) length = index + 1;
    }
    return { cells: [...cells], cost: pacer.cost, rest: [] };
  }

  /** On watch, and roused, near the way or looking at it. It goes by what the party is shown, so a disguise holds. */
  private threatens(stranger: Character, way: readonly Cell[]): boolean {
    const { records } = this.play;
    const { at, id, isOut, profile } = stranger;
    if (!at || isOut || profile.bystander || profile.blind || profile.disguise) return false;
    if (sceneOfCharacter(records, id) !== sceneOfCharacter(records, this.actor.id)) return false;
    const { size } = this.actor;
    return (
      stateOf(stranger) !== 'calm' ||
      way.some((cell) => cellDistance(at, cell, 'one') <= NEAR || perceives(records, id, { at: cell, size }))
    );
  }

  /** A long way is walked a round at a time, and is broken off by anything that its player would want to stop for. */
  walk(action: Action, command: Command, to: Cell): Outcome {
    const { play, actor, referee } = this;
    const known = referee.strangersInView();
    const wasHidden = actor.has(HIDDEN);
    let ahead: readonly Cell[] = [];
    const newThreat = (): Character | undefined =>
      referee.strangersInView().find((one) => !known.includes(one) && this.threatens(one, ahead));
    const isStartled = (): boolean =>
      isEventful(play) || (wasHidden && !actor.has(HIDDEN)) || newThreat() !== undefined;
    let outcome: Outcome = {};
    let hasSetOut = false;
    for (let leg = 0; leg < MOST_LEGS && actor.at && !this.isInterrupted && !isStartled(); leg++) {
      const from = actor.at;
      try {
        const { cells, cost, rest } = this.nextLeg(from, to);
        ahead = [from, ...cells, ...rest];
        if (this.cellsLeft() <= 0) {
          hasSetOut = true;
          this.passRound();
          continue;
        }
        const end = cells.at(-1) ?? to;
        outcome = this.lead(action, { ...command, to: end }, [from, ...cells]);
        hasSetOut = true;
        ahead = [end, ...rest];
        const isStopped = !actor.at || !sameCell(actor.at, end);
        this.spend(cost);
        if (isStopped || sameCell(end, to)) return outcome;
      } catch (thrown) {
        // To refuse it all would tell of what the guards have done, and give the time back.
        if (!hasSetOut || !(thrown instanceof Refusal)) throw thrown;
        break;
      }
    }
    if (this.isInterrupted) return outcome;
    const threat = newThreat();
    const said = threat ? words`${actor} stops short on seeing ${threat}.` : words`${actor} stops short.`;
    play.inSceneOf(actor, () => play.tell(said, { to: { side: actor } }));
    return outcome;
  }
}

/** Nothing would answer a player who acted after a loss, and they would come back to the scene knowing all of it. */
export function requireUnlost(play: Play, { by, permanent }: Action): void {
  if (play.settings.solo && !play.byGm && by === 'actor' && !permanent && storyOf(play).ending?.outcome === 'lost')
    invalid('The mission is lost. Try the scene again.');
}

/** Runs a command at a table with no GM. */
export function runWithNoGm(play: Play, action: Action, command: Command, step: Step): Outcome {
  requireUnlost(play, action);
  const referee = new Referee(play, step);
  // Outside a turn of one's own, even that nothing happened is worth knowing, so nothing is taken back.
  play.irrevocable ||= !play.combat || action.type === 'end-turn';
  const actor = action.by === 'actor' && !play.byGm ? play.find(`${command.actor}`) : undefined;
  if (!actor || play.combat || storyOf(play).ending || TIMELESS.includes(action.type))
    return referee.run(action, command);
  const timed = new TimedCommand(referee, actor);
  if (action.type === 'move' && play.ruleset.movesInOwnTime?.(actor)) return timed.lead(action, command);
  return action.type === 'move' && actor.at
    ? timed.walk(action, command, command.to as Cell)
    : timed.act(action, command);
}
