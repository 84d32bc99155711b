import { expect, test } from 'vitest';
import { adept, foe, hpOf, tableOf, use } from '../testing/table.ts';

const weapons = { sword: { damage: '1d8' }, bow: { damage: '1d6', ability: 'dex', range: 20, twoHanded: true } };
const guard = (sheet = {}) =>
  foe({ at: [0, 0], abilities: { pow: 1, dex: -3 }, weapons, holding: ['sword'], ...sheet });
const attack = (weapon: string, dice = {}) => ({ type: 'attack', actor: 'guard', target: 'a', weapon, dice });
const walk = (to: number[], dice = {}) => ({
  type: 'move',
  actor: 'a',
  to,
  dice,
  answers: { 'opportunity-attack': [true, true] },
});
const blow = { d20: [15], d8: [4] };

function fight(a = {}, sheet = {}, live = false) {
  const game = tableOf({ a: { at: [1, 0], ...a }, guard: guard(sheet) }, { live });
  game.do({ type: 'start-combat', order: ['a', 'guard'] });
  return game;
}

test('ER-20: d20 + ability + proficiency must beat the AC, for the dice + ability', () => {
  const game = tableOf({ a: {}, guard: guard() });
  expect(game.do(attack('sword', { d20: [7] }))).toMatchObject({ total: 10, success: false });
  expect(game.do(attack('sword', { d20: [8], d8: [4] })).success).toBe(true);
  expect(hpOf(game, 'a')).toEqual([5]);
});

test('ER-20: a weapon must be on the sheet and in hand, and its damage never heals', () => {
  const game = tableOf({ a: { hp: 5, maxHp: 9 }, guard: guard({ holding: ['bow'] }) });
  expect(game.refused(attack('axe')).code).toBe('invalid');
  expect([game.refused(attack('sword')).rule, game.refused(attack('bow')).rule]).toEqual(['ER-20', 'ER-20']);
  game.do({ ...game.panel('guard').offers.find(({ id }) => id === 'hold:bow')?.command });
  game.do(attack('bow', { d20: [15], d6: [1] }));
  expect(hpOf(game, 'a')).toEqual([5]);
});

test('fine point: a weapon with no range is melee', () => {
  const game = tableOf({ a: { at: [2, 0] }, guard: guard() });
  expect(game.refused(attack('sword')).message).toContain('melee reach');
});

test('ER-19: two hands hold anything, only what one has can be dropped, and it can be picked up again', () => {
  const game = tableOf({ a: { holding: ['torch'] } });
  game.do({ type: 'drop', actor: 'a', item: 'torch' });
  game.do({ type: 'equip', actor: 'a', holding: ['torch'] });
  expect(game.get('a').holding).toEqual(['torch']);
  expect(game.refused({ type: 'equip', actor: 'a', holding: ['x', 'y', 'z'] }).code).toBe('invalid');
  expect(game.refused({ type: 'drop', actor: 'a', item: 'rope' }).code).toBe('rule');
});

test('ER-21: only leaving reach provokes, and only once for a reaction', () => {
  const game = fight();
  game.do(walk([1, 1]));
  game.do(walk([2, 1], blow));
  game.do(walk([1, 1]));
  game.do(walk([2, 1]));
  expect(hpOf(game, 'a')).toEqual([5]);
});

test('ER-21: running past provokes, and whoever falls stops there', () => {
  const game = fight({ at: [2, 1], hp: 3 });
  game.do(walk([-2, 1], blow));
  expect(game.get('a')).toMatchObject({ hp: 0, at: [-1, expect.any(Number)] });
});

test('ER-21: a bow, a push and a walk outside combat provoke nothing', () => {
  expect(fight({}, { holding: ['bow', 'bow'] }, true).do(walk([3, 0])).pending).toBeUndefined();
  const game = tableOf(
    { ren: adept({ push: 15 }, { side: 'foes', at: [1, 1] }), a: { at: [1, 0] }, guard: guard() },
    { live: true },
  );
  game.do(walk([3, 0]));
  game.do(walk([1, 0]));
  game.do({ type: 'start-combat', order: ['ren', 'a', 'guard'] });
  game.do(use(['a'], { d20: [15] }));
  expect(game.get('a')).toMatchObject({ hp: 10, at: [1, -3] });
});

test("opportunity-attack: it is the enemy's to answer, and by default is not taken", () => {
  const game = fight({}, {}, true);
  const ann = game.player('Ann', 'a');
  game.do({ type: 'move', actor: 'a', to: [3, 0] }, ann);
  const [pending] = Object.keys(game.view().pending);
  expect(game.refused({ type: 'answer', pending, value: false }, ann).code).toBe('forbidden');
  game.do({ type: 'answer', pending });
  expect(game.get('a')).toMatchObject({ hp: 10, at: [3, 0] });
});

test('opportunity-attack: a player is not asked about a hidden enemy', () => {
  const game = fight({ conditions: ['hidden'] }, {}, true);
  game.player('Gus', 'guard');
  expect(game.do({ type: 'move', actor: 'a', to: [3, 0] }).pending).toBeUndefined();
});

test.each([
  ['climbs down', { type: 'climb', to: [3, 0] }, [3, 0]],
  ['drops', { type: 'drop-down', to: [3, 0] }, [3, 0]],
  ['takes stairs', { type: 'take-exit' }, [8, 0]],
])('ER-21: whoever %s out of reach is attacked, and gets no further if felled', (_, command, end) => {
  const map = { width: 9, height: 1, features: [{ kind: 'floor', rect: [0, 0, 3, 1], height: 15 }] };
  const armed = foe({ at: [1, 0], holding: ['sword'], weapons: { sword: { damage: 5 } } });
  const leave = (hp: number) => {
    const game = tableOf({ ren: { at: [2, 0], hp }, a: armed }, { map });
    game.do({ type: 'draw', scene: 'map', exits: [{ at: [2, 0], to: { scene: 'map', at: [8, 0] } }] });
    game.do({ type: 'start-combat', order: ['ren', 'a'] });
    game.do({ ...command, actor: 'ren', answers: { 'opportunity-attack': [true] }, dice: { d20: [15, 15], d6: [1] } });
    return { at: game.get('ren').at, wounded: game.text().includes('takes 5 damage') };
  };
  expect(leave(30)).toEqual({ at: end, wounded: true });
  expect(leave(5)).toEqual({ at: [2, 0], wounded: true });
});

const swordsman = (at: number[], sheet = {}) =>
  foe({ at, weapons: { sword: { damage: 4 } }, holding: ['sword'], ...sheet });
const fleeing = { type: 'move', actor: 'ren', to: [0, 1], dice: { d20: [15, 15] } };

test('ER-21: a mover who counters with a step is out of the next foe’s reach', () => {
  const ren = { hp: 30, at: [3, 1], techniques: { log: { negate: true, teleport: 15 } } };
  const game = tableOf({ ren, a: swordsman([4, 0]), b: swordsman([4, 2]) });
  game.do({ type: 'start-combat', order: ['ren', 'a', 'b'] });
  game.do({ ...fleeing, answers: { 'opportunity-attack': [true, true], counter: ['log'], step: [[0, 0]] } });
  expect(game.get('ren')).toMatchObject({ hp: 30, at: [0, 0] });
});

test('ER-21: a blind foe gets no opportunity attack by an ally’s eyes', () => {
  const game = tableOf({ ren: { hp: 30, at: [3, 1] }, a: swordsman([4, 1]), b: foe({ at: [8, 1] }) });
  game.do({ type: 'put-entry', category: 'conditions', entry: 'blind', fields: { prevents: 'seeing' } });
  game.do({ type: 'condition', target: 'a', add: 'blind' });
  game.do({ type: 'start-combat', order: ['ren', 'a', 'b'] });
  game.do({ ...fleeing, answers: { 'opportunity-attack': [true] } });
  expect(game.get('ren').hp).toBe(30);
});
