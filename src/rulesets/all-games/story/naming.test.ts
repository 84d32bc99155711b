import { describe, expect, test } from 'vitest';
import { duel, GAMES, HP } from '../../testing/games.ts';
import { trigger } from '../../testing/no-gm.ts';

describe.each(GAMES)('what a trigger names, in $name', (game) => {
  test('E-1 a condition is found by its name, in any letter case', () => {
    const table = duel(game, { conditions: { wet: { name: 'Soaked' } } });
    const then = [{ type: 'change', who: 'b', remove: ['SOAKED'], add: ['dry'] }];
    table.do(trigger('towel', { when: { type: 'condition', condition: 'Soaked', who: 'b' }, then }));
    table.do({ type: 'condition', target: 'b', add: 'wet' });
    expect(table.get('b').conditions).toEqual(['dry']);
  });

  test('A-2 one who has yielded is not called to a fight, even by name', () => {
    const table = duel(game, { characters: { coward: { side: 'foes' } } });
    table.do({ type: 'yield', actor: 'coward' });
    const then = [
      { type: 'start-fight', who: ['b', 'coward'] },
      { type: 'bring', who: 'coward' },
    ];
    table.do(trigger('brawl', { when: { type: 'fight', not: true }, then }));
    expect([...table.table.records.all('combatant').keys()].sort()).toEqual(['a', 'b']);
  });

  test('with nobody to have set it off, `them` is not a body', () => {
    const table = duel(game, { a: { conditions: ['dead'] }, characters: { c: { hp: HP } } });
    table.do(trigger('dart', { when: { type: 'fight', not: true }, then: [{ type: 'harm', amount: 3 }] }));
    expect([table.get('a').hp, table.get('c').hp]).toEqual([HP, HP - 3]);
  });
});
