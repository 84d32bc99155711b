import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.ts';
import { Scripted } from '../testing/scripted.ts';

const tableOf = (sheet = {}): Scripted =>
  new Scripted(brawl, { characters: { a: { name: 'Aki', hp: 30, maxHp: 40, might: 2, notes: 'Shy.', ...sheet } } });
const edit = (sheet: object) => ({ type: 'edit-sheet', actor: 'a', sheet });

test.each(['name', 'hp', 'maxHp'])('an emptied %s is refused, rather than given its default', (key) => {
  expect(tableOf().refused(edit({ [key]: null })).faults).toEqual([
    { path: ['sheet', key], message: 'cannot be empty' },
  ]);
});

test('what may be empty can be emptied, and `set` still brings a default back', () => {
  const table = tableOf();
  table.do(edit({ notes: null, might: null }));
  table.do({ type: 'set', target: 'a', sheet: { hp: null } });
  expect(table.get('a')).toMatchObject({ notes: '', might: 0, hp: 10 });
});

test('hit points cannot be put above their maximum, and come down with it', () => {
  const table = tableOf();
  expect(table.refused(edit({ hp: 999 })).message).toBe('sheet.hp: cannot be above the maximum of 40');
  table.do(edit({ hp: 50, maxHp: 50 }));
  table.do(edit({ maxHp: 20 }));
  expect(table.get('a')).toMatchObject({ hp: 20, maxHp: 20 });
  table.do({ type: 'set', target: 'a', sheet: { hp: 25 } });
  expect(table.get('a').hp).toBe(25);
});

test('a character that a file brought in above its maximum can still be edited', () => {
  const table = tableOf({ hp: 999 });
  table.do(edit({ name: 'Akira' }));
  expect(table.get('a')).toMatchObject({ name: 'Akira', hp: 999, maxHp: 40 });
});

test("two devices' changes to one compendium entry are both kept", () => {
  const table = tableOf();
  const put = { type: 'put-entry', category: 'enemies', entry: 'oni' };
  table.do({ ...put, pack: 'homebrew', fields: { name: 'Oni', might: 1, notes: 'Red.' } });
  table.do({ ...put, merge: true, fields: { might: 5 } });
  table.do({ ...put, merge: true, fields: { name: 'Ogre', notes: null } });
  expect(table.table.records.get('pack', 'homebrew')?.enemies.oni).toEqual({ name: 'Ogre', might: 5 });
  expect(table.refused({ ...put, entry: 'kappa', merge: true, fields: {} }).message).toContain('no longer');
});

test("a duplicate is a fresh, numbered copy beside the original, and is the GM's alone to make", () => {
  const table = tableOf({ at: [2, 2], conditions: ['prone'] });
  const seat = table.player('Mio', 'a');
  const duplicate = (target: string): string => table.do({ type: 'duplicate-character', target }).made as string;
  const copy = duplicate('a');
  const { at = [0, 0], player } = table.get(copy);
  expect(table.get(copy)).toMatchObject({ name: 'Aki 2', hp: 40, might: 2, conditions: [] });
  expect(Math.max(Math.abs(at[0] - 2), Math.abs(at[1] - 2))).toBe(1);
  expect(player).toBeUndefined();
  expect(table.get(duplicate(copy)).name).toBe('Aki 3');
  expect(table.refused({ type: 'duplicate-character', target: 'a' }, seat).code).toBe('forbidden');
});
