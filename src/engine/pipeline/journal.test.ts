import { expect, test } from 'vitest';
import type { Fields } from '../base/json.ts';
import { GM } from '../state/kinds.ts';
import { brawl } from '../testing/brawl.ts';
import { Scripted } from '../testing/scripted.ts';
import { journalOf } from '../view/journal.ts';

const page = (note: string | undefined, fields: Fields): Fields => ({
  type: 'put-note',
  note,
  fields: { kind: 'journal', ...fields },
});

function seated() {
  const table = new Scripted(brawl, { characters: { a: {}, b: {} } });
  const [ann, bo] = [table.player('Ann', 'a'), table.player('Bo', 'b')];
  const pages = (seat: string, id?: string) => journalOf(table.table.records, { seat }, id).pages;
  return { table, ann, bo, pages };
}

test('anybody changes a shared page, but only its author or the GM takes it away', () => {
  const { table, ann, bo, pages } = seated();
  table.do(page('clues', { title: 'Clues', text: 'A fan.', revealed: true }), ann);
  table.do({ type: 'put-note', note: 'clues', fields: { text: 'A red fan.' } }, bo);
  expect(pages(GM, 'clues')).toMatchObject([{ title: 'Clues', text: 'A red fan.', by: 'Ann', mine: false }]);
  expect(table.text(ann)).toContain('Bo changes a page of the journal: Clues');
  for (const command of [{ type: 'remove-note' }, { type: 'reveal-note', revealed: false }])
    expect(table.refused({ ...command, note: 'clues' }, bo).code).toBe('forbidden');
  table.do({ type: 'reveal-note', note: 'clues', revealed: false }, ann);
  expect([pages(ann).length, pages(bo).length, pages(GM).length]).toEqual([1, 0, 0]);
  table.do({ type: 'remove-note', note: 'clues' }, ann);
  expect(pages(ann)).toEqual([]);
});

test('an id that is taken in secret answers as a free one does, and what has it is unharmed', () => {
  const { table, ann, bo, pages } = seated();
  table.do({ type: 'put-note', note: 'letter', fields: { kind: 'handout', title: 'Letter' } });
  table.do(page('plot', { title: 'Plot' }));
  table.do(page('diary', { title: 'Diary' }), bo);
  const ids = ['free', 'letter', 'plot', 'diary', `${pages(bo)[0]?.id}`];
  const probes = (note: string): unknown[] =>
    [
      { type: 'put-note', note, fields: { text: 'x' } },
      { type: 'put-note', note, fields: { kind: 'handout', title: 'x' } },
      { type: 'reveal-note', note },
      { type: 'remove-note', note },
      page(note, { text: 'No title' }),
    ].map((command) => table.refused(command, ann));
  for (const note of ids) expect(probes(note)).toEqual(probes('free'));
  for (const note of ids) expect(table.do(page(note, { title: 'Mine' }), ann)).toEqual({ made: note });
  expect([table.view().notes.letter?.title, pages(GM)[0]?.title, pages(bo)[0]?.title]).toEqual([
    'Letter',
    'Plot',
    'Diary',
  ]);
  expect(pages(ann)).toHaveLength(ids.length);
});

test('a page that has changed since it was opened is not overwritten', () => {
  const { table, ann, pages } = seated();
  table.do(page('diary', { title: 'Diary' }), ann);
  const edition = pages(ann)[0]?.edition;
  table.do(page('diary', { text: 'From the phone.', edition }), ann);
  expect(table.refused(page('diary', { text: 'From the desk.', edition }), ann).message).toContain('has been changed');
  expect(pages(ann, 'diary')[0]?.text).toBe('From the phone.');
});

test('undo passes over a page, and so does going on to another mission', () => {
  const { table, ann, pages } = seated();
  table.do({ type: 'damage', target: 'a', amount: 1 });
  const { hp } = table.get('a');
  table.do(page(undefined, { title: 'Diary' }), ann);
  table.do({ type: 'undo' });
  table.do({ type: 'clear-mission' });
  expect(table.get('a').hp).toBeGreaterThan(hp ?? 0);
  expect(pages(ann)).toHaveLength(1);
  expect(table.refused({ type: 'batch', commands: [page('x', { title: 'X' })] }).message).toContain('batch');
});
