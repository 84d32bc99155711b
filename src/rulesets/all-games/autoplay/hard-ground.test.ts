import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { tableOf } from '../../testing/yard.ts';

describe.each(GAMES)('automatic turns on hard ground, in $name', (game) => {
  const { perCell } = game.ruleset.unit;
  const floor = (x, width, cells) => ({ kind: 'floor', rect: [x, 0, width, 7], height: cells * perCell });
  const lowWall = (x) => ({ from: [x, 0], to: [x, 7], height: 2 * perCell });
  const windowAt = (x, y) => ({
    walls: [
      [x, 1, x, y],
      [x, y + 1, x, 7],
    ],
    windows: [[x, y, x, y + 1]],
  });
  const DOOR = { doors: [{ id: 'door', from: [8, 0], to: [8, 1] }] };
  const sealed = (x, y) => ({ ...windowAt(x, y), walls: [...windowAt(x, y).walls, [x, 0, x, 1]] });

  /** Whether `b`, played by the table, hurts `a`, who stands still. */
  function getsAtFoe(map, { fog, sheet } = {}) {
    const characters = {
      b: { hp: 200, at: [12, 3], ...game.armed({ damage: 4 }), ...sheet },
      a: { side: 'foes', hp: 200, at: [2, 3] },
    };
    const table = tableOf({ map: { width: 16, height: 7, ...map }, fog, characters }, game.ruleset);
    table.player('Ben', 'b');
    table.do({ type: 'start-combat', order: ['b', 'a'] });
    for (let turn = 0; turn < 60 && table.view().combat && table.get('a').hp === 200; turn++)
      table.do({ type: table.view().combat.turn === 'b' ? 'play-turn' : 'end-turn' });
    return table.get('a').hp < 200;
  }

  test.each([
    ['from one roof to another', { features: [floor(0, 5, 3), floor(10, 6, 3)] }],
    ['across a trench', { features: [floor(6, 3, -3)] }],
    ['over two walls', { lowWalls: [lowWall(5), lowWall(8)] }],
    ['through a door and onto a roof', { walls: [[8, 1, 8, 7]], ...DOOR, features: [floor(0, 5, 3)] }],
    ['to the window that the foe stands at', sealed(3, 3)],
  ])('it finds its way %s', (_, map) => {
    expect(getsAtFoe(map)).toBe(true);
  });

  test('it goes a long way for a shot at a foe whom no walk reaches', () => {
    const bolt = { range: 3 * perCell, damage: 4 };
    const sheet = { at: [28, 3], [game.pool]: 10, ...game.knowing({ bolt }) };
    expect(getsAtFoe({ width: 30, ...sealed(4, 3) }, { sheet })).toBe(true);
  });

  test('under fog it looks for a way to a foe whom it sees through a window', () => {
    expect(getsAtFoe({ ...windowAt(8, 3), ...DOOR }, { fog: true })).toBe(true);
  });

  // In Ninja vs. Samurai this one has a single Stamina, and so none to spare for a walk before a blow.
  test('it searches for a foe who is out of sight', () => {
    expect(getsAtFoe({ walls: [[8, 1, 8, 7]], ...DOOR }, { fog: true })).toBe(true);
  });
});
