import { expect, it } from 'vitest';
import { areaCells, inArea, makeBoard, OPEN_PLAIN } from './index.ts';

/** Draws the cells from -3 to 3 each way, for a user at [0, 0]. */
function drawn(shape, size, aim) {
  const held = new Set(areaCells(OPEN_PLAIN, { shape, size }, [0, 0], aim).map(String));
  const range = [-3, -2, -1, 0, 1, 2, 3];
  return range.map((y) => range.map((x) => (held.has(`${x},${y}`) ? '#' : '.')).join('')).join(' ');
}

it.each([
  ['radius', 2, [1, 0], '....... ....#.. ...###. ..##### ...###. ....#.. .......'],
  ['radius', 1.5, [0, 0], '....... ....... ..###.. ..###.. ..###.. ....... .......'],
  ['cone', 3, [1, 0], '....... .....#. ....##. ....### ....##. .....#. .......'],
  ['cone', 3, [9, 9], '....... ....... ....... ....### ...###. ...###. ...#...'],
  ['line', 3, [-1, 0], '....... ....... ....... ###.... ....... ....... .......'],
  ['line', 3, [1, 1], '....... ....... ....... ....... ....#.. .....#. .......'],
  ['line', 3, [2, 1], '....... ....... ....... ....#.. ....##. ....... .......'],
])('draws a %s of %d aimed at %j', (shape, size, aim, picture) => {
  expect(drawn(shape, size, aim)).toBe(picture);
});

it.each(['radius', 'cone', 'line'])('holds a centre exactly on the edge of a %s', (shape) => {
  const aim = shape === 'radius' ? [0, 0] : [3, 4];
  expect([5, 4.999].map((size) => inArea(OPEN_PLAIN, { shape, size }, [0, 0], aim, [3, 4]))).toEqual([true, false]);
});

it.each(['cone', 'line'])('leaves a %s aimed at its user empty', (shape) => {
  expect(areaCells(OPEN_PLAIN, { shape, size: 3 }, [2, 2], [2, 2])).toEqual([]);
});

it('stops at walls as seen from its origin, and at the edge of the map', () => {
  const board = makeBoard({ width: 5, height: 1, walls: [[2, 0, 2, 1]] });
  const columns = (shape) => areaCells(board, { shape, size: 1e9 }, [0, 0], [3, 0]).map(([x]) => x);
  expect([columns('radius'), columns('cone')]).toEqual([[2, 3, 4], [1]]);
});
