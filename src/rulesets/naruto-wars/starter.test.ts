import { describe, expect, test } from 'vitest';
import { openingOf, startersOf } from '../../content/mission/shipped.ts';
import { classSchema } from './entries.ts';
import { narutoWars } from './index.ts';
import { tableOf } from './testing/table.ts';

const [{ entries, characters, enemies }] = startersOf(narutoWars);
const classes = Object.entries(entries.classes).map(([id, entry]) => ({ id, ...classSchema.parse(entry) }));

function starterTable(sheets) {
  const table = tableOf({});
  for (const command of openingOf(narutoWars)) table.do(command);
  for (const [character, sheet] of Object.entries(sheets)) table.do({ type: 'add-character', character, sheet });
  return table;
}

test('there are six classes, a ready ninja of each, and enemies', () => {
  expect(classes).toHaveLength(6);
  expect(new Set(Object.values(characters).map((sheet) => sheet.class))).toEqual(new Set(classes.map(({ id }) => id)));
  expect(Object.keys(enemies).length).toBeGreaterThanOrEqual(8);
});

describe.each(classes)('$name', ({ id, hitDie, levels }) => {
  test('each level-up from 1 to 20 applies its row', () => {
    expect(Object.keys(levels)).toHaveLength(20);
    const table = starterTable({ a: { class: id, hp: 10 } });
    const rows = Object.values(levels);
    for (const [index, row] of rows.entries()) {
      if (index > 0) table.do({ type: 'level-up', actor: 'a', dice: { [hitDie]: [3] } });
      const ninja = table.get('a');
      expect(ninja).toMatchObject({
        level: index + 1,
        maxHp: 10 + 3 * index,
        baseAttack: row.baseAttack,
        saves: { fort: row.fort, ref: row.ref, will: row.will },
        defenseBonus: row.defense,
        reputation: row.reputation,
        maxChakra: row.chakra,
      });
      const reached = rows.slice(0, index + 1);
      expect(Object.keys(ninja.features).sort()).toEqual(reached.flatMap(({ talents }) => talents).sort());
      expect(Object.keys(ninja.jutsu).sort()).toEqual(reached.flatMap(({ jutsu }) => jutsu).sort());
      for (const jutsu of row.jutsu) expect(entries.jutsu[jutsu].chakra).toBeLessThanOrEqual(row.chakra);
    }
  });
});

test.each(Object.keys(entries.talents))('the talent %s spends an action point', (feature) => {
  const table = starterTable({ a: { actionPoints: 2 }, b: {} });
  table.do({ type: 'give-entry', target: 'a', category: 'talents', entry: feature });
  table.do({ type: 'use-feature', actor: 'a', feature, target: entries.talents[feature].favour ? 'b' : undefined });
  expect(table.get('a').actionPoints).toBe(1);
});

const usable = Object.entries(entries.jutsu).filter(([, { negate }]) => !negate);

test.each(usable)('the jutsu %s costs its chakra', (jutsu, { chakra, range, area }) => {
  const table = starterTable({ a: { chakra }, b: { hp: 100 } });
  table.do({ type: 'give-entry', target: 'a', category: 'jutsu', entry: jutsu });
  const command = { type: 'jutsu', actor: 'a', jutsu, target: range || area ? 'b' : undefined };
  table.do(command);
  expect(table.get('a').chakra).toBe(0);
  expect(table.refused(command).message).toMatch(new RegExp(`costs ${chakra} chakra|is ready again`));
});
