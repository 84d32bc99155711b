import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewOf } from '../../../engine/testing/previews.ts';
import { adept, foe, hpOf, tableOf, use } from '../testing/table.ts';

const gust = { damage: '2d8+1d4', push: 20 };
const corridor = { map: { width: 12, height: 3, walls: [[6, 0, 6, 3]] } };
const row = { ren: adept(gust, { at: [0, 1] }), a: foe({ at: [1, 1] }), b: foe({ at: [3, 1], abilities: { pow: 2 } }) };
const places = (game, ...ids) => ids.map((id) => game.get(id).at);

test('ER-11: a failed save passes the push on, and is told body by body', () => {
  const game = tableOf(row, corridor);
  game.do(use(['a'], { d20: [10, 4], d8: [1, 1, 5, 2, 6], d4: [1] }));
  expect(hpOf(game, 'a', 'b')).toEqual([22, 22]);
  const paths = game
    .log()
    .at(-1)
    ?.lines.flatMap(({ show }) => (show?.path ? `${show.character} ${show.path.map(([x]) => x)}` : []));
  expect(paths).toEqual(['a 1,2', 'b 3,4,5', 'a 2,3,4']);
});

test('collision-save: the default is the better save, and a pass stops both', () => {
  const dice = { d20: [10, 5], d8: [1, 1, 5, 1, 1], d4: [1] };
  const game = tableOf(row, corridor);
  game.do(use(['a'], dice));
  expect(places(game, 'a', 'b').join(' ')).toBe('2,1 3,1');
  game.do({ type: 'undo' });
  game.do(use(['a'], dice, { answers: { 'collision-save': ['dex'] } }));
  expect(places(game, 'a', 'b').join(' ')).toBe('4,1 5,1');
});

test('collision-save: it is put to whoever plays the one who is hit', () => {
  const game = tableOf({ ...row, b: { at: [3, 1] } }, { ...corridor, live: true });
  const ben = game.player('Ben', 'b');
  game.do(use(['a'], { d20: [10] }, { rollRest: true }));
  expect(Object.values(game.view(ben).pending)).toMatchObject([
    { mine: true, question: { decision: 'collision-save' } },
  ]);
});

test("ER-11: the farthest moves first, the die is a d6 by default, and the map's edge is a wall", () => {
  const cast = { ren: adept({ push: 10 }, { at: [0, 0] }), a: foe({ at: [1, 1] }), b: foe({ at: [3, 3] }) };
  const game = tableOf(cast, { map: { width: 5, height: 5 } });
  game.do(use(['a', 'b'], { d20: [10], d6: [3] }));
  expect(places(game, 'a', 'b').join(' ')).toBe('3,3 4,4');
  expect(hpOf(game, 'a', 'b')).toEqual([30, 27]);
});

test('ER-11: it comes with the conditions, so a passed save is not pushed', () => {
  const cast = {
    ren: adept({ push: 5, save: 'pow' }, { at: [0, 0] }),
    a: foe({ at: [1, 0] }),
    b: foe({ at: [0, 1], ac: 30 }),
  };
  const game = tableOf(cast);
  game.do(use(['a', 'b'], { d20: [10, 15, 2] }));
  expect(places(game, 'a', 'b').join(' ')).toBe('1,0 0,2');
});

test('ER-11: with no map the GM is left to say what is hit', () => {
  const game = tableOf({ ren: adept({ push: 15 }), a: foe() });
  game.do(use(['a'], { d20: [10] }));
  expect(game.text()).toContain('a is pushed 15 ft; the GM says into what.');
});

test('ER-11: the preview shows the whole chain, but nobody whom the seat cannot see', () => {
  const game = tableOf({ ...row, b: { ...row.b, gmOnly: true } }, corridor);
  const ends = (seat) =>
    previewOf(game.table, seat, {
      type: 'technique',
      actor: 'ren',
      technique: 'art',
      targets: ['a'],
    }).sketch?.paths.map(({ character, cells }) => `${character} ${cells.at(-1)}`);
  expect(ends('gm')).toEqual(['a 4,1', 'b 5,1']);
  expect(ends(game.player('Ann', 'ren'))).toEqual(['a 5,1']);
});

test('ER-11: pushes always end, on the map, and never leave two bodies in a cell', () => {
  const size = 6;
  const index = fc.nat(size - 1);
  const crowd = fc.uniqueArray(fc.tuple(index, index), { minLength: 8, maxLength: 20, selector: String });
  const walls = fc.array(
    fc.tuple(index, index).map(([x, y]) => [x, y, x, y + 1]),
    { maxLength: 5 },
  );
  let chains = 0;
  const property = fc.property(
    crowd,
    walls,
    fc.integer({ min: 5, max: 60 }),
    fc.nat(),
    ([at, ...rest], walls, push, seed) => {
      const ren = adept({ push, area: { shape: 'radius', size: 10 } }, { at, techniqueBonus: 8 });
      const cast = { ren, ...Object.fromEntries(rest.map((cell, i) => [`foe${i}`, foe({ at: cell })])) };
      const game = tableOf(cast, { map: { width: size, height: size, walls }, seed });
      game.do({ type: 'technique', actor: 'ren', technique: 'art', aim: at });
      const cells = Object.values(game.view().characters).map((character) => character.at ?? [-1, -1]);
      expect(new Set(cells.map(String)).size).toBe(rest.length + 1);
      expect(cells.flat().every((n) => n >= 0 && n < size)).toBe(true);
      if (game.text().includes(' follows')) chains++;
    },
  );
  fc.assert(property, { seed: 11, numRuns: 100 });
  expect(chains).toBeGreaterThan(0);
});

test('ER-11: a push passes through the place of somebody who is kept waiting', () => {
  const game = tableOf({ ...row, b: { ...row.b, gmOnly: true, bystander: true } }, corridor);
  game.do(use(['a'], { d20: [10], d8: [1, 1], d4: [1] }));
  expect(places(game, 'a', 'b').join(' ')).toBe('5,1 3,1');
});

test.each([
  ['beside the way', [4, 2], 50, [5, 0]],
  ['across the way', [4, 0], 50, [3, 0]],
  ['across the way, which the blast fells', [4, 0], 1, [5, 0]],
])('ER-11, E-7: an area pushes though it also strikes a barrier %s', (_, aim, hp, at) => {
  const cone = { damage: '1d8', push: 20, area: { shape: 'cone', size: 25 } };
  const mason = foe({ at: [1, 0], techniques: { wall: { barrier: { length: 5, hp } } } });
  const game = tableOf({ ren: adept(cone, { at: [0, 0] }), a: mason }, { map: { width: 12, height: 3 } });
  game.do({ type: 'technique', actor: 'a', technique: 'wall', aim });
  game.do(use(undefined, { d20: [10], d8: [2, 3] }, { aim: [5, 0] }));
  expect(game.get('a').at).toEqual(at);
  expect(game.text()).not.toContain('crashes');
});
