import { describe, expect, test } from 'vitest';
import { duel, endTurns, FIGHT, GAMES, HP } from '../../testing/games.ts';

const step = { type: 'move', actor: 'a', to: [0, 1] };
const give = (add: string, more = {}) => ({ type: 'condition', target: 'a', add, ...more });

describe.each(GAMES)('$name', (game) => {
  const blow = { ...game.attack('a', 'b'), dice: game.hits };
  const under = (traits: object, more = {}) => {
    const table = duel(game, { conditions: { odd: { ...traits } }, ...more });
    table.do(give('odd'));
    return table;
  };

  test('E-1: a condition is found by id or name in any case, and a label does nothing', () => {
    const table = duel(game, { conditions: { rooted: { name: 'Held Fast', prevents: 'moving' } } });
    table.do(give('held FAST'));
    table.do(give('muddy'));
    expect(table.get('a').conditions).toEqual(['rooted', 'muddy']);
    expect(table.get('a').acting).toEqual({ rooted: 'Held Fast' });
    expect(table.refused(step).code).toBe('rule');
    table.do({ type: 'condition', target: 'a', remove: 'ROOTED' });
    table.do(step);
  });

  test('E-1: it acts when it comes by a sheet, even one older than the pack', () => {
    const table = duel(game, { a: { conditions: ['Rooted'] }, conditions: { rooted: { prevents: ['moving'] } } });
    expect(table.refused(step).code).toBe('rule');
  });

  test('E-1: a word in place of a list is refused for that alone', () => {
    const entry = { type: 'put-entry', category: 'conditions', entry: 'odd', fields: { endsOn: 'damage' } };
    expect(duel(game).refused(entry).message).toBe('fields.endsOn: must be a list');
  });

  test('E-1: it prevents acting, or only techniques', () => {
    expect(under({ prevents: 'acting' }).refused(blow).code).toBe('rule');
    const sealed = under({ prevents: 'techniques' }, { techniques: { mend: { heal: 1 } } });
    expect(sealed.refused(game.use('a', 'mend')).rule).toBe('E-1');
    expect(sealed.do(blow).success).toBe(true);
  });

  test('E-1: the blind show their side nothing, and target only what is in reach', () => {
    const setting = { map: { width: 9, height: 3 }, fog: true, b: { at: [4, 0] }, techniques: { bolt: { damage: 1 } } };
    const table = under({ prevents: 'seeing' }, setting);
    const seat = table.player('Mio', 'a');
    expect(table.view(seat).characters.b).toBeUndefined();
    expect(table.refused({ ...game.use('a', 'bolt'), targets: ['b'] }).rule).toBe('E-1');
    table.do({ type: 'condition', target: 'a', remove: 'odd' });
    expect(table.view(seat).characters.b).toBeDefined();
  });

  test('E-1, E-2: a bonus stands by name in the roll that it changes', () => {
    const table = under({ name: 'Fury', bonus: { attack: 3, damage: 2 } });
    expect(table.do(blow).total).toBe(Number(duel(game).do(blow).total) + 3);
    expect(table.text()).toContain('+3 Fury');
    expect(table.get('b').hp).toBe(HP - 6);
  });

  test('E-1: a bonus to defense turns a hit', () => {
    const table = under({ bonus: 30, bonusTo: ['defense'] });
    expect(table.do({ ...game.attack('b', 'a'), dice: game.hits }).success).toBe(false);
  });

  test('E-1: a penalty to speed shortens a move', () => {
    const table = under({ bonus: { speed: -100 } });
    table.do(FIGHT);
    expect(table.refused(step).code).toBe('rule');
  });

  test('E-1: it harms and heals as each turn starts, through resistance', () => {
    const conditions = { burning: { eachTurn: { damage: 6, damageType: 'fire', heal: 1 } } };
    const table = duel(game, { conditions, a: { resistances: { fire: 1 } } });
    table.do(give('burning', { rounds: 2 }));
    table.do(FIGHT);
    endTurns(table, 4);
    expect(table.get('a')).toMatchObject({ hp: HP - 4, conditions: [] });
  });

  test.each([
    ['damage', { type: 'damage', target: 'a', amount: 1 }],
    ['attack', { ...game.attack('a', 'b'), dice: game.misses }],
    ['move', step],
  ])('E-1: it ends on %s, and on nothing else', (ending, command) => {
    const others = ['damage', 'attack', 'move'].filter((one) => one !== ending);
    const table = under({ endsOn: [ending] });
    table.do({ type: 'put-entry', category: 'conditions', entry: 'other', fields: { endsOn: others } });
    table.do(give('other'));
    table.do(command);
    expect(table.get('a').conditions).toEqual(['other']);
  });

  test('E-1: the save is tried again as each turn ends', () => {
    const techniques = { daze: { ...game.resisted.fields, conditions: ['dazed'], rounds: 9 } };
    const table = duel(game, { techniques, conditions: { dazed: { prevents: 'acting', endsOn: ['save'] } } });
    table.do(FIGHT);
    table.do({ ...game.use('a', 'daze'), targets: ['b'], dice: game.resisted.dice });
    endTurns(table, 1);
    table.do({ type: 'end-turn', dice: game.saveFails });
    expect(table.get('b').conditions).toContain('dazed');
    endTurns(table, 1);
    table.do({ type: 'end-turn', dice: game.savePasses });
    expect(table.get('b').conditions).not.toContain('dazed');
  });

  test("E-1: a weapon's hit carries conditions, and its miss does not", () => {
    const table = duel(game, { a: game.armed({ damage: 4, conditions: ['cut'], rounds: 2 }) });
    table.do({ ...blow, dice: game.misses });
    expect(table.get('b').conditions).toEqual([]);
    table.do(blow);
    expect(table.get('b').roundsLeft).toEqual({ cut: 2 });
  });

  test.each([
    [{ fire: 1 }, 4],
    [{ fire: 2 }, 0],
    [{ fire: -1 }, 13],
    [{ water: 2 }, 9],
  ])('E-3: with resistances %j, 9 fire does %i', (resistances, taken) => {
    const table = duel(game, { a: { resistances } });
    table.do({ type: 'damage', target: 'a', amount: 9, damageType: 'fire' });
    expect(table.get('a').hp).toBe(HP - taken);
  });

  test("E-3: a condition's stacks add to the sheet's", () => {
    const table = under({ resistances: { fire: 1 } }, { a: { resistances: { fire: 1 } } });
    table.do({ type: 'damage', target: 'a', amount: 9, damageType: 'fire' });
    expect(table.get('a').hp).toBe(HP);
  });

  test('E-3: an element is weak to the one that beats it', () => {
    const table = duel(game, { a: { element: 'fire' } });
    const elements = { water: { beats: 'fire' }, fire: { beats: 'wind' }, wind: { beats: 'water' } };
    table.do({ type: 'put-pack', pack: 'cycle', name: 'Cycle', entries: { elements } });
    for (const damageType of ['water', 'wind']) table.do({ type: 'damage', target: 'a', amount: 4, damageType });
    expect(table.get('a').hp).toBe(HP - 10);
  });
});
