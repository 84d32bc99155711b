import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { guard, ROUND, tableOf, withDoor, YARD } from '../../testing/yard.ts';

const SHOUT = { type: 'shout', actor: 'a' };

function seated(map: Fields, characters: Record<string, Fields>) {
  const table = tableOf({ map, fog: true, characters });
  const seat = table.player('Mio', 'a');
  return { table, seat, shown: (id: string) => table.view(seat).characters[id] };
}

describe('what a player is sent of guards', () => {
  test('nothing differs with an unseen guard who patrols, hears and goes to look', () => {
    const sent = [
      {},
      {
        g: guard([6, 0], {
          patrol: [
            [7, 0],
            [6, 0],
          ],
          speed: 5,
        }),
      },
    ].map((others) => {
      const { table, seat } = seated(withDoor(3, { locked: true }), { a: { at: [1, 0] }, ...others });
      const preview = previewOf(table.table, seat, SHOUT);
      const offers = table.panel('a', seat).offers.map(({ id }) => id);
      table.do(ROUND);
      table.do(SHOUT, seat);
      const { canUndo } = table.view(seat).me;
      table.do(ROUND);
      const { characters, doors, fog } = table.view(seat);
      const roused = table.view().characters.g?.conditions;
      return {
        roused,
        told: { preview, offers, canUndo, characters: Object.keys(characters), doors, fog, log: table.text(seat) },
      };
    });
    expect(sent[1].roused).toEqual(['suspicious']);
    expect(sent[1].told).toEqual(sent[0].told);
  });

  test("a noise's preview holds only explored cells", () => {
    const { table, seat } = seated(withDoor(3), { a: { at: [1, 0] } });
    expect(previewOf(table.table, seat, SHOUT).sketch?.noise?.cells).toEqual([[0, 0, 3, 1]]);
  });

  test('an unseen shout is heard, with no name and no place', () => {
    const { table, seat } = seated(withDoor(3), {
      a: { at: [1, 0] },
      g: guard([6, 0], { name: 'Goro' }),
      h: guard([20, 0]),
    });
    table.do({ type: 'shout', actor: 'h' });
    expect(table.log(seat).slice(1)).toEqual([]);
    table.do({ type: 'shout', actor: 'g' });
    expect(
      table
        .log(seat)
        .slice(1)
        .flatMap(({ lines }) => lines),
    ).toEqual([{ text: 'a hears a shout.', rule: 'S-9' }]);
  });

  test('a route is sent once it has been watched for a round, and only while the guard is seen', () => {
    const patrol = [
      [28, 4],
      [10, 4],
    ];
    const { table, shown } = seated(YARD, { a: { at: [0, 4] }, g: guard([10, 4], { patrol, facing: 'east' }) });
    expect(shown('g').patrol).toBeUndefined();
    table.do(ROUND);
    expect(shown('g').patrol).toEqual(patrol);
    table.do({ type: 'direct-guard', target: 'g', to: [20, 0] });
    expect(shown('g').conditions).toEqual(['suspicious']);
    expect(shown('g')).not.toHaveProperty('heading');
    table.do({ type: 'set', target: 'g', sheet: { patrol: [[28, 8]] } });
    expect(shown('g').patrol).toBeUndefined();
  });

  test('a guard who is seen at only one end of a round keeps their route', () => {
    const patrol = [
      [28, 0],
      [2, 0],
    ];
    const { table, shown } = seated(withDoor(5), { a: { at: [0, 0] }, g: guard([2, 0], { patrol, facing: 'east' }) });
    table.do(ROUND);
    expect(shown('g')).toBeUndefined();
    table.do({ type: 'door', door: 'door', state: 'open' });
    expect(shown('g')).toMatchObject({ at: [8, 0] });
    expect(shown('g').patrol).toBeUndefined();
  });

  test('a peek shows what is beyond a door, unseen, until the peeker moves', () => {
    const characters = { a: { at: [2, 0] }, g: guard([6, 0], { facing: 'west' }) };
    const { table, seat, shown } = seated(withDoor(3, { locked: true }), characters);
    const { command } = table.panel('a', seat).offers.find(({ verb }) => verb === 'peek');
    table.do(command, seat);
    table.do(ROUND);
    expect(shown('g')).toMatchObject({ at: [6, 0], conditions: [] });
    expect(table.view(seat).doors.door.state).toBe('closed');
    table.do({ type: 'move', actor: 'a', to: [0, 0] }, seat);
    expect(shown('g')).toBeUndefined();
    expect(table.refused(command, seat).message).toContain('a is not next to that door.');
  });
});
