import { describe, expect, test } from 'vitest';
import { GM } from '../../../engine/state/kinds.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { ninjaVsSamurai } from '../../ninja-vs-samurai/index.ts';
import { duel, GAMES } from '../../testing/games.ts';
import { addAlarm, CORRIDOR, guard, rounds, tableOf, withDoor, YARD } from '../../testing/yard.ts';

const states = (table, ...ids: string[]) => ids.map((id) => table.get(id).conditions.join() || 'calm');
const sketchOf = (table, command, seat = GM) => previewOf(table.table, seat, command).sketch;

describe.each(GAMES)('S-9 in $name', (game) => {
  const listeners = { near: guard([7, 0]), far: guard([8, 0]) };

  test('a blow is heard six cells from where it lands, as its preview says', () => {
    const table = duel(game, { map: CORRIDOR, characters: listeners });
    const blow = game.attack('a', 'b');
    expect(sketchOf(table, blow)?.noise).toMatchObject({ reach: 6, cells: [[0, 0, 8, 1]], heardBy: ['near'] });
    table.do({ ...blow, dice: game.misses });
    expect(states(table, 'near', 'far', 'b')).toEqual(['suspicious', 'calm', 'calm']);
    expect(table.get('near').heading).toEqual([1, 0]);
  });

  test('a weapon may be silent, but a guard who survives it is alerted', () => {
    const a = game.armed({ damage: 4, noise: 0 });
    const table = duel(game, { map: CORRIDOR, a, characters: listeners });
    table.do({ ...game.attack('a', 'b'), dice: game.hits });
    expect(states(table, 'near')).toEqual(['calm']);
    table.do({ type: 'set', target: 'b', sheet: { facing: 'east' } });
    table.do({ ...game.attack('a', 'b'), dice: game.hits });
    expect(table.get('b')).toMatchObject({ conditions: ['alerted'], heading: [0, 0] });
  });

  test('a technique is as loud as it says, and one that harms nobody is silent', () => {
    const techniques = { gong: { heal: 1, noise: 8 * game.ruleset.unit.perCell }, salve: { heal: 1 } };
    const table = duel(game, { map: CORRIDOR, techniques, characters: listeners });
    table.do(game.use('a', 'salve'));
    expect(states(table, 'near')).toEqual(['calm']);
    table.do(game.use('a', 'gong'));
    expect(states(table, 'far')).toEqual(['suspicious']);
  });

  test('a fight with no guards raises no alarm, and its preview shows no noise', () => {
    const table = duel(game, { map: CORRIDOR });
    const alarm = addAlarm(table);
    expect(sketchOf(table, game.attack('a', 'b'))).toBeUndefined();
    table.do({ ...game.attack('a', 'b'), dice: game.hits });
    table.do({ type: 'move', actor: 'b', to: [3, 0] });
    table.do({ type: 'pass-round' });
    expect([alarm(), ...states(table, 'a', 'b')]).toEqual([0, 'calm', 'calm']);
  });

  test("in combat a pebble costs the game's small action, and a shout nothing", () => {
    const table = duel(game, { map: CORRIDOR });
    table.do({ type: 'start-combat', order: ['a', 'b'] });
    const pebble = { type: 'throw-pebble', actor: 'a', at: [4, 0] };
    table.do({ type: 'shout', actor: 'b' });
    table.do({ type: 'shout', actor: 'a' });
    table.do(pebble);
    expect(table.refused(pebble).code).toBe('rule');
  });
});

describe('S-9', () => {
  test('a pebble is heard where it lands, and cannot be thrown far or through a wall', () => {
    const table = tableOf({
      map: withDoor(20),
      characters: { a: { at: [10, 0] }, g: guard([14, 0]), h: guard([0, 0]) },
    });
    const pebble = (x: number) => ({ type: 'throw-pebble', actor: 'a', at: [x, 0] });
    expect(table.refused(pebble(20)).message).toContain('That place is behind a wall.');
    expect(table.refused(pebble(25)).message).toContain('the range is 50 ft');
    table.do(pebble(5));
    expect(states(table, 'g', 'h')).toEqual(['calm', 'suspicious']);
  });

  test('a shut door takes four cells from a noise', () => {
    const characters = { a: { at: [0, 0] }, near: guard([8, 0]), far: guard([9, 0]) };
    const table = tableOf({ map: withDoor(3), characters });
    table.do({ type: 'shout', actor: 'a' });
    expect(states(table, 'near', 'far')).toEqual(['suspicious', 'calm']);
    table.do({ type: 'door', door: 'door', state: 'open' });
    table.do({ type: 'shout', actor: 'a' });
    expect(states(table, 'far')).toEqual(['suspicious']);
  });

  test('the reach is a house rule', () => {
    const characters = { a: { at: [0, 0] }, g: guard([3, 0]) };
    const table = tableOf({ map: CORRIDOR, houseRules: { shoutNoise: 2 }, characters });
    table.do({ type: 'shout', actor: 'a' });
    expect(states(table, 'g')).toEqual(['calm']);
  });

  test('damage to an area is an explosion, heard from where it bursts', () => {
    const [game] = GAMES;
    const techniques = { blast: { damage: 1, range: 30, area: 'radius', size: 5 } };
    const table = duel(game, { map: CORRIDOR, techniques, characters: { g: guard([29, 0]) } });
    table.do({ ...game.use('a', 'blast'), aim: [5, 0] });
    expect(table.get('g')).toMatchObject({ conditions: ['suspicious'], heading: [5, 0] });
  });

  test('running is heard all along the way, and walking is not', () => {
    const map = {
      ...YARD,
      walls: [
        [0, 1, 9, 1],
        [10, 1, 30, 1],
      ],
    };
    const table = tableOf(
      { map, characters: { a: { at: [0, 0] }, g: guard([9, 3], { facing: 'south' }) } },
      ninjaVsSamurai,
    );
    table.do({ type: 'move', actor: 'a', to: [20, 0] });
    expect(states(table, 'g')).toEqual(['calm']);
    const run = { type: 'move', actor: 'a', to: [0, 0], run: true };
    expect(sketchOf(table, run)?.noise).toMatchObject({ label: '5 yd', heardBy: ['g'] });
    table.do(run);
    expect(table.get('g')).toMatchObject({ conditions: ['suspicious'], heading: [9, 0] });
  });

  test('forcing a lock is heard round a corner, by those who have no roll of their own', () => {
    const setting = { map: withDoor(3), objects: { chest: { at: [0, 0] } } };
    const table = tableOf({ ...setting, characters: { a: { at: [1, 0] }, g: guard([4, 0]) } }, ninjaVsSamurai);
    const force = { type: 'break-open', actor: 'a', object: 'chest' };
    expect(sketchOf(table, force)?.noise?.heardBy).toEqual(['g']);
    table.do({ ...force, dice: { d6: [1, 6] } });
    expect(states(table, 'g')).toEqual(['suspicious']);
  });

  test('without a map the GM ticks who hears a pebble, and they calm down by the round', () => {
    const table = tableOf({ characters: { a: {}, g: guard(undefined), h: guard(undefined) } });
    table.do({ type: 'throw-pebble', actor: 'a', answers: { hearers: [['h']] } });
    expect(states(table, 'g', 'h')).toEqual(['calm', 'suspicious']);
    expect(rounds(table, 'h', 2)).toEqual(['east suspicious', 'east']);
  });
});

test('S-9: in Naruto Wars the second move of a turn is a run, as its preview says', () => {
  const table = tableOf({ map: CORRIDOR, characters: { a: { at: [0, 0] }, g: guard([11, 0]) } });
  const move = (x: number) => ({ type: 'move', actor: 'a', to: [x, 0] });
  table.do({ type: 'start-combat', order: ['a'] });
  table.do(move(6));
  expect(states(table, 'g')).toEqual(['calm']);
  expect(sketchOf(table, move(7))?.noise).toMatchObject({ reach: 5, heardBy: ['g'] });
  table.do(move(7));
  expect(states(table, 'g')).toEqual(['suspicious']);
});

test('S-9: a running jump is heard, and a standing one is not', () => {
  const table = tableOf({ map: CORRIDOR, characters: { a: { at: [0, 0] }, g: guard([4, 0]) } }, ninjaVsSamurai);
  table.do({ type: 'jump', actor: 'a', yards: 1 });
  expect(states(table, 'g')).toEqual(['calm']);
  table.do({ type: 'jump', actor: 'a', yards: 1, run: true });
  expect(states(table, 'g')).toEqual(['suspicious']);
});
