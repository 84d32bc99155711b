import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { brawl } from '../../engine/testing/brawl.ts';
import { scratchFolder } from '../../store/testing/locations.ts';
import { faultsFrom, file, placesOf } from '../testing/sources.ts';
import { playStep, tableFor } from './play.ts';
import { readScript } from './script.ts';

const options = { games: [brawl] };
const read = (text) => readScript(file('a.yaml', `ruleset: brawl\n${text}`), options);

function play(text) {
  const script = read(text);
  const table = tableFor(script, options);
  return script.steps.map((step) => playStep(table, step));
}

it('reports the table after each step, and goes on after a malformed one', () => {
  const steps = play(`characters: { a: { hp: 9 }, b: }
steps: [{ type: damage, target: a, amount: 4 }, 7, { type: start-combat, order: [b, a] }]`);
  expect(steps).toMatchObject([
    { ok: true, characters: { a: { hp: 5, conditions: [] } }, objects: {} },
    { ok: false, error: { code: 'invalid' }, characters: { a: { hp: 5 } } },
    { ok: true, round: 1, turn: 'b' },
  ]);
});

it('adds characters in the order written', () => {
  const table = tableFor(read('characters: { z: {}, 2: {}, "1": {} }'), options);
  const everyone = table.table.situation().everyone();
  expect(everyone.map(({ id }) => id)).toEqual(['z', '2', '1']);
});

it('rolls the same dice from the same seed', () => {
  const total = (seed) => play(`seed: ${seed}\nsteps: [{ type: roll, expression: 1d1000000 }]`)[0].total;
  expect(total(4)).toBe(total(4));
  expect(total(4)).not.toBe(total(5));
});

it('names the line and field of every fault in the set-up', () => {
  const text = 'houseRules: { luck: 1 }\nmap: { width: 0, height: 3 }\ncharacters:\n  a:\n    name: A\n    hp: many';
  expect(placesOf(() => read(text))).toEqual(['2 houseRules.luck', '3 map.width', '7 characters.a.hp']);
  expect(placesOf(() => read('characters:\n  a: {}\n  a: {}'))).toEqual(['4']);
  expect(placesOf(() => read('packs:\n- starter\n- lost.yaml'))).toEqual(['4 packs.1']);
  expect(placesOf(() => read('mission: lost.yaml'))).toEqual(['2 mission']);
  expect(placesOf(() => read('step: []'))).toEqual(['2 step']);
  expect(placesOf(() => read('steps: [\n}'))).toEqual(['3']);
});

it('refuses a file that is too deep or too dense before parsing it', () => {
  expect(faultsFrom(() => read(`steps: ${'['.repeat(100_000)}`))[0].message).toContain('24 levels');
  expect(faultsFrom(() => read(`steps: [${'1,'.repeat(500_000)}`))[0].message).toContain('words and marks');
});

it('says so when a file is indented with tabs', () => {
  expect(faultsFrom(() => read('steps:\n- type: say\n\ttext: hi'))[0].message).toContain('has tabs');
});

it('refuses aliases that unpack without end', () => {
  const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  expect(faultsFrom(() => read(`a0: &a0 [1]\n${levels.join('\n')}`))[0].message).toMatch(/alias/);
  expect(faultsFrom(() => read('steps: &loop [*loop]'))[0].message).toMatch(/alias/);
});

it('keeps the entries of every file that it names, though none has a name of its own', () => {
  const folder = scratchFolder();
  const write = (name, kind, more = '') =>
    writeFileSync(
      join(folder, `${name}.yaml`),
      `kind: ${kind}\nruleset: naruto-wars\nentries: { weapons: { ${name}: {} } }\n${more}`,
    );
  write('rake', 'pack');
  write('flail', 'pack');
  write('hoe', 'mission', 'scenes: { farm: {} }');
  const text = 'ruleset: naruto-wars\npacks: [rake.yaml, flail.yaml]\nmission: hoe.yaml';
  const { table } = tableFor(readScript(file(join(folder, 'script.yaml'), text)));
  expect(table.situation().entries('weapons')).toMatchObject({ rake: {}, flail: {}, hoe: {} });
});
