import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Chance, noting, replay, trialSeeds, trials } from '../../engine/testing/chance.ts';
import { garble, mutate } from '../../engine/testing/mutation.ts';
import { rulesets } from '../../rulesets/index.ts';
import { CASTS } from '../../rulesets/testing/casts.ts';
import { hostFor } from '../../rulesets/testing/setting.ts';
import { SourceDocument } from '../files/document.ts';
import { ContentError } from '../files/fault.ts';
import { yamlOf } from '../files/yaml.ts';
import { readPicture } from '../media/picture.ts';
import { readUvtt } from '../media/uvtt.ts';
import { missionArchive, openMissionFile } from '../mission/archive.ts';
import { readMission } from '../mission/mission.ts';
import { libraryOf } from '../pack/library.ts';
import { packCommand, readPack } from '../pack/pack.ts';
import { trialTable } from '../pack/setup.ts';
import { readRoster } from '../roster/read.ts';
import { ROSTER_FORMATS, rosterFor, rosterText } from '../roster/write.ts';
import { playStep, tableFor } from '../script/play.ts';
import { readScript } from '../script/script.ts';
import { JPEG, PNG, WEBP } from '../testing/pictures.ts';
import { missionText, packText } from '../testing/texts.ts';

const YAML_PIECES = [
  '&a ',
  '*a',
  '<<: ',
  '!!binary ',
  '!!set ',
  '? ',
  '---\n',
  '- ',
  ': ',
  '~',
  '.inf',
  '.nan',
  '0x1F',
];

function flipBytes(chance, sound) {
  const bytes = Buffer.from(chance.oneIn(4) ? sound.subarray(0, chance.between(0, sound.length)) : sound);
  for (let flips = chance.between(1, 4); flips > 0; flips--)
    bytes[chance.between(0, bytes.length)] = chance.pick([0, 1, 127, 255]);
  return bytes;
}

/** Bytes are flipped, and text is garbled too. Data is also changed in its structure, which gets past the syntax. */
function damager(name, sound) {
  const data = /\.(yaml|json|uvtt)$/.test(name) && parse(sound);
  return (chance) => {
    if (typeof sound !== 'string' || chance.oneIn(10)) return flipBytes(chance, Buffer.from(sound));
    if (!data || chance.oneIn(3)) return Buffer.from(garble(chance, sound, YAML_PIECES));
    return Buffer.from(JSON.stringify(mutate(chance, data, ['aki', 'yard', 'later', 'gate']), null, 1));
  };
}

/** `read` must take the sound file, and of damaged ones throw nothing but a `ContentError`. */
function fuzz(count, name, sound, read) {
  read({ name, bytes: Buffer.from(sound) });
  const damage = damager(name, sound);
  let refused = 0;
  trials(
    count,
    (chance) => {
      const bytes = damage(chance);
      noting(
        () => `Reading ${name}`,
        () => {
          try {
            read({ name, bytes });
          } catch (error) {
            if (!(error instanceof ContentError)) throw error;
            expect(error.message).not.toMatch(/^$|\[object Object\]|Cannot read properties/);
            refused++;
          }
        },
      );
    },
    () => refused === 0,
  );
  expect(refused).toBeGreaterThan(0);
}

/** Likewise, for a reader that answers later. */
async function fuzzAsync(count, name, sound, read) {
  await read({ name, bytes: Buffer.from(sound) });
  const damage = damager(name, sound);
  let refused = 0;
  for (const seed of trialSeeds(count)) {
    await read({ name, bytes: damage(new Chance(seed)) }).catch((error) => {
      expect(error, replay(seed)).toBeInstanceOf(ContentError);
      refused++;
    });
  }
  expect(refused).toBeGreaterThan(0);
}

/** What a reader accepts, a table must accept. */
function requireTaken(ruleset, commands) {
  const table = trialTable(ruleset);
  for (const command of commands) expect(table.setUp(command)).toMatchObject({ ok: true });
}

describe.each(rulesets)('damaged files of $name', (ruleset) => {
  const { sheet, entries = {} } = CASTS[ruleset.id];
  const reading = { games: [ruleset], base: () => [] };
  const host = hostFor(ruleset, { mapped: true, fog: true, houseRules: [] }, new Chance(1));
  const gone = ['ben', 'chie', 'rival', 'champion', 'lurker', 'sentry'];
  host.setUp(gone.map((target) => ({ type: 'remove-character', target })));
  const table = host.table.situation();

  it('scripts', () => {
    const script = {
      ruleset: ruleset.id,
      seed: 1,
      map: { width: 5, height: 5, walls: [[2, 0, 2, 2]] },
      characters: { aki: { ...sheet, at: [0, 0] }, guard: { side: 'foes', at: [1, 0] } },
      steps: [{ type: 'start-combat' }, { type: 'damage', target: 'guard', amount: '1d6', dice: { d6: [3] } }],
    };
    fuzz(15, 'script.yaml', yamlOf(script), (source) => {
      const read = readScript(source);
      const played = tableFor(read);
      for (const step of read.steps) playStep(played, step);
    });
  });

  it('packs', () => {
    const pack = { name: 'Kit', description: '', entries, characters: { aki: sheet }, enemies: { guard: { hp: 3 } } };
    fuzz(15, 'pack.yaml', packText(ruleset, 'kit', pack), (source) =>
      requireTaken(ruleset, [packCommand(readPack(new SourceDocument(source), reading))]),
    );
  });

  it('missions', () => {
    fuzz(8, 'mission.yaml', missionText(table), (source) => {
      const { packs, ready, setup } = readMission(new SourceDocument(source), reading);
      requireTaken(ruleset, [...packs, ...ready, ...setup]);
    });
  });

  it.each(ROSTER_FORMATS)('rosters as %s', async (format) => {
    const lookups = { ruleset, library: libraryOf([]) };
    await fuzzAsync(
      8,
      `roster.${format}`,
      rosterText(lookups, rosterFor(table, 'gm').slice(0, 2), format),
      async (source) => {
        const { characters } = await readRoster(source, lookups);
        requireTaken(
          ruleset,
          characters.map(({ id, sheet }) => ({ type: 'add-character', character: id, sheet })),
        );
      },
    );
  });
});

describe('damaged files of any game', () => {
  it('maps', () => {
    const corners = [
      { x: 1, y: 1 },
      { x: 4, y: 1 },
      { x: 4, y: 3.5 },
    ];
    const map = {
      format: 0.3,
      resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 64 },
      line_of_sight: [corners],
      objects_line_of_sight: [corners],
      portals: [{ bounds: corners.slice(1), closed: true }],
      image: PNG.toString('base64'),
    };
    fuzz(300, 'keep.uvtt', JSON.stringify(map), ({ name, bytes }) =>
      requireTaken(rulesets[0], [{ type: 'add-scene', name: 'Keep', map: readUvtt({ name, bytes }).map }]),
    );
  });

  it.each(Object.entries({ PNG, JPEG, WEBP }))('pictures: %s', async (name, sound) => {
    await fuzzAsync(300, name, sound, ({ bytes }) => readPicture(bytes, name));
  });

  it('mission archives', async () => {
    await fuzzAsync(
      300,
      'mission.zip',
      missionArchive('name: Raid', [{ id: 'map', type: 'image/png', bytes: PNG }]),
      openMissionFile,
    );
  });
});
