import { gzipSync } from 'node:zlib';
import { missionsOf } from '../../content/mission/shipped.ts';
import type { MemoryTable } from '../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { playMission } from '../../simulate/testing/party/play-mission.ts';
import { FORMAT, VERSION } from '../table-file/format.ts';

const MOST_TRIES = 10;

/** With its log, and without its undo history. */
function fileOf({ table, commits }: MemoryTable): Buffer {
  const records = [...table.records.stored()].filter(({ kind }) => kind !== 'history');
  const { id: ruleset, name } = table.ruleset;
  const counts = { pictures: 0, records: records.length, commits: commits.length };
  const lines = [
    { format: FORMAT, version: VERSION, ruleset, name, ...counts },
    ...records.map((record) => ({ record })),
    ...commits.map(({ changes: _, ...commit }) => ({ commit, changes: null })),
  ];
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

/** The file of a table with no GM, at which the automatic party has played the game's mission and won. */
export function wonTable(ruleset: Ruleset): Buffer {
  for (const mission of missionsOf(ruleset)) {
    for (let seed = 1; seed <= MOST_TRIES; seed++) {
      const { outcome, table } = playMission(ruleset, mission, { seed });
      if (outcome === 'won') return fileOf(table);
    }
  }
  throw new Error(`The party won no mission of ${ruleset.name}.`);
}
