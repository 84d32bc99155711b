import { describe, expect, test } from 'vitest';
import { borrow } from '../../../content/pack/library.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';

const weapons = { katana: { name: 'Katana', damage: 5 } };

function rewarded(id: string, ...prizes: object[]): Scripted {
  const game = new Scripted(
    rulesets.find((one) => one.id === id),
    { characters: { a: {} } },
  );
  if (id !== 'tools-and-skills') game.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries: { weapons } });
  for (const prize of prizes) {
    game.do({ type: 'put-note', note: 'pay', fields: { kind: 'reward', title: 'Pay', prize } });
    game.do({ type: 'give-reward', note: 'pay', targets: ['a'] });
  }
  return game;
}

function countOf(game: Scripted, id: string): number | undefined {
  return game.panel('a').belongings?.find(({ item }) => item === id)?.count;
}

describe('E-13: a prize', () => {
  test.each([
    ['eighteen-rules', 'items.chalk', 'chalk'],
    ['eighteen-rules', 'items.katana', 'katana'],
    ['eighteen-rules', 'items.ryo', 'ryo'],
    ['ninja-vs-samurai', 'items.chalk', 'chalk'],
    ['ninja-vs-samurai', 'weapons.katana.count', 'katana'],
    ['naruto-wars', 'weapons.katana.count', 'katana'],
    ['tools-and-skills', 'tools.senbon', 'senbon'],
  ])('in %s, adding to %s gives the thing, then more, or takes some', (id, path, thing) => {
    const game = rewarded(id, ...[2, 3, -1].map((amount) => ({ add: { [path]: amount } })));
    expect(countOf(game, thing)).toBe(4);
  });

  test('raises a maximum that the sheet has never had written', () => {
    expect(rewarded('eighteen-rules', { add: { maxChakra: 4 } }).get('a').maxChakra).toBe(4);
  });
});

test.each(rulesets.filter(({ compendium }) => compendium.weapons))(
  'E-13: in $name a weapon that a sheet takes twice is two',
  (ruleset) => {
    const library = { characters: {}, enemies: {}, entries: { weapons } };
    const { sheet } = borrow(ruleset, library, { take: { weapons: ['katana', 'katana'] } });
    expect(countOf(new Scripted(ruleset, { characters: { a: sheet } }), 'katana')).toBe(2);
  },
);
