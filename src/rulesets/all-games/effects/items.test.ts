import { describe, expect, test } from 'vitest';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';

const items = {
  salve: { heal: 6 },
  charm: { heal: 1, works: 'repeatedly' },
  tea: { heal: 1, outOfCombat: true },
  bomb: { damage: 7 },
  ledger: {},
};
const use = (item: string, fields = {}) => ({ type: 'use-item', actor: 'a', item, ...fields });

function tableOf(id: string): Scripted {
  const hurt = { hp: 50, maxHp: 100 };
  const characters = {
    a: { ...hurt, at: [0, 0], items: { salve: 1, charm: 1, tea: 1, bomb: 1, ledger: 1 } },
    far: { ...hurt, at: [4, 0] },
    foe: { ...hurt, side: 'foes', at: [0, 3], items: { salve: 1 } },
  };
  const game = new Scripted(
    rulesets.find((one) => one.id === id),
    { characters, map: { width: 6, height: 6 } },
  );
  game.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries: { items } });
  return game;
}

describe.each(['eighteen-rules', 'ninja-vs-samurai'])('E-13: items in %s', (id) => {
  test('a salve heals within reach and is used up, and so is one that was picked up', () => {
    const game = tableOf(id);
    expect(game.refused(use('salve', { targets: ['far'] })).message).toContain('away');
    game.do(use('salve'));
    expect(game.refused(use('salve'))).toMatchObject({ code: 'rule', rule: 'E-13' });
    game.do({ type: 'drop', actor: 'foe', item: 'salve' });
    game.do({ type: 'place', target: 'a', at: [1, 3] });
    game.do({ type: 'take', actor: 'a' });
    game.do(use('salve'));
    expect(game.get('a').hp).toBe(62);
  });

  test('some last, some wait for the fight to end, and some do nothing', () => {
    const game = tableOf(id);
    game.do(use('charm'));
    expect(game.get('a')).toMatchObject({ hp: 51, items: { charm: 1 } });
    expect(game.refused(use('ledger')).message).toContain('does nothing');
    game.do({ type: 'start-combat', order: ['a', 'foe'] });
    expect(game.refused(use('tea')).message).toContain('cannot be used in combat');
    game.do({ type: 'end-turn' });
    expect(game.refused(use('charm')).rule).toBe('C-4');
  });

  test('one that harms is an attack', () => {
    const game = tableOf(id);
    game.do(use('bomb', { targets: ['foe'], dice: id === 'eighteen-rules' ? { d20: [15] } : undefined }));
    expect(game.get('foe').hp).toBe(43);
    expect(game.get('a').items).not.toHaveProperty('bomb');
  });

  test('its button is on the thing, and starts on its user', () => {
    const { belongings, offers } = tableOf(id).panel('a');
    expect(belongings?.find(({ item }) => item === 'salve')?.offers).toContain('item:salve');
    expect(offers.find((offer) => offer.id === 'item:salve')?.inputs).toMatchObject([{ initial: 'a' }]);
  });

  test('an item that makes no sense is refused by field', () => {
    const fields = { works: 'while-carried', heal: 3 };
    expect(tableOf(id).refused({ type: 'put-entry', category: 'items', entry: 'odd', fields }).message).toContain(
      'works',
    );
  });
});

test('E-13: a coat protects whoever carries it', () => {
  const game = tableOf('eighteen-rules');
  game.do({ type: 'put-entry', category: 'items', entry: 'coat', fields: { resistances: { fire: 1 } } });
  game.do({ type: 'give-entry', target: 'a', category: 'items', entry: 'coat' });
  const burn = { type: 'damage', target: 'a', amount: 10, damageType: 'fire' };
  game.do(burn);
  game.do({ type: 'drop', actor: 'a', item: 'coat' });
  game.do(burn);
  expect(game.get('a').hp).toBe(35);
});
