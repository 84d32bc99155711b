// The shared rules, in the rolls that only this game has.
import { expect, test } from 'vitest';
import { adept, foe, tableOf, use } from '../testing/table.ts';

const parry = { action: 'reaction', damage: 1 };
const CLASH = { answers: { clash: ['parry'] } };

test('E-1: answering with a clash is an attack, and ends what an attack ends', () => {
  const techniques = { parry, poise: { bonus: { damage: 3 }, endsOn: ['attack'] } };
  const game = tableOf({ ren: adept({ damage: 1 }), a: foe({ techniqueBonus: 9, techniques }) });
  game.do({ type: 'technique', actor: 'a', technique: 'poise' });
  game.do(use(['a'], {}, CLASH));
  expect([game.get('ren').hp, game.get('a').conditions]).toEqual([26, []]);
});

test('E-9: a hold that wins a clash is kept up, and ends when it is dismissed', () => {
  const hold = { prevents: 'moving', upkeep: { cost: 1 } };
  const game = tableOf({ ren: adept(hold), a: foe({ techniques: { parry } }) });
  game.do(use(['a'], {}, CLASH));
  expect(game.get('a').conditions).toHaveLength(1);
  game.do({ type: 'dismiss', actor: 'ren', technique: 'art' });
  expect(game.get('a').conditions).toEqual([]);
});

test.each([{ negate: true }, { bonus: { defense: 2 } }, { teleport: 10 }])(
  'ER-13: %j can answer a clash, but not begin one',
  (guard) => {
    const game = tableOf({
      ren: adept({ damage: 1 }),
      a: foe({ techniques: { guard: { action: 'reaction', cost: 1, ...guard } }, chakra: 2, techniqueBonus: 20 }),
    });
    const clash = { type: 'clash', actor: 'ren', technique: 'art', against: { actor: 'a', technique: 'guard' } };
    expect(game.refused({ ...clash, ...clash.against, against: { actor: 'ren', technique: 'art' } }).rule).toBe(
      'ER-13',
    );
    const { hp } = game.get('a');
    expect(game.do(clash).success).toBe(false);
    expect([game.get('a'), game.get('ren').conditions]).toMatchObject([{ hp, chakra: 1, conditions: [] }, []]);
    game.do({ type: 'set', target: 'a', sheet: { techniqueBonus: -20 } });
    expect(game.do(clash).success).toBe(true);
    expect(game.get('a').hp).toBe(hp - 1);
  },
);

test('ER-21: a mover whom an opportunity attack pins stops there', () => {
  const guard = foe({ at: [0, 0], weapons: { net: { damage: 1, prevents: 'moving' } }, holding: ['net'] });
  const game = tableOf({ ren: { at: [1, 0] }, guard }, { map: { width: 8, height: 1 } });
  game.do({ type: 'start-combat', order: ['ren', 'guard'] });
  game.do({ type: 'move', actor: 'ren', to: [5, 0], dice: { d20: [15] }, answers: { 'opportunity-attack': [true] } });
  expect(game.get('ren').at).toEqual([1, 0]);
});

test.each([
  ['cannot see the mover', { conditions: ['hidden'] }, []],
  ['has yielded', {}, [{ type: 'yield', actor: 'guard' }]],
])('ER-21: there is no opportunity attack from somebody who %s', (_, ren, first) => {
  const guard = foe({ at: [0, 0], weapons: { club: { damage: 1 } }, holding: ['club'] });
  const game = tableOf({ ren: { at: [1, 0], ...ren }, guard }, { map: { width: 8, height: 1 }, live: true });
  for (const command of [{ type: 'start-combat', order: ['ren', 'guard'] }, ...first]) game.do(command);
  expect(game.do({ type: 'move', actor: 'ren', to: [5, 0] }).pending).toBeUndefined();
  expect(game.get('ren').at).toEqual([5, 0]);
});

test('E-5: a mover who counters an opportunity attack with a step stays where they stepped', () => {
  const guard = foe({ at: [0, 0], weapons: { club: { damage: 1 } }, holding: ['club'] });
  const ren = adept({ negate: true, teleport: 10 }, { at: [1, 0] });
  const game = tableOf({ ren, guard }, { map: { width: 8, height: 4 } });
  game.do({ type: 'start-combat', order: ['ren', 'guard'] });
  const answers = { 'opportunity-attack': [true], counter: ['art'], step: [[1, 2]] };
  game.do({ type: 'move', actor: 'ren', to: [5, 0], dice: { d20: [15] }, answers });
  expect(game.get('ren')).toMatchObject({ at: [1, 2], hp: 30 });
});
