import { describe, expect, test } from 'vitest';
import { MORE } from '../../../engine/ruleset/offer-parts.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';
import { CASTS } from '../../testing/casts.ts';

describe.each(rulesets)('$name', (ruleset) => {
  function seated() {
    const { sheet, entries } = CASTS[ruleset.id];
    const characters = { aki: { ...sheet, at: [1, 1] }, guard: { side: 'foes', at: [2, 1] } };
    const table = new Scripted(ruleset, { characters });
    table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries });
    return { table, seat: table.player('Mio', 'aki') };
  }

  test("a player's offers fit a phone's row of tabs, the fight first", () => {
    const { table, seat } = seated();
    const groups = () => [
      ...new Set(
        table
          .panel('aki', seat)
          .offers.flatMap(({ primary, on, group }) => (primary || on || group === MORE ? [] : [group])),
      ),
    ];
    expect(groups().length).toBeLessThanOrEqual(4);
    table.do({ type: 'start-combat', order: ['aki', 'guard'] });
    expect(groups().length).toBeLessThanOrEqual(4);
    expect(groups()[0]).toBe('Fight');
  });

  test('each offer has an id of its own, and the stats link only to those', () => {
    const { offers, stats } = seated().table.panel('aki');
    const ids = offers.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const links = stats.flatMap((group) => group.stats.flatMap(({ offer }) => offer ?? []));
    expect(ids).toEqual(expect.arrayContaining(links));
  });

  test('the offers that are attacks say so, and checks do not', () => {
    const { offers } = seated().table.panel('aki');
    const blows = offers.filter(({ verb }) => ['attack', 'strike', 'throw'].includes(verb));
    expect(blows.length).toBeGreaterThan(0);
    expect(blows.filter(({ attack }) => !attack)).toEqual([]);
    expect(offers.filter(({ attack, callable }) => attack && callable)).toEqual([]);
  });

  test('every preset of the form makes a valid sheet', () => {
    const presets = ruleset.form.flatMap((section) => section.presets ?? []);
    expect(presets.filter(({ sheet }) => !ruleset.sheet.safeParse(sheet).success)).toEqual([]);
  });

  test('each house rule is edited under its own name, and cites a rule of the game', () => {
    for (const [name, { field, rule }] of Object.entries(ruleset.houseRules)) {
      expect(field.path).toBe(name);
      expect(ruleset.rules).toHaveProperty(rule);
    }
  });
});
