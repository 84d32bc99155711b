import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { describeRuleset } from '../../../engine/compendium/describe-ruleset.ts';
import { readBackEntries } from '../../../engine/preview/read-back.ts';
import { GM } from '../../../engine/state/kinds.ts';
import { duel, FIGHT, GAMES } from '../../testing/games.ts';

describe.each(GAMES)('$name', (game) => {
  const shelves = Object.entries(describeRuleset(game.ruleset).compendium).filter(([, one]) => one.patterns.length);
  const [category = '', shelf] = shelves.at(-1) ?? [];
  const patterns = shelf?.patterns ?? [];
  const conditions = {
    c1: { name: 'Snared', prevents: 'moving' },
    c2: { name: 'Moon Curse', bonus: { attack: -7 }, gmOnly: true },
  };
  const read = (entry: Fields, seat = GM) =>
    readBackEntries(duel(game, { conditions }).table, seat, category, [entry])[0];

  test('each of the nine patterns fits a sheet, and reads back with its cost', () => {
    expect(patterns).toHaveLength(9);
    for (const { fields } of patterns) {
      expect(read(fields)?.sentences.join(' ')).toMatch(new RegExp(`Costs \\d+ ${game.ruleset.pool?.name}`));
      const { offers } = duel(game, { techniques: { art: { ...fields, name: 'Mine' } } }).panel('a');
      expect(offers.map(({ label }) => label)).toContain('Mine');
    }
  });

  test.each(patterns.filter(({ id }) => id !== 'substitution'))('$label can be used as it comes', ({ id, fields }) => {
    const table = duel(game, { techniques: { art: fields } });
    const harms = id === 'blast' || id === 'illusion';
    table.do(FIGHT);
    table.do({ ...game.use('a', 'art'), targets: harms ? ['b'] : undefined });
    expect(table.get('a')[game.pool]).toBeLessThan(10);
    expect(table.panel('a').keptUp).toHaveLength(harms ? 0 : 1);
  });

  test('a condition is read back by name and explained, unless it is a secret', () => {
    const text = (seat: string) => read({ conditions: ['c1', 'c2'] }, seat)?.sentences.join(' ');
    expect(text(GM)).toMatch(/Snared and Moon Curse.*Snared: Its bearer cannot move\..*-7/);
    expect(text('ann')).toContain('Snared');
    expect(text('ann')).not.toMatch(/Moon|-7/);
  });

  test('what makes no sense is read back as a fault of its field', () => {
    expect(read({ zone: { size: 5 } })).toMatchObject({ sentences: [], faults: [{ path: ['zone', 'damage'] }] });
  });
});
