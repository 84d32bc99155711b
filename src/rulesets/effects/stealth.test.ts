import { describe, expect, it } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { actionOdds } from '../../simulate/odds/action-odds.ts';
import { ninjaVsSamurai } from '../ninja-vs-samurai/index.ts';
import { duel, GAMES } from './testing/games.ts';

const YARD = { width: 14, height: 11 };
const BUSH = { ...YARD, features: [{ kind: 'solid', look: 'bush', rect: [8, 5, 1, 1] }] };
const guard = (at, facing, more) => ({ side: 'foes', at, facing, ...more });

/** In each game: its command, the dice of a try in which a watcher has `lead` steps over the sneaker, and of a test unasked. */
const PLAIN = {
  type: 'sneak',
  tries: (lead) => ({ d20: [10, 10 + 2 * lead] }),
  spots: { d20: [2, 19] },
  misses: { d20: [19, 2] },
};
const CONTESTS = {
  'naruto-wars': PLAIN,
  'eighteen-rules': PLAIN,
  'ninja-vs-samurai': {
    type: 'sneak',
    tries: (lead) => ({ d6: [2, 2 + lead] }),
    spots: { d6: [1, 6] },
    misses: { d6: [6, 1] },
  },
  'tools-and-skills': {
    type: 'hide',
    tries: (lead) => ({ d20: [10, 10, 1, 10 + 2 * lead] }),
    spots: { d20: [20, 20] },
    misses: { d20: [1, 1] },
  },
};

describe.each(GAMES)('stealth in $name', (game) => {
  const { type, tries, spots, misses } = CONTESTS[game.ruleset.id];
  const yard = (a, g, setting) => new Scripted(game.ruleset, { map: YARD, characters: { a, g }, ...setting });
  const hides = (table, lead, more) => table.do({ type, actor: 'a', dice: tries(lead), ...more }).success;
  const lurking = (at) => ({ at, conditions: ['hidden'] });
  const isHidden = (table) => table.get('a').conditions.includes('hidden');
  const tests = (table) =>
    table
      .log()
      .flatMap(({ lines }) => lines)
      .filter(({ roll }) => roll?.noticed !== undefined).length;

  it.each([
    ['the flank', { at: [6, 1] }, {}, 'Flank'],
    ['cover', { at: [9, 5] }, { map: BUSH }, 'Cover'],
    ['dusk', { at: [9, 5] }, { light: 'dusk' }, 'Dim light'],
    ['the dark', { at: [8, 5] }, { light: 'night' }, 'Darkness'],
  ])('S-5: %s is one step, named in the roll', (_, a, setting, label) => {
    const table = yard(a, guard([5, 5], 'east'), setting);
    const seat = table.player('Ann', 'a');
    expect(hides(table, 0)).toBe(true);
    expect(table.text(seat)).toContain(`(+${game.ruleset.stealth.step} ${label})`);
    expect(hides(table, 2)).toBe(false);
  });

  it('S-5: an alerted watcher takes a step away', () => {
    const wins = (conditions) =>
      hides(
        yard({ at: [9, 5] }, guard([5, 5], 'east', { conditions })),
        -0.5 - (game.ruleset.stealth.step === 1 ? 0.5 : 0),
      );
    expect([wins([]), wins(['alerted'])]).toEqual([true, false]);
  });

  it('S-2, S-3: nobody rolls against somebody behind them, or far off in the dark', () => {
    for (const table of [
      yard({ at: [2, 5] }, guard([5, 5], 'east')),
      yard({ at: [9, 5] }, guard([5, 5]), { light: 'night' }),
    ]) {
      expect([hides(table, 4), tests(table)]).toEqual([true, 0]);
    }
  });

  it('S-5: without a map the GM gives the steps, and is asked for them only by a house rule', () => {
    const table = new Scripted(game.ruleset, { characters: { a: {}, g: { side: 'foes' } }, live: true });
    const seat = table.player('Ann', 'a');
    expect(hides(table, 1, { watchers: ['g'], steps: ['dark', 'cover'] })).toBe(true);
    expect(hides(table, 1, { watchers: ['g'] })).toBe(false);
    expect(table.refused({ type, actor: 'a', watchers: ['g'], steps: ['dark'] }, seat).code).toBe('forbidden');
    table.do({ type: 'house-rule', name: 'askSteps', value: true });
    table.do({ type, actor: 'a', watchers: ['g'], dice: tries(1) });
    const [{ id, question }] = Object.values(table.view().pending);
    expect(question.fallback).toEqual([]);
    table.do({ type: 'answer', pending: id, value: ['cover', 'flank'] });
    expect(isHidden(table)).toBe(true);
  });

  it('S-3: moving and attacking turn whoever has a facing', () => {
    const table = duel(game, { b: { facing: 'east' } });
    table.do({ ...game.attack('b', 'a'), dice: game.misses });
    table.do({ type: 'move', actor: 'a', to: [0, 1] });
    expect([table.get('a').facing, table.get('b').facing]).toEqual([undefined, 'west']);
    table.do({ type: 'move', actor: 'b', to: [3, 2] });
    expect(table.get('b').facing).toBe('south-east');
  });

  it('S-2: nobody is a target from afar in the dark', () => {
    const techniques = { dart: { damage: 1, range: 100 } };
    const table = duel(game, { techniques, b: { at: [4, 0] }, light: 'night' });
    expect(table.refused({ ...game.use('a', 'dart'), targets: ['b'] }).rule).toBe('S-2');
    table.do({ type: 'set', target: 'b', sheet: { light: 1 } });
    table.do({ ...game.use('a', 'dart'), targets: ['b'] });
  });

  it('S-6: crossing watched cells is tested once a round', () => {
    const table = yard(lurking([7, 0]), guard([5, 5], 'east'));
    table.do({ type: 'move', actor: 'a', to: [7, 1], dice: {} });
    table.do({ type: 'move', actor: 'a', to: [7, 10], dice: misses });
    table.do({ type: 'move', actor: 'a', to: [7, 0], dice: {} });
    expect(isHidden(table)).toBe(true);
    table.do({ type: 'pass-round' });
    table.do({ type: 'move', actor: 'a', to: [7, 10], dice: spots });
    expect(isHidden(table)).toBe(false);
  });

  it("S-6: a watcher's move, turn or light brings the hidden into view, and the GM's edit does not", () => {
    const passing = yard(lurking([7, 8]), guard([1, 5], 'east'), { light: 'night' });
    passing.do({ type: 'move', actor: 'g', to: [13, 5], dice: spots, rollRest: true });
    expect(tests(passing)).toBeGreaterThan(0);

    const turning = yard(lurking([0, 5]), guard([5, 5], 'east'));
    turning.do({ type: 'set', target: 'g', sheet: { facing: 'west' }, dice: {} });
    turning.do({ type: 'set', target: 'g', sheet: { facing: 'east' } });
    turning.do({ type: 'move', actor: 'g', to: [4, 5], dice: spots });
    expect(isHidden(turning)).toBe(false);

    const lighting = yard(lurking([10, 5]), guard([5, 5], 'east', { light: 5, lightOut: true }), { light: 'night' });
    lighting.do({ type: 'relight', actor: 'g', dice: spots });
    expect(isHidden(lighting)).toBe(false);
  });

  it('S-6: a test that finds nobody tells neither side of the other', () => {
    const map = { ...YARD, lights: [{ at: [0, 5], radius: 2 }] };
    const table = yard(lurking([0, 5]), guard([9, 5], 'east'), { light: 'night', map });
    const seats = [table.player('Ann', 'a'), table.player('Bo', 'g')];
    const earlier = seats.map((seat) => table.text(seat).length);
    table.do({ type: 'move', actor: 'g', to: [8, 5], dice: misses });
    expect(tests(table)).toBeGreaterThan(0);
    const told = seats.map((seat, index) => table.text(seat).slice(earlier[index]));
    expect(told).toEqual(['', expect.stringMatching(/^g moves[^\n]*$/)]);
  });

  it('S-6: a watcher with no facing tests as they come round a wall, but not in a scene stored with no light', () => {
    const staysHidden = (light) => {
      const table = yard(lurking([0, 0]), guard([5, 5]), { map: { ...YARD, walls: [[0, 1, 3, 1]] } });
      table.table.records.update('scene', 'map', { light });
      table.do({ type: 'move', actor: 'g', to: [9, 0], dice: spots });
      return isHidden(table);
    };
    expect(['day', undefined].map(staysHidden)).toEqual([false, true]);
  });
});

it('counts and names the steps in the exact odds', async () => {
  const table = new Scripted(ninjaVsSamurai, { map: BUSH, characters: { a: { at: [9, 5] }, g: guard([5, 5]) } });
  const { success, bonuses } = await actionOdds(table.table, 'gm', { type: 'sneak', actor: 'a' });
  expect(success).toBeCloseTo(21 / 36, 12);
  expect(bonuses).toEqual([{ of: 'a', name: 'Cover, against g', value: 1, to: ['stealth'] }]);
});

it('alerts the guard who spots a sneaker, and makes one suspicious who sees a light go out', () => {
  const characters = { a: { at: [9, 5] }, g: guard([5, 5], 'east') };
  const table = new Scripted(ninjaVsSamurai, {
    light: 'night',
    map: { ...YARD, lights: [{ at: [12, 9], radius: 1 }] },
    characters,
  });
  table.do({ type: 'put-out', actor: 'a', at: [12, 9] });
  expect(table.get('g').conditions).toEqual(['suspicious']);
  table.do({ type: 'place', target: 'a', at: [7, 5] });
  table.do({ type: 'set', target: 'g', sheet: { facing: 'east' } });
  table.do({ type: 'sneak', actor: 'a', dice: { d6: [1, 6] } });
  expect(table.get('g').conditions).toEqual(['alerted']);
});
