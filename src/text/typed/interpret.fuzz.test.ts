import { describe, expect, it } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { noting, trials } from '../../engine/testing/chance.ts';
import { garble } from '../../engine/testing/mutation.ts';
import { rulesets } from '../../rulesets/index.ts';
import { RandomTable } from '../../rulesets/testing/random-table.ts';
import { drawSetting, hostFor, SEATS } from '../../rulesets/testing/setting.ts';
import { completionsOf } from './completion.ts';
import { address, interpret, meaningOf } from './interpret.ts';

// No 5, 6, 7 or 8: garbled into a run and quoted back, it would look like a secret number.
const WORDS = 'at to as with and guard champion lord lurker aki me north 2 10 -3 +2 3,2 99999999999 1d4 dc "a b"'.split(
  ' ',
);

describe.each(rulesets)('typed lines in $name', (ruleset) => {
  it('are always answered, give no secret away, and make commands that the table can judge', () => {
    const seen = new Set();
    trials(3, (chance) => {
      const game = new RandomTable(hostFor(ruleset, drawSetting(chance, ruleset), chance));
      const { table } = game.host;
      for (const seat of SEATS) {
        const client = game.seats[seat];
        const { vocabulary } = finish(address(table, client.view, '', 'aki'));
        const { options } = client.receive(meaningOf('/help', vocabulary));
        for (let line = 0; line < 15; line++) {
          const words = Array.from({ length: chance.between(0, 3) }, () => chance.pick(WORDS));
          const plain = `${chance.pick(options)?.text ?? '/'}${words.join(' ')}`;
          const text = chance.oneIn(3) ? garble(chance, plain, WORDS) : plain;
          noting(
            () => `${seat} types ${JSON.stringify(text)}`,
            () => {
              client.receive(completionsOf(text, vocabulary));
              // Working out who is meant costs a whole panel, so most lines skip it.
              const meaning = client.receive(
                line % 15 ? meaningOf(text, vocabulary) : finish(interpret(table, client.view, text)),
              );
              seen.add(meaning.kind);
              const { command } = meaning;
              if (command && game.send(`${seat}-${line}`, { seat, command }).ok) seen.add('accepted');
            },
          );
        }
      }
    });
    expect([...seen]).toEqual(expect.arrayContaining(['command', 'question', 'error', 'accepted']));
  });
});
