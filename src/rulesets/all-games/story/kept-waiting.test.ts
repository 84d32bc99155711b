import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { duel, GAMES, HP } from '../../testing/games.ts';
import { trigger } from '../../testing/no-gm.ts';
import { CORRIDOR } from '../../testing/yard.ts';

describe.each(GAMES)('somebody who is kept waiting, in $name', (game) => {
  /** `b` waits at 3,0. */
  function waiting(techniques: Record<string, Fields> = {}) {
    const table = duel(game, { map: CORRIDOR, techniques, b: { at: [3, 0], gmOnly: true, bystander: true } });
    const ann = table.player('Ann', 'a');
    return { table, ann, walk: (x: number) => table.do({ type: 'move', actor: 'a', to: [x, 0] }, ann) };
  }

  test('blocks nobody, as one who is only hidden from the players does', () => {
    const { table, walk } = waiting();
    walk(4);
    expect(table.get('a').at).toEqual([4, 0]);
    table.do({ type: 'set', target: 'b', sheet: { bystander: null } });
    walk(2);
    expect(table.get('a').at).toEqual([4, 0]);
  });

  test('is caught by no area and no zone', () => {
    const shape = { shape: 'radius', size: 1 };
    const area = game.ruleset.id === 'naruto-wars' ? { area: 'radius', size: 1 } : { area: shape };
    const { table } = waiting({
      blast: { ...area, range: 50, damage: 3 },
      fire: { range: 50, zone: { size: 1, damage: 3 } },
    });
    table.do({ ...game.use('a', 'blast'), aim: [3, 0], dice: game.hits, rollRest: true });
    table.do({ ...game.use('a', 'fire'), aim: [3, 0] });
    table.do({ type: 'pass-round' });
    expect(table.get('b').hp).toBe(HP);
  });

  test('does not rest with the party', () => {
    const { table } = waiting();
    table.do({ type: 'set', target: 'b', sheet: { side: 'party', hp: 20 } });
    table.do({ type: 'rest-party' });
    expect(table.get('b').hp).toBe(20);
  });

  test('is no longer beaten for having fled, once brought back', () => {
    const table = duel(game, { map: CORRIDOR });
    table.do({ type: 'flee', actor: 'b' });
    table.do(trigger('back', { when: { type: 'fight', not: true }, then: [{ type: 'bring', who: 'b', at: [5, 0] }] }));
    table.do(trigger('end', { when: { type: 'beaten', who: 'b' }, then: [{ type: 'win' }] }));
    expect(table.get('b')).toMatchObject({ at: [5, 0], conditions: [] });
    expect(table.view().story.ending).toBeUndefined();
  });

  test.each(['bring', 'reveal'])('appears beside whoever has taken their place: %s', (type) => {
    const { table, walk } = waiting();
    table.do(trigger('cue', { scene: 'map', when: { type: 'reaches', place: [3, 0] }, then: [{ type, who: 'b' }] }));
    walk(3);
    expect(table.get('a').at).toEqual([3, 0]);
    expect(['2,0', '4,0']).toContain(`${table.get('b').at}`);
  });

  test.each([
    { type: 'set', target: 'b', sheet: { gmOnly: false } },
    { type: 'set', target: 'b', sheet: { bystander: null } },
    { type: 'edit-sheet', actor: 'b', sheet: { gmOnly: false } },
    { type: 'start-combat', order: ['a', 'b'] },
    { type: 'assign', target: 'b', open: true },
  ])('does so too when the GM ends the wait: %j', (command) => {
    const { table, walk } = waiting();
    walk(3);
    table.do(command);
    expect(table.get('a').at).toEqual([3, 0]);
    expect(['2,0', '4,0']).toContain(`${table.get('b').at}`);
  });
});
