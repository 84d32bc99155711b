import { expect, test } from 'vitest';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { condition, HIT, Skirmish, use } from '../testing/table.ts';

const CRIT = [20, 1];
const jutsu = {
  spark: { damage: '1d6' },
  drain: { damage: 3, heal: '1d4' },
  mend: { heal: '1d6' },
  hex: { conditions: ['smoke'] },
};
const cast = (id: string, dice: object, targets = ['foe']) => ({
  type: 'jutsu',
  actor: 'aki',
  jutsu: id,
  targets,
  dice,
});
const skirmish = (foe = {}) => new Skirmish({ characters: { aki: { jutsu, maxHp: 40 }, foe } });
const ROUND = { type: 'pass-round' };

test.each([
  ['a blade and its Str', use('kunai', { d20: CRIT, d4: [3] }, { stat: 'str' }), 30],
  ['a volley', use('kunai', { d20: CRIT, d4: [1, 2] }, { count: 2 }), 34],
  ['a tag and its kunai', use('explosive-tag', { d20: CRIT, d8: [1, 2], d4: [4] }, { withKunai: true }), 26],
  ['a strike', { type: 'strike', actor: 'aki', target: 'foe', dice: { d20: CRIT, d4: [2] } }, 36],
  ['a jutsu', cast('spark', { d20: CRIT, d6: [5] }), 30],
])('TS-27: a 20 doubles %s', (_, command, hp) => {
  const table = skirmish();
  table.do(command);
  expect(table.get('foe').hp).toBe(hp);
  expect(table.text()).toContain('Critical hit');
});

test('TS-27: it is the die that counts, and the attack must hit', () => {
  const table = skirmish({ stats: { dex: 3 } });
  table.do(use('kunai', { d20: [19, 1], d4: [3] }));
  expect(table.do(use('kunai', { d20: [20, 20] })).success).toBe(false);
  expect(table.get('foe').hp).toBe(37);
  expect(table.text()).not.toContain('Critical hit');
});

test('TS-27: a trap, a burst and a bonus are doubled, before resistance', () => {
  const table = skirmish({ resistances: { fire: 1 } });
  table.do({ type: 'set-trap', actor: 'aki', tool: 'explosive-tag' });
  table.do({
    type: 'spring-trap',
    actor: 'aki',
    tool: 'explosive-tag',
    target: 'foe',
    dice: { d20: [1, 1, ...CRIT], d8: [1, 2] },
  });
  expect(table.get('foe').hp).toBe(37);
  table.do({ type: 'put-pack', pack: 'p', name: 'P', entries: { conditions: { keen: { bonus: { damage: 2 } } } } });
  table.do(condition('aki', 'keen'));
  table.do(condition('aki', 'hidden'));
  table.do(use('kunai', { d20: CRIT, d4: [1], d8: [4] }));
  expect(table.get('foe').hp).toBe(23);
});

test('TS-27: durations, ticks and healing are not doubled', () => {
  const table = skirmish();
  table.do(use('poison-smoke-bomb', { d20: CRIT, d4: [2] }));
  expect(table.get('foe').roundsLeft).toEqual({ smoke: 2, poison: 2 });
  expect(table.text()).not.toContain('Critical hit');
  table.do({ ...ROUND, dice: { d4: [3] } });
  table.do(cast('drain', { d20: CRIT, d4: [2] }));
  expect([table.get('foe').hp, table.get('aki').hp]).toEqual([31, 22]);
});

test('TS-23: a jutsu that attacks from hiding is a Sneak Attack, and any other only reveals', () => {
  const table = skirmish();
  for (const command of [
    cast('spark', { d20: HIT, d6: [3], d8: [7] }),
    cast('hex', { d20: HIT }),
    cast('mend', { d6: [1] }, []),
  ]) {
    table.do(condition('aki', 'hidden'));
    table.do(command);
    expect([table.get('foe').hp, table.has('aki', 'hidden')]).toEqual([30, false]);
  }
  table.do(condition('aki', 'hidden'));
  table.do(condition('aki', 'caltrops'));
  table.do(cast('spark', { d20: HIT, d6: [3] }));
  expect(table.get('foe').hp).toBe(27);
});

test('TS-30: poison weakens by its latest tick, and by nothing before the first or after its end', () => {
  const table = skirmish();
  const dealt = (dice: object): number => {
    const { hp = 0 } = table.get('foe');
    table.do(cast('spark', { d20: HIT, ...dice }));
    return hp - (table.get('foe').hp ?? 0);
  };
  table.do(condition('aki', 'poison'));
  expect(dealt({ d6: [5] })).toBe(5);
  table.do({ ...ROUND, dice: { d4: [4] } });
  expect([dealt({ d6: [5] }), dealt({ d6: [2] })]).toEqual([1, 0]);
  table.do(condition('aki', 'hidden'));
  expect(dealt({ d6: [1], d8: [8] })).toBe(5);
  table.do({ ...ROUND, dice: { d4: [1] } });
  table.do(condition('aki', 'poison'));
  expect([dealt({ d6: [5] }), dealt({ d20: CRIT, d6: [5] })]).toEqual([4, 8]);
  expect(table.panel('aki').badges).toContainEqual({ label: 'Deals 1 less damage', rule: 'TS-30' });
  table.do({ type: 'condition', target: 'aki', remove: 'poison' });
  table.do(condition('aki', 'poison'));
  expect(dealt({ d6: [5] })).toBe(5);
});

test('TS-30: poison that does no damage weakens nobody', () => {
  const table = skirmish({ resistances: { poison: 2 } });
  table.do(condition('foe', 'poison'));
  table.do({ ...ROUND, dice: { d4: [4] } });
  table.do({ type: 'strike', actor: 'foe', target: 'aki', dice: { d20: HIT, d4: [3] } });
  expect(table.get('aki').hp).toBe(17);
});

test('TS-30: bleeding lowers all healing by its latest tick, and never below 0', () => {
  const table = skirmish();
  const heal = (amount: number) => table.do({ type: 'heal', target: 'aki', amount });
  table.do(condition('aki', 'bleed'));
  heal(5);
  table.do({ ...ROUND, dice: { d4: [3] } });
  heal(2);
  expect(table.get('aki').hp).toBe(22);
  table.do(cast('mend', { d6: [5] }, ['aki']));
  expect(table.get('aki').hp).toBe(24);
});

test('TS-27, TS-30: the odds count criticals and poison', async () => {
  const table = skirmish();
  table.do(condition('aki', 'poison'));
  table.do({ ...ROUND, dice: { d4: [2] } });
  const odds = await actionOdds(table.table, 'gm', { type: 'jutsu', actor: 'aki', jutsu: 'spark', targets: ['foe'] });
  // 190 of 400 pairs hit, 19 of them on a 20. A d6 less 2 has a mean of 10 / 6.
  expect(odds.samples).toBeUndefined();
  expect(odds.targets?.[0]?.damage).toBeCloseTo(((190 + 19) / 400) * (10 / 6), 12);
});

test("TS-27: a player's damage on an ordinary hit leaves criticals out", async () => {
  const table = skirmish();
  const odds = await actionOdds(table.table, table.player('Mio', 'aki'), use('kunai'));
  expect(odds.onHit?.map(([damage]) => damage)).toEqual([1, 2, 3, 4]);
});
