import { expect, test } from 'vitest';
import { condition, HIT, Skirmish } from '../testing/table.ts';

const set = (tool, fields = {}) => ({ type: 'set-trap', actor: 'aki', tool, ...fields });
const spring = (tool, dice) => ({ type: 'spring-trap', actor: 'aki', tool, targets: ['foe'], dice });
const corridor = { map: { width: 12, height: 1 }, characters: { aki: { at: [11, 0] }, foe: { at: [0, 0] } } };

test('TS-20: a tag, caltrops or wire is set with Wis or Int, for an action', () => {
  const table = new Skirmish().fight();
  expect(table.refused(set('smoke-bomb')).rule).toBe('TS-20');
  expect(table.refused(set('caltrops', { stat: 'dex' })).rule).toBe('TS-20');
  table.do(set('caltrops', { stat: 'int', dice: {} }));
  expect(table.get('aki').tools).toMatchObject({ caltrops: 2 });
  expect(table.refused(set('caltrops')).rule).toBe('TS-5');
});

test.each([
  [11, 13],
  [10, 11],
])('TS-20: Set Trap %i against Spot 10 attacks with %i, once, on any turn', (setting, total) => {
  const table = new Skirmish();
  table.do(set('ninja-wire'));
  table.fight('foe', 'aki');
  expect(table.do(spring('ninja-wire', { d20: [setting, 10, 10, 1] }))).toEqual({ total, success: true });
  expect(table.refused(spring('ninja-wire', undefined)).rule).toBe('TS-20');
});

test('TS-20: a trap that is walked into stops the mover, who is its first target', () => {
  const table = new Skirmish({
    ...corridor,
    characters: { ...corridor.characters, late: { side: 'foes', hp: 20, at: [1, 0] }, foe: { at: [5, 0] } },
  });
  table.do(set('explosive-tag', { at: [3, 0] }));
  table.do({ type: 'move', actor: 'late', to: [8, 0], dice: { d20: [1, 1, 10, 1, 20], d8: [2, 3] } });
  expect(table.get('late')).toMatchObject({ at: [3, 0], hp: 15 });
  expect(table.get('foe').hp).toBe(40);
  expect(table.text()).toContain('Foe, Dodge');
});

test("TS-20: the setter's side walks over it", () => {
  const table = new Skirmish(corridor);
  table.do(set('ninja-wire', { at: [9, 0] }));
  table.do({ type: 'move', actor: 'aki', to: [7, 0], dice: {} });
  expect(table.get('aki').at).toEqual([7, 0]);
});

test('TS-20: a trap never reveals its setter, and is no Sneak Attack', () => {
  const table = new Skirmish();
  table.do(condition('aki', 'hidden'));
  table.do(set('explosive-tag'));
  table.do(spring('explosive-tag', { d20: [1, 1, ...HIT], d8: [1, 1] }));
  expect([table.get('foe').hp, table.has('aki', 'hidden')]).toEqual([38, true]);
});

test('TS-20: another side learns nothing until it springs, and never who set it', () => {
  const table = new Skirmish({ ...corridor, live: true });
  const [ann, bob] = [table.player('Ann', 'aki'), table.player('Bob', 'foe')];
  const known = () => [table.view(bob), table.log(bob), table.panel('foe', bob)];
  const before = known();
  table.do(set('explosive-tag', { at: [3, 0] }), ann);
  expect(known()).toEqual(before);
  expect(table.refused(spring('explosive-tag', undefined), ann).code).toBe('forbidden');
  const { pending } = table.do({ type: 'move', actor: 'foe', to: [6, 0] }, bob);
  table.do({ type: 'answer', pending: pending?.id }, bob);
  expect(table.text(bob)).toContain('A trap springs on Foe');
  expect(JSON.stringify([pending, table.log(bob)])).not.toContain('Aki');
});

test('TS-20: a trap that the GM prepared springs like any other', () => {
  const table = new Skirmish(corridor);
  table.do({ type: 'put-trap', owner: 'aki', name: 'Tripwire', at: [2, 0], data: { tool: 'ninja-wire' } });
  table.do({ type: 'move', actor: 'foe', to: [5, 0], dice: { d20: [1, 1, ...HIT] } });
  expect(table.get('foe')).toMatchObject({ at: [2, 0], conditions: ['stun-physical'] });
});

test('TS-20, S-12: a trap at the head of the stairs catches whoever comes up', () => {
  const table = new Skirmish(corridor);
  table.do({ type: 'draw', scene: 'map', exits: [{ at: [0, 0], to: { scene: 'map', at: [6, 0] } }] });
  table.do(set('ninja-wire', { at: [6, 0] }));
  table.do({ type: 'take-exit', actor: 'foe', dice: { d20: [1, 1, ...HIT] } });
  expect(table.get('foe')).toMatchObject({ at: [6, 0], conditions: ['stun-physical'] });
});

test('TS-20, E-4: a summons does not know to keep off a trap, and springs it', () => {
  const jutsu = { double: { summon: { copy: true } } };
  const table = new Skirmish({ ...corridor, characters: { aki: { at: [11, 0] }, foe: { at: [0, 0], jutsu } } });
  table.do(set('ninja-wire', { at: [6, 0] }));
  table.do({ type: 'jutsu', actor: 'foe', jutsu: 'double', aim: [6, 0], dice: { d20: [1, 1, ...HIT] } });
  expect(Object.values(table.view().characters).filter(({ summoner }) => summoner)).toMatchObject([
    { at: [6, 0], conditions: ['stun-physical'] },
  ]);
});

const LANE = { width: 12, height: 1 };
const trapAt = (tool: string, x: number) => ({ type: 'set-trap', actor: 'aki', tool, at: [x, 0] });

test("E-7: a trap's blast damages a barrier, as the same tag thrown does", () => {
  const aki = { at: [0, 0], jutsu: { wall: { barrier: { length: 5, hp: 7 } } } };
  const game = new Skirmish({ map: LANE, characters: { aki, foe: { at: [8, 0] } } });
  game.do(trapAt('explosive-tag', 5));
  game.do({ type: 'jutsu', actor: 'aki', jutsu: 'wall', aim: [4, 0] });
  game.do({ type: 'move', actor: 'foe', to: [5, 0], dice: { d20: [10, 1, 15, 1], d8: [4, 4] } });
  expect(game.get('foe').hp).toBe(32);
  expect(game.view().terrain).toEqual({});
});

test('E-2: a drain that is set as a trap heals nobody', () => {
  const game = new Skirmish({ characters: { aki: { hp: 10, maxHp: 20, tools: { leech: 1 } } } });
  game.stock({ leech: { damage: 5, heal: 3, trap: true } });
  game.do({ type: 'set-trap', actor: 'aki', tool: 'leech' });
  game.do({ type: 'spring-trap', actor: 'aki', tool: 'leech', target: 'foe', dice: { d20: [10, 1, 15, 1] } });
  expect([game.get('aki').hp, game.get('foe').hp]).toEqual([10, 35]);
});

test('E-5: whoever steps clear of one trap does not spring a second on the same cell', () => {
  const foe = { at: [8, 0], jutsu: { log: { negate: true, teleport: 10 } } };
  const game = new Skirmish({ map: LANE, characters: { aki: { at: [0, 0] }, foe } });
  game.do(trapAt('ninja-wire', 5));
  game.do(trapAt('ninja-wire', 5));
  const dice = { d20: [10, 1, 15, 1, 10, 1, 15, 1] };
  game.do({ type: 'move', actor: 'foe', to: [5, 0], dice, answers: { counter: ['log'], step: [[7, 0]] } });
  expect(game.get('foe')).toMatchObject({ at: [7, 0], conditions: [] });
});
