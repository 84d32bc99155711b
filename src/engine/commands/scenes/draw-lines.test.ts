import { describe, expect, test } from 'vitest';
import { writtenScene } from '../../map/written-scene.ts';
import { brawl } from '../../testing/brawl.ts';
import { Scripted } from '../../testing/scripted.ts';

const WALL = [3, 0, 3, 6];
const GAP = { from: [3, 2], to: [3, 3] };

/** A wall halves the map. Ann's Aki stands on one side of it, and a guard on the other. */
function halved(drawing: object = {}) {
  const table = new Scripted(brawl, {
    map: { width: 6, height: 6, walls: [WALL], ...drawing },
    fog: true,
    characters: { aki: { at: [2, 2] }, guard: { side: 'foes', at: [5, 2] } },
  });
  const seat = table.player('Ann', 'aki');
  const lines = (window: boolean, as?: string): string[] =>
    Object.values(table.view(as).walls)
      .filter((wall) => Boolean(wall.window) === window)
      .map(({ segment }) => `${segment}`)
      .sort();
  return {
    table,
    seat,
    draw: (fields: object) => table.do({ type: 'draw', scene: 'map', ...fields }),
    walls: (as?: string) => lines(false, as),
    windows: (as?: string) => lines(true, as),
    doors: () => Object.values(table.view().doors),
    seesGuard: () => 'guard' in table.view(seat).characters,
  };
}

describe('a window', () => {
  const windows = [[3, 2, 3, 3]];

  test('shows what is behind it, and lets nobody through', () => {
    const { table, seat, seesGuard, ...map } = halved({ windows });
    expect([seesGuard(), map.windows(seat)]).toEqual([true, ['3,2,3,3']]);
    expect(table.refused({ type: 'move', actor: 'aki', to: [3, 2] }, seat).message).toContain('no way');
  });

  test('is not sent before it has been seen', () => {
    const { seat, ...map } = halved({ windows: [[5, 4, 5, 5]] });
    expect([map.windows(), map.windows(seat)]).toEqual([['5,4,5,5'], []]);
  });

  test('is written down with its scene', () => {
    const { table } = halved({ windows });
    expect(writtenScene(table.table.records, 'map').map).toMatchObject({ walls: [WALL], windows });
  });

  test('is erased a cell at a time, and leaves the wall under it', () => {
    const { table, seesGuard, ...map } = halved({ windows: [[3, 1, 3, 3]] });
    const ids = Object.entries(table.view().walls).flatMap(([id, { window }]) => (window ? id : []));
    table.do({ type: 'erase', walls: ids, within: [[3, 2, 1, 1]] });
    expect([map.windows(), map.walls(), seesGuard()]).toEqual([['3,1,3,2'], [`${WALL}`], false]);
  });
});

describe('drawing over what is there', () => {
  test.each([
    ['in the same place', GAP],
    ['the other way round', { from: GAP.to, to: GAP.from }],
    ['half over it', { from: [3, 2.5], to: [3, 3.5] }],
    ['just beside it', { from: [3.1, 2], to: [3.1, 3] }],
  ])('a secret door %s turns a door secret', (_, place) => {
    const { table, seat, draw } = halved({ doors: [{ id: 'front', ...GAP }] });
    draw({ doors: [{ ...place, secret: true }] });
    expect(table.view().doors).toEqual({
      front: { scene: 'map', segment: [3, 2, 3, 3], state: 'closed', secret: true },
    });
    expect(table.view(seat).doors).toEqual({});
  });

  test.each([
    [{ secret: true }, {}, { state: 'closed', secret: false }],
    [{ secret: true }, { locked: true }, { state: 'locked', secret: true }],
    [{ locked: true }, { secret: true }, { state: 'locked', secret: true }],
    [{ open: true }, { secret: true }, { state: 'closed', secret: true }],
    [{ locked: true }, { open: true }, { state: 'open', secret: false }],
  ])('a door that is %j, drawn again as %j, is %j', (first, second, result) => {
    const { draw, doors } = halved({ doors: [{ ...GAP, ...first }] });
    draw({ doors: [{ ...GAP, ...second }] });
    expect(doors()).toMatchObject([result]);
  });

  test('a wide door takes the place of those under it, and their lock', () => {
    const { table, draw, doors } = halved({
      doors: [
        { id: 'a', ...GAP },
        { id: 'b', from: [3, 3], to: [3, 4] },
      ],
    });
    table.do({ type: 'put-object', object: 'lock', fields: { name: 'Lock', door: 'b' } });
    draw({ doors: [{ id: 'gate', from: [3, 1], to: [3, 4], open: true }] });
    expect(doors()).toMatchObject([{ segment: [3, 1, 3, 4] }]);
    expect(table.view().objects.lock).toMatchObject({ door: 'gate', open: true });
  });

  test('a door beside another leaves it', () => {
    const { draw, doors } = halved({ doors: [GAP] });
    draw({
      doors: [
        { from: [3, 3], to: [3, 4] },
        { from: [3, 2], to: [4, 2] },
      ],
    });
    expect(doors()).toHaveLength(3);
  });

  test('a window replaces a door, and a door its part of a window', () => {
    const { draw, doors, windows, seesGuard } = halved({ doors: [GAP] });
    draw({ windows: [[3, 1, 3, 4]] });
    expect([doors(), windows(), seesGuard()]).toEqual([[], ['3,1,3,4'], true]);
    draw({ doors: [GAP] });
    expect([doors().length, windows()]).toEqual([1, ['3,1,3,2', '3,3,3,4']]);
  });

  test.each([{ doors: [GAP] }, { windows: [[3, 2, 3, 3]] }])('a wall on just %j walls it up', (opening) => {
    const { draw, doors, walls, windows } = halved({ walls: [], ...opening });
    draw({ walls: [[3, 3, 3, 2]] });
    expect([doors().length, windows().length, walls().length]).toEqual([0, 0, 1]);
  });

  test('a longer wall or a room leaves the doors and windows along it', () => {
    const { draw, doors, windows } = halved({ walls: [], doors: [GAP], windows: [[3, 4, 3, 5]] });
    draw({ walls: [WALL], rooms: [{ rect: [3, 2, 1, 1] }] });
    expect([doors().length, windows().length]).toEqual([1, 1]);
  });

  test('a wall over a wall, or a window over a window, adds only what is new', () => {
    const { draw, walls, windows } = halved({ walls: [[3, 0, 3, 4]], windows: [[0, 1, 2, 1]] });
    draw({
      walls: [
        [3, 4, 3, 0],
        [3, 2, 3, 6],
        [0, 5, 6, 5],
      ],
      windows: [[1, 1, 3, 1]],
    });
    expect(walls()).toEqual(['0,5,6,5', '3,0,3,4', '3,4,3,6']);
    expect(windows()).toEqual(['0,1,2,1', '2,1,3,1']);
  });
});

test('a door that straddles two cells is opened from one, and walked straight through', () => {
  const { table, seat } = halved({ doors: [{ id: 'front', from: [3, 2.5], to: [3, 3.5] }] });
  table.do({ type: 'door', door: 'front', actor: 'aki', state: 'open' }, seat);
  table.do({ type: 'move', actor: 'aki', to: [3, 2] }, seat);
  expect(table.get('aki').at).toEqual([3, 2]);
});

test('a move along a passage that winds through a whole large map is refused', () => {
  const walls = Array.from({ length: 119 }, (_, y) => [y % 2, y + 1, 119 + (y % 2), y + 1]);
  const table = new Scripted(brawl, { map: { width: 120, height: 120, walls }, characters: { aki: { at: [0, 0] } } });
  expect(table.refused({ type: 'move', actor: 'aki', to: [0, 119] }).message).toContain('at most 10000 steps');
});

test('thousands of doors in one place are refused', () => {
  const { table } = halved();
  const doors = Array.from({ length: 2_000 }, (_, i) => ({ from: [1, 1 + i / 1e4], to: [2, 1] }));
  expect(table.refused({ type: 'draw', scene: 'map', doors }).message).toContain('on top of one another');
});

test('walls that are too long in all are refused', () => {
  const { table } = halved();
  const walls = Array.from({ length: 301 }, (_, y) => [0, y, 10_000, y]);
  expect(table.refused({ type: 'draw', scene: 'map', walls }).message).toContain('3000000 cells long');
});
