import { expect, test } from 'vitest';
import type { Cell, Rect } from '../../../board/index.ts';
import { layOutNames, type Named, type NameTag, placeLabel } from './name-tags.ts';

const MEASURE = { height: 0.38, widthOf: (text: string) => 0.2 + 0.14 * text.length };
const named = (name: string, at: Cell): Named => ({ name, at, clear: { above: 0.46, below: 0.46 } });
const tagsOf = (...things: Named[]): (NameTag | undefined)[] => {
  const tags = layOutNames(things, [], MEASURE);
  return things.map((thing) => tags.get(thing));
};

test('neighbours with long names have them on opposite sides', () => {
  const [first, second] = tagsOf(named('Watchman 1', [2, 2]), named('Watchman 2', [3, 2]));
  expect([first?.text, second?.text]).toEqual(['Watchman 1', 'Watchman 2']);
  expect([Math.sign(first?.down ?? 0), Math.sign(second?.down ?? 0)]).toEqual([1, -1]);
});

test('a name is shortened before it is left out, and one that is hemmed in is left out', () => {
  expect(tagsOf(named('Captain of the guard Mizuno', [2, 2]))[0]?.text).toBe('Mizuno');
  expect(tagsOf(named('Aki', [2, 2]), named('Ben', [2, 1]), named('Cho', [2, 3]))[0]).toBeUndefined();
});

test('in a crowd no two names overlap', () => {
  const crowd = Array.from({ length: 40 }, (_, n) => named(`${'Watchman'.slice(n % 6)} ${n}`, [(n * 7) % 11, n % 9]));
  const plates = [...layOutNames(crowd, [], MEASURE)].map(([{ at }, { text, down }]) => ({
    x: at[0],
    y: at[1] + down,
    half: MEASURE.widthOf(text) / 2,
  }));
  expect(plates.length).toBeGreaterThan(10);
  const clashes = plates.filter((a) =>
    plates.some((b) => a !== b && Math.abs(a.x - b.x) < a.half + b.half && Math.abs(a.y - b.y) < MEASURE.height),
  );
  expect(clashes).toEqual([]);
});

test("a map's label steps off whatever stands on it, and stays put where there is no room", () => {
  const rowOf = (...inTheWay: Rect[]): number => placeLabel([4.5, 4.5], 2.4, 0.45, inTheWay)[1];
  expect(rowOf()).toBe(4.5);
  expect(rowOf([5, 4, 1, 1])).toBeLessThan(4);
  expect(rowOf([5, 4, 1, 1], [3, 3, 1, 1])).toBeGreaterThan(5);
  expect(rowOf([3, 3, 3, 3])).toBe(4.5);
});
