import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { ContentError } from '../../content/files/fault.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Chance, noting, replay, trialSeeds } from '../../engine/testing/chance.ts';
import { garble, mutate } from '../../engine/testing/mutation.ts';
import { panelOf } from '../../engine/testing/previews.ts';
import { rulesets } from '../../rulesets/index.ts';
import { orRefusal } from '../../rulesets/testing/host.ts';
import { RandomTable } from '../../rulesets/testing/random-table.ts';
import { hostFor } from '../../rulesets/testing/setting.ts';
import { FORMAT, VERSION } from './format.ts';
import { readTableFile } from './read.ts';

const bounds = { tableBytes: 2 ** 24, recordsBytes: 2 ** 24, pictures: 10, seats: 10 };
const read = (text) => readTableFile(Readable.from([gzipSync(text, { level: 1 })]), rulesets, bounds);
const textOf = (lines) => lines.map((line) => JSON.stringify(line)).join('\n');

function playedLines(ruleset, version) {
  const chance = new Chance(1);
  const game = new RandomTable(hostFor(ruleset, { mapped: true, fog: true, houseRules: [] }, chance));
  for (let step = 0; step < 10; step++) game.send(`c${step}`, game.draw(chance, ['aki', 'guard']));
  const { stored, table } = game.host;
  const header = { format: FORMAT, version, makimono: '0.1.0', ruleset: ruleset.id, name: 'Played' };
  const records = version === 1 ? [] : [...table.records.stored()].map((record) => ({ record }));
  return [
    { ...header, pictures: 0, records: records.length, commits: stored.length },
    ...records,
    ...stored.map(({ changes, ...commit }) => ({ commit, changes })),
  ];
}

describe.each(rulesets)('table files of $name', (ruleset) => {
  it.each([1, VERSION])(
    'of version %i: one is imported, and a damaged one is refused or can be played',
    async (version) => {
      const lines = playedLines(ruleset, version);
      expect((await read(textOf(lines))).table.seq).toBe(lines[0].commits);
      let refused = 0;
      for (const seed of trialSeeds(10)) {
        const chance = new Chance(seed);
        const text = chance.oneIn(4) ? garble(chance, textOf(lines)) : textOf([mutate(chance, lines)].flat());
        const result = await read(text).catch((error) => error);
        if (result instanceof ContentError) refused++;
        else
          noting(
            () => replay(seed),
            () => {
              if (result instanceof Error) throw result;
              for (const { id } of result.table.situation().everyone().slice(0, 2))
                orRefusal(() => panelOf(result.table, GM, id));
            },
          );
      }
      expect(refused).toBeGreaterThan(0);
    },
  );
});
