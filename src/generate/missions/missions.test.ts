import { describe, expect, test } from 'vitest';
import { checkFile } from '../../content/check.ts';
import { SourceDocument } from '../../content/files/document.ts';
import { yamlOf } from '../../content/files/yaml.ts';
import { sequelCommand } from '../../content/mission/sequel.ts';
import { readingFor, shippedParts, startersOf } from '../../content/mission/shipped.ts';
import { libraryOf } from '../../content/pack/library.ts';
import { partFaults } from '../../content/pack/mission-part-faults.ts';
import { missionKind } from '../../content/pack/mission-parts.ts';
import { packCommand, readPack } from '../../content/pack/pack.ts';
import { trialTable } from '../../content/pack/setup.ts';
import { packText } from '../../content/testing/texts.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import { compendiumOf } from '../../engine/view/compendium.ts';
import { rulesetFor, rulesets } from '../../rulesets/index.ts';
import { playMission } from '../../simulate/testing/party/play-mission.ts';
import { companyAt } from './company.ts';
import { generateMission } from './generate-mission.ts';
import { readGenerated } from './read-generated.ts';
import { Stock } from './stock.ts';
import { checked, outOfReach } from './testing/judge.ts';

/** Enough to choose enemies. How well they fit is tried in e2e/program/generate.test.ts. */
const budget = { fights: 0, commands: 0 };
const game = rulesetFor('naruto-wars');

const packOf = (missionParts: Fields): SourceDocument => {
  const text = yamlOf({ kind: 'pack', ruleset: game.id, id: 'ours', name: 'Ours', missionParts });
  return new SourceDocument({ name: 'ours.yaml', bytes: new TextEncoder().encode(text) });
};

describe.each(rulesets)('the parts for $name', (ruleset) => {
  test('are sound', () => {
    const library = libraryOf(startersOf(ruleset));
    const faults = Object.entries(shippedParts(ruleset)).flatMap(([id, part]) =>
      partFaults(ruleset, library, part).map((fault) => ({ id, ...fault })),
    );
    expect(faults).toEqual([]);
  });

  test('give ten seeds in a row ten of each, and no kind twice running', () => {
    const stocks = Array.from({ length: 10 }, (_, index) => new Stock(ruleset, [], 1000 + index));
    for (const part of ['job', 'client', 'opponent'] as const)
      expect(new Set(stocks.map((stock) => stock.deal(part).name)).size).toBe(10);
    const kinds = stocks.map((stock) => stock.deal('job').kind);
    expect(kinds.filter((kind, index) => kind === kinds[index - 1])).toEqual([]);
  });
});

test.each(missionKind.options)('a mission to %s is sound, with its slots filled and its work in reach', (kind) => {
  const seed = missionKind.options.indexOf(kind);
  const ruleset = rulesets[seed % rulesets.length] ?? game;
  const { written, briefing } = generateMission(ruleset, { seed, kind, difficulty: 'trivial' }, { budget });
  expect(outOfReach(ruleset, checked(written))).toEqual([]);
  expect(JSON.stringify(written)).not.toMatch(/\{\w+\}|undefined/);
  expect(briefing).toMatchObject({ kind, objectives: { length: 3 } });
});

test('a party fetches a prisoner from a tower, with a hint on every floor', () => {
  const ruleset = rulesetFor('tools-and-skills');
  const jobs = Object.entries(shippedParts(ruleset)).filter(([, { kind }]) => kind === 'rescue');
  const missionParts = Object.fromEntries(jobs.map(([id, job]) => [id, { ...job, places: ['tower'] }]));
  const packs = startersOf(ruleset).map((pack) => ({ ...pack, missionParts }));
  const company = { party: {}, houseRules: {}, packs };
  const { written } = generateMission(ruleset, { seed: 2, kind: 'rescue', difficulty: 'trivial' }, { company, budget });
  expect(written.triggers).toMatchObject({
    freed: { scene: 'site-cellar' },
    'freed-from-site-top': { hint: expect.stringContaining('Make for the cellar.') },
  });
  const mission = checked(written);
  expect(outOfReach(ruleset, mission)).toEqual([]);
  expect(playMission(ruleset, mission, { seed: 1 }).outcome).toBe('won');
});

test.each([
  ['has climbed into a shrine is not walked out again by ground that it has seen', 'tools-and-skills', 12, 'fair'],
  ['is walled into a cell by bodies changes places with them', 'naruto-wars', 105, 'deadly'],
  ['finds its ward at the foot of a cliff climbs it elsewhere', 'tools-and-skills', 153, 'deadly'],
])('a party that %s', (_, id, seed, difficulty) => {
  const ruleset = rulesetFor(id);
  const { written } = generateMission(ruleset, { seed, difficulty });
  expect(playMission(ruleset, checked(written), { seed }).outcome).not.toBe('stuck');
});

test('a faulty part is named, with its field', () => {
  const job = { ...shippedParts(game)['job-seal'], plea: 'Stop {villain}.' };
  const check = (): string => checkFile(packOf({ job, thug: { part: 'troop', enemy: 'nobody', roles: ['guard'] } }));
  expect(check).toThrow(/missionParts\.job\.plea: can fill in only \{client\}/);
  expect(check).toThrow(/missionParts\.thug\.enemy: There is no enemy "nobody"/);
});

test("an old table's own parts are used and kept secret, and the mission brings what the table lacks", () => {
  const table = trialTable(game);
  const seat = table.sit('Ann');
  const starter = startersOf(game)[0] as ReturnType<typeof readPack>;
  const jobs = Object.entries(shippedParts(game)).filter(([, { kind }]) => kind === 'hunt');
  const parts = Object.fromEntries(jobs.map(([id, job]) => [id, { ...job, name: 'The Goose Chase' }]));
  const { gear: _, ...entries } = starter.entries;
  table.setUp(packCommand({ ...starter, entries, enemies: {} }));
  table.setUp(packCommand(readPack(packOf(parts), readingFor())));
  table.setUp({ type: 'add-character', character: 'daigo', sheet: starter.characters.daigo });
  const { records } = table.table;
  expect(packText(game, 'ours', records.get('pack', 'ours') as Pack)).toContain('Goose');
  expect(JSON.stringify([table.view(seat), compendiumOf(table.table, seat), table.log(seat)])).not.toContain('Goose');

  const company = companyAt(table.table.situation());
  const { written, briefing } = generateMission(game, { seed: 1, kind: 'hunt' }, { company, budget });
  expect(briefing.name).toBe('The Goose Chase');
  const mission = readGenerated(game, written, company.packs);
  expect(table.send(sequelCommand(table.table.situation(), mission))).toMatchObject({ ok: true });
  expect(table.send({ type: 'give-reward', note: 'advance', targets: ['daigo'] })).toMatchObject({ ok: true });
});

test('a stronger party meets stronger enemies', () => {
  const { daigo = {} } = startersOf(game)[0]?.characters ?? {};
  const healthAgainst = (sheet: Fields): number => {
    const company = { party: { one: sheet, two: sheet }, houseRules: {}, packs: startersOf(game) };
    const { written } = generateMission(game, { seed: 3, kind: 'steal' }, { company, budget });
    const { cast } = (written.scenes as { showdown: { cast: Record<string, { hp: number }> } }).showdown;
    return Object.values(cast).reduce((sum, { hp }) => sum + hp, 0);
  };
  expect(healthAgainst({ ...daigo, level: 13, hp: 110 })).toBeGreaterThan(2 * healthAgainst(daigo));
});

describe("a table's own enemies", () => {
  const generated = (changes: Fields): Fields => {
    const packs = startersOf(game).map((pack) => ({
      ...pack,
      enemies: Object.fromEntries(Object.entries(pack.enemies).map(([id, one]) => [id, { ...one, ...changes }])),
    }));
    return generateMission(game, { seed: 3, kind: 'steal' }, { company: { party: {}, houseRules: {}, packs }, budget })
      .written;
  };

  test('that give no hit points count as having those that a table would give them', () => {
    expect(generated({ hp: undefined })).toEqual(generated({ hp: game.defaultHp }));
  });

  test('are refused in words if none is small enough to be a guard', () => {
    const message = 'No troop among the mission parts can be a guard: a guard must be of size 1.';
    expect(() => generated({ size: 2 })).toThrow(expect.objectContaining({ reason: { code: 'invalid', message } }));
  });
});
