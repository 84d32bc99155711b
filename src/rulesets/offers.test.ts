import { expect, test } from 'vitest';
import { Scripted } from '../engine/testing/scripted.ts';
import { rulesets } from './index.ts';
import { CASTS } from './testing/casts.ts';

test.each(rulesets)("$name: a player's offers fit a phone's row of tabs, the fight first", (ruleset) => {
  const { sheet, entries } = CASTS[ruleset.id];
  const characters = { aki: { ...sheet, at: [1, 1] }, guard: { side: 'foes', at: [2, 1] } };
  const table = new Scripted(ruleset, { characters });
  table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries });
  const seat = table.player('Mio', 'aki');
  const groups = () => [
    ...new Set(table.panel('aki', seat).offers.flatMap(({ primary, group }) => (primary ? [] : [group]))),
  ];
  expect(groups().length).toBeLessThanOrEqual(4);
  table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  expect(groups().length).toBeLessThanOrEqual(4);
  expect(groups()[0]).toBe('Fight');
});
