import { expect, test } from 'vitest';
import { Skirmish } from '../testing/table.ts';

const set = (tool: string, at?: number[]) => ({ type: 'set-trap', actor: 'aki', tool, at });
const search = (spot: number, ...settings: number[]) => ({
  type: 'search',
  actor: 'foe',
  dice: { d20: [spot, 1, ...settings] },
});
const move = (to: number[], dice = {}) => ({ type: 'move', actor: 'foe', to, dice });
const yard = (map = {}) =>
  new Skirmish({ map: { width: 14, height: 9, ...map }, characters: { aki: { at: [13, 0] }, foe: { at: [0, 4] } } });

test('TS-31: with no map a search must beat each trap, and shows its side those alone, with no setter', () => {
  const table = new Skirmish({ characters: { aki: { skills: { 'set-trap': 2 } }, third: { side: 'others' } } });
  const [seat, third] = [table.player('Bob', 'foe'), table.player('Cy', 'third')];
  table.do(set('ninja-wire'));
  table.do(set('caltrops'));
  expect(table.do(search(12, 10, 9)).success).toBe(true);
  expect(Object.values(table.view(seat).traps)).toEqual([{ name: 'Caltrops', radius: 2, foundBy: ['foes'] }]);
  expect(table.text(seat)).toContain('Foe finds a trap: Caltrops');
  expect(table.text(seat)).not.toMatch(/wire|Set Trap/i);
  expect(table.view(third).traps).toEqual({});
  expect(table.text(third)).not.toContain('Caltrops');
  expect(table.do(search(12, 20)).success).toBe(false);
});

test('TS-31: a search that fails reads the same with a trap as without', () => {
  const [plain, trapped] = [false, true].map((isSet) => {
    const table = yard();
    const seat = table.player('Bob', 'foe');
    if (isSet) table.do(set('ninja-wire', [3, 4]));
    table.do(isSet ? search(5, 20) : search(5));
    return [table.log(seat).at(-1)?.text, table.view(seat).traps];
  });
  expect(trapped).toEqual(plain);
});

test("TS-31: no roll is made for a trap behind a wall, or for one's own side's", () => {
  const table = yard({ walls: [[6, 0, 6, 9]] });
  table.do(set('ninja-wire', [8, 4]));
  table.do({ ...set('ninja-wire', [2, 2]), actor: 'foe' });
  expect(table.do(search(20)).success).toBe(false);
});

test.each(['ninja-wire', 'caltrops'])('TS-31: found %s is walked round', (tool) => {
  const table = yard();
  const seat = table.player('Bob', 'foe');
  table.do(set(tool, [4, 4]));
  table.do(search(20, 1));
  table.do({ type: 'move', actor: 'foe', to: [8, 4] }, seat);
  expect(table.get('foe')).toMatchObject({ at: [8, 4], conditions: [] });
  expect(Object.keys(table.view().traps)).toHaveLength(1);
});

test.each([
  ['stepped on', {}, [3, 4]],
  [
    'in the only way',
    {
      walls: [
        [3, 0, 3, 4],
        [3, 5, 3, 9],
      ],
    },
    [5, 4],
  ],
])('TS-31: a found trap that is %s springs with no +2', (_, map, to) => {
  const table = yard(map);
  table.do(set('ninja-wire', [3, 4]));
  table.do(search(20, 1));
  table.do(move(to, { d20: [20, 1, 10, 11] }));
  expect(table.get('foe')).toMatchObject({ at: [3, 4], conditions: [] });
  expect(table.view().traps).toEqual({});
});

test('TS-12: set caltrops spring at the edge of their radius, and a tag only on its cell', () => {
  const table = yard();
  table.do(set('explosive-tag', [2, 3]));
  table.do(set('caltrops', [6, 4]));
  table.do(move([9, 4], { d20: [1, 1, 15, 1], d4: [2] }));
  expect(table.get('foe')).toMatchObject({ at: [4, 4], hp: 40, conditions: ['caltrops'] });
});

test('TS-12: set caltrops do not reach through a wall', () => {
  const table = yard({ walls: [[5, 0, 5, 9]] });
  table.do(set('caltrops', [5, 4]));
  table.do(move([4, 4]));
  expect(table.get('foe').conditions).toEqual([]);
});

test("TS-31: a finder is told neither the GM's name for a trap, nor that of a secret tool", () => {
  const table = yard().stock({ doom: { name: 'Doom', damage: 1, trap: true, gmOnly: true } });
  const seat = table.player('Bob', 'foe');
  for (const tool of ['doom', 'ninja-wire'])
    table.do({ type: 'put-trap', scene: 'map', owner: 'aki', name: 'Left by Aki', at: [3, 4], data: { tool } });
  table.do(search(20, 1, 1));
  expect(
    Object.values(table.view(seat).traps)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Ninja wire', 'Trap']);
  expect(table.text(seat)).not.toContain('Doom');
});
