import { describe, expect, test } from 'vitest';
import type { Scripted } from '../../../engine/testing/scripted.ts';
import { duel, GAMES, HP } from '../../testing/games.ts';
import { trigger } from '../../testing/no-gm.ts';
import { withDoor } from '../../testing/yard.ts';

describe.each(GAMES)('S-10 a dragged body in $name', (game) => {
  /** `a` has dragged `b` up to the open door, and stands beyond it. */
  function dragging() {
    const table = duel(game, { map: withDoor(3, { open: true }), a: { at: [2, 0] } });
    table.do({ type: 'yield', actor: 'b' });
    table.do({ type: 'drag', actor: 'a', target: 'b' });
    table.do({ type: 'move', actor: 'a', to: [3, 0] });
    expect(table.get('b')).toMatchObject({ at: [2, 0], conditions: ['yielded', 'dragged'] });
    return table;
  }

  test('is not pulled through a door that was shut on it', () => {
    const table = dragging();
    table.do({ type: 'door', door: 'door', actor: 'a', state: 'closed' });
    expect(table.get('a').conditions).toEqual([]);
    table.do({ type: 'move', actor: 'a', to: [5, 0] });
    expect(table.get('b').at).toEqual([2, 0]);
  });

  test.each([
    { type: 'bring', who: 'a', at: [20, 0] },
    { type: 'harm', who: 'a', amount: 500 },
    { type: 'remove', who: 'b' },
    { type: 'change', who: 'b', remove: ['yielded'] },
  ])('is let go when a trigger parts the two: $type', (consequence) => {
    const table = dragging();
    table.do(trigger('part', { scene: 'map', when: { type: 'reaches', place: [4, 0] }, then: [consequence] }));
    table.do({ type: 'move', actor: 'a', to: [4, 0] });
    expect(JSON.stringify(Object.values(table.view().characters).map(({ conditions }) => conditions))).not.toContain(
      'drag',
    );
  });

  test('is left behind if there is no room for it at the top of the stairs', () => {
    const table = dragging();
    table.do({ type: 'add-scene', scene: 'nook', name: 'Nook', map: { width: 1, height: 1 } });
    table.do({ type: 'draw', scene: 'map', exits: [{ at: [3, 0], to: { scene: 'nook', at: [0, 0] } }] });
    table.do({ type: 'take-exit', actor: 'a' });
    expect(['a', 'b'].map((id) => table.table.records.get('token', id)?.scene)).toEqual(['nook', 'map']);
    expect(table.get('a').conditions).toEqual([]);
  });

  /** Sets a fire on one cell, which does 3. */
  function burn(table: Scripted, scene: string, at: number[]): void {
    const sheet = { at, ...game.knowing({ fire: { zone: { size: 1, damage: 3 } } }) };
    table.do({ type: 'add-character', character: 'c', scene, sheet });
    table.do(game.use('c', 'fire'));
    table.do({ type: 'place', target: 'c', scene, at: [9, 0] });
  }

  test('E-8 is caught once by a zone that it is pulled through', () => {
    const table = dragging();
    burn(table, 'map', [4, 0]);
    table.do({ type: 'move', actor: 'a', to: [7, 0] });
    expect(table.get('b')).toMatchObject({ at: [6, 0], hp: HP - 3 });
  });

  test('E-8 is caught by a zone at the top of the stairs', () => {
    const table = dragging();
    table.do({ type: 'add-scene', scene: 'loft', name: 'Loft', map: { width: 10, height: 1 } });
    table.do({ type: 'draw', scene: 'map', exits: [{ at: [3, 0], to: { scene: 'loft', at: [0, 0] } }] });
    burn(table, 'loft', [1, 0]);
    table.do({ type: 'take-exit', actor: 'a' });
    expect(table.get('b')).toMatchObject({ at: [1, 0], hp: HP - 3 });
  });

  test('is not pulled through a window', () => {
    const table = duel(game, { map: { width: 9, height: 1, windows: [[1, 0, 1, 1]] } });
    table.do({ type: 'yield', actor: 'b' });
    expect(table.refused({ type: 'drag', actor: 'a', target: 'b' }).rule).toBe('S-7');
  });
});
