// The commands for notes, when they are about a page of the journal. Any seat may then send them, and like chat they
// are no part of the game: no rule answers them, and no undo takes them back.
import { z } from 'zod';
import { anyFields, field } from '../base/fields.ts';
import { applyPatch, isFields } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { parseFields } from '../base/parse-fields.ts';
import { forbid, invalid, invalidField } from '../base/refusal.ts';
import { findPage, JOURNAL } from '../campaign/pages.ts';
import { everyAudience } from '../perception/viewer.ts';
import { GM } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import type { Page } from '../state/schemas/campaign.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import { type Procedure, procedure, type Request, type Result } from './request.ts';

const writtenPage = z.strictObject({
  kind: z.literal('journal').optional(),
  title: field.name,
  text: field.text.default(''),
  revealed: z.boolean().default(false),
  edition: field.id.optional(),
});

function pageNamed({ table, seat, context }: Request, note: unknown): [string, Page] | undefined {
  return findPage(table.records, { seat, since: context.since }, note);
}

function nameOfSender({ table, seat }: Request): string {
  return table.records.get('seat', seat)?.name ?? '';
}

/** Nobody is told of a private page. */
function news(before: Page | undefined, after: Page | undefined): string | undefined {
  if (after?.revealed) return `${before?.revealed ? 'changes' : 'shares'} a page of the journal: ${after.title}`;
  return before?.revealed ? `takes a page out of the journal: ${before.title}` : undefined;
}

function replaced(request: Request, id: string, after: Page | undefined): Result {
  const { table, seat } = request;
  const before = table.records.get('page', id);
  const draft = new Records(table.records);
  draft.put('page', id, after);
  const done = news(before, after);
  const to = everyAudience(draft);
  const told: LogVersion[] = done
    ? [{ to, kind: 'notice', lines: [{ text: `${nameOfSender(request)} ${done}` }] }]
    : [];
  return { draft, told, outcome: {}, undo: 'never', origin: { seat, type: JOURNAL } };
}

function requireAuthor({ seat, table }: Request, { author }: Page): void {
  if (seat !== author && seat !== GM)
    forbid(`Only whoever began a page, or the ${table.ruleset.terms.gm}, may take it out of the journal.`);
}

function write(request: Request, note: string | undefined, fields: object): Result {
  const { table, seat, seq, context } = request;
  const [id = context.id, old] = pageNamed(request, note) ?? [];
  if (!old && [...table.records.all('page').values()].filter(({ author }) => author === seat).length >= LIMITS.pages)
    invalid(`A seat may keep ${LIMITS.pages} pages in the journal. Remove one first.`);
  const standing = old ? { title: old.title, text: old.text, revealed: old.revealed } : {};
  const { title, text, revealed, edition } = parseFields(writtenPage, applyPatch(standing, fields), 'fields');
  if (old && edition !== undefined && edition !== old.edition)
    invalidField('fields.edition', 'the page has been changed since you opened it, so this was not saved.');
  if (old && !revealed) requireAuthor(request, old);
  const begun = old ?? { author: seat, by: nameOfSender(request), alias: note };
  const page = { ...begun, title, text, revealed, edition: context.id, seq, at: context.at };
  return { ...replaced(request, id, page), outcome: { made: note ?? id } };
}

const PROCEDURES = [
  procedure({
    type: 'put-note',
    summary: 'Writes a page of the journal.',
    by: 'anyone',
    schema: z.strictObject({ note: field.id.optional(), fields: anyFields }),
    run: (request, { note, fields }) => write(request, note, fields),
  }),
  procedure({
    type: 'reveal-note',
    summary: 'Shares a page, or makes it private again.',
    by: 'anyone',
    schema: z.strictObject({ note: field.id, revealed: z.boolean().default(true) }),
    run: (request, { note, revealed }) => ({ ...write(request, note, { revealed }), outcome: {} }),
  }),
  procedure({
    type: 'remove-note',
    summary: 'Removes a page for good.',
    by: 'anyone',
    schema: z.strictObject({ note: field.id }),
    run(request, { note }) {
      const [id, page] = pageNamed(request, note) ?? invalidField('note', `there is no page "${note}".`);
      requireAuthor(request, page);
      return replaced(request, id, undefined);
    },
  }),
];

/** Undefined unless the command says that it is a page, or names one that its sender can read. */
export function journalProcedureFor(request: Request): Procedure | undefined {
  const { table, seat, envelope } = request;
  const found = PROCEDURES.find(({ type }) => type === envelope.type);
  if (!found) return undefined;
  const { note, fields } = envelope.fields;
  const kind = isFields(fields) ? fields.kind : undefined;
  if (seat === GM && typeof note === 'string' && table.records.get('note', note)) return undefined;
  return (kind === undefined ? pageNamed(request, note) : kind === 'journal') ? found : undefined;
}
