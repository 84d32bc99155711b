import { describe, expect, it } from 'vitest';
import { commandsOf } from '../../../engine/pipeline/table.ts';
import { KINDS } from '../../../engine/state/kinds.ts';
import { rulesets } from '../../index.ts';
import { sendEveryCommand } from '../../testing/every-command.ts';

/** Commands and kinds of record that a game never has. */
function exceptionsOf({ id, objects, trap }) {
  return [
    // It is only ever in a seat's own copy of the table.
    'glow',
    ...(objects ? [] : ['put-object', 'remove-object', 'object']),
    ...(trap ? [] : ['put-trap', 'remove-trap', 'trap']),
    // No other game keeps anything for the whole table.
    ...(id === 'ninja-vs-samurai' ? [] : ['shared']),
  ];
}

describe.each(rulesets)('$name', (ruleset) => {
  it('takes every command and writes every kind of record, with no crash or leak', () => {
    const games = sendEveryCommand(ruleset);
    const met = new Set(games.flatMap(({ done, written }) => [...done, ...[...written].map((kind) => `kind ${kind}`)]));
    const missed = [
      ...commandsOf(ruleset).flatMap(({ type }) => (met.has(type) ? [] : type)),
      ...Object.keys(KINDS).filter((kind) => !met.has(`kind ${kind}`)),
    ];
    expect(missed.sort(), 'what no episode in rulesets/testing reaches').toEqual(exceptionsOf(ruleset).sort());
  });
});

it('lets a game replace a shared command only with one that does the same job', () => {
  const shared = new Set(commandsOf({ actions: [] }).map(({ type }) => type));
  const replaced = rulesets.flatMap(({ actions }) =>
    actions.map(({ type }) => type).filter((type) => shared.has(type)),
  );
  expect([...new Set(replaced)].sort()).toEqual(['buy', 'climb', 'search']);
});
