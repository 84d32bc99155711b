// The table plays a turn. Each move is run as the GM's own command would be, so it pauses for a player's decision.
// The moves that are done by then are committed, and the answer takes the turn up again.

import { z } from 'zod';
import { holdsUp } from '../autoplay/next-move.ts';
import { field } from '../base/fields.ts';
import { invalid, Refusal, refuse } from '../base/refusal.ts';
import { finish } from '../base/work.ts';
import { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import type { PlayedStep } from '../state/schemas/automatic.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { movesFor } from '../tactics/player.ts';
import { parseEnvelope } from './envelope.ts';
import { joinVersions } from './join-versions.ts';
import { attemptAction, newRecording, typedDiceOf } from './perform.ts';
import { procedure, type Request, type Result, type Unused } from './request.ts';

const PLAY_TURN = 'play-turn';

/** Tells the current turn from every other of its combat. */
function turnOf({ combat }: Situation): string | undefined {
  return combat?.turn === undefined ? undefined : `${combat.round}:${combat.turn}`;
}

/** The sender's own mistake, which no other move would mend. */
function isSendersFault({ reason }: Refusal): boolean {
  return reason.code === 'dice' || reason.message.startsWith('answers.');
}

/** Plays the best move that the rules allow. One may be refused for what its maker could not know. */
function playMove(request: Request, unused: Unused, { turn, goesOn }: Pick<PlayedStep, 'turn' | 'goesOn'>): Result {
  const { seq, envelope, context } = request;
  const { ruleset, records, combat } = request.table;
  const actor = `${combat?.turn}`;
  const there = new Situation(ruleset, records, sceneOfCharacter(records, actor));
  let refusal: Refusal | undefined;
  for (const { command, ...intention } of movesFor(there, there.character(actor))) {
    const input = { ...command, answers: unused.answers };
    // Only the command that began the turn can insist on typed faces.
    const faces = envelope.type === PLAY_TURN ? envelope.faces : undefined;
    const step = { ...request, envelope: { ...parseEnvelope(input), faces, rollRest: envelope.rollRest } };
    const recording = newRecording(structuredClone(unused.hands.filter(({ seat }) => seat === GM)));
    const attempt = { seat: GM, input, called: false, since: seq, recording, played: { ...intention, turn, goesOn } };
    try {
      return finish(attemptAction(step, context.id, attempt, false, context.neverWait ?? false));
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || isSendersFault(thrown)) throw thrown;
      refusal = thrown;
    }
  }
  throw refusal;
}

/** Takes what a move came to and, if the whole turn was asked for, plays on until it ends or pauses. */
export function continueTurn(request: Request, played: Pick<PlayedStep, 'turn' | 'goesOn'>, first: Result): Result {
  const { ruleset, records, sceneId } = request.table;
  const draft = new Records(records);
  const table = new Situation(ruleset, draft, sceneId);
  const actor = request.table.find(request.table.combat?.turn ?? '');
  const accounts: LogVersion[][] = [];
  let last = first;
  for (;;) {
    draft.apply(last.draft.changes());
    if (last.paused !== undefined) break;
    accounts.push(last.told);
    if (!played.goesOn || !last.unused || turnOf(table) !== played.turn || isWaiting(table)) break;
    const context = { ...request.context, id: `${request.context.id}-${accounts.length}` };
    last = playMove({ ...request, table, context }, last.unused, played);
  }
  return {
    draft,
    told: joinVersions(table, accounts),
    outcome: {},
    undo: accounts.length > 0 ? 'gm' : 'never',
    origin: { seat: GM, type: PLAY_TURN },
    paused: last.paused,
    playedTurn: { turn: played.turn, label: `${actor?.name ?? 'Somebody'}'s ${ruleset.terms.turn}` },
  };
}

function isWaiting({ records }: Situation): boolean {
  return [...records.all('pending').values()].some(holdsUp);
}

export const playTurn = procedure({
  type: PLAY_TURN,
  summary: 'The table plays the current turn and ends it. With `actor` and `round`, only that very turn.',
  by: 'gm',
  schema: z.strictObject({
    actor: field.character.optional(),
    round: field.count.optional(),
    step: z.boolean().optional().describe('Plays only the next move, so that a host can set the pace'),
  }),
  run(request, { actor, round, step }) {
    const { table, envelope } = request;
    const { terms } = table.ruleset;
    const combat = table.combat ?? refuse('C-4', 'There is no combat.');
    const turn = turnOf(table) ?? refuse('C-6', `Nobody is able to take a ${terms.turn}.`);
    if ((actor ?? combat.turn) !== combat.turn || (round ?? combat.round) !== combat.round) {
      invalid(`That ${terms.turn} is not the current one.`);
    }
    if (isWaiting(table)) refuse('C-3', 'A question is still waiting for its answer.');
    const played = { turn, goesOn: !step };
    return continueTurn(
      request,
      played,
      playMove(request, { hands: typedDiceOf(request), answers: envelope.answers }, played),
    );
  },
});
