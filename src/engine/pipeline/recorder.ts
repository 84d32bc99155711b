import type { RollNode } from '../../dice/index.ts';
import { type Expression, type FaceSource, rollParsed } from '../../dice/internal.ts';
import { isEqual, type Json, lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { invalid, Refusal } from '../base/refusal.ts';
import { type Checklist, DEFAULT_ANSWER, type DiceAndAnswers, type Poll, type Question } from '../ruleset/question.ts';
import type { DiceResult } from '../ruleset/roll.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Someone, Text } from '../ruleset/words.ts';
import { GM, type OpenQuestion, type Recording } from '../state/kinds.ts';

/** Thrown out of a rule that must wait for an answer. */
export class Pause {
  readonly question: Omit<OpenQuestion, 'prompt'>;
  readonly prompt: Text;

  constructor(question: Omit<OpenQuestion, 'prompt'>, prompt: Text) {
    this.question = question;
    this.prompt = prompt;
  }
}

export interface RecorderOptions {
  seat: string;
  dice: FaceSource;
  /** The command's `answers`. */
  given: Record<string, Json[]>;
  /** A face that was not typed in fails the command, rather than being rolled. */
  onlyTyped: boolean;
  /** Every die is the sender's own, as in a free roll. */
  ownDice: boolean;
  /** A decision with no answer takes its default, as in a script. */
  neverWait: boolean;
  /** Listed faces are a script's, not real dice. */
  scripted: boolean;
  /** Answers for the characters that the table plays. */
  automatic?: Pick<DiceAndAnswers, 'ask' | 'poll'> & { speaksFor(subject: Someone | undefined): boolean };
}

/** The key under which a poll keeps one subject's yes or no. */
export function voteKey(poll: string, subject: string): string {
  return `${poll}/${subject}`;
}

function termsIn({ parts }: RollNode): number {
  return parts.reduce((sum, part) => sum + termsIn(part), 1);
}

function tooMuch(limit: number, what: string): never {
  return invalid(`The rolls of one command may hold at most ${limit.toLocaleString('en')} ${what}.`);
}

/** Records an action's dice and answers, and plays them back when the action is run again after a pause. */
export class Recorder implements DiceAndAnswers {
  readonly recording: Recording;
  private readonly table: Situation;
  private readonly options: RecorderOptions;
  private readonly cursors = new Map<string, number>();
  /** The faces that were typed in before a pause. */
  private readonly typedBefore: ReadonlySet<string>;
  private drawn = 0;
  private terms = 0;

  constructor(table: Situation, recording: Recording, options: RecorderOptions) {
    this.table = table;
    this.recording = recording;
    this.options = options;
    this.typedBefore = new Set(recording.real);
  }

  private advance(key: string): number {
    const index = this.cursors.get(key) ?? 0;
    this.cursors.set(key, index + 1);
    return index;
  }

  /** Players speak and roll for their own characters alone. */
  private speaksFor(seat: string, someone: Someone | undefined): boolean {
    return seat === GM || (someone !== undefined && this.table.playerOf(someone.id) === seat);
  }

  private typedFace(roller: Someone | undefined, sides: number): number | undefined {
    for (const { seat, faces } of this.recording.hands) {
      const face = this.options.ownDice || this.speaksFor(seat, roller) ? faces[sides]?.shift() : undefined;
      if (face !== undefined) return face;
    }
    if (!this.options.onlyTyped) return undefined;
    throw new Refusal({ code: 'dice', message: `dice: this needs another d${sides}, and none is left in the list.` });
  }

  roll(roller: Someone | undefined, expression: Expression, variables?: Record<string, number>): DiceResult {
    const { faces, real } = this.recording;
    let typed = false;
    // Kept by roller and size, so that an edit during a pause cannot hand one character another's dice.
    const draw = (sides: number): number => {
      if (++this.drawn > LIMITS.dice) tooMuch(LIMITS.dice, 'dice');
      const key = `d${sides}:${roller?.id ?? ''}`;
      const index = this.advance(key);
      faces[key] ??= [];
      let face = faces[key][index];
      if (face === undefined) {
        face = this.typedFace(roller, sides);
        if (face !== undefined) {
          real.push(`${index}${key}`);
          typed = true;
        }
        face ??= this.options.dice(sides);
        faces[key].push(face);
      } else typed ||= this.typedBefore.has(`${index}${key}`);
      return face;
    };
    const detail = rollParsed(expression, draw, variables);
    this.terms += termsIn(detail.tree);
    if (this.terms > LIMITS.terms) tooMuch(LIMITS.terms, 'numbers and signs');
    return { total: detail.total, detail, real: typed && !this.options.scripted };
  }

  private keyFor(decision: string, subject: string): string {
    const key = `${decision}:${subject}`;
    return `${key}:${this.advance(key)}`;
  }

  private givenAnswer(decision: string): Json | undefined {
    return lookup(this.options.given, decision)?.[this.advance(`given ${decision}`)];
  }

  /** What is left of the command's `answers`. */
  unusedAnswers(): Record<string, Json[]> {
    const given = Object.entries(this.options.given);
    return Object.fromEntries(
      given.map(([decision, all]) => [decision, all.slice(this.cursors.get(`given ${decision}`))]),
    );
  }

  /** A character's own standing answer comes before that of whoever plays them. */
  private standingAnswer(decision: string, subject: Someone | undefined): Json | undefined {
    const { records } = this.table;
    const seat = (subject && this.table.playerOf(subject.id)) ?? GM;
    const own = subject && lookup(records.get('standing', `character:${subject.id}`), decision);
    return own ?? lookup(records.get('standing', `seat:${seat}`), decision);
  }

  ask(question: Question): Json {
    const { decision, options, fallback, prompt, rule } = question;
    const subject = question.subject === 'gm' ? undefined : question.subject;
    const allowed = (answer: Json | undefined): answer is Json => options.some(({ value }) => isEqual(value, answer));
    const key = this.keyFor(decision, subject?.id ?? '');

    const given = this.speaksFor(this.options.seat, subject) ? this.givenAnswer(decision) : undefined;
    if (given !== undefined) {
      if (allowed(given)) return given;
      invalid(`answers.${decision}: must be one of ${options.map(({ value }) => JSON.stringify(value)).join(', ')}.`);
    }
    const recorded = this.recording.answers[key];
    if (allowed(recorded)) return recorded;

    const standing = this.standingAnswer(decision, subject);
    const meant =
      standing === DEFAULT_ANSWER
        ? fallback
        : standing === undefined
          ? undefined
          : (question.standing?.(standing) ?? standing);
    if (allowed(meant)) {
      this.recording.answers[key] = meant;
      return meant;
    }
    const { automatic } = this.options;
    if (automatic?.speaksFor(subject)) {
      const chosen = automatic.ask(question);
      this.recording.answers[key] = chosen;
      return chosen;
    }
    if (this.options.neverWait) return fallback;
    throw new Pause(
      { key, decision, style: 'one', rule, subjects: subject ? [subject.id] : [], options, fallback },
      prompt,
    );
  }

  /** The GM's list from `answers`, in the order of `among`. Those who cannot take part are passed over. */
  private givenList(decision: string, among: readonly { id: string }[]): string[] | undefined {
    const given = this.options.seat === GM ? this.givenAnswer(decision) : undefined;
    if (given === undefined) return undefined;
    if (!Array.isArray(given)) return invalid(`answers.${decision}: each answer must be a list of characters.`);
    for (const id of given) if (!among.some((one) => one.id === id)) this.table.character(`${id}`);
    return among.map(({ id }) => id).filter((id) => given.includes(id));
  }

  poll(poll: Poll): string[] {
    const { decision, subjects, labels, closer, passes, prompt, rule } = poll;
    const key = this.keyFor(decision, closer.id);
    const given = this.givenList(decision, subjects);
    if (given) return given;
    const { answers } = this.recording;
    for (const subject of subjects) {
      const standing = this.standingAnswer(decision, subject);
      const out =
        standing === false || standing === DEFAULT_ANSWER || (standing !== undefined && passes?.(standing, subject));
      if (out) answers[voteKey(key, subject.id)] ??= false;
    }
    const { automatic } = this.options;
    const played = subjects.filter((one) => answers[voteKey(key, one.id)] === undefined && automatic?.speaksFor(one));
    const ayes = automatic && played.length > 0 ? automatic.poll({ ...poll, subjects: played }) : [];
    for (const { id } of played) answers[voteKey(key, id)] = ayes.includes(id);
    const ids = subjects.map(({ id }) => id);
    const waiting = ids.filter((id) => answers[voteKey(key, id)] === undefined);
    // A yes never closes a poll, so two taps at nearly the same moment both count.
    if (waiting.length === 0 || answers[key] !== undefined || this.options.neverWait) {
      answers[key] = true;
      return ids.filter((id) => answers[voteKey(key, id)] === true);
    }
    const options = labels.map((label, index) => ({ label, value: index === 0 }));
    throw new Pause(
      { key, decision, style: 'poll', rule, subjects: waiting, options, fallback: false, closer: closer.id },
      prompt,
    );
  }

  tick({ decision, candidates, ticked, prompt, rule }: Checklist): string[] {
    const key = this.keyFor(decision, '');
    const ids = candidates.map(({ id }) => id);
    const chosen = this.givenList(decision, candidates) ?? this.recording.answers[key];
    if (Array.isArray(chosen)) return ids.filter((id) => chosen.includes(id));
    const { neverWait, automatic } = this.options;
    if (neverWait || automatic?.speaksFor(undefined) || this.standingAnswer(decision, undefined) === DEFAULT_ANSWER)
      return ticked ?? ids;
    const options = candidates.map(({ id, name }) => ({ value: id, label: name }));
    throw new Pause({ key, decision, style: 'several', rule, subjects: [], options, fallback: ticked ?? ids }, prompt);
  }
}
