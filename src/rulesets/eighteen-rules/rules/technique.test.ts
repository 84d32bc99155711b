import { expect, test } from 'vitest';
import { adept, foe, hpOf, tableOf, use } from '../testing/table.ts';

const flare = { damage: '3d6', damageType: 'fire', save: 'dex', conditions: ['burning'], rounds: 2 };
const bolt = { damage: '1d6' };
const hit = { d20: [15], d6: [4] };

test('ER-15: the AC and the save each take away half, and the save decides the conditions', () => {
  const game = tableOf({ ren: adept(flare), a: foe(), b: foe(), c: foe({ ac: 16 }), d: foe({ ac: 16 }) });
  const ids = ['a', 'b', 'c', 'd'];
  expect(game.do(use(ids, { d20: [10, 6, 7, 6, 7], d6: [6, 5, 4] }))).toMatchObject({ total: 15, success: true });
  expect(hpOf(game, ...ids)).toEqual([15, 23, 23, 30]);
  expect(ids.map((id) => game.get(id).conditions)).toEqual([['burning'], [], ['burning'], []]);
  expect(
    new Set(
      game
        .log()
        .at(-1)
        ?.lines.flatMap(({ row }) => row ?? []),
    ),
  ).toEqual(new Set(ids));
});

test('ER-15: with no save a miss does nothing, and no damage is rolled', () => {
  const game = tableOf({ ren: adept({ ...bolt, conditions: ['bound'] }), a: foe() });
  expect(game.do(use(['a'], { d20: [4] })).success).toBe(false);
  expect(game.get('a')).toMatchObject({ hp: 30, conditions: [] });
});

test('acTie, ER-4: a tie misses until the table is told otherwise', () => {
  const game = tableOf({ ren: adept(bolt), a: foe({ ac: 20 }) });
  const ann = game.player('Ann', 'ren');
  expect(game.do(use(['a'], hit)).success).toBe(false);
  game.do({ type: 'house-rule', name: 'acTie', value: 'attacker' });
  expect(game.do(use(['a'], hit)).success).toBe(true);
  expect(game.text(ann)).toMatch(/a tie misses.*House rule.*a tie hits/s);
});

test('ER-15: a technique that only heals rolls no attack', () => {
  const game = tableOf({ ren: adept({ heal: '1d8+@wis' }), a: { hp: 0, maxHp: 5 }, b: { hp: 1, maxHp: 20 } });
  game.do(use(['a', 'b'], { d8: [6] }));
  expect(hpOf(game, 'a', 'b')).toEqual([5, 9]);
});

test('ER-15: a technique that harms and heals mends its user on a hit', () => {
  const game = tableOf({ ren: adept({ ...bolt, heal: 3 }, { hp: 10, maxHp: 30 }), a: foe() });
  game.do(use(['a'], { d20: [2] }));
  game.do(use(['a'], hit));
  expect(hpOf(game, 'ren', 'a')).toEqual([13, 26]);
});

test("ER-15: a player is not told another side's AC or save modifier", () => {
  const told = (ac: number, dex: number) => {
    const game = tableOf({ ren: adept(flare), a: foe({ ac, abilities: { dex } }) });
    const ann = game.player('Ann', 'ren');
    game.do(use(['a'], { d20: [15, 6 - dex], d6: [1, 2, 3] }));
    return game.text(ann);
  };
  expect(told(11, 0)).toContain('a takes 6 fire damage');
  expect(told(17, 3)).toBe(told(11, 0));
});

test.each([
  [0, [23, 30]],
  [1, [15, 30]],
  [2, [15, 15]],
])('ER-9: %i stacks of ignoring, against one stack and two', (ignoreResistance, hp) => {
  const resisting = (fire: number) => foe({ resistances: { fire } });
  const game = tableOf({
    ren: adept({ damage: 15, damageType: 'fire', ignoreResistance }),
    a: resisting(1),
    b: resisting(2),
  });
  game.do(use(['a', 'b'], hit));
  expect(hpOf(game, 'a', 'b')).toEqual(hp);
});

test("ER-9: each halving rounds down, and the GM's damage is resisted too", () => {
  const game = tableOf({ ren: adept(flare), a: foe({ resistances: { fire: 1 } }) });
  game.do(use(['a'], { d20: [15, 15], d6: [6, 5, 4] }));
  game.do({ type: 'damage', target: 'a', amount: 5, damageType: 'fire' });
  expect(hpOf(game, 'a')).toEqual([25]);
});

test('fine point: immunity stops neither conditions nor pushes, and rolls no damage', () => {
  const game = tableOf({
    ren: adept({ ...flare, push: 10 }, { at: [0, 0] }),
    a: foe({ at: [1, 0], resistances: { fire: 2 } }),
  });
  game.do(use(['a'], { d20: [15, 2] }));
  expect(game.get('a')).toMatchObject({ hp: 30, conditions: ['burning'], at: [3, 0] });
});

test.each([
  ['cone', [30, 26, 26, 30]],
  ['line', [30, 30, 26, 30]],
  ['radius', [26, 26, 26, 26]],
])('ER-10: a %s catches everyone in it', (shape, hp) => {
  const game = tableOf({
    ren: adept({ ...bolt, area: { shape, size: 15 } }, { at: [0, 0] }),
    ally: { hp: 30, at: [1, 1] },
    a: foe({ at: [3, 0] }),
    far: foe({ at: [4, 0] }),
  });
  game.do(use(undefined, hit, { aim: [2, 0] }));
  expect(hpOf(game, 'ren', 'ally', 'a', 'far')).toEqual(hp);
});

test('C-9: range counts only between those who have a place', () => {
  const game = tableOf({ ren: adept({ ...bolt, range: 10 }, { at: [0, 0] }), a: foe({ at: [3, 0] }), b: foe() });
  expect(game.refused(use(['a'])).rule).toBe('C-9');
  expect(game.do(use(['b'], hit)).success).toBe(true);
});

test('a technique that is unknown, or wrongly aimed, is invalid', () => {
  const game = tableOf({ ren: adept(bolt), a: foe() });
  for (const command of [use(['a'], {}, { technique: 'toString' }), use([]), use(undefined, {}, { aim: [1, 1] })]) {
    expect(game.refused(command).code).toBe('invalid');
  }
});

test('ER-12, dcBase: each school has its ability', () => {
  const techniques = {
    nin: {},
    ken: { school: 'kenjutsu' },
    pup: { school: 'puppets' },
    ink: { school: 'ink' },
    own: { school: 'genjutsu', ability: 'pow' },
  };
  const game = tableOf({ a: { techniqueBonus: 3, abilities: { wis: 2, int: 4, pow: 1, dex: 3 }, techniques } });
  expect(game.get('a').techniqueDcs).toEqual({ nin: 7, ken: 8, pup: 9, ink: 7, own: 6 });
  game.do({ type: 'house-rule', name: 'dcBase', value: 8 });
  expect(game.get('a').techniqueDcs).toMatchObject({ nin: 15, own: 14 });
});

test.each([
  ['ninjutsu', [], false, true],
  ['ninjutsu', ['sword'], false, false],
  ['medical', ['sword'], true, true],
  ['ninjutsu', ['staff', 'staff'], true, false],
  ['kenjutsu', ['staff', 'staff'], false, true],
])('ER-14: %s holding %j, with one-handed seals %s, is possible: %s', (school, holding, oneHandedSeals, possible) => {
  const game = tableOf({ ren: adept({ ...bolt, school }, { holding, oneHandedSeals }), a: foe() });
  const offer = game.panel('ren').offers.find(({ id }) => id === 'technique:art');
  expect(offer?.blocked?.rule).toBe(possible ? undefined : 'ER-14');
  expect(game.send(use(['a'], hit)).ok).toBe(possible);
});

test('ER-18: only a Kekkei Genkai is capped by rank', () => {
  const game = tableOf({ ren: adept({ ...bolt, rank: 'jonin' }), a: foe() });
  game.do(use(['a'], hit));
  game.do({ type: 'set', target: 'ren', sheet: { techniques: { art: { kekkeiGenkai: true } } } });
  expect(game.refused(use(['a'])).rule).toBe('ER-18');
  game.do({ type: 'set', target: 'ren', sheet: { rank: 'kage' } });
  expect(game.do(use(['a'], hit)).success).toBe(true);
});

test('ER-22, ER-5: the cost is paid on a miss too, and a ruling never takes chakra below 0', () => {
  const game = tableOf({ ren: adept({ ...bolt, cost: 3 }, { chakra: 5 }), a: foe() });
  game.do(use(['a'], { d20: [2] }));
  expect(game.get('ren').chakra).toBe(2);
  expect(game.refused(use(['a'])).rule).toBe('ER-22');
  game.do(use(['a'], hit, { force: true }));
  expect(game.get('ren').chakra).toBe(0);
  expect(game.text()).toContain('A ruling of the GM.');
});

test('ER-3: no technique kills, and the GM sees who is not to be killed', () => {
  const game = tableOf({ ren: adept({ damage: 99, conditions: ['dead'] }, { side: 'foes' }), a: {} });
  const ann = game.player('Ann', 'a');
  game.do({ ...game.panel('a', ann).offers.find(({ id }) => id === 'not-to-be-killed')?.command }, ann);
  game.do(use(['a'], hit));
  expect(game.get('a')).toMatchObject({ hp: 0, conditions: ['down'] });
  expect(game.text()).toContain('a is marked as not to be killed');
});

test.each([
  ['harms', bolt, 26],
  ['heals', { heal: 4 }, 34],
])('ER-10: an area that %s only the unseen reads as an empty one', (_, art, hp) => {
  const [occupied, empty] = [2, 9].map((x) => {
    const ren = adept({ ...art, area: { shape: 'cone', size: 15 } }, { at: [0, 0] });
    const game = tableOf({ ren, spy: foe({ at: [x, 0], maxHp: 40, gmOnly: true }) });
    const ann = game.player('Ann', 'ren');
    game.do({ type: 'configure', realDice: true });
    const reply = game.do(use(undefined, hit, { aim: [1, 0], rollRest: true }), ann);
    return { hp: game.get('spy').hp, told: [reply, game.text(ann)] };
  });
  expect([occupied.hp, empty.hp]).toEqual([hp, 30]);
  expect(occupied.told).toEqual(empty.told);
});

const grazing = { houseRules: { missWithoutSave: 'half' } };

test('missWithoutSave: a miss does half damage and nothing else, before resistance', () => {
  const art = { ...bolt, damageType: 'fire', conditions: ['bound'] };
  const proof = foe({ ac: 20, resistances: { fire: 1 } });
  const game = tableOf({ ren: adept(art), a: foe(), b: foe({ ac: 20 }), c: proof }, grazing);
  game.do(use(['a', 'b', 'c'], { d20: [15], d6: [5] }));
  expect(hpOf(game, 'a', 'b', 'c')).toEqual([25, 28, 29]);
  expect(['a', 'b'].map((id) => game.get(id).conditions)).toEqual([['bound'], []]);
  expect(game.do(use(['b'], { d20: [4], d6: [6] })).success).toBe(false);
  expect(game.get('b').hp).toBe(25);
});

test('missWithoutSave: a passed save and a missed weapon still take nothing', () => {
  const ren = adept(flare, { weapons: { club: { damage: 4 } }, holding: ['club'], oneHandedSeals: true });
  const game = tableOf({ ren, a: foe({ ac: 20 }) }, grazing);
  game.do(use(['a'], { d20: [4, 19] }));
  game.do({ type: 'attack', actor: 'ren', target: 'a', dice: { d20: [4] } });
  expect(game.get('a').hp).toBe(30);
});

test("E-10, E-2: a bonus to a skill counts in seeing through a disguise, and on the skill's button", () => {
  const game = tableOf({ ren: adept({ bonus: { insight: 3 } }), a: foe() });
  game.do(use(undefined));
  expect(game.do({ type: 'see-through', actor: 'ren', target: 'a', dice: { d20: [10] } }).total).toBe(15);
  expect(game.panel('ren').offers.find(({ id }) => id === 'skill:insight')?.hint).toBe('+5');
});

test.each([
  ['a natural 20', 30, { dice: { d20: [20] } }, true],
  ['a natural 1', -30, { dice: { d20: [1] } }, false],
  ['Inspiration', 0, { dice: { d20: [2, 15, 10] }, answers: { inspiration: [['a']] } }, true],
])('E-10: %s counts in looking closely', (_, deception, rolled, success) => {
  const game = tableOf({ ren: adept({ disguise: true }, { skills: { deception } }), a: foe({ inspiration: 1 }) });
  game.do(use(undefined));
  expect(game.do({ type: 'see-through', actor: 'a', target: 'ren', ...rolled }).success).toBe(success);
});
