import { describe, expect, test } from 'vitest';
import { GM } from '../../../engine/state/kinds.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { duel, GAMES } from '../../testing/games.ts';
import { addAlarm, CORRIDOR, guard, ROUND, rounds, tableOf, withDoor, YARD } from '../../testing/yard.ts';

const send = (to: number[], target = 'g') => ({ type: 'direct-guard', target, to });
const move = (to: number[], actor = 'a') => ({ type: 'move', actor, to });

describe('S-10: suspicion', () => {
  test('a guard goes to look, looks about, and returns to their post and its facing', () => {
    const table = tableOf({ map: CORRIDOR, characters: { g: guard([0, 0], { facing: 'south' }) } });
    table.do(send([8, 0]));
    expect(rounds(table, 'g', 6)).toEqual([
      ...['6,0 east suspicious', '8,0 east suspicious', '8,0 west suspicious'],
      ...['2,0 west', '0,0 south', '0,0 south'],
    ]);
  });

  test('a patrol takes up its round where it left off', () => {
    const table = tableOf({
      map: CORRIDOR,
      characters: {
        g: guard([6, 0], {
          patrol: [
            [20, 0],
            [6, 0],
          ],
        }),
      },
    });
    table.do(send([2, 0]));
    expect(rounds(table, 'g', 3)).toEqual(['2,0 west suspicious', '2,0 east suspicious', '8,0 east']);
  });

  test('they go as near as they can to what cannot be reached, and give up there', () => {
    const table = tableOf({ map: withDoor(4, { locked: true }), characters: { g: guard([0, 0]) } });
    table.do(send([8, 0]));
    expect(rounds(table, 'g', 4)).toEqual([
      '3,0 east suspicious',
      '3,0 east suspicious',
      '3,0 west suspicious',
      '0,0 east',
    ]);
  });

  test('a door that another side left open is noticed once, and shut', () => {
    const table = tableOf({ map: withDoor(5), characters: { g: guard([0, 0]), a: { at: [5, 0] } } });
    table.do({ type: 'door', actor: 'a', door: 'door', state: 'open' });
    table.do({ type: 'place', target: 'a' });
    expect(rounds(table, 'g', 1)).toEqual(['0,0 east suspicious']);
    expect(rounds(table, 'g', 3).at(-1)).toBe('0,0 east');
    expect(table.view().doors.door).toEqual({ scene: 'map', segment: [5, 0, 5, 1], state: 'closed', secret: false });
  });

  test('a light going out is noticed by those who have it in view, or stand in its glow', () => {
    const guards = { g: guard([0, 0]), back: guard([20, 0]), lit: guard([12, 0]) };
    const map = { ...YARD, lights: [{ at: [10, 0], radius: 1 }] };
    const table = tableOf({ map, characters: { a: { at: [10, 5] }, ...guards } });
    table.do({ type: 'edit-scene', scene: 'map', light: 'night' });
    table.do({ type: 'put-out', actor: 'a', at: [10, 0] });
    expect(Object.keys(guards).map((id) => table.get(id).heading)).toEqual([[10, 0], undefined, [10, 0]]);
  });

  test('a patrol that walks into somebody hidden stops, and is suspicious', () => {
    const characters = {
      a: { at: [4, 0], conditions: ['hidden'] },
      g: guard([0, 0], {
        patrol: [
          [12, 0],
          [0, 0],
        ],
      }),
    };
    const table = tableOf({ map: CORRIDOR, characters });
    table.do({ type: 'put-entry', category: 'conditions', entry: 'dull', fields: { bonus: { awareness: -99 } } });
    table.do({ type: 'condition', target: 'g', add: 'dull' });
    expect(rounds(table, 'g', 1)).toEqual(['3,0 east dull suspicious']);
    expect(table.get('a').conditions).toEqual(['hidden']);
  });

  test('a door that the GM opened, or that was shut again, is not', () => {
    const table = tableOf({ map: withDoor(5), characters: { g: guard([0, 0]), a: { at: [5, 0] } } });
    for (const state of ['open', 'closed']) table.do({ type: 'door', actor: 'a', door: 'door', state });
    table.do({ type: 'place', target: 'a' });
    table.do({ type: 'door', door: 'door', state: 'open' });
    expect(rounds(table, 'g', 1)).toEqual(['0,0 east']);
  });
});

describe.each(GAMES)('S-10: guards and the hidden in $name', ({ ruleset }) => {
  const sneakTo = (to: number[], fields = {}) => {
    const characters = { a: { at: [0, 0], conditions: ['hidden'] }, g: guard([9, 3], { facing: 'north', ...fields }) };
    const table = tableOf(
      {
        map: {
          ...YARD,
          walls: [
            [0, 1, 9, 1],
            [10, 1, 30, 1],
          ],
        },
        characters,
      },
      ruleset,
    );
    table.do({ type: 'edit-scene', scene: 'map', light: 'dusk' });
    return { table, sketch: previewOf(table.table, table.player('Mio', 'a'), move(to)).sketch };
  };

  test('the preview of a move says where it is tested, by whom and with which steps', () => {
    expect(sneakTo([20, 0]).sketch).toEqual({ paths: [], tests: [{ at: [9, 0], watcher: 'g', steps: ['Dim light'] }] });
    expect(sneakTo([5, 0]).sketch).toBeUndefined();
  });

  test('it says nothing of a guard whom the player does not perceive', () => {
    expect(sneakTo([20, 0], { conditions: ['hidden'] }).sketch).toBeUndefined();
  });

  test('a guard who spots the sneaker is alerted, and makes for where that was', () => {
    const { table } = sneakTo([20, 0]);
    const alarm = addAlarm(table);
    table.do({ type: 'put-entry', category: 'conditions', entry: 'keen', fields: { bonus: { awareness: 99 } } });
    table.do({ type: 'condition', target: 'g', add: 'keen' });
    table.do(move([20, 0]));
    expect(table.get('g')).toMatchObject({ conditions: ['keen', 'alerted'], heading: [9, 0] });
    expect(alarm()).toBe(1);
  });
});

describe('S-10: the alarm', () => {
  test('an unhidden enemy alerts those who see them, who step the alarm once and shout for the rest', () => {
    const characters = {
      a: { at: [0, 4] },
      g: guard([5, 3]),
      h: guard([5, 5]),
      back: guard([16, 0]),
      far: guard([29, 0]),
    };
    const table = tableOf({ map: YARD, characters });
    const alarm = addAlarm(table);
    table.do(move([3, 4]));
    expect(alarm()).toBe(0);
    table.do(move([8, 4]));
    expect(['g', 'h', 'back', 'far'].map((id) => table.get(id).conditions)).toEqual([
      ['alerted'],
      ['alerted'],
      ['suspicious'],
      [],
    ]);
    expect(table.get('g')).toMatchObject({ at: [5, 3], heading: [8, 4] });
    table.do(move([9, 4]));
    expect([alarm(), table.get('g').heading]).toEqual([1, [9, 4]]);
  });

  test('a dash across a gap is seen, as its preview says, and they make for the gap', () => {
    const map = {
      ...YARD,
      walls: [
        [0, 1, 9, 1],
        [10, 1, 30, 1],
      ],
    };
    const table = tableOf({ map, characters: { a: { at: [0, 0] }, g: guard([9, 8], { facing: 'north' }) } });
    expect(previewOf(table.table, GM, move([20, 0])).sketch?.seenBy).toEqual([{ at: [9, 0], watcher: 'g' }]);
    table.do(move([20, 0]));
    expect(table.get('g')).toMatchObject({ conditions: ['alerted'], heading: [9, 0] });
    table.do({ type: 'place', target: 'a' });
    expect(rounds(table, 'g', 7).map((one) => one.endsWith('alerted'))).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(table.get('g')).toMatchObject({ at: [9, 8], facing: 'north' });
  });

  test('a patrol stops where it first sees somebody, and comes on from its next move', () => {
    const table = tableOf({
      map: withDoor(3),
      characters: {
        a: { at: [8, 0] },
        g: guard([0, 0], {
          patrol: [
            [6, 0],
            [0, 0],
          ],
        }),
      },
    });
    expect(rounds(table, 'g', 3)).toEqual(['3,0 east alerted', '7,0 east alerted', '7,0 east alerted']);
  });

  test("a bystander, a disguise and the GM's setting somebody down alert nobody", () => {
    const [game] = GAMES;
    const characters = { g: guard([0, 3]), cook: { side: 'staff', bystander: true, at: [4, 4] } };
    const table = duel(game, { map: YARD, techniques: { mask: { disguise: true } }, characters });
    table.do({ type: 'place', target: 'a', at: [5, 3] });
    table.do(game.use('a', 'mask'));
    table.do(move([6, 3]));
    expect(rounds(table, 'g', 1)).toEqual(['0,3 east']);
  });

  test('a body raises the alarm once', () => {
    const table = tableOf({
      map: YARD,
      characters: { g: guard([0, 0]), b: { side: 'foes', at: [4, 0], conditions: ['dead'] } },
    });
    const alarm = addAlarm(table);
    expect(rounds(table, 'g', 2)).toEqual(['0,0 east alerted', '3,0 east alerted']);
    expect(rounds(table, 'g', 5).at(-1)).toBe('0,0 east');
    expect(alarm()).toBe(1);
  });

  test("the scene's own alarm counter comes first, and a name is not needed", () => {
    const table = tableOf({ map: YARD, characters: { g: guard([0, 0]), a: { at: [4, 0] } } });
    const counts = [
      addAlarm(table),
      addAlarm(table, { title: 'Bells', alarm: true, scene: 'map' }, 'bells'),
      addAlarm(table, { title: 'Tide', scene: 'map' }, 'tide'),
    ];
    table.do(ROUND);
    expect(counts.map((count) => count())).toEqual([0, 1, 0]);
  });

  test("the GM's word raises no alarm, and holds until it is changed or the scene ends", () => {
    const table = tableOf({ map: CORRIDOR, characters: { g: guard([0, 0]), cook: { at: [9, 0], bystander: true } } });
    const alarm = addAlarm(table);
    table.do({ type: 'direct-guard', target: 'g', state: 'alerted', facing: 'west' });
    expect([rounds(table, 'g', 5).at(-1), alarm()]).toEqual(['0,0 west alerted', 0]);
    table.do(send([5, 0]));
    table.do(ROUND);
    table.do({ type: 'direct-guard', target: 'g', state: 'calm', stay: true });
    expect(rounds(table, 'g', 1)).toEqual(['5,0 east']);
    table.do(send([1, 0]));
    table.do({ type: 'end-scene' });
    expect(rounds(table, 'g', 1)).toEqual(['5,0 east']);
    expect(table.refused(send([1, 0], 'cook')).message).toContain('cook is no guard');
  });
});

describe.each(GAMES)('S-10: dragging in $name', (game) => {
  const DRAG = { type: 'drag', actor: 'a', target: 'b' };
  const fallen = () => duel(game, { map: YARD, b: { conditions: ['dead'] }, characters: { c: { at: [20, 8] } } });

  test('the body follows until it is let go', () => {
    const table = fallen();
    table.do(DRAG);
    table.do(move([0, 5]));
    expect(table.get('b').at).toEqual([0, 4]);
    table.do({ type: 'let-go', actor: 'a' });
    table.do(move([0, 8]));
    expect([table.get('b').at, table.get('a').conditions]).toEqual([[0, 4], []]);
  });

  test('one who is walled in by a body changes places with it', () => {
    const table = duel(game, { map: CORRIDOR, b: { conditions: ['dead'] } });
    expect(table.refused(move([1, 0])).rule).toBe('C-10');
    table.do(DRAG);
    const seat = table.player('Ann', 'a');
    table.do(table.panel('a', seat).offers.find(({ id }) => id === 'change-places').command, seat);
    expect([table.get('a').at, table.get('b').at]).toEqual([
      [1, 0],
      [0, 0],
    ]);
    table.do(move([3, 0]));
    expect(table.get('b').at).toEqual([2, 0]);
  });

  test('in combat it halves a move', () => {
    const table = fallen();
    table.do({ type: 'start-combat', order: ['a', 'c'] });
    const full = table.panel('a').bands[0].cells;
    table.do({ type: 'end-combat' });
    table.do(DRAG);
    table.do({ type: 'start-combat', order: ['a', 'c'] });
    expect(table.panel('a').bands[0].cells).toBe(Math.ceil(full / 2));
  });

  test('only the fallen within reach can be dragged, and the hold ends when they get up or are parted', () => {
    const table = fallen();
    expect(table.refused({ ...DRAG, target: 'c' }).message).toContain('c has not fallen.');
    expect(table.refused({ ...DRAG, actor: 'c' }).message).toContain('melee reach');
    for (const change of [
      { type: 'condition', target: 'b', remove: 'dead' },
      { type: 'place', target: 'a', at: [9, 0] },
      { type: 'remove-character', target: 'b' },
      { type: 'condition', target: 'a', remove: 'dragging' },
    ]) {
      const held = fallen();
      held.do(DRAG);
      held.do(change);
      expect(held.get('a').conditions).toEqual([]);
      expect(held.view().characters.b?.conditions ?? []).not.toContain('dragged');
    }
  });
});

test.each(GAMES)("an enemy's zone that hurts a guard alerts them, and they leave it, in $name", (game) => {
  const { perCell } = game.ruleset.unit;
  const techniques = { fire: { range: 20 * perCell, zone: { size: perCell, damage: 5 } } };
  const table = duel(game, { map: CORRIDOR, techniques, b: guard([12, 0]) });
  table.do({ ...game.use('a', 'fire'), aim: [12, 0] });
  table.do(ROUND);
  expect(table.get('b').conditions).toContain('alerted');
  expect(table.get('b').at[0]).toBeLessThan(11);
});
