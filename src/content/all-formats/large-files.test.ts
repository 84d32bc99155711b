import { expect, it } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { SourceDocument } from '../files/document.ts';
import { readMission } from '../mission/mission.ts';
import { sizeFaults } from '../mission/size.ts';
import { writeMission } from '../mission/write.ts';
import { readPack } from '../pack/pack.ts';
import { trialTable } from '../pack/setup.ts';
import { game, missionFrom, reading } from '../testing/game.ts';
import { faultsFrom, file, placesOf } from '../testing/sources.ts';
import { missionText, packText } from '../testing/texts.ts';
import { writeFile } from '../threads/write-file.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const documentOf = (text) => new SourceDocument(file('a.yaml', text));

/** As every release has written them. */
function sceneText(id, walls) {
  const rows = walls.map((wall) => `        - [${wall.join(', ')}]\n`).join('');
  return `  ${id}:\n    map:\n      width: 100\n      height: 100\n      walls:\n${rows}      doors: []\n`;
}

function tableWith(commands) {
  const table = trialTable(game);
  for (const command of commands) expect(table.setUp(command).ok).toBe(true);
  return table.table.situation();
}

it('reads 50 scenes of 1,500 walls', () => {
  const walls = times(1_500, (index) => [index / 17, -1e-7, index / 17, 99.015625]);
  const text = `scenes:\n${times(50, (index) => sceneText(`s${index}`, walls)).join('')}`;
  expect(text.length).toBeGreaterThan(4 * 2 ** 20);
  const scenes = missionFrom(text).setup.filter(({ type }) => type === 'add-scene');
  expect(scenes.map(({ map }) => map.walls.length)).toEqual(times(50, () => 1_500));
  expect(scenes[49].map.walls).toEqual(walls);
});

it('gives the right line for a fault after a long list of walls, and takes a list that was added to by hand', () => {
  const scene = sceneText(
    'yard',
    times(30, (x) => [x, 0, x, 1]),
  );
  expect(placesOf(() => missionFrom(`scenes:\n${scene}    weather: rain`))).toEqual(['40 scenes.yard.weather']);
  for (const added of ['        - [1,1,2,2]\n', '\n# more\n        - [1, 1, 2, 2]\n']) {
    const edited = scene.replace('      doors', `${added}      doors`);
    expect(missionFrom(`scenes:\n${edited}`).setup[0].map.walls).toHaveLength(31);
  }
});

it('reads back more cast, traps and entries than one list of a pack may hold', () => {
  const clubs = (pack) => Object.fromEntries(times(300, (index) => [`${pack}${index}`, { damage: '1d6' }]));
  const table = tableWith([
    ...['a', 'b'].map((pack) => ({ type: 'put-pack', pack, name: pack, entries: { clubs: clubs(pack) } })),
    ...times(501, (index) => ({ type: 'add-character', character: `c${index}`, sheet: { side: 'foes' } })),
    ...times(101, () => ({ type: 'put-trap', owner: 'c0', name: 'Pit', data: { depth: 1 } })),
  ]);
  const { packs, setup } = readMission(documentOf(missionText(table)), reading);
  const again = tableWith([...packs, ...setup]);
  expect([again.everyone().length, again.records.all('trap').size]).toEqual([501, 101]);
  expect(again.entries('clubs')).toEqual(table.entries('clubs'));
});

it('reads back a pack of 500 long entries', () => {
  const snacks = Object.fromEntries(times(500, (index) => [`s${index}`, { description: 'x'.repeat(10_000) }]));
  const pack = { name: 'Larder', description: '', characters: {}, enemies: {}, entries: { snacks } };
  expect(readPack(documentOf(packText(game, 'larder', pack)), reading)).toMatchObject(pack);
});

it('does not write what it would refuse to read', () => {
  const contents = times(17, () => 'x'.repeat(2 ** 20));
  expect(() => writeFile({ contents, pictures: [] })).toThrow(
    'too large to save as one file. The file is larger than 16 MB',
  );
  const walls = times(34_000, (index) => [index / 400, 0, 0, 1]);
  const scenes = ['a', 'b', 'c'];
  const table = tableWith(scenes.map((name) => ({ type: 'add-scene', name, map: { width: 99, height: 9, walls } })));
  const message = 'A mission holds at most 100,000 walls, doors and other drawings in all.';
  expect(sizeFaults(finish(writeMission(table, [])))).toMatchObject([{ message }]);
  const text = `scenes:\n${scenes.map((id) => sceneText(id, walls)).join('')}`;
  expect(faultsFrom(() => missionFrom(text))).toMatchObject([{ message }]);
});

it("sets a mission of more commands than a seat's batch may hold", () => {
  const { table } = trialTable(game);
  const batch = { type: 'batch', commands: times(5_001, () => ({ type: 'house-rule', name: 'reach', value: 2 })) };
  const context = { id: 'a', at: 0, dice: () => 1, setup: true };
  expect(() => table.prepare('gm', batch, context)).toThrow();
  expect(table.prepare('gm', batch, { ...context, long: true }).commit.changes).toMatchObject([{ kind: 'houseRules' }]);
});
