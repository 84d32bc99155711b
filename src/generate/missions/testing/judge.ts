// Tries a generated mission from outside, as its file: for the tests and the benchmark.
import { type Cell, findPath } from '../../../board/index.ts';
import { checkFile } from '../../../content/check.ts';
import { SourceDocument } from '../../../content/files/document.ts';
import { yamlOf } from '../../../content/files/yaml.ts';
import { type Mission, readMission } from '../../../content/mission/mission.ts';
import { openingOf, readingFor } from '../../../content/mission/shipped.ts';
import { trialTable } from '../../../content/pack/setup.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { boardOf } from '../../../engine/map/layout.ts';
import type { MemoryTable } from '../../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../../engine/ruleset/ruleset.ts';
import { stage } from '../../../simulate/arena.ts';
import { type Report, reportOf } from '../../../simulate/report.ts';
import { setupSchema } from '../../../simulate/setup.ts';
import { SimulatedFight } from '../../../simulate/simulated-fight.ts';
import { tallyFights } from '../../../simulate/tally.ts';
import { SITE } from '../draft.ts';

/** Throws as `check-pack` would. */
export function checked(written: Fields): Mission {
  const document = new SourceDocument({ name: 'generated.yaml', bytes: new TextEncoder().encode(yamlOf(written)) });
  checkFile(document);
  return readMission(document, readingFor());
}

export function tableFor(ruleset: Ruleset, mission: Mission): MemoryTable {
  const table = trialTable(ruleset);
  for (const command of openingOf(ruleset, mission)) {
    const refusal = table.tryOut(command);
    if (refusal) throw refusal;
  }
  return table;
}

/** The objectives that nothing settles as done, and the deeds that cannot be walked to once the doors are open. */
export function outOfReach(ruleset: Ruleset, mission: Mission): string[] {
  const { records } = tableFor(ruleset, mission).table;
  for (const [id] of [...records.all('door')]) records.update('door', id, { state: 'open' });
  const board = boardOf(records, SITE);
  const entrance = records.get('scene', SITE)?.entrance as Cell;
  const triggers = [...records.all('trigger')];
  const settled = triggers.flatMap(([, { then }]) =>
    then.flatMap((one) => (one.type === 'settle' && one.outcome !== 'failed' ? one.note : [])),
  );
  return [
    ...[...records.all('note')].flatMap(([id, { kind }]) => (kind === 'objective' && !settled.includes(id) ? id : [])),
    ...triggers.flatMap(([id, { when }]) =>
      when.type === 'chooses' && when.place && !findPath(board, entrance, when.place as Cell, { diagonals: 'one' })
        ? id
        : [],
    ),
  ];
}

/** As `makimono simulate` would play a scene, with dice that the generator has not seen. */
export function simulated(ruleset: Ruleset, mission: Mission, fights: number, scene = 'showdown'): Report {
  const arena = stage(ruleset, tableFor(ruleset, mission).table.records.stored(), setupSchema.parse({ scene }));
  const tally = tallyFights(new SimulatedFight(ruleset, arena), 'afresh', 0, fights);
  return reportOf(arena, tally, { seed: 'afresh', policy: { name: '', summary: '' }, sample: [] });
}
