// Tries a generated mission from outside, as its file: for the tests and the benchmark.
import { type Cell, findPath } from '../../../board/index.ts';
import { checkFile } from '../../../content/check.ts';
import { SourceDocument } from '../../../content/files/document.ts';
import { yamlOf } from '../../../content/files/yaml.ts';
import { type Mission, readMission } from '../../../content/mission/mission.ts';
import { openingOf, readingFor } from '../../../content/mission/shipped.ts';
import { trialTable } from '../../../content/pack/setup.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { exitsIn } from '../../../engine/map/exits.ts';
import { boardOf } from '../../../engine/map/layout.ts';
import type { MemoryTable } from '../../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../../engine/ruleset/ruleset.ts';
import { PARTY } from '../../../engine/state/kinds.ts';
import { stage } from '../../../simulate/arena.ts';
import { difficultyOf, intervalOf, type Report, reportOf } from '../../../simulate/report.ts';
import { setupSchema } from '../../../simulate/setup.ts';
import { SimulatedFight } from '../../../simulate/simulated-fight.ts';
import { addTally, emptyTally, tallyFights } from '../../../simulate/tally.ts';
import type { Spot } from '../../places/place.ts';
import { SITE } from '../draft.ts';

/** Throws as `check-pack` would. */
export function checked(written: Fields): Mission {
  const document = new SourceDocument({ name: 'generated.yaml', bytes: new TextEncoder().encode(yamlOf(written)) });
  checkFile(document);
  return readMission(document, readingFor());
}

function tableFor(ruleset: Ruleset, mission: Mission): MemoryTable {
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
  const canWalk = (from: Spot, to: Spot): boolean =>
    from.scene === to.scene && Boolean(findPath(boardOf(records, to.scene), from.at, to.at, { diagonals: 'one' }));
  const landings: Spot[] = [{ scene: SITE, at: records.get('scene', SITE)?.entrance as Cell }];
  for (const from of landings) {
    for (const { at, to } of exitsIn(records, from.scene))
      if (!landings.some((one) => canWalk(one, to)) && canWalk(from, { ...from, at })) landings.push(to);
  }
  const triggers = [...records.all('trigger')];
  const settled = triggers.flatMap(([, { then }]) =>
    then.flatMap((one) => (one.type === 'settle' && one.outcome !== 'failed' ? one.note : [])),
  );
  return [
    ...[...records.all('note')].flatMap(([id, { kind }]) => (kind === 'objective' && !settled.includes(id) ? id : [])),
    ...triggers.flatMap(([id, { when, scene = SITE }]) => {
      const at = when.type === 'chooses' && (when.place as Cell | undefined);
      return at && !landings.some((from) => canWalk(from, { scene, at })) ? id : [];
    }),
  ];
}

const FIGHTS_A_LOOK = 20;
/** Widens a 95% interval to three standard errors. */
const CAUTION = (1.96 / 3) ** 2;

/** Whether playing on to `most` fights could change the label only by a fluke of three standard errors. */
function isForegone({ fights, chances, characters }: Report, most: number): boolean {
  const weight = (CAUTION * fights * most) / (most - fights);
  const party = characters.filter(({ side }) => side === PARTY);
  const wins = intervalOf(weight * (chances[PARTY]?.chance ?? 0), weight);
  const down = intervalOf((weight * party.reduce((sum, one) => sum + one.down, 0)) / party.length, weight);
  return difficultyOf(wins.low, down.high) === difficultyOf(wins.high, down.low);
}

/** As `makimono simulate` would play the showdown, with dice that the generator has not seen, until its label is sure. */
export function simulated(ruleset: Ruleset, mission: Mission, most: number): Report {
  const { records } = tableFor(ruleset, mission).table;
  const arena = stage(ruleset, records.stored(), setupSchema.parse({ scene: 'showdown' }));
  const bout = new SimulatedFight(ruleset, arena);
  const tally = emptyTally(bout.fighters.length);
  for (;;) {
    addTally(tally, tallyFights(bout, 'afresh', tally.fights, Math.min(most, tally.fights + FIGHTS_A_LOOK)));
    const report = reportOf(arena, tally, { seed: 'afresh', policy: { name: '', summary: '' }, sample: [] });
    if (tally.fights === most || isForegone(report, most)) return report;
  }
}
