import { describe, expect, test } from 'vitest';
import { writtenScene } from '../../map/written-scene.ts';
import { brawl } from '../../testing/brawl.ts';
import { Scripted } from '../../testing/scripted.ts';

const house = {
  width: 12,
  height: 6,
  ground: 'grass',
  entrance: [1, 2],
  rooms: [{ rect: [5, 0, 7, 6], look: 'tatami', name: 'Hall' }],
  doors: [{ id: 'front', from: [5, 2], to: [5, 3] }],
  features: [{ kind: 'solid', look: 'crate', rect: [1, 1, 1, 1] }],
};

function atTheDoor(door = {}) {
  const table = new Scripted(brawl, {
    map: { ...house, doors: [{ ...house.doors[0], ...door }] },
    fog: true,
    characters: { aki: { at: [4, 2] }, guard: { side: 'foes', at: [8, 2] } },
  });
  return { table, seat: table.player('Ann', 'aki') };
}
const open = { type: 'door', door: 'front', actor: 'aki', state: 'open' };

describe('scenes', () => {
  test('a written scene makes the same scene again', () => {
    const { table } = atTheDoor({ locked: true, secret: true });
    const copy = new Scripted(brawl);
    copy.do({ type: 'add-scene', scene: 'map', ...writtenScene(table.table.records, 'map') });
    for (const part of ['scenes', 'walls', 'doors', 'features'] as const) {
      expect(copy.view()[part]).toEqual(table.view()[part]);
    }
  });

  test('50,000 walls are taken, and one more is refused', () => {
    const walls = Array.from({ length: 50_001 }, (_, i) => [i % 500, Math.floor(i / 500), (i % 500) + 0.5, 0]);
    const table = new Scripted(brawl);
    const add = (some) => ({ type: 'add-scene', name: 'Maze', map: { width: 500, height: 500, walls: some } });
    expect(table.refused(add(walls)).message).toContain('more than 50000');
    table.do(add(walls.slice(1)));
    expect(table.table.records.all('wall').size).toBe(50_000);
  });

  test('fog stops at 500 cells a side', () => {
    const { table } = atTheDoor();
    expect(table.refused({ type: 'edit-scene', scene: 'map', map: { width: 501 } }).message).toContain('500');
  });

  test('the party arrives on free cells, and the rest stay behind', () => {
    const table = new Scripted(brawl, { characters: { aki: {}, ben: {}, merchant: { side: 'town' } } });
    const seat = table.player('Ann', 'aki');
    table.do({ type: 'add-scene', scene: 'house', name: 'House', map: house });
    table.do({ type: 'add-character', character: 'guard', scene: 'house', sheet: { side: 'foes', at: [1, 2] } });
    table.do({ type: 'enter-scene', scene: 'house' });
    table.do({ type: 'add-character', character: 'late' }, seat);
    const { characters } = table.view(seat);
    expect(Object.keys(characters)).toEqual(['aki', 'ben', 'guard', 'late']);
    expect(
      Object.values(characters)
        .map(({ at }) => `${at}`)
        .sort(),
    ).toEqual(['0,2', '1,2', '1,3', '2,2']);
    expect(table.view().scenes[table.get('merchant').scene ?? '']?.name).toBe('Opening scene');
  });

  test('a resized map keeps what was explored, and lifts whoever falls off it', () => {
    const { table, seat } = atTheDoor();
    table.do({ type: 'place', target: 'aki', at: [7, 4] });
    table.do({ type: 'place', target: 'aki', at: [4, 2] });
    table.do({ type: 'edit-scene', scene: 'map', map: { width: 8 } });
    expect(table.get('guard').at).toBeUndefined();
    expect(table.view(seat).fog?.explored).toBe(`0.${(8 * 6).toString(36)}`);
  });

  test('removing a scene spares the party, and one undo brings it all back', () => {
    const { table } = atTheDoor();
    const { me: _, ...before } = table.view();
    table.do({ type: 'remove-scene', scene: 'map' });
    expect(Object.keys(table.view().characters)).toEqual(['aki']);
    expect(table.view().walls).toEqual({});
    table.do({ type: 'undo' });
    expect(table.view()).toMatchObject(before);
  });

  test('a drawing or an erasing is one undo', () => {
    const { table } = atTheDoor();
    const { walls, features } = table.view();
    table.do({ type: 'draw', scene: 'map', rooms: [{ rect: [0, 4, 2, 2] }] });
    table.do({ type: 'erase', walls: Object.keys(table.view().walls) });
    table.do({ type: 'undo' });
    expect(Object.keys(table.view().walls)).toHaveLength(8);
    table.do({ type: 'undo' });
    expect([table.view().walls, table.view().features]).toEqual([walls, features]);
  });

  test.each([
    ['a gap', [0, 2, 6, 2], [[2, 1.5, 1, 1]], ['0,2,2,2', '3,2,6,2']],
    ['an end, along the edge', [6, 2, 0, 2], [[4, 2, 9, 1]], ['4,2,0,2']],
    ['a slant', [0, 0, 6, 3], [[2, 0, 2, 6]], ['0,0,2,1', '4,2,6,3']],
    [
      'overlapping rects',
      [1, 0, 1, 6],
      [
        [0, 3, 2, 2],
        [0, 1, 2, 3],
        [0, 2, 2, 1],
      ],
      ['1,0,1,1', '1,5,1,6'],
    ],
    ['all of it', [1, 1, 2, 1], [[0, 0, 3, 3]], []],
    ['nothing, where it only touches', [0, 2, 6, 2], [[6, 1, 1, 2]], ['0,2,6,2']],
  ])('erasing within an area takes %s', (_, wall, within, left) => {
    const table = new Scripted(brawl, { map: { width: 8, height: 8, walls: [wall] } });
    table.do({ type: 'erase', walls: Object.keys(table.view().walls), within });
    expect(
      Object.values(table.view().walls)
        .map(({ segment }) => `${segment}`)
        .sort(),
    ).toEqual(left);
  });

  test('removing the scene of whoever has the turn passes it on', () => {
    const { table } = atTheDoor();
    table.do({ type: 'add-scene', scene: 'roof', name: 'Roof' });
    table.do({ type: 'add-character', character: 'archer', scene: 'roof', sheet: { side: 'foes' } });
    table.do({ type: 'start-combat', order: ['archer', 'aki'] });
    table.do({ type: 'remove-scene', scene: 'roof' });
    expect(table.view().combat?.turn).toBe('aki');
  });

  test('whoever is placed in another scene leaves the fight', () => {
    const { table } = atTheDoor();
    table.do({ type: 'add-scene', scene: 'cell', name: 'Cell' });
    table.do({ type: 'start-combat', order: ['guard', 'aki'] });
    table.do({ type: 'place', target: 'guard', scene: 'cell' });
    expect(table.view().combat?.turn).toBe('aki');
    expect(table.refused({ type: 'place', target: 'aki', at: [99, 0] }).message).toContain('off the map');
  });
});

describe('doors', () => {
  test('opening one shows what was behind it', () => {
    const { table, seat } = atTheDoor();
    expect(JSON.stringify([table.view(seat), table.log(seat)])).not.toMatch(/foes|tatami|Hall/);
    table.do(open, seat);
    expect(table.view(seat).characters.guard?.at).toEqual([8, 2]);
    expect(JSON.stringify(table.view(seat).features)).toContain('tatami');
  });

  test('it takes a character who is next to it, able, and on its turn', () => {
    const { table, seat } = atTheDoor();
    table.do({ type: 'start-combat', order: ['guard', 'aki'] });
    expect(table.refused(open, seat).rule).toBe('C-4');
    table.do({ type: 'end-combat' });
    table.do({ type: 'place', target: 'aki', at: [1, 4] });
    expect(table.refused(open, seat).message).toContain('not next to');
    table.do({ type: 'set', target: 'aki', sheet: { hp: 0 } });
    expect(table.refused(open, seat).rule).toBe('C-2');
    expect(table.refused({ ...open, state: 'locked' }, seat).code).toBe('forbidden');
  });

  test('a lock is found by trying, and keeps step with its object', () => {
    const { table, seat } = atTheDoor();
    table.do({ type: 'put-object', object: 'lock', fields: { door: 'front' } });
    expect(table.view(seat).doors.front?.state).toBe('closed');
    expect(table.do(open, seat).success).toBe(false);
    expect(table.text(seat)).toContain('It is locked.');
    table.do({ type: 'door', door: 'front', state: 'closed' });
    expect(table.view().objects.lock?.open).toBe(true);
    expect(table.do(open, seat).success).toBe(true);
    table.do({ type: 'door', door: 'front', state: 'locked' });
    expect(table.view().objects.lock?.open).toBe(false);
  });

  test.each([
    ['over a wall', [[5, 0, 5, 6]], [5, 0, 5, 6], [5, 2], [5, 3]],
    [
      'in a gap',
      [
        [5, 0, 5, 2],
        [5, 6, 5, 3],
      ],
      [5, 0, 5, 6],
      [5, 2],
      [5, 3],
    ],
    ['over a slanting wall', [[5, 0, 7, 6]], [5, 0, 7, 6], [5.67, 2], [6, 3]],
  ])('a secret door %s is sent as a plain wall is', (_, walls, plain, from, to) => {
    const sent = (map) => {
      const characters = { aki: { at: [4, 2] } };
      const table = new Scripted(brawl, { map: { width: 12, height: 6, ...map }, fog: true, characters });
      const seat = table.player('Ann', 'aki');
      return JSON.stringify([table.view(seat), table.refused(open, seat)]);
    };
    expect(sent({ walls, doors: [{ id: 'front', from, to, secret: true }] })).toBe(sent({ walls: [plain] }));
  });
});

test('the GM reveals, hides and resets by hand', () => {
  const { table, seat } = atTheDoor();
  const fog = (change) => table.do({ type: 'fog', scene: 'map', change, rect: [7, 1, 3, 3] });
  fog('reveal');
  expect(table.view(seat).characters.guard).toBeDefined();
  fog('reset');
  expect(JSON.stringify(table.view(seat))).not.toMatch(/foes|tatami/);
  table.do(open, seat);
  fog('hide');
  expect(table.view(seat).characters.guard).toBeUndefined();
  table.do({ type: 'edit-scene', scene: 'map', fog: false });
  expect(table.view(seat).characters.guard).toBeDefined();
});
