import { expect, test } from 'vitest';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const ATTACK = { type: 'attack', actor: 'aki', target: 'gon' };
const END = { type: 'end-turn' };
const move = (to: number[], run = false) => ({ type: 'move', actor: 'aki', to, run });
const give = (add: string, more = {}) => ({ type: 'condition', target: 'aki', add, ...more });

test.each([
  ['stunned', 1, 5],
  ['restrained', 5, 5],
  ['invisible', 1, 1],
  ['knocked-down', 1, 5],
  ['knocked-down', 2, 3],
])('NS-31: against the %s, from %i yards, a 3 makes %i', (condition, x, total) => {
  const table = tableOf({
    aki: { at: [0, 0], weapons: { bow: { kind: 'ranged' } } },
    gon: guard({}, { at: [x, 0], conditions: [condition] }),
  });
  expect(table.do({ ...ATTACK, weapon: 'bow', ...d6(3) }).total).toBe(total);
});

test('NS-31: with no map, only a blow by hand is close', () => {
  const table = tableOf({
    aki: { weapons: { bow: { kind: 'ranged' } } },
    gon: guard({}, { conditions: ['Knocked down'] }),
  });
  expect([undefined, 'bow'].map((weapon) => table.do({ ...ATTACK, weapon, ...d6(3) }).total)).toEqual([5, 3]);
});

test('NS-31: one roll against several counts each opening for its own target', () => {
  const foe = (conditions) => guard({ defense: 1 }, { conditions });
  const table = tableOf({ aki: { techniques: { fan: { damage: 4 } } }, gon: foe(['stunned']), oni: foe([]) });
  table.do({ type: 'technique', actor: 'aki', technique: 'fan', targets: ['gon', 'oni'], ...d6(3, 4, 4) });
  expect([table.get('gon').hp, table.get('oni').hp]).toEqual([106, 110]);
});

test("NS-31: an attacker's roll does not name a secret stance", () => {
  const table = tableOf({
    aki: {},
    gon: guard({}, { techniques: { willow: { gmOnly: true, bonus: { evasion: 1 } } } }),
  });
  const seat = table.player('Pat', 'aki');
  table.do({ type: 'technique', actor: 'gon', technique: 'willow' });
  table.do(ATTACK, seat);
  expect(JSON.stringify(table.log(seat))).toContain('the target');
  expect(JSON.stringify(table.log(seat))).not.toMatch(/willow/i);
});

test('NS-31: the invisible are not sent to other sides, and block with +2', () => {
  const table = tableOf({ aki: {}, gon: guard({ defense: 1 }, { conditions: ['invisible'] }) });
  expect(Object.keys(table.view(table.player('Pat', 'aki')).characters)).toEqual(['aki']);
  expect([d6(6, 2), d6(6, 1)].map((dice) => table.do({ ...ATTACK, ...dice }).success)).toEqual([false, true]);
});

test('NS-31: a player strikes blind at the invisible, and a miss reads as an empty cell does', () => {
  const swingAt = (x: number, faces: number[], conditions = ['invisible']) => {
    const aki = { at: [1, 0], attributes: { strength: 4 } };
    const table = tableOf({ aki, gon: guard({ defense: 1 }, { at: [2, 0], conditions }) });
    const seat = table.player('Pat', 'aki');
    table.do({ type: 'strike-blind', actor: 'aki', aim: [x, 0], ...d6(...faces) });
    return [table.get('gon').hp, table.text(seat)];
  };
  expect(swingAt(2, [6, 1])).toEqual([106, expect.stringContaining('lands on something unseen')]);
  expect(swingAt(2, [6, 2])).toEqual(swingAt(0, [6]));
  expect(swingAt(2, [6], ['hidden'])).toEqual(swingAt(0, [6]));
});

test.each([
  { type: 'awareness-test' },
  { type: 'sneak', watchers: [] },
  { type: 'climb' },
  { type: 'pick-lock', object: 'box' },
  { type: 'break-open', object: 'box', watchers: [] },
  { type: 'persuade', target: 'gon' },
  { type: 'grab', target: 'gon' },
  ATTACK,
])('NS-31: the frightened have -3 on $type', (command) => {
  const table = tableOf({ aki: { lockPicks: 1 }, gon: guard() }, { objects: { box: {} } });
  table.do(give('frightened', { source: 'gon' }));
  expect(table.do({ ...command, actor: 'aki', dice: { d6: [5, 1], d4: [1] } }).total).toBe(2);
});

test('NS-31: fear counts only in sight of whoever caused it, and bars the way toward them', () => {
  const gon = guard({}, { at: [6, 1], techniques: { mask: { conditions: ['frightened'] } } });
  const table = tableOf({ aki: { at: [3, 1] }, gon }, { map: { width: 14, height: 6, walls: [[2, 0, 2, 4]] } });
  const look = () => table.do({ type: 'awareness-test', actor: 'aki', ...d6(4) }).total;
  table.do({ type: 'technique', actor: 'gon', technique: 'mask', targets: ['aki'] });
  expect(look()).toBe(1);
  for (const command of [move([4, 1]), move([12, 1]), { type: 'jump', actor: 'aki', yards: 1, to: [5, 1] }])
    expect(table.refused(command).rule).toBe('NS-31');
  table.do(move([1, 1]));
  expect(look()).toBe(4);
});

test('NS-31: fear does not give away where its source hides', () => {
  const table = tableOf({ aki: { at: [0, 0] }, gon: guard({}, { at: [6, 0], conditions: ['hidden'] }) });
  table.do(give('frightened', { source: 'gon' }));
  table.do(move([2, 0]), table.player('Pat', 'aki'));
  expect(table.get('aki').at).toEqual([2, 0]);
});

test('NS-31: the knocked down crawl and strike at -3, until they stand for 1 Stamina', () => {
  const table = fightOf({
    aki: { at: [0, 0], attributes: { movement: 5, stamina: 4 }, conditions: ['knocked-down'] },
    gon: guard(),
  });
  expect(table.get('aki').yardsPerTurn).toBe(8);
  for (const command of [move([1, 0], true), { type: 'jump', actor: 'aki', yards: 1 }, { type: 'climb', actor: 'aki' }])
    expect(table.refused(command).rule).toBe('NS-31');
  table.do(move([3, 0]));
  expect(table.do({ ...ATTACK, ...d6(5) }).total).toBe(2);
  table.do({ type: 'stand', actor: 'aki' });
  expect(table.get('aki')).toMatchObject({ staminaLeft: 0, conditions: [], yardsPerTurn: 20 });
});

test('NS-31: the restrained lose bonuses to Movement but not penalties, and climb at -3', () => {
  const techniques = { haste: { self: true, bonus: { speed: 3 } }, limp: { self: true, bonus: { speed: -1 } } };
  const table = tableOf({ aki: { at: [0, 0], attributes: { movement: 5 }, techniques, conditions: ['restrained'] } });
  for (const technique of ['haste', 'limp']) table.do({ type: 'technique', actor: 'aki', technique });
  expect(table.get('aki').yardsPerTurn).toBe(12);
  expect(table.do({ type: 'climb', actor: 'aki', dice: { d6: [6], d4: [3] } })).toEqual({ total: 3, success: false });
  table.do({ type: 'start-combat', order: ['aki'] });
  expect(table.refused(move([13, 0], true)).rule).toBe('NS-6');
});

test('NS-31: the stunned fail to climb or force a lock, and can still pick one', () => {
  const table = tableOf(
    { aki: { lockPicks: 1, attributes: { strength: 9 }, conditions: ['stunned'] } },
    { objects: { box: {} } },
  );
  const tries = [{ type: 'climb' }, { type: 'break-open', object: 'box' }, { type: 'pick-lock', object: 'box' }];
  const passed = tries.map((one) => table.do({ ...one, actor: 'aki', dice: { d6: [6, 1], d4: [1] } }).success);
  expect(passed).toEqual([false, false, true]);
});

const torch = { damage: 2, conditions: ['ablaze'] };
const LIGHT = { ...ATTACK, weapon: 'torch', dice: { d6: [3], d8: [5], d12: [2] } };
const beat = (own: number, gms: number) => ({ ...END, dice: { d4: [own, gms] } });

test('NS-32: fire adds a d8 to the blow, and deals it again for a d12 of melees', () => {
  const table = fightOf({ aki: { weapons: { torch } }, gon: guard({}, { armor: 3 }) });
  table.do(LIGHT);
  expect(table.get('gon')).toMatchObject({ hp: 106, roundsLeft: { ablaze: 2 } });
  for (const command of [beat(2, 2), END, beat(1, 4), END]) table.do(command);
  expect(table.get('gon')).toMatchObject({ hp: 96, conditions: [] });
});

test('NS-32: a higher d4 puts it out before it burns, and nobody catches twice', () => {
  const table = fightOf({ aki: { weapons: { torch } }, gon: guard() });
  for (const command of [LIGHT, { ...LIGHT, dice: { d6: [3] } }, beat(3, 2)]) table.do(command);
  expect(table.get('gon')).toMatchObject({ hp: 101, conditions: [] });
});

test.each([
  [1, 106, ['ablaze']],
  [2, 108, []],
])('NS-32: %i stacks against fire count for the flames alone', (fire, hp, conditions) => {
  const table = tableOf({ aki: { weapons: { torch } }, gon: guard({}, { resistances: { fire } }) });
  table.do(LIGHT);
  expect(table.get('gon')).toMatchObject({ hp, conditions });
});

test('NS-32: a zone or the GM sets fire by the same dice, and water puts it out', () => {
  const map = { width: 9, height: 3, features: [{ kind: 'water', rect: [8, 0, 1, 3] }] };
  const table = tableOf(
    { aki: { at: [0, 1], techniques: { oil: { zone: { size: 0, conditions: ['ablaze'] } } } } },
    { map },
  );
  table.do({ type: 'technique', actor: 'aki', technique: 'oil', aim: [1, 1] });
  table.do({ ...move([1, 1]), dice: { d8: [4], d12: [9] } });
  expect(table.get('aki')).toMatchObject({ hp: 106, roundsLeft: { ablaze: 9 } });
  table.do(move([8, 1]));
  expect(table.get('aki').conditions).toEqual([]);
  table.do(move([6, 1]));
  table.do(give('ablaze', { rounds: 3, dice: { d8: [6] } }));
  expect(table.get('aki')).toMatchObject({ hp: 100, roundsLeft: { ablaze: 3 } });
});

const sneaks = (table) => table.do({ type: 'sneak', actor: 'aki', watchers: [], ...d6(2) }).total;

test.each([
  [['gathered-smoke'], 3],
  [['heavy-smoke'], 5],
  [['gathered-smoke', 'heavy-smoke'], 5],
])('NS-33: in %j a 2 makes %i', (conditions, total) => {
  expect(sneaks(tableOf({ aki: { conditions } }))).toBe(total);
});

test.each([[[0, 0]], [undefined]])('NS-33: smoke laid at %j helps at once, and only while one is in it', (at) => {
  const table = tableOf({ aki: { at, techniques: { puff: { zone: { size: 1, conditions: ['Heavy smoke'] } } } } });
  table.do({ type: 'technique', actor: 'aki', technique: 'puff' });
  table.do({ type: 'pass-round' });
  expect(sneaks(table)).toBe(5);
  table.do(at ? move([4, 0]) : { type: 'dismiss', actor: 'aki', technique: 'puff' });
  expect(sneaks(table)).toBe(2);
});

test.each([
  [[], false],
  [['gathered-smoke'], false],
  [['heavy-smoke'], true],
])('NS-33: at the edge of a cloud of %j, smoke and cover do not add up', (conditions, beatsFour) => {
  const techniques = { puff: { zone: { size: 0, obscures: true, conditions } } };
  const table = tableOf(
    { aki: { at: [0, 0], techniques }, gon: guard({}, { at: [4, 0] }) },
    { map: { width: 6, height: 2 } },
  );
  table.do({ type: 'technique', actor: 'aki', technique: 'puff' });
  const beats = (face: number) => table.do({ type: 'sneak', actor: 'aki', ...d6(2, face) }).success;
  expect([beats(2), beats(3), beats(4), beats(5)]).toEqual([true, beatsFour, beatsFour, false]);
});

test('NS-30, NS-33: smoke and holds last while something is done in another scene', () => {
  const aki = { at: [0, 0], techniques: { puff: { zone: { size: 1, conditions: ['heavy-smoke'] } } } };
  const table = tableOf({ aki, gon: guard({}, { at: [1, 0] }), ume: {} }, { map: { width: 5, height: 5 } });
  table.do({ type: 'add-scene', scene: 'loft', name: 'Loft', map: { width: 5, height: 5 } });
  table.do({ type: 'technique', actor: 'aki', technique: 'puff' });
  table.do({ type: 'grab', actor: 'aki', target: 'gon' });
  table.do({ type: 'place', target: 'ume', scene: 'loft', at: [0, 0] });
  table.do({ type: 'awareness-test', actor: 'ume' });
  expect(['aki', 'ume'].map((id) => table.get(id).conditions)).toEqual([['heavy-smoke', 'holding'], []]);
});

test('NS-34: sleep restores d8 x 2 Health, up to the most, and all Ki', () => {
  const table = tableOf({ aki: { hp: 90, maxHp: 110, ki: 1, maxKi: 9 } });
  const rest = (...d8) => table.do({ type: 'rest', actor: 'aki', dice: { d8 } }) && table.get('aki');
  expect(rest(7)).toMatchObject({ hp: 104, ki: 9 });
  expect([rest(8).hp, rest().hp]).toEqual([110, 110]);
});

test('NS-34: it is offered to the hurt who have no Ki, and must be safe', () => {
  const table = tableOf({ aki: { hp: 90, maxHp: 110, conditions: ['underwater'] } });
  expect(table.panel('aki').offers.find(({ id }) => id === 'rest')).toMatchObject({
    hint: 'd8 × 2 Health',
    blocked: { rule: 'NS-34' },
  });
});
