import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memo } from './memo.ts';
import { Records } from './records.ts';

test('asking who is on a cell, or on any, agrees with looking at every token, through drafts', () => {
  const cell = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
  const token = fc.option(fc.record({ at: cell }, { requiredKeys: [] }), { nil: undefined });
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('a', 'b', 'c'), token, cell), { size: 'medium' });
  const property = fc.property(steps, (writes) => {
    const table = new Records();
    const draft = new Records(table);
    const layers = [table, draft, new Records(draft)];
    for (const [layer, id, value, [x, y]] of writes) {
      layers[layer].put('token', id, value);
      for (const records of [...layers, draft.detached()]) {
        const there = [...records.all('token')].filter(([, { at }]) => at?.[0] === x && at[1] === y);
        expect(records.tokensAt(x, y).toSorted()).toEqual(there.map(([one]) => one).sort());
        const placed = [...records.all('token')].flatMap(([one, { at }]) => (at ? one : []));
        expect(records.having('token', 'at').sort()).toEqual(placed.sort());
      }
    }
  });
  fc.assert(property, { seed: 9 });
});

test('a memo lasts until a write to what it reads, and a draft that has made one keeps its own', () => {
  const table = new Records();
  const draft = new Records(table);
  let computed = 0;
  const ask = memo(['token'], () => ++computed);
  expect([ask(table), ask(draft)]).toEqual([1, 1]);
  table.put('door', 'a', {});
  draft.put('door', 'b', {});
  expect([ask(draft), ask(table)]).toEqual([1, 1]);
  table.put('token', 'a', {});
  expect([ask(draft), ask(table)]).toEqual([2, 2]);
  draft.remove('token', 'a');
  expect([ask(draft), ask(draft.detached()), ask(table)]).toEqual([3, 3, 2]);
});

test('a memo keeps an answer for each key, even none, and a detached copy keeps its own', () => {
  const table = new Records();
  const asked = [];
  const placeOf = memo(['token'], (records, id) => asked.push(id) && records.get('token', id)?.at);
  table.put('token', 'a', { at: [1, 1] });
  expect(['a', 'b', 'a', 'b'].map((id) => placeOf(table, id))).toEqual([[1, 1], undefined, [1, 1], undefined]);
  expect(asked).toEqual(['a', 'b']);
  const copy = table.detached();
  table.put('token', 'b', { at: [2, 2] });
  expect([placeOf(table, 'b'), placeOf(copy, 'b')]).toEqual([[2, 2], undefined]);
});
