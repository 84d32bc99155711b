// What follows from a hit is the same in every game, whatever its own roll.
import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { narutoWars } from '../../naruto-wars/index.ts';
import { areaIn, duel, endTurns, FIGHT, GAMES, type GameUnderTest, HP } from '../../testing/games.ts';
import { toolsAndSkills } from '../../tools-and-skills/index.ts';

const FIELD = { width: 12, height: 7 };

describe.each(GAMES)('$name', (game) => {
  const cells = (count: number): number => count * game.ruleset.unit.perCell;
  const blast = areaIn(game, 'radius', cells(1));
  const use = (more: Fields): Fields => ({ ...game.use('a', 'art'), dice: game.hits, ...more });

  test("E-1: a technique's endsOn adds to its condition's own", () => {
    const art = { ...game.resisted.fields, conditions: ['asleep'], endsOn: ['save'] };
    const table = duel(game, {
      techniques: { art },
      conditions: { asleep: { prevents: 'acting', endsOn: ['damage'] } },
    });
    table.do(use({ target: 'b', dice: game.resisted.dice }));
    expect(table.get('b').conditions).toEqual(['asleep']);
    table.do({ type: 'damage', target: 'b', amount: 1 });
    expect(table.get('b').conditions).toEqual([]);
  });

  test('damage is not rolled against somebody who is immune to it', () => {
    const fire = { damage: '1d12', damageType: 'fire' };
    const table = duel(game, {
      map: FIELD,
      techniques: { art: fire, oil: { zone: { size: 0, ...fire } } },
      conditions: { burning: { eachTurn: fire } },
      b: { resistances: { fire: 2 }, conditions: ['burning'] },
    });
    table.do(use({ target: 'b' }));
    table.do({ ...game.use('a', 'oil'), aim: [1, 0] });
    table.do(FIGHT);
    table.do({ type: 'end-turn', dice: {} });
    expect(table.text().match(/is immune to fire/g)).toHaveLength(3);
    expect(table.get('b').hp).toBe(HP);
  });

  test('E-5: a hit that is countered is still a success', () => {
    const art = { ...game.resisted.fields, damage: 3 };
    const table = duel(game, { techniques: { art }, b: game.knowing({ log: { negate: true } }) });
    const answers = { counter: ['log'] };
    expect(table.do({ ...game.attack('a', 'b'), dice: game.hits, answers }).success).toBe(true);
    expect(table.do(use({ target: 'b', dice: game.resisted.dice, answers })).success).toBe(true);
    expect(table.get('b').hp).toBe(HP);
  });

  test.each([
    ['a plain label', {}],
    ['a condition that both hinders and shields', { stone: { prevents: 'moving', resistances: { fire: 1 } } }],
  ])('E-5: %s can be countered', (_, conditions) => {
    const techniques = { art: { conditions: ['stone'] } };
    const table = duel(game, { techniques, conditions, b: game.knowing({ log: { negate: true } }) });
    table.do(use({ target: 'b', answers: { counter: ['log'] } }));
    expect(table.get('b').conditions).toEqual([]);
  });

  test('whoever is felled by their own blast neither steps nor drains', () => {
    const art = { ...blast, damage: HP + 5, heal: 30, teleport: cells(2) };
    const table = duel(game, { map: FIELD, techniques: { art }, b: { at: [2, 0], hp: 99 } });
    table.do(use({ aim: [1, 0], dice: { d20: [12, 1, 1, 20], d6: [5, 1, 1] } }));
    expect(table.get('a').at).toEqual([0, 0]);
    expect(table.get('a').hp).toBeLessThanOrEqual(0);
  });

  test('nobody drains themselves, or dismisses what their own blast left on them', () => {
    const art = { ...blast, damage: 4, heal: 30, conditions: ['singed'], rounds: 2 };
    const table = duel(game, { map: FIELD, techniques: { art }, b: { at: [8, 0] } });
    table.do(use({ aim: [0, 0] }));
    expect(table.refused({ type: 'dismiss', actor: 'a', technique: 'art' }).rule).toBe('E-9');
    expect(table.get('a')).toMatchObject({ hp: HP - 4, conditions: ['singed'] });
  });

  test.each([
    ['a plain label', { conditions: ['dazed'] }, 5],
    ['mixed bonuses', { bonus: { attack: 1, defense: -3 } }, 5],
    ['a plain label round an ally', { conditions: ['dazed'] }, 1],
    ['mixed bonuses round an ally', { bonus: { attack: 1, defense: -3 } }, 1],
  ])('an area of %s goes alike whether or not it holds somebody unseen', (_, does, aimed) => {
    const [empty, held] = [9, aimed].map((x) => {
      const table = duel(game, {
        map: FIELD,
        techniques: { art: { ...blast, ...does } },
        conditions: { poised: { bonus: { speed: 5 }, endsOn: ['attack'] } },
        a: { conditions: ['poised'] },
        b: { at: [x, 0], gmOnly: true },
      });
      const ann = table.player('Ann', 'a');
      const reply = table.do({ ...game.use('a', 'art'), aim: [aimed, 0] }, ann);
      return [reply, table.text(ann), table.get('a').conditions];
    });
    expect(held).toEqual(empty);
  });

  test("E-1: a technique's own step does not end what it gives, and a later move does", () => {
    const art = { teleport: cells(3), bonus: { attack: 2 }, conditions: ['poised'], endsOn: ['move'] };
    const table = duel(game, { map: FIELD, techniques: { art }, conditions: { poised: { bonus: { defense: 1 } } } });
    table.do(use({ aim: [3, 0] }));
    expect(table.get('a').conditions).toEqual(['poised', 'Art']);
    table.do({ type: 'move', actor: 'a', to: [4, 0] });
    expect(table.get('a').conditions).toEqual([]);
  });

  test("E-8: a secret zone's condition does not name it", () => {
    const mire = { gmOnly: true, zone: { size: 0, conditions: ['mire'] } };
    const table = duel(game, { map: FIELD, b: game.knowing({ mire }) });
    const ann = table.player('Ann', 'a');
    table.do({ ...game.use('b', 'mire'), aim: [0, 0] });
    table.do({ type: 'start-combat', order: ['b', 'a'] });
    endTurns(table, 1);
    expect(table.get('a').conditions).toHaveLength(1);
    expect(JSON.stringify([table.view(ann), table.log(ann)])).not.toMatch(/mire/i);
  });

  test("E-7: a counter's step or decoy may take the cell by a barrier that the same area hits", () => {
    const arrivals = [{ teleport: cells(1) }, { summon: { sheet: { hp: HP } } }].map((does) => {
      const table = duel(game, {
        map: { width: 12, height: 1 },
        techniques: { art: { ...areaIn(game, 'line', cells(6)), damage: 1 } },
        b: game.knowing({ log: { negate: true, ...does }, wall: { barrier: { length: cells(1), hp: 9 } } }),
      });
      table.do({ ...game.use('b', 'wall'), aim: [3, 0] });
      table.do(use({ aim: [1, 0], answers: { counter: ['log'], step: [[2, 0]] } }));
      return Object.values(table.view().characters).at(-1)?.at;
    });
    expect(arrivals).toEqual([
      [2, 0],
      [2, 0],
    ]);
  });
});

test.each([
  ['dying', narutoWars, { damage: HP + 2 }],
  ['stunned', toolsAndSkills, { conditions: ['stun-physical'] }],
])('E-8: a walk stops where a zone leaves the walker %s', (_, ruleset, does) => {
  const game = GAMES.find((one) => one.ruleset === ruleset) as GameUnderTest;
  const table = duel(game, { map: { width: 12, height: 1 }, techniques: { pit: { zone: { size: 0, ...does } } } });
  table.do({ ...game.use('a', 'pit'), aim: [3, 0] });
  table.do({ type: 'move', actor: 'b', to: [6, 0] });
  expect(table.get('b').at).toEqual([3, 0]);
});
