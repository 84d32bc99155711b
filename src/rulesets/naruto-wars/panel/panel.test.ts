import { expect, test } from 'vitest';
import { narutoWars } from '../index.ts';
import { fightOf, tableOf } from '../testing/table.ts';

const hero = {
  at: [0, 0],
  chakra: 4,
  skills: { hide: 4 },
  weapons: { blade: { damage: '1d6' }, bow: { damage: '1d8', kind: 'ranged' } },
  features: { surge: {} },
  jutsu: { dart: { damage: 1 }, wave: { area: 'line', size: 20 }, veil: { self: true } },
  gear: { salve: { consumable: true, heal: 1 } },
};

test('every command of the game is on offer', () => {
  const { offers } = tableOf({ a: hero, b: {} }).panel('a');
  expect(new Set(offers.filter(({ on }) => !on).map(({ command }) => command.type))).toEqual(
    new Set([...narutoWars.actions.map(({ type }) => type), 'rest', 'throw-pebble', 'shout']),
  );
  expect(offers.filter(({ blocked }) => blocked)).toEqual([]);
});

test('a turn has at most five primary offers, and a blank sheet can attack', () => {
  const table = fightOf({ a: hero, b: {}, c: { features: { surge: {} }, jutsu: { veil: { self: true } } } });
  const primary = (id) => table.panel(id).offers.flatMap((offer) => (offer.primary ? [offer.id] : []));
  expect(primary('a')).toEqual(['attack:blade', 'attack:bow', 'jutsu:dart', 'jutsu:wave', 'end-turn']);
  expect(primary('b')).toEqual(['unarmed', 'end-turn']);
  expect(primary('c')).toEqual(['unarmed', 'feature:surge', 'end-turn']);
});

test("a button says what it does, in the character's own numbers", () => {
  const a = {
    level: 3,
    abilities: { str: 8, dex: 14 },
    skills: { hide: 4 },
    features: { sidestep: { actionPoint: true, bonus: 4, bonusTo: ['defense', 'ref'] } },
    jutsu: { palm: { chakra: 2, damage: '2d8+@str', save: 'fort', condition: 'numbed' } },
    gear: { salve: { consumable: true, heal: '1d8+@level' } },
  };
  const { offers } = tableOf({ a }).panel('a');
  expect(Object.fromEntries(offers.map(({ id, hint }) => [id, hint]))).toMatchObject({
    'skill:hide': '+6',
    'save:ref': '+2',
    'feature:sidestep': '1 action point · +4 defense · +4 ref',
    'jutsu:palm': '2d8-1 damage · Fortitude 11 · numbed · 2 chakra',
    'gear:salve': '1 left · heals 1d8+3',
  });
});
