import { expect, test } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesets } from '../../rulesets/index.ts';
import { interpret } from './interpret.ts';

test.each(rulesets)("a sneak's actions and the GM's orders to a guard can be typed in $name", (ruleset) => {
  const table = new Scripted(ruleset, {
    map: { width: 9, height: 1, doors: [{ id: 'gate', from: [4, 0], to: [4, 1] }] },
    characters: {
      aki: { at: [3, 0] },
      gon: { side: 'foes', at: [2, 0], conditions: ['dead'] },
      sentry: { side: 'foes', at: [8, 0], facing: 'east' },
    },
  });
  const seat = table.player('Mio', 'aki');
  const typed = (text: string, by = seat, selected?: string) => {
    const meaning = finish(interpret(table.table, table.view(by), text, selected));
    expect(meaning).toMatchObject({ kind: 'command' });
    table.do(meaning.command, by);
    return meaning.command;
  };
  expect(typed('/pebble 0,0')).toEqual({ type: 'throw-pebble', actor: 'aki', at: [0, 0] });
  expect(typed('/peek')).toEqual({ type: 'peek', actor: 'aki', door: 'gate' });
  expect(typed('/drag gon')).toEqual({ type: 'drag', actor: 'aki', target: 'gon' });
  expect(typed('/let-go')).toEqual({ type: 'let-go', actor: 'aki' });
  expect(typed('/shout')).toEqual({ type: 'shout', actor: 'aki' });
  expect(typed('/guard alerted west', GM, 'sentry')).toMatchObject({ state: 'alerted', facing: 'west' });
  expect(typed('/send 5,0', GM, 'sentry')).toEqual({ type: 'direct-guard', target: 'sentry', to: [5, 0] });
});
