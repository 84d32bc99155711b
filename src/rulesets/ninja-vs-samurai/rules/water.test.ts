import { expect, test } from 'vitest';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const swim = { type: 'swim', actor: 'aki' };
const lurk = (seconds: number) => ({ type: 'lurk', actor: 'aki', seconds });
const moat = {
  width: 12,
  height: 12,
  features: [
    { kind: 'water', rect: [1, 0, 1, 7] },
    { kind: 'water', rect: [1, 6, 8, 1] },
  ],
};

test('NS-14: swimming and lurking draw on one store of breath', () => {
  const table = tableOf({ aki: {} });
  table.do(lurk(15));
  expect(table.get('aki')).toMatchObject({ breath: 15, conditions: ['underwater'] });
  table.do(swim);
  expect(table.refused(swim).rule).toBe('NS-14');
  table.refused(lurk(6));
  expect(table.get('aki').breath).toBe(5);
});

test('NS-14: a swim needs a full pool and takes it all, and lurking takes none', () => {
  const table = fightOf({ aki: {} });
  table.do(lurk(1));
  table.do(swim);
  expect(table.get('aki').staminaLeft).toBe(0);
  expect(table.refused(swim).message).toContain('whole melee');
});

test.each([
  ['within yardsPerTurn needs no roll', 9, [], 9, undefined],
  ['that is further adds a d4 to Movement', 15, [2], 15, true],
  ['ends short on a low d4', 15, [1], 12, false],
])('NS-28: a swim %s', (_, x, d4, reached, success) => {
  const table = tableOf({ aki: { at: [0, 0] } });
  expect(table.do({ ...swim, to: [x, 0], dice: { d4 } }).success).toBe(success);
  expect(table.get('aki')).toMatchObject({ at: [reached, 0], breath: 20 });
});

test('NS-28: a swim that no d4 could make is refused, as is any roll for the restrained or the breathless', () => {
  const table = tableOf({ aki: { at: [0, 0] } });
  expect(table.refused({ ...swim, to: [22, 0] }).message).toContain('at most 21');
  table.do({ type: 'condition', target: 'aki', add: 'restrained' });
  expect(table.refused({ ...swim, to: [10, 0] }).message).toContain('at most 9');
});

test.each([
  [[5, 2], ['hidden']],
  [[2, 2], []],
])('NS-28: the last breath brings a swimmer up, to be tested with %j', (faces, conditions) => {
  const table = tableOf({ aki: {}, gon: guard() });
  table.do({ ...lurk(30), ...d6(...faces) });
  expect(table.get('aki')).toMatchObject({ breath: 30, conditions });
});

test('NS-28: each melee below takes 10 seconds, once, moving or not', () => {
  const table = fightOf({ aki: { attributes: { stamina: 4 } } });
  const afterMelee = (...commands) => {
    for (const command of [...commands, { type: 'end-turn' }]) table.do(command);
    return table.get('aki').breath;
  };
  expect([afterMelee(swim), afterMelee(), afterMelee(lurk(4))]).toEqual([30, 20, 10]);
  expect(afterMelee()).toBe(40);
  expect(table.text()).toContain('out of breath');
});

test('NS-28: so does each round, outside combat and for whoever has no melee', () => {
  const table = tableOf({ aki: { attributes: { stamina: 4 } }, gon: {} });
  for (const command of [swim, { type: 'pass-round' }]) table.do(command);
  expect(table.get('aki').breath).toBe(20);
  for (const command of [{ type: 'start-combat', order: ['gon'] }, { type: 'end-turn' }]) table.do(command);
  expect(table.get('aki').breath).toBe(10);
});

test('NS-28: the knocked out float up with no test', () => {
  const table = tableOf({ aki: { hp: 5, attributes: { stamina: 1 }, conditions: ['underwater'] }, gon: guard() });
  table.do({ type: 'pass-round', dice: {} });
  expect(table.get('aki').conditions).toEqual(['down', 'coma']);
});

test('NS-14: where a scene has water, a swimmer keeps to it, and a move there is a swim', () => {
  const table = tableOf({ aki: { at: [0, 0] } }, { map: moat });
  table.refused(swim);
  table.refused(lurk(5));
  table.do({ ...swim, to: [7, 6], dice: { d4: [1] } });
  expect(table.text()).toContain('swims 11 yd');
  table.do({ type: 'undo' });
  table.do({ ...swim, to: [1, 4] });
  expect(table.refused({ type: 'move', actor: 'aki', to: [2, 4] }).message).toContain('dry land');
  expect(table.refused({ type: 'climb', actor: 'aki' }).rule).toBe('NS-14');
  table.do({ type: 'move', actor: 'aki', to: [7, 6] });
  expect(table.get('aki')).toMatchObject({ at: [7, 6], breath: 10 });
});

test('NS-14: other sides cannot see, follow or target a swimmer, who comes up to attack', () => {
  const table = tableOf({ aki: { at: [0, 0] }, oni: guard({}, { at: [0, 3] }) }, { map: moat });
  const seat = table.player('Pat', 'aki');
  table.do({ type: 'swim', actor: 'oni', to: [1, 1] });
  expect(Object.keys(table.view(seat).characters)).toEqual(['aki']);
  expect(table.log(seat).flatMap(({ lines }) => lines.flatMap(({ show }) => show?.path ?? []))).toEqual([]);
  expect(table.refused({ type: 'attack', actor: 'aki', target: 'oni' }).rule).toBe('NS-14');
  table.do({ type: 'attack', actor: 'oni', target: 'aki' });
  expect(table.get('oni')).toMatchObject({ conditions: [], breath: 30 });
});

test('NS-14: the condition works the same when the GM puts it on or takes it off', () => {
  const table = tableOf({ aki: guard({}, { conditions: ['underwater'] }) });
  expect(table.view(table.player('Pat')).characters).toEqual({});
  table.do(swim);
  table.do({ type: 'condition', target: 'aki', remove: 'underwater' });
  expect(table.get('aki').breath).toBe(30);
});

test('NS-15: surfacing needs water over your head, refills breath and is tested as sneaking is', () => {
  const table = tableOf({ aki: { attributes: { stealth: 4 } }, gon: guard({ awareness: 2 }) });
  const surface = { type: 'surface', actor: 'aki', watchers: ['gon'] };
  expect(table.refused(surface).rule).toBe('NS-15');
  table.do(swim);
  expect(table.do({ ...surface, ...d6(3, 4) })).toEqual({ total: 7, success: true });
  expect(table.get('aki')).toMatchObject({ breath: 30, conditions: ['hidden'] });
  table.do(swim);
  table.do({ ...surface, ...d6(2, 4) });
  expect(table.get('aki')).toMatchObject({ breath: 30, conditions: [] });
});

test.each([
  ['goes on to a dry scene', { type: 'enter-scene', scene: 'street' }, []],
  ['is put on the bank', { type: 'place', target: 'aki', at: [5, 0] }, []],
  ['is put elsewhere in the water', { type: 'place', target: 'aki', at: [1, 4] }, ['underwater']],
])('NS-14: a swimmer who %s', (_, command, conditions) => {
  const table = tableOf({ aki: { at: [1, 0] } }, { map: moat });
  table.do({ type: 'add-scene', scene: 'street', name: 'Street', map: { width: 5, height: 5 } });
  table.do(lurk(5));
  table.do(command);
  expect(table.get('aki').conditions).toEqual(conditions);
});

test('NS-14: with something to breathe through, only swimming takes breath', () => {
  const table = tableOf({ aki: { weapons: { pipe: { breathingTube: true } } } });
  table.do(lurk(600));
  table.do({ type: 'pass-round' });
  expect(table.get('aki')).toMatchObject({ breath: 30, conditions: ['underwater'] });
  table.do(swim);
  table.do({ type: 'drop', actor: 'aki', item: 'pipe' });
  table.do({ type: 'pass-round' });
  expect(table.get('aki').breath).toBe(10);
});

test('B-1: a swimmer cannot sleep, but does not keep the party from its rest', () => {
  const table = tableOf({ aki: { hp: 50, maxHp: 110 }, ben: { conditions: ['underwater'] } });
  expect(table.refused({ type: 'rest', actor: 'ben' }).rule).toBe('NS-34');
  table.do({ type: 'rest-party' });
  expect(table.get('aki').hp).toBe(110);
});
