import { describe, expect, test } from 'vitest';
import type { Cell } from '../../../board/index.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { approachOf } from '../../../engine/preview/approach.ts';
import { caughtIn } from '../../../engine/rules/space.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { CommitImpact } from '../../../engine/view/commit-impact.ts';
import { SeatView } from '../../../engine/view/seat-view.ts';
import { simulated } from '../../../simulate/testing/fights.ts';
import { rulesetFor } from '../../index.ts';

const sword = { weapons: { sword: { damage: '1d8' } } };
/** A fighter of each game, and their blow at arm's length. */
const GAMES: Record<string, { sheet: Fields; blow: Fields }> = {
  'naruto-wars': { sheet: sword, blow: { weapon: 'sword' } },
  'eighteen-rules': { sheet: { ...sword, holding: ['sword'] }, blow: { weapon: 'sword' } },
  'ninja-vs-samurai': { sheet: { ...sword, attributes: { movement: 12, stamina: 4 } }, blow: { weapon: 'sword' } },
  'tools-and-skills': { sheet: {}, blow: { type: 'strike' } },
};
const FIELD = { width: 10, height: 8 };
/** A wall down the middle, with a gap of one cell in row 1 and a gap of two in rows 5 and 6. */
const GAPS = {
  ...FIELD,
  walls: [
    [5, 0, 5, 1],
    [5, 2, 5, 5],
    [5, 7, 5, 8],
  ],
};

function tableIn(game: string, cast: Record<string, Fields>, setting: Setting = {}): Scripted {
  const sheets = Object.entries(cast).map(([id, own]) => [id, { ...GAMES[game].sheet, hp: 60, ...own }]);
  return new Scripted(rulesetFor(game), { map: FIELD, ...setting, characters: Object.fromEntries(sheets) });
}
const move = (actor: string, to: number[]): Fields => ({ type: 'move', actor, to });
const foe = (at: number[], size?: number): Fields => ({ side: 'foes', at, size });

describe.each(Object.keys(GAMES))('E-12 in %s', (game) => {
  const tableOf = (cast: Record<string, Fields>, setting?: Setting): Scripted => tableIn(game, cast, setting);
  const attack = (actor: string, target: string): Fields => ({ type: 'attack', actor, target, ...GAMES[game].blow });

  test('a size is 1 to 4, is shown to other sides, and outlasts moves and edits', () => {
    const table = tableOf({ a: { at: [0, 0] }, b: foe([3, 3], 2) });
    const seat = table.player('Ann', 'a');
    for (const size of [0, 5, 1.5])
      expect(table.refused({ type: 'set', target: 'b', sheet: { size } }).message).toMatch(/size/i);
    expect(table.refused({ type: 'edit-sheet', actor: 'a', sheet: { size: 2 } }, seat).code).toBe('forbidden');
    table.do({ type: 'place', target: 'b' });
    table.do({ type: 'set', target: 'b', sheet: { name: 'Toad' } });
    table.do({ type: 'place', target: 'b', at: [4, 4] });
    table.do(move('b', [5, 5]));
    expect(table.view(seat).characters.b).toMatchObject({ at: [5, 5], size: 2 });
    expect(table.refused({ type: 'place', target: 'b', at: [9, 0] }).message).toContain(
      'Part of Toad would be off the map.',
    );
  });

  test('it reaches and is reached from its nearest cell', () => {
    const table = tableOf({ a: { at: [6, 5] }, far: { at: [7, 3] }, b: foe([3, 3], 3) });
    table.do(attack('a', 'b'));
    table.do(attack('b', 'a'));
    expect(table.refused(attack('far', 'b')).message).toMatch(/away/);
    expect(table.refused(attack('b', 'far')).message).toMatch(/away/);
  });

  test('a wall stops a blow only if it stands between every pair of cells in reach', () => {
    const cast = { a: { at: [5, 3] }, b: foe([3, 3], 2) };
    tableOf(cast, { map: { ...FIELD, walls: [[5, 3, 5, 3.8]] } }).do(attack('a', 'b'));
    const walled = tableOf(cast, { map: { ...FIELD, walls: [[5, 3, 5, 4.2]] } });
    expect(walled.refused(attack('a', 'b')).message).toMatch(/behind a wall/);
  });

  test('nobody ends on any of its cells, and foes do not pass through them', () => {
    const table = tableOf({ a: { at: [0, 1] }, b: foe([2, 0], 2) }, { map: { width: 6, height: 2 } });
    expect(table.refused(move('a', [3, 1])).message).toMatch(/standing there/);
    expect(table.refused(move('a', [4, 1])).message).toMatch(/no way/);
    expect(table.refused(move('b', [0, 0])).message).toMatch(/standing there/);
    table.do(move('b', [3, 0]));
    table.do(move('a', [2, 1]));
    table.do({ type: 'set', target: 'b', sheet: { size: 1 } });
    table.do(move('a', [4, 1]));
  });

  test('it goes by the gap that all of it fits through', () => {
    const table = tableOf({ a: { at: [3, 1], size: 2 }, b: { at: [0, 0], size: 3 } }, { map: GAPS });
    expect(table.refused(move('a', [4, 1]))).toMatchObject({ rule: 'E-12' });
    expect(table.refused(move('b', [6, 4])).message).toMatch(/no way/);
    table.do(move('a', [5, 1]));
    const path = table
      .log()
      .at(-1)
      ?.lines.find(({ show }) => show?.path)?.show?.path;
    expect(path).toContainEqual([4, 5]);
  });

  test('an area catches it by any cell', () => {
    const table = tableOf({ a: { at: [0, 0] }, b: foe([3, 3], 3) }).table.situation();
    const radius = { shape: 'radius', size: table.ruleset.unit.perCell } as const;
    const caught = (aim: Cell): string[] => caughtIn(table, table.character('a'), radius, aim).map(({ id }) => id);
    expect([caught([6, 5]), caught([4, 4]), caught([6, 6])]).toEqual([['b'], ['b'], []]);
  });

  test('whoever it grows over can walk out', () => {
    const table = tableOf({ a: { at: [4, 4] }, b: foe([3, 3]) });
    table.do({ type: 'set', target: 'b', sheet: { size: 4 } });
    table.do(move('a', [1, 4]));
    expect(table.get('a').at).toEqual([1, 4]);
  });

  test('it sees from every cell and is seen by any, as views are kept up to date', () => {
    // A passage along row 5, from which only that row can be seen.
    const walls = [5, 6].map((y) => [0, y, 5, y]);
    const map = { ...FIELD, walls, doors: [{ id: 'gate', from: [5, 5], to: [5, 6] }] };
    const table = tableOf({ a: { at: [0, 5] }, b: foe([6, 4], 2) }, { map, fog: true });
    const views = [table.player('Ann', 'a'), table.player('Bob', 'b')].map((seat) => new SeatView(table.table, seat));
    const castsAfter = (command: Fields): string[] => {
      table.do(command);
      const impact = new CommitImpact(table.table, table.commits.at(-1));
      for (const view of views) view.update(impact);
      return views.map(({ outline }) => Object.keys(outline.characters).sort().join(''));
    };
    expect(castsAfter({ type: 'door', door: 'gate', state: 'open' })).toEqual(['ab', 'ab']);
    expect(castsAfter({ type: 'set', target: 'b', sheet: { size: 1 } })).toEqual(['a', 'b']);
    expect(castsAfter({ type: 'undo' })).toEqual(['ab', 'ab']);
    expect(castsAfter({ type: 'door', door: 'gate', state: 'closed' })).toEqual(['a', 'b']);
  });

  test('it opens a door beside any cell, and no door shuts through it', () => {
    const map = { ...FIELD, doors: [{ id: 'gate', from: [5, 4], to: [5, 6] }] };
    const table = tableOf({ a: { at: [2, 1], size: 3 } }, { map });
    table.do(move('a', [2, 3]));
    table.do({ type: 'door', actor: 'a', door: 'gate', state: 'open' });
    table.do(move('a', [3, 3]));
    expect(table.refused({ type: 'door', actor: 'a', door: 'gate', state: 'closed' }).message).toMatch(
      /in the doorway/,
    );
  });

  test('a party arrives with room for each', () => {
    const table = tableOf({ a: { size: 3 }, b: {}, c: { size: 2 } });
    table.do({ type: 'add-scene', scene: 'hall', name: 'Hall', map: { width: 6, height: 3, entrance: [0, 2] } });
    table.do({ type: 'enter-scene', scene: 'hall' });
    expect(['a', 'b', 'c'].map((id) => table.get(id).at)).toEqual([
      [0, 0],
      [3, 2],
      [3, 0],
    ]);
  });

  test('an approach ends beside it, with room for the whole attacker', () => {
    const table = tableOf({ a: { at: [8, 4], size: 2 }, b: foe([1, 3], 3) });
    const approach = approachOf(table.table, 'gm', attack('a', 'b'), 'b');
    expect(approach).toMatchObject({ arrives: true, move: { to: [4, 4] } });
  });

  test('a simulated giant finds the wide gap', () => {
    const table = tableOf({ a: { at: [0, 0], size: 2, hp: 25 }, b: { ...foe([7, 0], 3), hp: 25 } }, { map: GAPS });
    const report = simulated(table, 5);
    expect(report.draws).toBe(0);
    expect(report.log).toMatch(/a (moves|runs)/);
  });
});

describe('areas and pushes', () => {
  const techniques = {
    flame: { area: { shape: 'radius', size: 5 }, range: 60, save: 'dex', damage: 4 },
    breath: { area: { shape: 'cone', size: 10 }, save: 'dex', damage: 4 },
    palm: { school: 'taijutsu', range: 30, damage: '1d6', push: 20 },
  };
  const use = (technique: string, rest: Fields): Fields => ({ type: 'technique', actor: 'a', technique, ...rest });

  test('an area catches a body once, by any cell, and starts at the edge of a large user', () => {
    const cast = { a: { at: [0, 0], size: 3, holding: [], techniques }, b: foe([5, 4], 3), c: foe([4, 1]) };
    const table = tableIn('eighteen-rules', cast);
    table.do(use('flame', { aim: [7, 7], dice: { d20: [19, 1] } }));
    table.do(use('flame', { aim: [6, 5], dice: { d20: [19, 1] } }));
    table.do(use('breath', { aim: [5, 1], dice: { d20: [19, 1] } }));
    expect(['a', 'b', 'c'].map((id) => table.get(id).hp)).toEqual([60, 52, 56]);
    expect(table.refused(use('breath', { aim: [2, 2] })).message).toMatch(/point away/);
  });

  test.each([
    ['a wall', { walls: [[6, 3, 6, 4]] }, {}],
    ['a body', {}, { c: foe([6, 3]) }],
  ])('a push goes straight back, until any cell meets %s', (_, drawn, others) => {
    const cast = { a: { at: [1, 3], techniques }, b: foe([2, 2], 2), ...others };
    const table = tableIn('eighteen-rules', cast, { map: { ...FIELD, ...drawn } });
    table.do(use('palm', { targets: ['b'], dice: { d20: 'c' in others ? [19, 20] : [19], d6: [1, 1] } }));
    expect(table.get('b').at).toEqual([4, 2]);
  });
});

test('leaving reach is judged by the whole of both bodies', () => {
  const table = tableIn('eighteen-rules', { a: { at: [2, 2], size: 2 }, b: foe([4, 3]) }, { live: true });
  table.do({ type: 'start-combat', order: ['a', 'b'] });
  table.do(move('a', [2, 4]));
  expect(table.view().pending).toEqual({});
  table.do(move('a', [1, 4]));
  expect(Object.values(table.view().pending)).toMatchObject([{ question: { decision: 'opportunity-attack' } }]);
});

test('a trap springs under any cell', () => {
  const table = tableIn('tools-and-skills', { a: { at: [0, 0], size: 2 }, b: foe([9, 7]) });
  table.do({ type: 'put-trap', owner: 'b', name: 'Tag', at: [3, 1], data: { tool: 'explosive-tag' } });
  table.do(move('a', [2, 0]));
  expect(table.view().traps).toEqual({});
});

test('a large swimmer needs water for all of it, and a large climber clears a wall', () => {
  const map = { ...FIELD, walls: [[0, 2, 2, 2]], features: [{ kind: 'water', rect: [2, 0, 3, 2] }] };
  const table = tableIn('ninja-vs-samurai', { a: { at: [0, 0], size: 2 }, b: { at: [5, 3], size: 3 } }, { map });
  expect(table.refused({ type: 'swim', actor: 'a', to: [4, 0] }).message).toMatch(/dry land/);
  table.do({ type: 'swim', actor: 'a', to: [3, 0] });
  expect(table.get('a')).toMatchObject({ at: [3, 0], conditions: ['underwater'] });
  table.do({ type: 'draw', scene: 'map', walls: [[5, 0, 5, 8]] });
  table.do({ type: 'climb', actor: 'b', to: [2, 3], dice: { d6: [6], d4: [1] } });
  expect(table.get('b').at).toEqual([2, 3]);
});
