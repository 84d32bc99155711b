import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CellSet } from './index.ts';
import { allCells } from './testing/brute-force.ts';

it('holds what a plain set holds, before and after being stored', () => {
  const place = fc.integer({ min: -5, max: 45 });
  const edits = fc.array(fc.tuple(fc.boolean(), fc.tuple(place, place, fc.nat(80), fc.nat(20))));
  const property = fc.property(fc.integer({ min: 1, max: 70 }), edits, (width, changes) => {
    const set = new CellSet(width, 20);
    for (const [adds, rect] of changes) set[adds ? 'addRect' : 'deleteRect'](rect);
    const expected = allCells(set).filter(
      ([x, y]) =>
        changes.findLast(([, [left, top, w, h]]) => x >= left && y >= top && x < left + w && y < top + h)?.[0],
    );
    const stored = CellSet.decode(width, 20, set.encode());
    expect(allCells(set).filter((cell) => stored.has(...cell))).toEqual(expected);
    expect(set.size).toBe(expected.length);
  });
  fc.assert(property, { seed: 6 });
});

it('keeps its stored form', () => {
  const set = new CellSet(40, 5);
  expect(set.encode()).toBe('');
  set.addRect([0, 0, 3, 2]);
  expect(set.encode()).toBe('0.3.11.3');
});

it.each(['1..2', '-1', 'zz', '1.2!'])('refuses to decode %j', (text) => {
  expect(() => CellSet.decode(4, 4, text)).toThrow('4 x 4 map');
});

it('does not wrap a cell off the map into the next row', () => {
  const set = new CellSet(4, 4);
  set.add(4, 0);
  set.add(0, 2);
  expect([set.size, set.has(4, 1)]).toEqual([1, false]);
});

it('tells whether a union added anything, and leaves a clone alone', () => {
  const [explored, seen] = [new CellSet(8, 8), new CellSet(8, 8)];
  const before = explored.clone();
  seen.add(7, 3);
  expect([explored.union(seen), explored.union(seen), explored.has(7, 3), before.size]).toEqual([true, false, true, 0]);
  expect(() => explored.union(new CellSet(4, 16))).toThrow('different sizes');
});

it('finds the cells that are in just one of two sets', () => {
  const rect = fc.tuple(fc.nat(40), fc.nat(9), fc.nat(40), fc.nat(9));
  const property = fc.property(rect, rect, (one, other) => {
    const [a, b] = [new CellSet(37, 9), new CellSet(37, 9)];
    a.addRect(one);
    b.addRect(other);
    const found = [];
    a.forEachDifference(b, (x, y) => found.push([x, y]));
    expect(found).toEqual(allCells(a).filter((cell) => a.has(...cell) !== b.has(...cell)));
  });
  fc.assert(property, { seed: 6 });
});
