import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { duel, endTurns, FIGHT, GAMES, HP } from '../../testing/games.ts';

describe.each(GAMES)('$name', (game) => {
  const use = { ...game.use('a', 'art'), dice: {} };
  const knowing = (art: Fields, more = {}) => duel(game, { techniques: { art }, ...more });
  const stance = { name: 'Gate', cost: 1, bonus: { attack: 4, defense: -2 } };

  test('E-2: a stance is on its user with no roll, for its rounds', () => {
    const table = knowing({ ...stance, rounds: 1 });
    table.do(FIGHT);
    table.do(use);
    endTurns(table, 2);
    expect(table.get('a').conditions).toEqual(['Gate']);
    endTurns(table, 1);
    expect(table.get('a').conditions).toEqual([]);
    expect(table.panel('a').keptUp).toEqual([]);
  });

  test('E-2: what only helps rolls no attack on an ally, and what harms needs a target', () => {
    const table = knowing({ bonus: { attack: 1 }, rounds: 2 }, { characters: { c: {} } });
    table.do({ ...use, targets: ['c'] });
    expect(table.get('c').conditions).toEqual(['Art']);
    expect(knowing({ prevents: 'moving' }).refused(use).code).toBe('invalid');
  });

  test('E-2: a bonus for one blow ends with it', () => {
    const table = knowing({ bonus: { damage: 3 }, endsOn: ['attack'] });
    table.do(use);
    for (const _ of [1, 2]) table.do({ ...game.attack('a', 'b'), dice: game.hits });
    expect(table.get('b').hp).toBe(HP - 11);
    expect(table.panel('a').keptUp).toEqual([]);
  });

  test('E-9: upkeep is paid as each later turn starts, until it cannot be', () => {
    const table = knowing({ ...stance, upkeep: { cost: 4, hp: 2 } });
    table.do(FIGHT);
    table.do(use);
    expect(table.panel('a').keptUp).toMatchObject([
      { name: 'Gate', cost: expect.stringMatching(/^4 .* 2 hit points$/) },
    ]);
    endTurns(table, 4);
    expect(table.get('a')).toMatchObject({ [game.pool]: 1, hp: HP - 4, conditions: ['Gate'] });
    endTurns(table, 2);
    expect(table.get('a')).toMatchObject({ [game.pool]: 1, hp: HP - 4, conditions: [] });
  });

  test('E-9: an upkeep in hit points ends before it drops its user', () => {
    const table = knowing({ ...stance, upkeep: { hp: 5 } }, { a: { hp: 20 } });
    table.do(FIGHT);
    table.do(use);
    for (let round = 0; round < 5; round++) {
      endTurns(table, 2);
      expect(table.view().combat?.turn).toBe('a');
    }
    expect(table.get('a').conditions).toEqual([]);
  });

  test("E-9: the panel's offer dismisses it, on anybody's turn, and undo brings it back", () => {
    const table = knowing(stance);
    const seat = table.player('Mio', 'a');
    table.do(FIGHT);
    table.do(use);
    endTurns(table, 1);
    const { keptUp, offers } = table.panel('a', seat);
    const dismiss = { ...offers.find(({ id }) => id === keptUp?.[0].offer)?.command };
    table.do(dismiss, seat);
    expect(table.get('a').conditions).toEqual([]);
    expect(table.refused(dismiss, seat).rule).toBe('E-9');
    table.do({ type: 'undo' });
    expect(table.get('a').conditions).toEqual(['Gate']);
  });

  test.each([
    [{ type: 'damage', target: 'a', amount: 99 }],
    [{ type: 'remove-character', target: 'a' }],
    [{ type: 'end-scene' }],
  ])('E-9: what is kept up on another ends after %j', (command) => {
    const table = knowing({ bonus: { attack: 1 }, upkeep: { cost: 1 } }, { characters: { c: {} } });
    table.do({ ...use, targets: ['c'] });
    expect(table.get('c').conditions).toEqual(['Art']);
    table.do(command);
    expect(table.get('c').conditions).toEqual([]);
  });

  test("E-11: it is refused until that many of its user's turns have begun", () => {
    const table = knowing({ ...stance, recharge: 2 });
    table.do(FIGHT);
    table.do(use);
    endTurns(table, 2);
    expect(table.refused(use).rule).toBe('E-11');
    endTurns(table, 2);
    table.do(use);
  });

  test('what is only for outside combat is refused in one', () => {
    const table = knowing({ ...stance, outOfCombat: true });
    table.do(use);
    table.do(FIGHT);
    expect(table.refused(use).message).toContain('Gate cannot be used in combat.');
  });

  test('E-15: a rest refills the pool to what it started with, but not in combat', () => {
    const table = knowing({ ...stance, cost: 7, recharge: 5 });
    table.do(use);
    table.do(FIGHT);
    expect(table.refused({ type: 'rest', actor: 'a' }).code).toBe('rule');
    table.do({ type: 'end-combat' });
    table.do({ ...table.panel('a').offers.find(({ id }) => id === 'rest')?.command });
    expect(table.get('a')[game.pool]).toBe(10);
    table.do(use);
  });

  describe('E-5', () => {
    const log = { name: 'Log', negate: true, cost: 2 };
    const struck = (actor: string) => ({ ...game.attack(actor, 'a'), dice: game.hits, answers: { counter: ['art'] } });

    test('a counter undoes a hit for its cost, once a round', () => {
      const c = { side: 'foes', hp: HP, ...game.armed({ damage: 4 }) };
      const table = knowing(log, { characters: { c } });
      table.do({ type: 'start-combat', order: ['b', 'a', 'c'] });
      table.do(struck('b'));
      expect(table.get('a')).toMatchObject({ hp: HP, [game.pool]: 8 });
      endTurns(table, 2);
      table.do(struck('c'));
      expect(table.get('a')).toMatchObject({ hp: HP - 4, [game.pool]: 8 });
      endTurns(table, 1);
      table.do(struck('b'));
      expect(table.get('a')).toMatchObject({ hp: HP - 4, [game.pool]: 6 });
    });

    test("it stops a technique's conditions, and its damage is not rolled", () => {
      const table = knowing(log, { b: game.knowing({ bolt: { damage: '1d12', conditions: ['singed'] } }) });
      table.do({ ...game.use('b', 'bolt'), targets: ['a'], dice: game.hits, answers: { counter: ['art'] } });
      expect(table.get('a')).toMatchObject({ hp: HP, conditions: [] });
    });

    test.each([
      ['no pool', { [game.pool]: 1 }],
      ['no reactions', { conditions: ['slow'] }],
    ])('it is not offered to one with %s', (_, a) => {
      const table = knowing(log, { a, conditions: { slow: { prevents: 'reactions' } } });
      table.do(struck('b'));
      expect(table.get('a').hp).toBe(HP - 4);
    });

    test('it is declined by default, taken by a standing answer, and never used unprovoked', () => {
      const table = knowing(log);
      const blow = { ...game.attack('b', 'a'), dice: game.hits };
      table.do(blow);
      table.do({ type: 'standing-answer', decision: 'counter', value: 'cheapest' });
      table.do(blow);
      expect(table.get('a')).toMatchObject({ hp: HP - 4, [game.pool]: 8 });
      expect(table.refused(use).rule).toBe('E-5');
    });
  });

  test('a secret entry is not named to other sides', () => {
    const secret = { name: 'Moon Veil', gmOnly: true };
    const techniques = {
      veil: { ...secret, bonus: { defense: 7 }, upkeep: { cost: 1 }, manual: 'Moon Veil glows.' },
      bolt: { ...secret, damage: 1, bonus: { speed: -1 } },
    };
    const table = duel(game, { b: game.knowing(techniques) });
    const seat = table.player('Mio', 'a');
    table.do(game.use('b', 'veil'));
    table.do({ ...game.use('b', 'bolt'), targets: ['a'], dice: game.hits });
    const during = table.view(seat);
    table.do({ type: 'dismiss', actor: 'b', technique: 'veil' });
    expect(table.text()).toContain('Moon Veil');
    expect(table.text(seat)).toContain('a secret technique');
    expect(JSON.stringify([during, table.log(seat)])).not.toMatch(/veil/i);
  });

  test.each([
    [{ bonus: 2 }, 'bonusTo'],
    [{ summon: { count: 2 } }, 'summon.from'],
    [{ summon: { copy: true, count: 99 } }, 'summon.count'],
    [{ zone: { size: 5 } }, 'zone.damage'],
    [{ negate: true, damage: 3 }, 'damage'],
    [{ heal: 3, upkeep: { cost: 1 } }, 'upkeep.cost'],
    [{ teleport: 0 }, 'teleport'],
  ])('%j is refused by its field', (art, path) => {
    const { code, message } = duel(game).refused({ type: 'set', target: 'a', sheet: game.knowing({ art }) });
    expect([code, message]).toEqual(['invalid', expect.stringContaining(`art.${path}:`)]);
  });

  test('E-2: a technique that both damages and heals is a drain, which heals its user on a hit', () => {
    const table = knowing({ ...game.resisted.fields, damage: 4, heal: 3 }, { a: { hp: 20, maxHp: HP } });
    table.do({ ...use, target: 'b', dice: game.resisted.dice });
    expect([table.get('a').hp, table.get('b').hp]).toEqual([23, HP - 4]);
  });
});
