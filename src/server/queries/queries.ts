// Questions that change nothing, over HTTP or a socket. To add one: its types in protocol.ts, and an entry here.

import { z } from 'zod';
import { anyFields, field } from '../../engine/base/fields.ts';
import { lookup } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { checkNesting, parseFields } from '../../engine/base/parse-fields.ts';
import { invalid } from '../../engine/base/refusal.ts';
import { seatOfSide, sideViewer } from '../../engine/perception/viewer.ts';
import { approachOf } from '../../engine/preview/approach.ts';
import { betweenFor } from '../../engine/preview/between.ts';
import { targetsOf } from '../../engine/preview/candidates.ts';
import { previewInSteps } from '../../engine/preview/dry-run.ts';
import { panelInSteps, tablePanelOf } from '../../engine/preview/panel.ts';
import { readBackEntries } from '../../engine/preview/read-back.ts';
import { sheetItems } from '../../engine/preview/sheet-items.ts';
import { startingSheet } from '../../engine/preview/starting-sheet.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import { compendiumOf } from '../../engine/view/compendium.ts';
import { journalOf } from '../../engine/view/journal.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { actionOdds } from '../../simulate/odds/action-odds.ts';
import { heldOdds } from '../../simulate/odds/held-odds.ts';
import { setupSchema } from '../../simulate/setup.ts';
import { complete } from '../../text/typed/completion.ts';
import { interpret, MAX_TYPED } from '../../text/typed/interpret.ts';
import type { Queries } from '../base/protocol.ts';
import { type Caller, requireGm } from '../tables/caller.ts';
import { copyLog, copySchema } from './log-copy.ts';
import { pageAround, pageBefore } from './log-pages.ts';
import { offerPlace, placeSchema } from './places.ts';
import { readInSlices } from './read-in-slices.ts';
import { search } from './search.ts';

interface Query<Args, Result> {
  summary: string;
  by: 'gm' | 'anyone';
  args: z.ZodType<Args>;
  answer(caller: Caller, args: Args): Result | Promise<Result>;
}

const command = z.record(z.string(), z.unknown());
/** The odds run a command again for each way that its dice can fall. */
const MOST_IN_ODDS = 20;
const fewCommands = command.refine(
  ({ commands }) => !Array.isArray(commands) || commands.length <= MOST_IN_ODDS,
  `the odds take a batch of at most ${MOST_IN_ODDS} commands`,
);
const MOST_SOUGHT = 200;
const typed = z.object({ text: z.string().max(MAX_TYPED), actor: field.character.optional() });

export const QUERIES: { [Name in keyof Queries]: Query<Queries[Name]['args'], Queries[Name]['result']> } = {
  panel: {
    summary: "A character's meters, stats and offered actions.",
    by: 'anyone',
    args: z.object({ character: field.character }),
    answer: ({ room, seat }, { character }) => readInSlices(room, () => panelInSteps(room.table, seat, character)),
  },
  'sheet-items': {
    summary: "A character's weapons, techniques and belongings, in words and with the character's own numbers.",
    by: 'anyone',
    args: z.object({ character: field.character }),
    answer: ({ room, seat }, { character }) => sheetItems(room.table, seat, character),
  },
  between: {
    summary: 'The shop as a character finds it, and their next level with its choices.',
    by: 'anyone',
    args: z.object({ character: field.character }),
    answer: ({ room, seat }, { character }) => betweenFor(room.table, seat, character),
  },
  'table-panel': {
    summary: "The game's own offers and notes for the whole table.",
    by: 'gm',
    args: z.object({}),
    answer: ({ room, seat }) => tablePanelOf(room.table, seat),
  },
  preview: {
    summary: 'Why a command would be refused, and what it would do on the board.',
    by: 'anyone',
    args: z.object({ command }),
    answer: ({ room, seat, link }, args) =>
      readInSlices(room, () => previewInSteps(room.table, seat, args.command, link.since ?? 0)),
  },
  approach: {
    summary: "The move that would bring `target` nearer to a command's reach, if there is one.",
    by: 'anyone',
    args: z.object({ command, target: field.character }),
    answer: ({ room, seat }, args) => approachOf(room.table, seat, args.command, args.target) ?? null,
  },
  targets: {
    summary: 'The characters that could fill one field of a command.',
    by: 'anyone',
    args: z.object({
      command,
      field: field.id,
      among: z.enum(['foes', 'allies', 'others', 'anyone']),
      many: z.boolean(),
    }),
    answer: ({ room, seat }, args) => readInSlices(room, () => targetsOf(room.table, seat, args.command, args)),
  },
  'view-as': {
    summary: "A player's view; with no `seat`, the party's, of the scene that the GM follows.",
    by: 'gm',
    args: z.object({ seat: field.id.optional() }),
    answer({ room }, { seat }) {
      if (seat !== undefined && !room.table.records.get('seat', seat)) invalid(`seat: there is no seat "${seat}".`);
      if (seat !== undefined) return viewOf(room.table, seat);
      return viewOf(room.table, seatOfSide(PARTY), sideViewer(PARTY, room.table.situation().sceneId));
    },
  },
  interpret: {
    summary: 'What a typed line such as `/throw 3 kunai at guard` means. Nothing is done.',
    by: 'anyone',
    args: typed,
    answer: ({ room, seat }, { text, actor }) =>
      readInSlices(room, () => interpret(room.table, viewOf(room.table, seat), text, actor)),
  },
  complete: {
    summary: 'How a typed line could go on.',
    by: 'anyone',
    args: typed,
    answer: ({ room, seat }, { text, actor }) =>
      readInSlices(room, () => complete(room.table, viewOf(room.table, seat), text, actor)),
  },
  transcript: {
    summary: 'A turn, a round or the whole log as BBCode or Markdown, in one or more parts.',
    by: 'anyone',
    args: copySchema,
    answer: copyLog,
  },
  odds: {
    summary: "A command's chances, from what this seat may know.",
    by: 'anyone',
    args: z.object({ command: fewCommands }),
    answer: ({ room, seat }, args) =>
      room.host.simulations.inTurn(room, () => actionOdds(room.table, seat, args.command)),
  },
  'held-odds': {
    summary: 'What saying yes would make of a roll that waits for this seat.',
    by: 'anyone',
    args: z.object({ pending: field.id }),
    answer: ({ room, seat }, { pending }) =>
      room.host.simulations.inTurn(room, () => heldOdds(room.table, seat, pending)),
  },
  simulate: {
    summary: "Starts to play a scene's fight many times.",
    by: 'gm',
    args: z.object({
      setup: setupSchema.optional(),
      fights: field.count.min(1).optional(),
      seed: field.integer.optional(),
    }),
    answer: ({ room }, args) => ({ run: room.host.simulations.start(room, args) }),
  },
  simulation: {
    summary: 'How a simulation stands. With `cancel`, it stops.',
    by: 'gm',
    args: z.object({ run: field.id, cancel: z.boolean().optional() }),
    answer: ({ room }, { run, cancel }) => room.host.simulations.progress(room, run, cancel ?? false),
  },
  difficulty: {
    summary: "How hard a scene's fight is for the party.",
    by: 'gm',
    args: z.object({ scene: field.id }),
    answer: ({ room }, { scene }) => room.host.simulations.rate(room, scene),
  },
  place: {
    summary: 'A generated place, and the commands that would put it on the table. Nothing is saved.',
    by: 'gm',
    args: placeSchema,
    answer: ({ room }, args) => offerPlace(room.table, args),
  },
  compendium: {
    summary: "The entries of the table's packs, as far as this seat may read them.",
    by: 'anyone',
    args: z.object({}),
    answer: ({ room, seat }) => compendiumOf(room.table, seat),
  },
  'starting-sheet': {
    summary: "A new character's sheet, with the numbers that follow by the game's rules. Nothing is saved.",
    by: 'anyone',
    args: z.object({ sheet: anyFields, from: field.count.min(1).optional() }),
    answer: ({ room, seat }, { sheet, from }) => startingSheet(room.table.situation(), seat, sheet, from),
  },
  'read-back': {
    summary: 'What entries would do, in plain words, or what is wrong with them. Nothing is saved.',
    by: 'anyone',
    args: z.object({ category: field.id, entries: z.array(anyFields).max(LIMITS.entries) }),
    answer: ({ room, seat }, { category, entries }) => readBackEntries(room.table, seat, category, entries),
  },
  earlier: {
    summary: 'The page of the log before an entry, oldest first.',
    by: 'anyone',
    args: z.object({ before: field.id }),
    answer: (caller, { before }) => pageBefore(caller, before),
  },
  around: {
    summary: 'An entry of the log, with a few before and after it.',
    by: 'anyone',
    args: z.object({ entry: field.id }),
    answer: (caller, { entry }) => pageAround(caller, entry),
  },
  search: {
    summary: 'What this seat may read in the journal, the notes and the log that holds every word of `text`.',
    by: 'anyone',
    args: z.object({ text: z.string().max(MOST_SOUGHT) }),
    answer: (caller, { text }) => search(caller, text),
  },
  journal: {
    summary: 'The pages, people, places and earlier missions that this seat knows, and the text of one `page`.',
    by: 'anyone',
    args: z.object({ page: field.id.optional() }),
    answer: ({ room, seat, link }, { page }) => journalOf(room.table.records, { seat, since: link.since }, page),
  },
};

const named = z.object({ query: field.id });

export async function answerQuery(caller: Caller, input: unknown): Promise<unknown> {
  checkNesting(input);
  const name = parseFields(named, input).query;
  const query =
    lookup<Query<unknown, unknown>>(QUERIES, name) ??
    invalid(`query: there is no "${name}". The queries are ${Object.keys(QUERIES).join(', ')}.`);
  if (query.by === 'gm') requireGm(caller);
  return query.answer(caller, parseFields(query.args, input));
}
