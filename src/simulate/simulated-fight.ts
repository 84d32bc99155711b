import type { z } from 'zod';
import { type FaceSource, rollParsed, seededFaces, totalOf } from '../dice/internal.ts';
import { parseFields } from '../engine/base/parse-fields.ts';
import { Refusal } from '../engine/base/refusal.ts';
import { runAction } from '../engine/pipeline/dispatch.ts';
import { isBeaten } from '../engine/rules/health.ts';
import type { Character } from '../engine/ruleset/character.ts';
import type { Command } from '../engine/ruleset/description.ts';
import type { Game } from '../engine/ruleset/game.ts';
import { Play } from '../engine/ruleset/play.ts';
import type { Fight, ParsedFields, Policy, SentFields, TypedAction } from '../engine/ruleset/policy.ts';
import { type DiceAndAnswers, defaultAnswers } from '../engine/ruleset/question.ts';
import type { Action, Ruleset } from '../engine/ruleset/ruleset.ts';
import { words } from '../engine/ruleset/words.ts';
import { finishTurn, passTurn, startCombat } from '../engine/turns/turns.ts';
import { type Arena, policyOf } from './arena.ts';
import { Fighter } from './fighter.ts';
import { LIMITS } from './limits.ts';
import { Rewindable } from './rewindable.ts';

export interface Ending {
  /** Undefined for a draw. */
  winner: string | undefined;
  rounds: number;
}

const blanks = new WeakMap<Action, Command>();

/** An action's command with only its defaults. */
function blankOf(action: Action): Command {
  let blank = blanks.get(action);
  if (!blank) {
    const defaults = Object.entries(action.schema.shape).map(([name, schema]) => [
      name,
      schema.safeParse(undefined).data,
    ]);
    blank = { ...Object.fromEntries(defaults), type: action.type } as Command;
    blanks.set(action, blank);
  }
  return blank;
}

/** Plays an arena's fight by the real rules, as often as asked. Unless it is `quiet`, it keeps the remarks of the last. */
export class SimulatedFight extends Play implements Fight {
  readonly fighters: Fighter[];
  readonly policy: Policy;
  /** Of the latest fight: how many commands were sent, who went down at any time, and what the rules refused. */
  commands = 0;
  readonly fallen = new Set<Character>();
  readonly refusals = new Set<string>();
  private readonly byId = new Map<string, Fighter>();
  private underWay: Command | undefined;
  private dice = 0;
  private faces: FaceSource = seededFaces(0);
  private readonly past: Rewindable;
  private readonly start: number;
  private readonly lastRound: number;

  constructor(ruleset: Ruleset, arena: Arena, quiet = true) {
    const records = new Rewindable();
    const diceAndAnswers: DiceAndAnswers = {
      roll: (_roller, dice, variables) => {
        if (quiet) return { total: totalOf(dice, this.faces, variables) };
        const detail = rollParsed(dice, this.faces, variables);
        return { total: detail.total, detail };
      },
      ask: (question) => this.policy.answer?.(this, question) ?? question.fallback,
      poll: (poll) => this.policy.vote?.(this, poll) ?? [],
      tick: defaultAnswers.tick,
    };
    super(ruleset, records, { scene: arena.scene, diceAndAnswers, quiet });
    for (const { kind, id, value } of arena.records) records.put(kind, id, value);
    // A cell that was cloned from another thread is a slower kind of array, and cells are read all the time.
    for (const [id, { at }] of records.all('token')) if (at) records.update('token', id, { at: [at[0], at[1]] });
    this.past = records;
    this.start = records.moment;
    this.policy = policyOf(ruleset);
    for (const [id, profile] of records.all('profile')) this.byId.set(id, new Fighter(this, id, profile));
    records.onWrite = (kind, id) => this.byId.get(id)?.refresh(kind);
    this.fighters = [...this.byId.values()].sort((a, b) => a.profile.order - b.profile.order);
    this.lastRound = arena.rounds;
  }

  /** A fight cannot be interrupted, so however odd its sheets are, it must end soon. */
  private get isOverlong(): boolean {
    return this.commands > LIMITS.commands || this.dice > LIMITS.dice;
  }

  override find(id: string): Character | undefined {
    return this.byId.get(id) ?? super.find(id);
  }

  isBeaten(character: Character): boolean {
    return character instanceof Fighter ? character.isBeaten : isBeaten(this, character);
  }

  commandOf<Shape extends z.ZodRawShape>(action: TypedAction<Game, Shape>): ParsedFields<Shape> | undefined {
    return this.underWay?.type === action.type ? (this.underWay as unknown as ParsedFields<Shape>) : undefined;
  }

  send<Shape extends z.ZodRawShape>(action: TypedAction<Game, Shape>, fields: SentFields<Shape>): boolean {
    if (this.isOverlong) return false;
    const moment = this.past.moment;
    const told = this.remarks.length;
    try {
      // Checking a command costs as much as playing it, so only a fight that is told checks the policy's.
      const command = Object.assign({}, blankOf(action), this.quiet ? fields : parseFields(action.schema, fields));
      this.underWay = command;
      runAction(this, action, command);
      this.commands++;
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.past.rewind(moment);
      this.remarks.length = told;
      this.refusals.add(thrown.reason.message);
      return false;
    } finally {
      this.underWay = undefined;
    }
  }

  /** The one side that can still act; null while there are several. */
  private survivor(): string | undefined | null {
    let standing: string | undefined | null;
    for (const fighter of this.fighters) {
      if (this.isBeaten(fighter)) this.fallen.add(fighter);
      else if (standing === undefined) standing = fighter.side;
      else if (standing !== fighter.side) standing = null;
    }
    return standing;
  }

  /** C-10 lets a body block a doorway for good. After a round in which nobody could do anything, a GM would move it. */
  private clearTheFallen(): void {
    for (const fighter of this.fallen) {
      if (!fighter.at || !this.isBeaten(fighter)) continue;
      this.records.update('token', fighter.id, { at: undefined });
      this.tell(words`${fighter} is dragged out of the way.`);
    }
  }

  /** Back to before the first roll. */
  reset(): void {
    this.past.rewind(this.start);
    this.remarks.length = 0;
    this.commands = 0;
    this.dice = 0;
    this.fallen.clear();
    this.refusals.clear();
  }

  /** Each fight has dice of its own, so it goes the same way whichever thread plays it. */
  fight(seed: string, number: number): Ending {
    this.reset();
    const faces = seededFaces(`${seed}/${number}`);
    this.faces = (sides) => {
      this.dice++;
      return faces(sides);
    };
    startCombat(this, this.fighters, false);
    let lastStirred = 0;
    for (;;) {
      const { round = 1, turn } = this.combat ?? {};
      if (round > this.lastRound) return { winner: undefined, rounds: this.lastRound };
      if (round > lastStirred + 1) this.clearTheFallen();
      let winner = this.survivor();
      if (winner === null && turn !== undefined) {
        const actor = this.character(turn);
        const { commands } = this;
        this.policy.takeTurn(this, actor);
        if (this.commands > commands) lastStirred = round;
        winner = this.survivor();
        if (winner === null) finishTurn(this, actor);
      }
      if (winner !== null) return { winner, rounds: round };
      if (this.isOverlong) return { winner: undefined, rounds: round };
      passTurn(this);
      this.commands++;
    }
  }
}
