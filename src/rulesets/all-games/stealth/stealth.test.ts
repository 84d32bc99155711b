import { describe, expect, it } from 'vitest';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { narutoWars } from '../../naruto-wars/index.ts';
import { ninjaVsSamurai } from '../../ninja-vs-samurai/index.ts';
import { areaIn, duel, GAMES } from '../../testing/games.ts';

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

  it('S-6: by day, the hidden who pass a gap are tested by a watcher with no facing', () => {
    const map = {
      ...YARD,
      walls: [
        [7, 0, 7, 5],
        [7, 6, 7, 11],
      ],
    };
    const table = yard(lurking([7, 2]), guard([2, 5]), { map });
    table.do({ type: 'move', actor: 'a', to: [7, 8], dice: spots });
    expect(isHidden(table)).toBe(false);
  });

  it('S-6: by day with no facing, a door and a walk in combat test, unless the game has its own rule', () => {
    const doors = [{ id: 'door', from: [3, 0], to: [3, 1] }];
    const opening = yard(lurking([2, 0]), guard([6, 0]), { map: { width: 9, height: 1, doors } });
    opening.do({ type: 'door', door: 'door', state: 'open', dice: spots });
    expect(isHidden(opening)).toBe(game.ruleset.id === 'ninja-vs-samurai');

    const fight = yard(lurking([0, 0]), guard([3, 3]), { map: { ...YARD, walls: [[0, 1, 3, 1]] } });
    fight.do({ type: 'start-combat', order: ['g', 'a'] });
    fight.do({ type: 'move', actor: 'g', to: [5, 0], dice: spots });
    expect(isHidden(fight)).toBe(game.ruleset.id === 'tools-and-skills');
  });

  it('E-4, S-5: a copy sneaks by itself, and is tested by itself', () => {
    const table = yard({ at: [1, 5], ...game.knowing({ twin: { summon: { copy: true } } }) }, guard([5, 5], 'east'));
    table.do(game.use('a', 'twin'));
    const twin = Object.keys(table.view().characters).find((id) => table.get(id).summoner === 'a');
    const hidden = () => ['a', twin].filter((id) => table.get(id).conditions.includes('hidden'));
    table.do({ type, actor: twin, dice: tries(0), rollRest: true });
    expect(hidden()).toEqual([twin]);
    table.do({ type: 'place', target: twin, at: [4, 3] });
    table.do({ type: 'move', actor: twin, to: [7, 4], dice: spots });
    expect(hidden()).toEqual([]);
    expect(table.get('g').conditions).toContain('alerted');
  });

  it('E-7, S-2: a barrier throws a shadow, which goes with it', () => {
    const rampart = { barrier: { length: 5 * game.ruleset.unit.perCell } };
    const map = { ...YARD, lights: [{ at: [8, 5], radius: 6 }] };
    const table = yard({ at: [4, 5], ...game.knowing({ rampart }) }, guard([0, 5], 'east'), { map, light: 'night' });
    const seat = table.player('Bo', 'g');
    const isSeen = () => table.view(seat).characters.a?.at !== undefined;
    expect(isSeen()).toBe(true);
    table.do({ ...game.use('a', 'rampart'), aim: [5, 5] });
    expect(isSeen()).toBe(false);
    table.do({ type: 'dismiss', actor: 'a', technique: 'rampart' });
    expect(isSeen()).toBe(true);
  });

  it("E-4: a hidden summoner's name is told only as that of a copy in sight, in a seat's other scene too", () => {
    const told = (walls) => {
      const b = {
        name: 'Lurker',
        at: [7, 0],
        conditions: ['hidden'],
        ...game.knowing({ twin: { summon: { copy: true } } }),
      };
      const table = duel(game, { b, fog: true, map: { width: 9, height: 1, walls } });
      table.setUp({ type: 'add-scene', scene: 'loft', name: 'Loft' });
      table.setUp({ type: 'add-character', character: 'c', sheet: { at: [1, 0] } });
      const ann = table.player('Ann', 'a');
      table.setUp({ type: 'assign', target: 'c', seat: ann });
      table.setUp({ type: 'place', target: 'c', scene: 'loft' });
      table.do(game.use('b', 'twin'));
      return `${table.text(ann)} ${JSON.stringify(table.view(ann))}`;
    };
    expect(told([[4, 0, 4, 1]])).not.toContain('Lurker');
    expect(told([])).toContain('Lurker');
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

  it.each([
    ['asleep', { conditions: ['asleep'] }],
    ['beaten', { hp: -3, maxHp: 20 }],
  ])('S-5, S-6: a watcher who is %s makes no roll, named or not', (_, plight) => {
    const table = yard({ at: [2, 5] }, guard([5, 5], 'west', plight));
    table.do({ type: 'put-entry', category: 'conditions', entry: 'asleep', fields: { prevents: 'acting' } });
    expect([hides(table, 3), hides(table, 3, { watchers: ['g'] })]).toEqual([true, true]);
    table.do({ type: 'pass-round', dice: spots });
    table.do({ type: 'move', actor: 'a', to: [3, 5], dice: spots });
    expect([isHidden(table), tests(table)]).toEqual([true, 0]);
    const { health, offWatch } = table.view(table.player('Ann', 'a')).characters.g;
    expect(health === 'out' || offWatch).toBe(true);
  });

  it('S-5: another side cannot single out the hidden, with a weapon or a technique', () => {
    const techniques = { bolt: { damage: 1 }, blast: { damage: 1, ...areaIn(game, 'line', 5) } };
    const table = duel(game, { techniques, b: { conditions: ['hidden'] } });
    for (const command of [game.attack('a', 'b'), { ...game.use('a', 'bolt'), target: 'b' }])
      expect(table.refused(command).message).toContain('b is hidden');
    table.do({ ...game.use('a', 'blast'), aim: [1, 0], dice: game.hits });
    expect(table.get('b').hp).toBe(49);
  });
});

it('S-5: an opposed Hide check in Naruto Wars has the steps, whoever makes it', () => {
  const table = new Scripted(narutoWars, {
    light: 'dusk',
    map: YARD,
    characters: { a: { at: [9, 5] }, g: guard([5, 5]) },
  });
  const check = (actor, skill, against, d20) => table.do({ type: 'check', actor, skill, against, dice: { d20 } });
  expect(check('a', 'hide', { actor: 'g', skill: 'spot' }, [10, 11])).toMatchObject({ total: 12, success: true });
  expect(check('g', 'spot', { actor: 'a', skill: 'hide' }, [11, 10])).toMatchObject({ total: 11, success: false });
});

it('NS-31: fear bars a drop toward its source, and stairs to where an ally sees it', () => {
  const map = { width: 9, height: 1, features: [{ kind: 'floor', rect: [0, 0, 2, 1], height: 4 }] };
  const table = new Scripted(ninjaVsSamurai, { map, characters: { a: { at: [1, 0] }, b: {}, g: guard([8, 0]) } });
  table.do({ type: 'condition', target: 'a', add: 'frightened', source: 'g' });
  expect(table.refused({ type: 'drop-down', actor: 'a', to: [2, 0] }).rule).toBe('NS-31');
  table.do({ type: 'add-scene', scene: 'loft', name: 'Loft', map: YARD });
  table.do({ type: 'draw', scene: 'map', exits: [{ at: [0, 0], to: { scene: 'loft', at: [0, 0] } }] });
  for (const [x, target] of ['b', 'g'].entries()) table.do({ type: 'place', target, scene: 'loft', at: [x + 4, 4] });
  expect(table.refused({ type: 'take-exit', actor: 'a' }).rule).toBe('NS-31');
});

it('NS-31: nobody rolls against an invisible sneaker', () => {
  const characters = { a: { at: [9, 5], conditions: ['invisible'] }, g: guard([5, 5], 'east') };
  const table = new Scripted(ninjaVsSamurai, { map: YARD, characters });
  expect(table.do({ type: 'sneak', actor: 'a', dice: { d6: [1] } }).success).toBe(true);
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

describe.each(GAMES)('E-1: `hidden` from a sheet, in $name', (game) => {
  const lurking = () => duel(game, { a: { conditions: ['hidden'] } });

  it('ends with an attack', () => {
    const table = lurking();
    table.do({ ...game.attack('a', 'b'), dice: game.misses, rollRest: true });
    expect(table.get('a').conditions).toEqual([]);
  });

  it('ends with damage, except where only an attack or a watcher ends it (NS-13)', () => {
    const table = lurking();
    table.do({ type: 'damage', target: 'a', amount: 1 });
    expect(table.get('a').conditions).toEqual(game.ruleset === ninjaVsSamurai ? ['hidden'] : []);
  });
});
