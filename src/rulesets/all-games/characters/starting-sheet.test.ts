import { expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { startingSheet } from '../../../engine/preview/starting-sheet.ts';
import { GM } from '../../../engine/state/kinds.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { GAMES } from '../../testing/games.ts';

function tableOf(id: string) {
  const game = GAMES.find(({ ruleset }) => ruleset.id === id);
  if (!game) throw new Error(`There is no game ${id}`);
  const table = new Scripted(game.ruleset, { characters: {} });
  return { table, start: (sheet: Fields, seat = GM) => startingSheet(table.table.situation(), seat, sheet) };
}

test('Naruto Wars fills in hit points, action points and ranks by level, class and Constitution', () => {
  const { table, start } = tableOf('naruto-wars');
  const fields = { hitDie: 'd10', levels: { 1: { baseAttack: 4, jutsu: ['harvest'] } } };
  table.do({ type: 'put-entry', category: 'jutsu', entry: 'harvest', fields: { gmOnly: true, damage: 1 } });
  table.do({ type: 'put-entry', category: 'classes', entry: 'reaper', fields });
  const reaper = { class: 'reaper', level: 3, abilities: { con: 14 }, skills: { hide: 9, spot: 2 } };
  expect(start({ level: 3 })).toMatchObject({ hp: 18, actionPoints: 6 });
  expect(start(reaper)).toMatchObject({ hp: 28, baseAttack: 4, skills: { hide: 6, spot: 2 } });
  expect(start(reaper).jutsu).toHaveProperty('harvest');
  expect(start(reaper, table.player('Pat')).jutsu).toEqual({});
  expect(table.view().characters).toEqual({});
});

test('Tools & Skills fills in HP by level and Con', () => {
  const { start } = tableOf('tools-and-skills');
  expect(start({ level: 5, stats: { con: 3 } }).hp).toBe(32);
  expect(start({ level: 3, stats: { con: -2 } }).hp).toBe(15);
});

test('a sheet that is still being typed comes back as it is', () => {
  expect(tableOf('naruto-wars').start({ level: 0 })).toEqual({ level: 0 });
});
