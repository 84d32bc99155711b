import { expect, test } from 'vitest';
import { migrateRecord } from './migrations.ts';

const was = { description: 'Heals 6.', manual: 'Add 6.' };
const revisions = {
  entries: { items: { salve: { was, now: { heal: 6, manual: null } } } },
  conditions: { stuck: { prevents: 'moving' } },
};
const opened = (kind, id, value) => migrateRecord({ kind, id, v: 1, value }, { id: 'brawl', revisions }).value;
const packOf = (salve) => ({ characters: {}, enemies: { rat: { items: { salve } } }, entries: { items: { salve } } });

test('a copy gains what it lacked, in a pack and on a sheet, and keeps its other changes', () => {
  const salve = { description: 'Heals 6.', price: 99, heal: 6 };
  expect(opened('pack', 'mine', packOf({ ...was, price: 99 }))).toEqual(packOf(salve));
  expect(opened('sheet', 'a', { items: { salve: { ...was, price: 99 } } })).toEqual({ items: { salve } });
  expect(opened('sheet', 'a', { items: { salve: 2 } })).toEqual({ items: { salve: 2 } });
});

test.each([{ description: 'Poison.' }, { manual: 'Add 9.' }, { heal: 2 }])("a GM's %j leaves it as it is", (change) => {
  const pack = packOf({ ...was, ...change });
  expect(opened('pack', 'mine', pack)).toEqual(pack);
});

test('the starter pack gains the conditions', () => {
  expect(opened('pack', 'starter', packOf(was)).entries.conditions).toEqual(revisions.conditions);
});
