import { expect, test } from 'vitest';
import { Skirmish } from '../testing/table.ts';

const lore = (face?: number, fields = {}) => ({
  type: 'check',
  actor: 'aki',
  skill: 'lore',
  target: 'foe',
  dice: face && { d20: [face] },
  ...fields,
});

function study() {
  const jutsu = { spark: { name: 'Spark', damage: '1d6' }, doom: { name: 'Doom', damage: '9d6', gmOnly: true } };
  const table = new Skirmish({ characters: { foe: { jutsu }, pal: {}, third: { side: 'others' } } });
  return {
    table,
    mio: table.player('Mio', 'aki'),
    pal: table.player('Pal', 'pal'),
    third: table.player('Cy', 'third'),
  };
}

test.each([
  [4, true, 3],
  [5, true, 4],
  [9, true, 4],
  [10, true, 5],
  [10, false, 3],
])('TS-32: with Heal %i, and medical %s, a 3 heals %i', (heal, medical, healed) => {
  const table = new Skirmish({
    characters: { aki: { maxHp: 40, skills: { heal }, jutsu: { mend: { heal: '1d6', medical } } } },
  });
  expect(table.do({ type: 'jutsu', actor: 'aki', jutsu: 'mend', dice: { d6: [3] } }).total).toBe(healed);
  expect(table.get('aki').hp).toBe(20 + healed);
});

test("TS-32: a passed Lore check shows the checker's side all but secret jutsu", () => {
  const { table, mio, pal, third } = study();
  table.do(lore(11, { dc: 12 }));
  expect(table.text(pal)).not.toContain('Spark');
  table.do(lore(12, { dc: 12 }));
  expect(table.text(pal)).toMatch(/Spark: .*1d6/);
  expect(table.panel('aki', mio).stats.at(-1)).toMatchObject({ title: 'Lore: Foe', stats: [{ label: 'Spark' }] });
  expect(JSON.stringify([table.text(mio), table.panel('aki', mio)])).not.toMatch(/Doom|9d6/);
  expect(table.text(third)).not.toContain('Spark');
});

test('TS-32: a player cannot set the DC, add a bonus, or try twice in a scene', () => {
  const { table, mio } = study();
  table.do({ type: 'set', target: 'aki', sheet: { skills: { lore: -6 } } });
  expect(table.refused(lore(undefined, { bonus: 30 }), mio).rule).toBe('TS-32');
  expect(table.do(lore(undefined, { dc: -20 }), mio).success).toBe(false);
  expect(table.refused(lore(), mio).rule).toBe('TS-32');
  table.do({ type: 'end-scene' });
  table.do(lore(), mio);
});

test('TS-32: Lore does not see through a disguise, and no other skill is about someone', () => {
  const { table, mio } = study();
  table.do({ type: 'disguise', actor: 'foe', alias: 'Monk', watchers: [] });
  table.do(lore(20));
  expect(table.text(mio)).toContain('no jutsu of Monk');
  expect(table.refused(lore(20, { skill: 'spot' })).message).toContain('Lore');
});
