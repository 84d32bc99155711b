import { expect, test } from 'vitest';
import { HIT, MISS, Skirmish, use } from '../testing/table.ts';

const characters = { aki: { at: [0, 4] }, foe: { at: [5, 4] }, far: { side: 'foes', hp: 20, at: [11, 4] } };
const yard = () => new Skirmish({ map: { width: 14, height: 9 }, characters });
const clouds = (table: Skirmish) => Object.values(table.view().terrain);
const smoke = (d20: number[], rounds: number, tool = 'smoke-bomb') => use(tool, { d20, d4: [rounds] }, { aim: [5, 4] });

test('TS-13: smoke hangs for the rounds of those it hit, blocks sight, and is not kept up', () => {
  const table = yard();
  table.do(smoke(HIT, 2));
  expect(clouds(table)).toMatchObject([{ rounds: 2, zone: { obscures: true } }]);
  expect(table.get('foe').roundsLeft).toEqual({ smoke: 2 });
  expect(table.refused(use('kunai', {}, { targets: ['far'] })).rule).toBe('E-8');
  expect(table.refused({ type: 'dismiss', actor: 'aki', technique: 'smoke-bomb' })).toBeDefined();
  table.do({ type: 'pass-round' });
  expect(clouds(table)).toHaveLength(1);
  table.do({ type: 'pass-round' });
  expect(clouds(table)).toEqual([]);
  expect(table.get('foe').conditions).toEqual([]);
});

test('TS-14: it hangs after a miss, spares whoever dodged, and catches whoever walks in', () => {
  const table = yard();
  table.do(smoke(MISS, 3, 'poison-smoke-bomb'));
  table.do({ type: 'move', actor: 'far', to: [7, 4] });
  table.do({ type: 'pass-round', dice: { d4: [3] } });
  expect(table.get('foe')).toMatchObject({ hp: 40, conditions: [] });
  expect(table.get('far')).toMatchObject({ hp: 17, conditions: ['smoke', 'poison'] });
});

test('TS-13: a second cloud leaves the first, and both go with the scene', () => {
  const table = yard();
  table.do(use('smoke-bomb', { d20: HIT, d4: [2] }, { targets: ['far'] }));
  table.do(use('smoke-bomb', { d20: [1], d4: [2] }, { aim: [3, 0] }));
  expect(clouds(table)).toHaveLength(2);
  table.do({ type: 'end-scene' });
  expect(clouds(table)).toEqual([]);
});

test('TS-13: it outlasts its thrower, and still runs out', () => {
  const table = yard().fight();
  table.do(smoke(HIT, 2));
  table.do({ type: 'damage', target: 'aki', amount: 99 });
  table.endTurns(2);
  expect(clouds(table)).toHaveLength(1);
  table.endTurns(1);
  expect(clouds(table)).toEqual([]);
});

test('TS-13: with no map nothing hangs, and a miss rolls no rounds', () => {
  const table = new Skirmish();
  table.do(use('smoke-bomb', { d20: MISS }));
  expect(clouds(table)).toEqual([]);
});

test('TS-13: it hangs on when its thrower leaves the scene, and still runs out', () => {
  const table = yard();
  table.do(smoke(HIT, 2));
  table.do({ type: 'add-scene', scene: 'loft', name: 'Loft' });
  table.do({ type: 'place', target: 'aki', scene: 'loft' });
  const { records } = table.table;
  table.do({ type: 'pass-round' });
  expect(records.all('terrain').size).toBe(1);
  table.do({ type: 'pass-round' });
  expect(records.all('terrain').size).toBe(0);
});

test('E-8: a cloud wears away in a fight that its maker has fled', () => {
  const table = yard();
  table.do(smoke(HIT, 2));
  table.do({ type: 'start-combat', order: ['foe', 'aki'] });
  table.do({ type: 'flee', actor: 'aki' });
  table.do({ type: 'end-turn' });
  expect(clouds(table)).toHaveLength(1);
  table.do({ type: 'end-turn' });
  expect(clouds(table)).toEqual([]);
});
