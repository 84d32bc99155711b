import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { CORRIDOR, guard, ROUND, rounds, tableOf, withDoor, YARD } from '../../testing/yard.ts';
import { toolsAndSkills } from '../../tools-and-skills/index.ts';

const THERE_AND_BACK = [
  [12, 0],
  [0, 0],
];
const walker = (fields = {}) => guard([0, 0], { patrol: THERE_AND_BACK, ...fields });

describe('S-8', () => {
  test.each(GAMES)('a patrol goes one walking move of $name', ({ ruleset }) => {
    const table = tableOf({ map: CORRIDOR, characters: { g: walker() } }, ruleset);
    expect(rounds(table, 'g', 1)).toEqual([`${ruleset.unit.perCell === 1 ? 3 : 6},0 east`]);
  });

  test('it turns a corner within a move, and loops', () => {
    const patrol = [
      [4, 0],
      [4, 4],
      [0, 4],
      [0, 0],
    ];
    const table = tableOf({ map: YARD, characters: { g: guard([0, 0], { patrol }) } });
    expect(rounds(table, 'g', 4)).toEqual(['4,2 south', '0,4 west', '2,0 east', '4,4 south']);
  });

  test('it needs no map, and a guard with no patrol keeps their post', () => {
    const table = tableOf({
      characters: { g: walker(), h: guard([3, 5]), off: guard(undefined, { patrol: [[1, 1]] }) },
    });
    expect(rounds(table, 'g', 3)).toEqual(['6,0 east', '12,0 east', '6,0 west']);
    expect([table.get('h').at, table.get('off').at]).toEqual([[3, 5], undefined]);
  });

  test("neither a bystander nor a player's character is a guard", () => {
    const table = tableOf({ map: YARD, characters: { b: walker({ bystander: true }), p: walker({ at: [0, 3] }) } });
    table.player('Mio', 'p');
    table.do(ROUND);
    expect([table.get('b').at, table.get('p').at]).toEqual([
      [0, 0],
      [0, 3],
    ]);
  });

  test('an unlocked door is opened and shut again', () => {
    const table = tableOf({ map: withDoor(3), characters: { g: walker() } });
    expect(rounds(table, 'g', 1)).toEqual(['6,0 east']);
    expect(table.view().doors.door.state).toBe('closed');
    expect(table.text()).toContain('g opens a door, and shuts it behind them.');
  });

  test.each([{ locked: true }, { secret: true }])('what lies behind a door that is %o is skipped', (door) => {
    const patrol = [
      [12, 0],
      [2, 0],
      [0, 0],
    ];
    const table = tableOf({ map: withDoor(3, door), characters: { g: walker({ patrol, speed: 10 }) } });
    expect(rounds(table, 'g', 3)).toEqual(['2,0 east', '0,0 west', '2,0 east']);
    expect(table.text()).toContain('g finds no way to a part of their patrol.');
  });

  test('guards pass one another, but never stop on one cell', () => {
    const table = tableOf({ map: CORRIDOR, characters: { g: walker(), h: guard([6, 0]) } });
    expect(rounds(table, 'g', 2)).toEqual(['5,0 east', '11,0 east']);
  });

  test('a patrol goes round a bystander, and round water', () => {
    const map = { ...YARD, features: [{ kind: 'water', rect: [4, 0, 3, 2] }] };
    const table = tableOf({ map, characters: { g: walker(), cook: { side: 'staff', bystander: true, at: [4, 2] } } });
    table.do(ROUND);
    const path =
      table
        .log()
        .at(-1)
        ?.lines.find(({ show }) => show)?.show?.path ?? [];
    expect(path).toHaveLength(7);
    expect(path.filter(([x, y]) => (x >= 4 && x <= 6 && y < 2) || `${[x, y]}` === '4,2')).toEqual([]);
  });

  test('the fallen and the held stay where they are', () => {
    const characters = { g: walker({ conditions: ['dead'] }), h: walker({ at: [20, 3], conditions: ['roped'] }) };
    const table = tableOf({ map: { ...YARD, walls: [[0, 1, 30, 1]] }, characters });
    table.do({
      type: 'put-pack',
      pack: 'kit',
      name: 'Kit',
      entries: { conditions: { roped: { prevents: 'moving' } } },
    });
    table.do({ type: 'set', target: 'h', sheet: { patrol: [[10, 3]] } });
    table.do(ROUND);
    expect([table.get('g').at, table.get('h').at]).toEqual([
      [0, 0],
      [20, 3],
    ]);
  });

  test('a trap on the way stops a patrol, and its blast is heard', () => {
    const characters = { g: walker({ hp: 99 }), far: guard([25, 0]), a: { tools: { 'explosive-tag': 1 } } };
    const table = tableOf({ map: CORRIDOR, characters }, toolsAndSkills);
    table.do({ type: 'put-trap', owner: 'a', name: 'Tag', at: [3, 0], data: { tool: 'explosive-tag' } });
    table.do(ROUND);
    expect(table.get('g').at).toEqual([3, 0]);
    expect(table.view().traps).toEqual({});
    expect(table.get('far')).toMatchObject({ conditions: ['suspicious'], heading: [3, 0] });
  });

  test('a new patrol is begun at its first cell', () => {
    const table = tableOf({ map: CORRIDOR, characters: { g: walker() } });
    rounds(table, 'g', 3);
    table.do({
      type: 'set',
      target: 'g',
      sheet: {
        patrol: [
          [20, 0],
          [0, 0],
        ],
      },
    });
    expect(rounds(table, 'g', 1)).toEqual(['12,0 east']);
  });

  test('patrols walk in each scene where a player is, and in no other', () => {
    const table = tableOf({ map: CORRIDOR, characters: { g: walker(), a: {} } });
    table.player('Mio', 'a');
    for (const scene of ['keep', 'cellar']) {
      table.do({ type: 'add-scene', scene, name: scene, map: CORRIDOR });
      table.do({ type: 'add-character', character: scene, scene, sheet: walker() });
    }
    table.do({ type: 'place', target: 'a', scene: 'keep' });
    table.do(ROUND);
    expect(['g', 'keep', 'cellar'].map((id) => table.get(id).at)).toEqual([
      [6, 0],
      [6, 0],
      [0, 0],
    ]);
  });

  test('one undo takes back the whole round', () => {
    const table = tableOf({ map: YARD, characters: { g: walker(), h: walker({ at: [0, 2] }), a: { at: [20, 1] } } });
    const { characters } = table.view();
    table.do(ROUND);
    expect(table.get('g').conditions).toEqual(['alerted']);
    table.do({ type: 'undo' });
    expect(table.view().characters).toEqual(characters);
  });
});

test('S-6: a patrol that walks into somebody hidden tests them, though they were in view all along', () => {
  const aki = { at: [3, 0], conditions: ['hidden'] };
  const table = tableOf({ map: CORRIDOR, characters: { g: walker({ facing: 'east' }), aki } });
  table.do({ ...ROUND, dice: { d20: [20, 1] } });
  expect(table.get('g').at).toEqual([2, 0]);
  expect(table.get('aki').conditions).toContain('hidden');
  table.do({ ...ROUND, dice: { d20: [1, 20] } });
  expect(table.get('aki').conditions).not.toContain('hidden');
});
