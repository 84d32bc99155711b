import { type FaceSource, rollParsed, seededFaces, totalOf } from '../dice/internal.ts';
import { parseFields } from '../engine/base/parse-fields.ts';
import { Refusal } from '../engine/base/refusal.ts';
import { isConcealed } from '../engine/perception/sees.ts';
import { actionFor, runAction } from '../engine/pipeline/dispatch.ts';
import type { Character } from '../engine/ruleset/character.ts';
import type { Command } from '../engine/ruleset/description.ts';
import { Play } from '../engine/ruleset/play.ts';
import type { Move, Policy } from '../engine/ruleset/policy.ts';
import { type DiceAndAnswers, defaultAnswers } from '../engine/ruleset/question.ts';
import type { Action, Ruleset } from '../engine/ruleset/ruleset.ts';
import type { ProfileTest } from '../engine/ruleset/situation.ts';
import { words } from '../engine/ruleset/words.ts';
import { type Combat, type Kind, ONLY } from '../engine/state/kinds.ts';
import { answerOf, votesOf } from '../engine/tactics/answers.ts';
import { movesFor } from '../engine/tactics/player.ts';
import { noteMove, noteOutcome } from '../engine/tactics/progress.ts';
import { startCombat } from '../engine/turns/turns.ts';
import { type Arena, policyOf } from './arena.ts';
import { Fighter } from './fighter.ts';
import { LIMITS } from './limits.ts';
import { Rewindable } from './rewindable.ts';

export interface Ending {
  /** Undefined for a draw. */
  winner: string | undefined;
  rounds: number;
  /** the sides could not get at each other. */
  stalemate?: boolean;
}

const defaults = new WeakMap<Action, [string, unknown][]>();

/** A command with the defaults that parsing would give it. */
function withDefaults(action: Action, command: Command): Command {
  let fields = defaults.get(action);
  if (!fields) {
    fields = Object.entries(action.schema.shape)
      .map(([name, schema]): [string, unknown] => [name, schema.safeParse(undefined).data])
      .filter(([, value]) => value !== undefined);
    defaults.set(action, fields);
  }
  if (fields.length === 0) return command;
  const filled: Command = Object.assign({}, command);
  for (const [name, value] of fields) filled[name] ??= value;
  return filled;
}

/** Plays an arena's fight by the real rules, as often as asked. */
export class SimulatedFight extends Play {
  readonly fighters: Fighter[];
  readonly policy: Policy;
  /** Of the latest fight: how many commands were sent, who went down at any time, and what the rules refused. */
  commands = 0;
  readonly fallen = new Set<Character>();
  readonly refusals = new Set<string>();
  private readonly byId = new Map<string, Fighter>();
  /** The fighters and their summons, and groups of them, until a profile is written. */
  private cast: Character[] | undefined;
  private readonly groups = new Map<ProfileTest, Character[]>();
  private heldCombat: Combat | undefined;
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
      ask: (question) => answerOf(this, question),
      poll: (poll) => votesOf(this, poll),
      tick: defaultAnswers.tick,
    };
    super(ruleset, records, { scene: arena.scene, diceAndAnswers, quiet, automatic: true });
    for (const { kind, id, value } of arena.records) records.put(kind, id, value);
    this.past = records;
    this.start = records.moment;
    this.policy = policyOf(ruleset);
    records.onWrite = (kind, id) => this.refresh(kind, id);
    this.fighters = this.everyone() as Fighter[];
    this.lastRound = arena.rounds;
  }

  /** A fight cannot be interrupted, so however odd its sheets are, it must end soon. */
  private get isOverlong(): boolean {
    return this.commands > LIMITS.commands || this.dice > LIMITS.dice;
  }

  private refresh(kind: Kind, id: string): void {
    if (kind === 'combat') this.heldCombat = super.combat;
    else this.byId.get(id)?.refresh(kind);
    if (kind !== 'profile') return;
    this.cast = undefined;
    this.groups.clear();
    // The next fight may give a summons' id to another.
    const isGone = !this.records.get('profile', id) && !this.fighters.some((one) => one.id === id);
    if (isGone) this.byId.delete(id);
  }

  override get combat(): Combat | undefined {
    return this.heldCombat;
  }

  override find(id: string): Character | undefined {
    let fighter = this.byId.get(id);
    const profile = fighter ? undefined : this.records.get('profile', id);
    if (profile) {
      fighter = new Fighter(this, id, profile);
      this.byId.set(id, fighter);
    }
    return fighter;
  }

  override everyone(): Character[] {
    this.cast ??= super.everyone();
    return this.cast;
  }

  override everyoneWhose(test: ProfileTest): Character[] {
    let group = this.groups.get(test);
    if (!group) {
      group = this.everyone().filter(({ profile }) => test(profile));
      this.groups.set(test, group);
    }
    return group;
  }

  /** An arena holds nobody of another scene. */
  override present(): Character[] {
    return this.everyone();
  }

  override isBeaten(character: Character): boolean {
    if (!(character instanceof Fighter)) return super.isBeaten(character);
    character.beaten ??= super.isBeaten(character);
    return character.beaten;
  }

  /** False if the rules refuse it, and then nothing has changed. */
  send(move: Move): boolean {
    const { ruleset, past, remarks } = this;
    const [moment, told] = [past.moment, remarks.length];
    const action = actionFor(ruleset, move.command.type);
    this.commands++;
    try {
      // Checking a command costs as much as playing it, so only a fight that is told checks the player's.
      if (!this.quiet) parseFields(action.schema.loose(), move.command);
      const command = withDefaults(action, move.command);
      noteMove(this, move);
      noteOutcome(this, command, runAction(this, action, command));
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      past.rewind(moment);
      remarks.length = told;
      this.refusals.add(thrown.reason.message);
      return false;
    } finally {
      // Everybody is in the fight already, so there is nobody for a noise to rouse.
      this.disturbances.length = 0;
      this.slams.length = 0;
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
    this.made = 0;
    this.fallen.clear();
    this.refusals.clear();
  }

  /** There is a fight, so each side has some idea where another is. */
  private begin(): void {
    startCombat(this, this.fighters, false);
    const leads = [...new Set(this.fighters.map(({ side }) => side))].flatMap((side) => {
      const at = this.fighters.find((foe) => foe.side !== side && foe.at && !isConcealed(this.records, foe.id))?.at;
      return at ? { side, scene: this.sceneId, at } : [];
    });
    this.records.update('combat', ONLY, { leads });
  }

  /** Each fight has dice of its own, so it goes the same way whichever thread plays it. */
  fight(seed: string, number: number): Ending {
    this.reset();
    const faces = seededFaces(`${seed}/${number}`);
    this.faces = (sides) => {
      this.dice++;
      return faces(sides);
    };
    this.begin();
    for (let [rounds, lastStirred] = [1, 0]; ; ) {
      const winner = this.survivor();
      const { combat } = this;
      if (winner !== null) return { winner, rounds };
      if (!combat) return { winner: undefined, rounds, stalemate: true };
      if (combat.round > this.lastRound || combat.turn === undefined || this.isOverlong)
        return { winner: undefined, rounds };
      rounds = combat.round;
      if (rounds > lastStirred + 1) this.clearTheFallen();
      let played: Move | undefined;
      for (played of movesFor(this, this.character(combat.turn))) if (this.send(played)) break;
      if (played?.command.type !== 'end-turn') lastStirred = rounds;
    }
  }
}
