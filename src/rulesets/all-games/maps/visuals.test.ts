import { describe, expect, test } from 'vitest';
import { cellsOfRuns } from '../../../board/index.ts';
import type { Scripted } from '../../../engine/testing/scripted.ts';
import { eighteenRules } from '../../eighteen-rules/index.ts';
import { areaIn, duel, GAMES } from '../../testing/games.ts';

const map = { width: 12, height: 5 };
const WALLED = { map: { ...map, walls: [[6, 0, 6, 5]] }, fog: true };

/** Those of the latest entry that a seat has. */
function visualsOf(table: Scripted, seat?: string) {
  const { lines = [] } = table.log(seat).at(-1) ?? {};
  return lines.flatMap(({ visuals }) => visuals ?? []);
}

describe.each(GAMES)('$name', (game) => {
  const cells = (count: number): number => count * game.ruleset.unit.perCell;
  /** Ann plays `a`, and Bob its foe `b`. */
  function set(technique: object, setting: object = {}) {
    const table = duel(game, { map, techniques: { art: { name: 'Art', ...technique } }, ...setting });
    const use = (fields: object = {}) => table.do({ ...game.use('a', 'art'), ...fields });
    return { table, use, ann: table.player('Ann', 'a'), bob: table.player('Bob', 'b') };
  }

  test('an attack goes from its attacker to its target, and its undo shows nothing', () => {
    const { table, bob } = set({});
    table.do({ ...game.attack('a', 'b'), dice: game.misses });
    expect(visualsOf(table, bob)).toMatchObject([{ kind: 'attack', who: 'a', from: [0, 0, 1], to: [[1, 0, 1]] }]);
    for (const type of ['undo', 'redo']) {
      table.do({ type });
      expect(visualsOf(table)).toEqual([]);
    }
  });

  test('to another side, all secret techniques look alike', () => {
    const secrets = [
      [{ damage: 1, damageType: 'fire', icon: 'bell', cost: 9 }, { target: 'b' }],
      [{ bonus: { attack: 1 } }, {}],
    ];
    for (const [technique, fields] of secrets) {
      const { table, use, ann, bob } = set({ ...technique, gmOnly: true });
      use(fields);
      expect(visualsOf(table, bob)).toEqual([{ kind: 'aura', from: [0, 0, 1], icon: 'secret' }]);
      expect(visualsOf(table, ann)[0]?.icon).not.toBe('secret');
    }
  });

  test('a price makes a technique big only for its own side', () => {
    const { table, use, ann, bob } = set({ bonus: { attack: 1 }, cost: 9 });
    use();
    expect([ann, bob].map((seat) => visualsOf(table, seat).map(({ name }) => name))).toEqual([['Art'], [undefined]]);
  });

  test('a disguise is put on unnoticed', () => {
    const { table, use, ann, bob } = set({ disguise: true });
    use({ alias: 'Porter' });
    expect(visualsOf(table, ann)).toMatchObject([{ kind: 'aura', icon: 'disguise' }]);
    expect(JSON.stringify(table.log(bob))).not.toContain('visuals');
  });

  test('a clone attacks as its summoner does', () => {
    const { table, use, bob } = set({ summon: { copy: true, sheet: { hp: 50 } } });
    use({ aim: [1, 1] });
    const clone = Object.keys(table.view().characters).find((id) => id.length > 1) ?? '';
    expect(visualsOf(table, bob).at(-1)).toEqual({ kind: 'puff', who: clone, to: [[1, 1, 1]] });
    const [real, copy] = ['a', clone].map((actor) => {
      table.do({ ...game.attack(actor, 'b'), dice: game.misses });
      return visualsOf(table, bob).map(({ who: _, from: __, ...looks }) => looks);
    });
    expect(real).toHaveLength(1);
    expect(copy).toEqual(real);
  });

  test('a step out of sight does not say where to', () => {
    const walls = [[2, 0, 2, 4]];
    const setting = { map: { ...map, walls }, fog: true, a: { at: [1, 4] } };
    const { table, use, ann, bob } = set({ teleport: cells(9) }, setting);
    use({ aim: [8, 4] });
    expect(visualsOf(table, ann).at(-1)).toEqual({ kind: 'puff', who: 'a', from: [1, 4, 1], to: [[8, 4, 1]] });
    expect(visualsOf(table, bob).at(-1)).toEqual({ kind: 'puff', who: 'a', from: [1, 4, 1] });
  });

  test('a wall rises only for those who see it', () => {
    const { table, use, ann, bob } = set({ barrier: { length: cells(1) } }, { ...WALLED, b: { at: [9, 0] } });
    use({ aim: [3, 0] });
    expect(visualsOf(table, ann).at(-1)).toEqual({ kind: 'wall', segment: [3, 0, 3, 1] });
    expect(JSON.stringify(table.log(bob))).not.toContain('visuals');
  });

  test("E-12: a large body's line is drawn where it strikes", () => {
    const line = { damage: 1, ...areaIn(game, 'line', cells(2)) };
    const { table, use } = set(line, { a: { size: 2 }, b: { at: [9, 4] } });
    use({ aim: [6, 1] });
    expect(cellsOfRuns(visualsOf(table)[0].cells)).toEqual([
      [2, 1],
      [3, 1],
    ]);
  });
});

describe('an area', () => {
  const game = GAMES.find(({ ruleset }) => ruleset === eighteenRules);
  const blast = { name: 'Blast', damage: 1, damageType: 'fire', save: 'dex', area: { shape: 'radius', size: 10 } };
  function burst(setting: object, aim: number[]) {
    const table = duel(game, { map, techniques: { blast }, ...setting });
    const bob = table.player('Bob', 'b');
    table.do({ ...game.use('a', 'blast'), aim });
    return { gm: visualsOf(table), bob: visualsOf(table, bob) };
  }

  test('has its element and name, and is the same whoever hides in it', () => {
    const lurker = { at: [4, 1], side: 'spies', conditions: ['hidden'], hp: 50 };
    const { bob } = burst({}, [3, 1]);
    expect(bob).toMatchObject([{ kind: 'area', element: 'fire', name: 'Blast', to: [[3, 1, 1]] }]);
    expect(burst({ characters: { lurker } }, [3, 1]).bob).toEqual(bob);
  });

  test('is cut to what is in sight', () => {
    const setting = { map: { ...map, walls: [[2, 1, 12, 1]] }, fog: true, a: { at: [0, 2] }, b: { at: [0, 0] } };
    const { gm, bob } = burst(setting, [5, 2]);
    const [whole, part] = [gm, bob].map(([visual]) => cellsOfRuns(visual?.cells ?? []).map(String));
    expect(whole).toContain('7,2');
    expect(part).not.toContain('7,2');
    expect(part?.length).toBeGreaterThan(0);
  });

  test('from somebody unseen shows nothing', () => {
    const { gm, bob } = burst({ a: { gmOnly: true } }, [3, 0]);
    expect([gm.length, bob.length]).toEqual([1, 0]);
  });
});
