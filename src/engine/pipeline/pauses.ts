// The commands that deal with paused actions: answering, cancelling, and calling for a roll.
import { z } from 'zod';
import { field } from '../base/fields.ts';
import { isEqual, type Json } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { titleOf } from '../base/names.ts';
import { forbid, invalid, invalidField, Refusal } from '../base/refusal.ts';
import { viewerOf } from '../perception/viewer.ts';
import { GM, type OpenQuestion, type Pending } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import { showPending } from '../view/pending.ts';
import { actionFor, admit, innerCommand } from './dispatch.ts';
import { cancelledLines, toldSoFar } from './lapsed-pauses.ts';
import { newRecording, resume, typedDiceOf } from './perform.ts';
import { continueTurn } from './play-turn.ts';
import { voteKey } from './recorder.ts';
import { procedure, type Request, type Result } from './request.ts';

/** The question that the GM's `call` puts. */
const ROLL_CALL = 'roll-call';

function pendingFor({ table, seat }: Request, id: string): Pending {
  const pending = table.records.get('pending', id);
  if (pending && showPending(table, viewerOf(table.records, seat), id)) return pending;
  return invalid('That question has already been settled.');
}

/** Dice are never rewound: what was rolled goes into the log, struck out. With no `refusal`, it is the GM's wish. */
export function cancelPending({ table }: Request, id: string, pending: Pending, refusal?: string): Result {
  const draft = new Records(table.records);
  draft.remove('pending', id);
  const why = refusal ? 'it can no longer be done.' : `the ${table.ruleset.terms.gm} stopped it.`;
  // The refusal may name what players cannot see.
  const whyForGm = refusal ? `${why} ${refusal}` : why;
  const sofar = toldSoFar(table, pending);
  const versions: LogVersion[] = sofar.length ? sofar : [{ to: [GM], kind: 'notice', lines: [] }];
  const told = versions.flatMap((version): LogVersion[] => {
    const tell = (to: string[], reason: string): LogVersion[] =>
      to.length ? [{ to, kind: version.kind, lines: cancelledLines(version, reason), cancelled: true }] : [];
    const [gm, players] = [version.to.filter((one) => one === GM), version.to.filter((one) => one !== GM)];
    return [...tell(gm, whyForGm), ...tell(players, why)];
  });
  return { draft, told, outcome: {}, undo: 'never' };
}

const answerSchema = z.strictObject({
  pending: field.id,
  question: z
    .string()
    .max(400)
    .optional()
    .describe('Refuses the answer if the action has moved on to another question'),
  value: z.unknown().optional().describe('Default: the default. In a poll with no `actor`, the poll is closed'),
  actor: field.character.optional().describe('In a poll, whose yes or no this is'),
  rest: z.boolean().optional().describe('GM: every later question of this action takes its default'),
});

function answersFor(
  { table, seat }: Request,
  question: OpenQuestion,
  command: z.output<typeof answerSchema>,
): Record<string, Json> {
  const { key, style, subjects, options, fallback, closer } = question;
  const { actor, value = fallback } = command;
  const speaksFor = (id: string | undefined): boolean =>
    seat === GM || (id !== undefined && table.playerOf(id) === seat);
  const offered = (one: unknown): boolean => options.some((option) => isEqual(option.value, one));
  if (style === 'poll' && actor === undefined) {
    return speaksFor(closer)
      ? { [key]: true }
      : forbid('Only whoever rolled, or the GM, can go on without the others.');
  }
  if (style === 'poll' && actor !== undefined && !subjects.includes(actor))
    invalidField('actor', 'that character has no answer to give.');
  if (!speaksFor(style === 'poll' ? actor : subjects[0])) forbid('That question is not yours to answer.');
  if (style === 'several' ? !Array.isArray(value) || !value.every(offered) : !offered(value)) {
    const listed = options.map((option) => JSON.stringify(option.value)).join(', ');
    invalidField('value', `must be ${style === 'several' ? 'a list from' : 'one of'} ${listed}.`);
  }
  return { [style === 'poll' ? voteKey(key, `${actor}`) : key]: value as Json };
}

const answer = procedure({
  type: 'answer',
  summary: "Answers a paused action's question. The GM may answer any.",
  by: 'anyone',
  schema: answerSchema,
  run(request, command) {
    const { table, seat, context } = request;
    const pending = pendingFor(request, command.pending);
    if (command.question !== undefined && command.question !== pending.question.key) {
      invalid('That question has already been answered.');
    }
    if (command.rest && seat !== GM) forbid('rest: only the GM settles questions for others.');
    const recording = structuredClone(pending.recording);
    Object.assign(recording.answers, answersFor(request, pending.question, command));
    recording.hands.push(...typedDiceOf(request));
    const neverWait = command.rest ?? context.neverWait ?? false;
    try {
      const result = resume(request, command.pending, { ...pending, recording }, neverWait);
      if (pending.played) return continueTurn(request, pending.played, result);
      // Whoever answers in another's action learns how it went from the log, as far as they may.
      const own = seat === GM || table.playerOf(`${pending.input.actor}`) === seat;
      return own ? result : { ...result, outcome: {} };
    } catch (thrown) {
      // The table changed during the pause, and the action can no longer happen.
      if (thrown instanceof Refusal) return cancelPending(request, command.pending, pending, thrown.reason.message);
      throw thrown;
    }
  },
});

const cancel = procedure({
  type: 'cancel',
  summary: 'Drops a paused action. Nothing is spent, and its dice stay in the log.',
  by: 'gm',
  schema: z.strictObject({ pending: field.id }),
  run: (request, { pending }) => cancelPending(request, pending, pendingFor(request, pending)),
});

const call = procedure({
  type: 'call',
  summary: "Asks each actor's player to make a roll, such as a `check` whose `dc` stays secret. It costs no action.",
  by: 'gm',
  schema: z.strictObject({ actors: field.characters.min(1), command: innerCommand, label: field.name.optional() }),
  run({ table, seq, context }, { actors, command, label = titleOf(command.type) }) {
    const { type, ...fields } = command;
    const action = actionFor(table.ruleset, type);
    if (action.by !== 'actor') invalidField('command.type', `"${type}" is not something that a character does.`);
    if (table.records.all('pending').size + actors.length > LIMITS.pending) {
      invalidField('actors', `at most ${LIMITS.pending} actions can wait for answers.`);
    }
    const draft = new Records(table.records);
    const ids = actors.map((actor, index) => {
      admit(table, GM, action, { ...fields, actor });
      const id = `${context.id}.${index}`;
      const question: OpenQuestion = {
        key: ROLL_CALL,
        decision: ROLL_CALL,
        style: 'one',
        prompt: `The ${table.ruleset.terms.gm} calls on ${table.character(actor).name}: ${label}.`,
        subjects: [actor],
        options: [{ value: true, label: 'Roll' }],
        fallback: true,
      };
      const input = { ...command, actor };
      draft.put('pending', id, {
        seat: GM,
        input,
        called: true,
        since: seq,
        recording: newRecording(),
        question,
        told: [],
      });
      return id;
    });
    return { draft, told: [], outcome: {}, undo: 'never', paused: ids[0] };
  },
});

export const pauseProcedures = [answer, cancel, call];
