import { expect, test } from 'vitest';
import { adept, foe, hpOf, tableOf, use } from '../testing/table.ts';

const ren = adept({ damage: '1d6', damageType: 'fire', save: 'dex', conditions: ['burning'], cost: 1 }, { chakra: 5 });
const rival = (techniqueBonus: number, wave = {}, sheet = {}) =>
  foe({ techniqueBonus, chakra: 5, techniques: { wave: { damage: '1d8', cost: 2, ...wave } }, ...sheet });
const clash = (dice = {}) => ({
  type: 'clash',
  actor: 'ren',
  technique: 'art',
  against: { actor: 'a', technique: 'wave' },
  dice,
});
const reaction = { action: 'reaction' };

test('ER-13: the higher DC lands with no attack or save, and resistance counts', () => {
  const game = tableOf({ ren, a: rival(4, {}, { resistances: { fire: 1 } }) });
  expect(game.do(clash({ d6: [5] })).success).toBe(true);
  expect(game.get('a')).toMatchObject({ hp: 28, conditions: ['burning'], chakra: 3 });
});

test('ER-13: a tie cancels both, and both pay', () => {
  const game = tableOf({ ren, a: rival(5) });
  expect(game.do(clash()).success).toBe(false);
  expect([game.get('ren'), game.get('a')]).toMatchObject([
    { hp: 30, chakra: 4 },
    { hp: 30, chakra: 3 },
  ]);
});

test('fine point: any technique may answer, for a reaction, and the actor pays its usual action', () => {
  const game = tableOf({ ren, a: rival(9) });
  game.do({ type: 'start-combat', order: ['ren', 'a'] });
  expect(game.do(clash({ d8: [7] })).success).toBe(false);
  expect(hpOf(game, 'ren', 'a')).toEqual([23, 30]);
  const pips = (id) =>
    game
      .panel(id)
      .meters.filter(({ style }) => style === 'pips')
      .map(({ value }) => value);
  expect([pips('ren'), pips('a')]).toEqual([
    [0, 1, 1],
    [1, 1, 0],
  ]);
});

test('ER-13: the answer needs its hands and chakra too, and a player cannot choose it for an enemy', () => {
  const game = tableOf({ ren, a: rival(9, {}, { holding: ['sword'] }) });
  expect(game.refused(clash()).rule).toBe('ER-14');
  const { dice: _, ...command } = clash();
  expect(game.refused(command, game.player('Ann', 'ren')).code).toBe('forbidden');
});

test("clashBy: attack totals are compared, the actor's first, and naturals still decide", () => {
  const game = tableOf({ ren, a: rival(9) }, { houseRules: { clashBy: 'roll' } });
  expect(game.do(clash({ d20: [15, 10], d6: [4] }))).toMatchObject({ total: 20, success: true });
  expect(game.do(clash({ d20: [20, 19], d6: [4] })).success).toBe(true);
  expect(hpOf(game, 'ren', 'a')).toEqual([30, 22]);
});

test('clash: a target who answers clashes, and the others face the attack', () => {
  const game = tableOf({ ren, a: rival(9, reaction), b: foe() });
  game.do(use(['a', 'b'], { d8: [7], d20: [15, 2], d6: [4] }, { answers: { clash: ['wave'] } }));
  expect(hpOf(game, 'ren', 'a', 'b')).toEqual([23, 30, 26]);
  expect(game.get('ren').chakra).toBe(4);
});

test('clash: by default nobody answers', () => {
  const game = tableOf({ ren, a: rival(9, reaction) });
  game.do(use(['a'], { d20: [15, 2], d6: [4] }));
  expect(hpOf(game, 'ren', 'a')).toEqual([30, 26]);
});

test.each([
  ['a usable reaction technique', rival(9, reaction), true],
  ['a main technique', rival(9), false],
  ['too little chakra', rival(9, reaction, { chakra: 1 }), false],
  ['no hit points', rival(9, reaction, { hp: 0 }), false],
])('clash: a target with %s', (_, a, asked) => {
  const game = tableOf({ ren, a }, { live: true });
  expect(game.do(use(['a'], { d20: [15, 2], d6: [4] })).pending !== undefined).toBe(asked);
});

test("clash: a standing answer clashes at once, and the player is not told the enemy's DC", () => {
  const game = tableOf({ ren, a: rival(9, reaction) }, { live: true });
  const ann = game.player('Ann', 'ren');
  game.do({ type: 'standing-answer', decision: 'clash', value: 'strongest', actor: 'a' });
  expect(game.do(use(['a'], { d8: [7] })).success).toBe(false);
  expect(game.text()).toContain('DC 11');
  expect(game.text(ann)).not.toContain('DC 11');
});

const LANE = { map: { width: 12, height: 1 } };
const gale = { area: { shape: 'line', size: 40 }, damage: 1, push: 5 };
const aimed = (dice = {}) => use(undefined, dice, { aim: [5, 0], answers: { clash: ['wave'] } });

test('ER-11: the loser of a clash is pushed with the rest, the farthest first', () => {
  const game = tableOf(
    { ren: adept(gale, { at: [0, 0] }), a: rival(0, reaction, { at: [1, 0] }), b: foe({ at: [2, 0] }) },
    LANE,
  );
  game.do(aimed({ d20: [15] }));
  expect([game.get('a'), game.get('b')]).toMatchObject([
    { hp: 29, at: [2, 0] },
    { hp: 29, at: [3, 0] },
  ]);
});

test('ER-11, E-7: the loser of a clash is pushed up to a barrier that the area hits too', () => {
  const techniques = { wave: { damage: 1, ...reaction }, wall: { barrier: { length: 5, hp: 9 } } };
  const game = tableOf({ ren: adept(gale, { at: [0, 0] }), a: foe({ at: [1, 0], techniques }) }, LANE);
  game.do({ type: 'technique', actor: 'a', technique: 'wall', aim: [3, 0] });
  game.do(aimed({ d20: [15] }));
  expect(game.get('a')).toMatchObject({ hp: 29, at: [2, 0] });
});

test.each([5, 9])('ER-13: a technique that ties or loses leaves nothing on the board (against +%i)', (bonus) => {
  const art = { ...gale, zone: { size: 5, damage: 3 }, manual: 'The floor burns.' };
  const game = tableOf({ ren: adept(art, { at: [0, 0] }), a: rival(bonus, reaction, { at: [1, 0] }) }, LANE);
  game.do(aimed({ d8: [1] }));
  expect(game.view().terrain).toEqual({});
  expect(game.text()).not.toContain('The floor burns.');
});

test.each([
  [0, 'ren', 'art', 'a'],
  [9, 'a', 'wave', 'ren'],
])("E-9: what a clash's winner leaves needs its upkeep (against +%i)", (bonus, winner, technique, loser) => {
  const bind = { damage: 1, conditions: ['bound'], upkeep: { cost: 1 } };
  const game = tableOf({ ren: adept(bind), a: rival(bonus, bind) });
  game.do(clash());
  expect(game.get(loser).conditions).toEqual(['bound']);
  game.do({ type: 'dismiss', actor: winner, technique });
  expect(game.get(loser).conditions).toEqual([]);
});

test('ER-13: a drain that wins an offered clash heals nobody, as in the command', () => {
  const game = tableOf({ ren: adept({ damage: 2, heal: 5 }, { hp: 10, maxHp: 30 }), a: rival(0, reaction) });
  game.do(use(['a'], {}, { answers: { clash: ['wave'] } }));
  expect(hpOf(game, 'ren', 'a')).toEqual([10, 28]);
});
