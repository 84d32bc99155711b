import { expect, test } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { SourceDocument } from '../files/document.ts';
import { file } from '../testing/sources.ts';
import { missionText } from '../testing/texts.ts';
import { missionCommands, readMission } from './mission.ts';

const ruleset = rulesetFor('tools-and-skills');
const map = { width: 9, height: 9 };

function reopened(table: Scripted): Scripted {
  const saved = new SourceDocument(file('a.yaml', missionText(table.table.situation(), [])));
  const next = new Scripted(ruleset);
  for (const command of missionCommands(readMission(saved, { games: [ruleset], base: () => [] }))) next.do(command);
  return next;
}

test("a summons' trap is left out with it, so that the file opens", () => {
  const jutsu = { dog: { cp: 0, summon: { sheet: { hp: 5 } } } };
  const table = new Scripted(ruleset, { map, characters: { aki: { at: [0, 0], jutsu } } });
  table.do({ type: 'jutsu', actor: 'aki', jutsu: 'dog' });
  for (const owner of Object.keys(table.view().characters))
    table.do({ type: 'put-trap', owner, name: 'Snare', at: [4, 4], data: { tool: 'kunai' } });
  expect([...reopened(table).table.records.all('trap').values()].map(({ owner }) => owner)).toEqual(['aki']);
});
