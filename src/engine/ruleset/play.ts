import type { Cell } from '../../board/index.ts';
import { expressionOf } from '../base/expressions.ts';
import type { Json } from '../base/json.ts';
import { Refusal, ruleReason } from '../base/refusal.ts';
import { type Choice, GM, ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import type { Preventable } from '../state/schemas/effects.ts';
import type { EntryKind, Modifier } from '../state/schemas/lines.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';
import type { LineOptions } from './audience.ts';
import type { Character } from './character.ts';
import type { Contract } from './contract.ts';
import type { Disturbance } from './disturbance.ts';
import type { Game } from './game.ts';
import type { Checklist, DiceAndAnswers, Poll, Question } from './question.ts';
import { Roll } from './roll.ts';
import { Situation } from './situation.ts';
import type { Spectacle, Staged } from './spectacle.ts';
import { PREVENTED, preventedBy } from './traits.ts';
import type { Someone, Text } from './words.ts';

export interface PlayOptions {
  /** Where the command is played. */
  scene: SceneId;
  diceAndAnswers: DiceAndAnswers;
  /** Who sent the command. Default: the GM. */
  seat?: string;
  /** The sender's sides, if that is a player. */
  sides?: readonly string[];
  /** Unique to the command; ids of new records are made from it. */
  id?: string;
  /** The GM has overruled the rules, so `require` refuses nothing. */
  forced?: boolean;
  /** The GM called for this roll, so it costs no action and needs no turn. */
  called?: boolean;
  /** The table chose the command, so its actor goes by what their own side knows. */
  automatic?: boolean;
  /** Writes no lines for the log, for the simulator and the odds. */
  quiet?: boolean;
}

export interface RollOptions extends LineOptions {
  variables?: Record<string, number>;
  /** Every side is shown the dice and modifiers. */
  open?: boolean;
  /** What the roll is for, as a key of the game's own. Code tests this, never the label. */
  purpose?: string;
}

/** A line before it is put into words for each audience. */
export type Remark = RollOptions & {
  said: Text | Roll;
  /** S-12: it happened in this scene, and is told only to those who are there. Absent: it is the whole table's. */
  only?: { scene: SceneId };
};

export interface Slam {
  character: string;
  /** The cell that they could not go on to. */
  into: Cell;
}

/**
 * What a rule works with. It writes to a draft, so a refusal or a pause leaves no trace. A paused rule is run again
 * from the top with the same dice, so it must do nothing but through this object.
 */
export class Play<G extends Game = Game> extends Situation<G> {
  declare readonly ruleset: Contract<G, Situation<G>, Play<G>>;
  readonly forced: boolean;
  readonly automatic: boolean;
  readonly quiet: boolean;
  readonly remarks: Remark[] = [];
  readonly staged: Staged[] = [];
  /** S-9, S-10: what the guards have yet to answer. */
  readonly disturbances: Disturbance[] = [];
  /** Pushes that ended against something solid, which the triggers have yet to answer. */
  readonly slams: Slam[] = [];
  entryKind: EntryKind = 'action';
  /** Something was rolled, asked or found out, so a player cannot take it back. */
  irrevocable = false;
  /** The scene has ended, and with it whatever was waiting for an answer. */
  sceneEnded = false;
  /** In a fight or out of one. */
  roundsPassed = 0;
  /** The latest roll, which is the one that a decision holds. */
  lastRoll: Roll | undefined;
  private readonly diceAndAnswers: DiceAndAnswers;
  private readonly id: string;
  private sender: string;
  private free: boolean;
  protected made = 0;
  private partyMoves = 0;
  private only: Remark['only'];

  constructor(ruleset: Contract<G, Situation<G>, Play<G>>, records: Records, options: PlayOptions) {
    super(ruleset, records, options.scene);
    this.diceAndAnswers = options.diceAndAnswers;
    this.sender = options.seat ?? GM;
    this.senderSides = options.sides;
    this.id = options.id ?? 'new';
    this.forced = options.forced ?? false;
    this.free = options.called ?? false;
    this.automatic = options.automatic ?? false;
    this.quiet = options.quiet ?? false;
  }

  get seat(): string {
    return this.sender;
  }

  get called(): boolean {
    return this.free;
  }

  /** Where something lies in wait for a walker. Previews are never given it. */
  haltsFor?: (mover: string) => (at: Cell) => boolean;

  /** Plays a part of the command that its sender did not ask for, such as a trigger, with the GM's rights. */
  asGm<Result>(part: () => Result): Result {
    const { sender } = this;
    this.sender = GM;
    try {
      return part();
    } finally {
      this.sender = sender;
    }
  }

  /** Plays a part of the command as a roll that was called for: it costs no action and needs no turn. */
  asCalledRoll<Result>(part: () => Result): Result {
    const { free } = this;
    this.free = true;
    try {
      return part();
    } finally {
      this.free = free;
    }
  }

  get byGm(): boolean {
    return this.seat === GM;
  }

  /** C-4: whether turns and action budgets apply. A roll that the GM called for is free. */
  get countsActions(): boolean {
    return !this.called && this.combat !== undefined;
  }

  /** Records that the party is now in another scene. The rest of this command is played there. */
  moveParty(scene: SceneId): void {
    this.records.update('settings', ONLY, { scene });
    this.records.remove('following', GM);
    this.here = scene;
    this.only = undefined;
    this.partyMoves++;
  }

  /** S-12: plays a part of the command in a scene. What it tells reaches only those who are there. */
  within<Result>(scene: SceneId, part: () => Result): Result {
    const { here, only, partyMoves } = this;
    this.here = scene;
    this.only = { scene };
    try {
      return part();
    } finally {
      if (partyMoves === this.partyMoves) {
        this.here = here;
        this.only = only;
      }
    }
  }

  /** S-12: plays a part of the command whose lines are the whole table's, wherever its players are. */
  forAllScenes(part: () => void): void {
    const { only } = this;
    this.only = undefined;
    try {
      part();
    } finally {
      this.only = only;
    }
  }

  /** As `within`, in a character's scene. */
  inSceneOf<Result>({ token }: Pick<Character, 'token'>, part: () => Result): Result {
    return this.within(whereIs(this.records, token), part);
  }

  /** A fresh id for a record. It says nothing of how many others there are. */
  newId(): string {
    return `${this.id}.${(this.made++).toString(36)}`;
  }

  /** C-3: refuses unless `allowed`, or the GM has ruled otherwise. Check before rolling, or a retry gives fresh dice. */
  require(allowed: boolean, rule: string, message: string): void {
    if (allowed) return;
    if (!this.forced) throw new Refusal({ ...ruleReason(rule, message), forcible: true });
    // The message may name what players cannot see.
    this.tell(`Overruled: ${message}`, { rule, to: 'gm' });
  }

  /** C-2: a character who is able to act, whoever's turn it is. */
  able(id: string): Character<G> {
    const actor = this.character(id);
    if (actor.isOut) this.require(false, 'C-2', `${actor.name} is ${actor.has('dead') ? 'dead' : 'down'}.`);
    const incapacity = this.ruleset.incapacity?.(actor);
    if (incapacity) this.require(false, incapacity.rule, incapacity.message);
    else this.requireFree(actor, 'acting');
    return actor;
  }

  /** E-1: refuses what a condition prevents. */
  requireFree(actor: Character<G>, what: Preventable): void {
    const cause = preventedBy(this, actor, what);
    if (cause !== undefined) this.require(false, 'E-1', `${actor.name} cannot ${PREVENTED[what]}: ${cause}.`);
  }

  /** C-4: in combat, it must be the character's turn. */
  requireTurn(actor: Someone): void {
    if (!this.countsActions || this.combat?.turn === actor.id) return;
    this.require(false, 'C-4', `It is not ${actor.name}'s ${this.ruleset.terms.turn}.`);
  }

  /** A character who is able to act, on their own turn. */
  acting(id: string): Character<G> {
    const actor = this.able(id);
    this.requireTurn(actor);
    return actor;
  }

  tell(said: Text, lineOptions?: LineOptions): void {
    if (!this.quiet) this.remarks.push({ said, only: this.only, ...lineOptions });
  }

  /** Has the board act something out, after the latest line. */
  stage(spectacle: Spectacle): void {
    if (!this.quiet) this.staged.push({ scene: this.sceneId, after: this.remarks.length, ...spectacle });
  }

  /** Heads the action's card in the log. */
  title(said: Text, rule?: string): void {
    this.tell(said, { kind: 'title', rule, veiled: true });
  }

  roll(
    roller: Someone | 'gm',
    label: Text,
    dice: string | number,
    modifiers: readonly Modifier[] = [],
    options?: RollOptions,
  ): Roll {
    const who = roller === 'gm' ? undefined : roller;
    const fall =
      typeof dice === 'number'
        ? { total: dice }
        : this.diceAndAnswers.roll(who, expressionOf(dice), options?.variables);
    const roll = new Roll(who, label, `${dice}`, fall, modifiers, options?.purpose);
    this.irrevocable = true;
    this.lastRoll = roll;
    if (!this.quiet) this.remarks.push({ said: roll, only: this.only, ...options });
    return roll;
  }

  /**
   * Runs a part of a rule whose dice matter to the rest only through what it returns and what it writes to the
   * records. The odds then follow each result once, rather than each way of coming to it.
   */
  apart<Result extends Json>(part: () => Result): Result {
    return part();
  }

  /** As `apart`, but again and again until there is a result. A try without one must write nothing. */
  until<Result extends Json>(attempt: () => Result | undefined): Result {
    for (;;) {
      const result = attempt();
      if (result !== undefined) return result;
    }
  }

  /**
   * Those who pass a test that each makes alone, writing only to their own records. A test may put off its verdict
   * until all have rolled, by returning a function. The rest of the rule must treat each by their own result, and ask
   * nothing of the crowd but whether anybody passed: the odds then follow a few line-ups, rather than every one.
   */
  those<One>(crowd: readonly One[], test: (one: One) => boolean | (() => boolean)): One[] {
    const passed = crowd.map((one) => test(one)).map((verdict) => (typeof verdict === 'boolean' ? verdict : verdict()));
    return crowd.filter((_, index) => passed[index]);
  }

  /** As `those`, for something that befalls each alone and matters to nobody else. */
  each<One>(crowd: readonly One[], part: (one: One) => void): void {
    this.those(crowd, (one) => {
      part(one);
      return false;
    });
  }

  /** Names how the action went for a target, such as "half", so that the odds can give the chance of each. */
  befall(_target: Someone, _outcome: string): void {}

  /** Puts a decision to a player or the GM. At a live table the action pauses here until it is answered. */
  ask<Answer extends Json>(question: Question<Answer>): Answer {
    this.irrevocable = true;
    return this.diceAndAnswers.ask(question) as Answer;
  }

  poll(poll: Poll): Character<G>[] {
    this.irrevocable = true;
    return this.diceAndAnswers.poll(poll).map((id) => this.character(id));
  }

  tick(checklist: Checklist): Character<G>[] {
    this.irrevocable = true;
    return this.diceAndAnswers.tick(checklist).map((id) => this.character(id));
  }

  /** As `tick`, for a list of anything but characters. */
  tickOptions<Value extends string>({
    options,
    ...checklist
  }: Omit<Checklist, 'candidates'> & { options: Choice<Value>[] }): Value[] {
    this.irrevocable = true;
    const candidates = options.map(({ value, label }) => ({ id: value, name: label }));
    return this.diceAndAnswers.tick({ ...checklist, candidates }) as Value[];
  }

  /** Replaces fields of the ruleset's book-keeping for the whole table. */
  share(fields: Partial<G['shared']>): void {
    this.records.put('shared', ONLY, { ...this.shared, ...fields });
  }
}
