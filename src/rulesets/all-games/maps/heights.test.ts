import { describe, expect, test } from 'vitest';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';

describe.each(rulesets)('$name', (ruleset) => {
  const { perCell } = ruleset.unit;
  const isD20 = perCell === 5;
  const [good, bad] = isD20
    ? [{ d20: [19] }, { d20: [2] }]
    : [
        { d6: [6], d4: [1] },
        { d6: [1], d4: [4] },
      ];
  const map = {
    width: 12,
    height: 3,
    features: [{ kind: 'floor', rect: [2, 0, 2, 3], look: 'roof', height: 3 * perCell }],
    lowWalls: [{ from: [6, 0], to: [6, 3], height: 2 * perCell }],
    walls: [[10, 0, 10, 3]],
  };
  const sheet = { hp: 90, ...(isD20 ? {} : { attributes: { movement: 6, stamina: 9 } }) };
  function yard(at: number[], fog = false): { table: Scripted; ann: string } {
    const characters = {
      aki: { ...sheet, name: 'Aki', side: 'party', at },
      guard: { name: 'Gon', side: 'foes', at: [8, 1] },
    };
    const table = new Scripted(ruleset, { map, fog, characters });
    return { table, ann: table.player('Ann', 'aki') };
  }
  const actor = 'aki';

  test('nobody walks onto a roof or off it: it is climbed, and a failure is no progress', () => {
    const { table, ann } = yard([1, 1]);
    expect(table.refused({ type: 'move', actor, to: [2, 1] }, ann).message).toContain('no way');
    expect(table.panel(actor, ann).offers.find(({ command }) => command.type === 'climb')).toMatchObject({
      blocked: undefined,
    });
    expect(table.do({ type: 'climb', actor, to: [2, 1], dice: bad }).success).toBe(false);
    expect(table.get(actor)).toMatchObject({ at: [1, 1], hp: 90 });
    expect(table.do({ type: 'climb', actor, to: [2, 1], dice: good }).success).toBe(true);
    table.do({ type: 'move', actor, to: [3, 1] }, ann);
    table.refused({ type: 'move', actor, to: [4, 1] }, ann);
  });

  test("the GM's move over an edge is a fall", () => {
    const { table } = yard([2, 1]);
    table.do({ type: 'move', actor, to: [4, 1], dice: { d6: [4] } });
    expect(table.get(actor)).toMatchObject({ at: [4, 1], hp: isD20 ? 86 : 81 });
  });

  test('a guard who sees somebody on a roof makes for its foot', () => {
    const { table } = yard([3, 1]);
    table.do({ type: 'set', target: 'guard', sheet: { at: [5, 1], facing: 'west' } });
    table.do({ type: 'move', actor, to: [3, 0] });
    table.do({ type: 'pass-round' });
    expect(table.get('guard')).toMatchObject({ at: [4, expect.any(Number)], conditions: ['alerted'] });
  });

  test('a drop is a fall, and one undo takes it back', () => {
    const { table, ann } = yard([3, 1]);
    table.do({ type: 'drop-down', actor, to: [4, 1], ...(isD20 && { dice: { d6: [4] } }) });
    expect(table.get(actor)).toMatchObject({ at: [4, 1], hp: isD20 ? 86 : 81 });
    expect(table.text(ann)).toContain(isD20 ? 'Aki falls 15 ft.' : 'Aki falls 9 feet.');
    table.do({ type: 'undo' });
    expect(table.get(actor)).toMatchObject({ at: [3, 1], hp: 90 });
  });

  test.runIf(isD20)('a bad slip on the way down is a fall, and a climb takes its height in movement', () => {
    const { table } = yard([3, 1]);
    table.do({ type: 'start-combat', order: [actor, 'guard'] });
    const left = (): number => table.panel(actor).bands[0]?.cells ?? 0;
    const before = left();
    table.do({ type: 'climb', actor, to: [4, 1], dice: { d20: [2], d6: [5] } });
    expect(table.get(actor)).toMatchObject({ at: [4, 1], hp: 85 });
    expect(left()).toBe(before - 3);
  });

  test('a low wall is climbed over with no fall, and one that reaches the ceiling is not', () => {
    const { table } = yard([5, 1]);
    table.refused({ type: 'drop-down', actor, to: [6, 1] });
    table.do({ type: 'climb', actor, to: [6, 1], dice: good });
    expect(table.get(actor)).toMatchObject({ at: [6, 1], hp: 90 });
    table.do({ type: 'place', target: actor, at: [9, 1] });
    if (isD20) expect(table.refused({ type: 'climb', actor, to: [10, 1] }).message).toContain('ceiling');
  });

  test('someone as high as a wall sees over it, and a player is sent its height', () => {
    const { table, ann } = yard([5, 1], true);
    expect(table.view(ann).characters.guard).toBeUndefined();
    expect(Object.values(table.view(ann).walls)).toMatchObject([{ segment: [6, 0, 6, 3], height: 2 * perCell }]);
    table.do({ type: 'place', target: actor, at: [2, 1] });
    expect(table.view(ann).characters.guard).toBeDefined();
  });

  test('a shout carries over a low wall', () => {
    const { table, ann } = yard([5, 1]);
    table.do({ type: 'set', target: 'guard', sheet: { facing: 'east' } });
    table.do({ type: 'shout', actor }, ann);
    expect(table.get('guard').conditions).toContain('suspicious');
  });

  test('melee does not reach from the ground to a roof', () => {
    const { table } = yard([3, 1]);
    table.do({ type: 'place', target: 'guard', at: [4, 1] });
    table.do({ type: 'damage', target: 'guard', amount: 999 });
    expect(table.refused({ type: 'search', actor, target: 'guard' }).message).toContain('too far below');
  });

  test.runIf(ruleset.id === 'eighteen-rules')(
    'a push over an edge is a fall, and a push at a cliff is a collision',
    () => {
      const { table } = yard([2, 1]);
      const pushed = (from: number[], at: number[]) => {
        table.do({ type: 'set', target: actor, sheet: { at: from, techniques: { gust: { push: 10, range: 30 } } } });
        table.do({ type: 'set', target: 'guard', sheet: { at, hp: 50, maxHp: 50 } });
        table.do({
          type: 'technique',
          actor,
          technique: 'gust',
          target: 'guard',
          dice: { d20: [19], d6: [3] },
          rollRest: true,
        });
        return table.get('guard');
      };
      expect(pushed([2, 1], [3, 1])).toMatchObject({ at: [4, 1], hp: 47 });
      expect(table.text()).toContain('Gon falls 15 ft.');
      expect(pushed([0, 1], [1, 1]).at).toEqual([1, 1]);
    },
  );

  test.runIf(!isD20)('a jump takes the height of a wall out of Movement, and a jump down is a fall', () => {
    const { table } = yard([5, 1]);
    expect(table.do({ type: 'jump', actor, yards: 1, to: [6, 1] }).total).toBe(4);
    table.do({ type: 'place', target: actor, at: [3, 1] });
    table.do({ type: 'jump', actor, yards: 1, to: [5, 1] });
    expect(table.get(actor).hp).toBe(81);
  });

  test('drawing over a wall changes its height, and never stacks', () => {
    const { table } = yard([1, 1]);
    const atTen = () =>
      Object.values(table.view().walls)
        .filter(({ segment }) => segment[0] === 10)
        .map(({ segment, height }) => [segment[3] - segment[1], height])
        .sort();
    table.do({ type: 'draw', scene: 'map', lowWalls: [{ from: [10, 0], to: [10, 1], height: 7 }] });
    table.do({ type: 'draw', scene: 'map', lowWalls: [{ from: [10, 0], to: [10, 1], height: 7 }] });
    expect(atTen()).toEqual([
      [1, 7],
      [2, undefined],
    ]);
    table.do({ type: 'draw', scene: 'map', walls: [[10, 0, 10, 3]] });
    expect(atTen()).toEqual([
      [1, undefined],
      [2, undefined],
    ]);
  });

  test("the GM's move takes a large body over an edge too", () => {
    const { table } = yard([2, 0]);
    table.do({ type: 'set', target: actor, sheet: { size: 2 } });
    table.do({ type: 'move', actor, to: [4, 0], dice: { d6: [4] } });
    expect(table.get(actor)).toMatchObject({ at: [4, 0], hp: isD20 ? 86 : 81 });
  });
});
