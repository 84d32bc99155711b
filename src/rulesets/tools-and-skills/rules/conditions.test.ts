import { expect, test } from 'vitest';
import { condition, HIT, Skirmish, use } from '../testing/table.ts';

const foeStrikes = { type: 'strike', actor: 'foe', target: 'aki', dice: { d20: [10, 20] } };

test.each([
  ['TS-12', 'caltrops', 'caltrops'],
  ['TS-13', 'smoke-bomb', 'smoke'],
])('%s: %s takes 1 from attack and defense for 1d4 rounds', (_rule, tool, name) => {
  const table = new Skirmish();
  table.do(use(tool, { d20: HIT, d4: [3] }));
  expect(table.get('foe')).toMatchObject({ hp: 40, roundsLeft: { [name]: 3 } });
  expect(table.do(foeStrikes).total).toBe(9);
  expect(table.do(use('kunai', { d20: [10, 13], d4: [1] })).success).toBe(true);
});

test("TS-13: the GM's conditions work alike, and different ones stack", () => {
  const table = new Skirmish();
  for (const name of ['smoke', 'smoke', 'caltrops']) table.do(condition('foe', name));
  expect(table.do(foeStrikes).total).toBe(8);
});

test('TS-14: poison ticks as each turn starts, and ends with the smoke', () => {
  const table = new Skirmish().fight();
  table.do(use('poison-smoke-bomb', { d20: HIT, d4: [1] }));
  table.do({ type: 'end-turn', dice: { d4: [3] } });
  expect(table.get('foe')).toMatchObject({ hp: 37, conditions: ['smoke', 'poison'] });
  table.endTurns(1);
  expect(table.get('foe').conditions).toEqual([]);
});

test('TS-15: a pill is rolled at each tick, and stops at maxCp', () => {
  const table = new Skirmish({ characters: { aki: { cp: 1, maxCp: 10 } } });
  table.do(use('chakra-pill', { d6: [2] }, { targets: ['aki'] }));
  table.do({ type: 'pass-round', dice: { d6: [3] } });
  expect(table.get('aki').cp).toBe(5);
  table.do({ type: 'pass-round', dice: { d6: [6] } });
  expect(table.get('aki')).toMatchObject({ cp: 10, conditions: [] });
});

test.each([condition('aki', 'disguised'), { type: 'set', target: 'aki', sheet: { conditions: ['disguised'] } }])(
  'TS-26: the bare condition is a disguise too, until its wearer attacks: %j',
  (command) => {
    const table = new Skirmish();
    const seat = table.player('Bob', 'foe');
    table.do(command);
    expect(table.view(seat).characters.aki).toMatchObject({ name: 'Passer-by', conditions: [] });
    table.do({ type: 'strike', actor: 'aki', target: 'foe' });
    expect(table.view(seat).characters.aki.name).toBe('Aki');
  },
);

test('C-7, TS-15: a second pill keeps the longer duration', () => {
  const game = new Skirmish();
  for (const rounds of [3, 1]) game.do(use('chakra-pill', { d6: [rounds] }, { targets: ['aki'] }));
  game.do({ type: 'pass-round' });
  game.do({ type: 'pass-round' });
  expect(game.has('aki', 'chakra-pill')).toBe(true);
});

test('C-7, TS-15: a pill that one takes oneself outlasts a fall', () => {
  const game = new Skirmish();
  game.do(use('chakra-pill', { d6: [3] }, { targets: ['aki'] }));
  game.do({ type: 'damage', target: 'aki', amount: 20 });
  expect(game.has('aki', 'chakra-pill')).toBe(true);
});
