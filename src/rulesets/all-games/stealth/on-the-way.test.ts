import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { guard, rounds, tableOf, withDoor, YARD } from '../../testing/yard.ts';

describe.each(GAMES)('what a patrol notices on its way, in $name', ({ ruleset }) => {
  test.each(['east', 'west'])('a door that was left open is not walked past, setting out facing %s', (facing) => {
    const patrol = [
      [28, 0],
      [0, 0],
    ];
    const characters = { g: guard([0, 0], { facing, patrol }), a: { at: [2, 0] } };
    const table = tableOf({ map: withDoor(2), characters }, ruleset);
    table.do({ type: 'door', actor: 'a', door: 'door', state: 'open' });
    table.do({ type: 'place', target: 'a' });
    expect(rounds(table, 'g', 1)).toEqual([`${facing === 'east' ? 0 : 1},0 east suspicious`]);
    rounds(table, 'g', 1);
    expect(table.view().doors.door.state).toBe('closed');
  });

  test('a carried lantern leaves no light where the guard set out', () => {
    const patrol = [
      [12, 0],
      [11, 0],
      [25, 0],
    ];
    const characters = { g: guard([10, 0], { facing: 'east', patrol, light: 3 }), a: { at: [5, 0] } };
    const table = tableOf({ map: YARD, light: 'night', characters }, ruleset);
    expect(rounds(table, 'g', 1)[0]).not.toContain('alerted');
  });
});
