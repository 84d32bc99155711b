import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { picturesSeenBy } from '../../../engine/view/pictures.ts';
import { duel, endTurns, FIGHT, GAMES } from '../../testing/games.ts';

describe.each(GAMES)('E-10 in $name', (game) => {
  const die = game.ruleset.scrutiny?.dice.slice(1) ?? '';
  const look = (...faces: number[]): Fields => ({
    type: 'see-through',
    actor: 'b',
    target: 'a',
    dice: { [die]: faces },
  });

  function disguised(b: Fields = {}) {
    const table = duel(game, {
      a: { name: 'Kuro', portrait: 'true-face' },
      b,
      techniques: { mask: { disguise: true }, clones: { summon: { copy: true } } },
      characters: { cook: { side: 'town', bystander: true, portrait: 'cook-face' } },
    });
    table.player('Pat', 'a');
    table.do({ ...game.use('a', 'mask'), alias: 'Pedlar', face: 'cook' });
    return { table, rival: table.player('Rex', 'b') };
  }

  test("the GM's duplicate gives away nobody who is disguised or hidden", () => {
    const { table, rival } = disguised();
    table.do({ type: 'add-character', character: 'c', sheet: { name: 'Kuro', at: [3, 0], conditions: ['hidden'] } });
    for (const target of ['a', 'c']) table.do({ type: 'duplicate-character', target });
    expect(JSON.stringify([table.view(rival), table.log(rival)])).not.toContain('Kuro');
  });

  test('other sides are sent the chosen name and face, and never the true ones', () => {
    const { table, rival } = disguised({ at: [7, 0] });
    table.do(FIGHT);
    table.do(game.use('a', 'clones'));
    endTurns(table, 2);
    const view = table.view(rival);
    const refusals = [game.attack('b', 'a'), game.attack('a', 'b')].map((command) => table.refused(command, rival));
    expect(view.characters.a).toEqual({ ...view.characters.cook, name: 'Pedlar', at: [0, 0] });
    expect(table.text(rival)).toContain("Pedlar's");
    expect(JSON.stringify(refusals)).toContain('Pedlar');
    expect(JSON.stringify([view, table.log(rival), refusals, table.panel('b', rival)])).not.toMatch(/kuro|true-face/i);
    expect([...picturesSeenBy(table.table, rival)]).toEqual(['cook-face']);
    expect(table.get('a')).toMatchObject({ name: 'Kuro', disguisedAs: 'Pedlar' });
  });

  test.each<[string, Fields]>([
    ['attacks', { ...game.attack('a', 'b'), dice: game.misses }],
    ['is hurt', { type: 'damage', target: 'a', amount: 9 }],
    ['dismisses it', { type: 'dismiss', actor: 'a', technique: 'mask' }],
    ['is seen through', look(6, 1)],
  ])('it ends when the wearer %s', (_, command) => {
    const { table, rival } = disguised();
    table.do(command);
    expect(table.view(rival).characters.a).toMatchObject({ name: 'Kuro', side: 'party', portrait: 'true-face' });
    expect(table.text(rival)).toContain('Pedlar is really Kuro.');
    expect(table.panel('a').keptUp).toEqual([]);
  });

  test('a watcher who is fooled stays fooled, and reads the same as one who looks at an honest face', () => {
    const { table, rival } = disguised();
    const told = (command: Fields): unknown => {
      expect(table.do(command).success).toBe(false);
      return table.log(rival).at(-1)?.text.replace('cook', 'Pedlar');
    };
    expect(told(look(1, 6))).toEqual(told({ ...look(1), target: 'cook' }));
    expect(table.do(look(6)).success).toBe(false);
    expect(table.panel('b', rival).offers.map(({ id }) => id)).toContain('see-through');
  });
});
