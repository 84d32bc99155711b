import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sourceAt } from '../../content/files/disk.ts';
import { startersOf } from '../../content/mission/shipped.ts';
import { playStep, tableFor } from '../../content/script/play.ts';
import { readScript } from '../../content/script/script.ts';
import { eighteenRules } from './index.ts';
import { RANKS, SCHOOLS } from './sheet.ts';

const SCRIPT = new URL('../../../content/eighteen-rules/scripts/nine-nights-of-snow.yaml', import.meta.url);

const script = readScript(sourceAt(fileURLToPath(SCRIPT)));
const table = tableFor(script);
const steps = script.steps.map((step) => ({ step, ...playStep(table, step) }));
const log = table.log('gm').map(({ text }) => text);
const first = (technique) => steps.find(({ step }) => step.technique === technique);

test('the starter pack has every school, a Kekkei Genkai and wares for each rank', () => {
  const [{ entries }] = startersOf(eighteenRules);
  const techniques = Object.values(entries.techniques);
  expect(new Set(techniques.map(({ school = 'ninjutsu' }) => school))).toEqual(new Set(SCHOOLS));
  expect(techniques.filter(({ kekkeiGenkai }) => kekkeiGenkai).map(({ rank }) => rank)).toEqual(['genin', 'chunin']);
  expect(new Set(Object.values(entries.items).map(({ rank }) => rank))).toEqual(new Set(RANKS));
});

test('Nine Nights of Snow plays to its end, with every objective done and every page revealed', () => {
  expect(steps.filter(({ ok }) => !ok)).toEqual([]);
  const notes = Object.values(table.view().notes);
  expect(notes.filter(({ kind }) => kind === 'objective').map(({ outcome }) => outcome)).toEqual(Array(5).fill('done'));
  expect(notes.filter(({ revealed }) => !revealed)).toEqual([]);
  expect(table.view().story.ending?.outcome).toBe('won');
});

test('in the gallery one cone moves three bodies, and the foreman loses his clash', () => {
  expect(first('threshing-wind').characters).toMatchObject({
    'second-hauler': { at: [14, 5], hp: 0 },
    'third-hauler': { at: [15, 5], hp: 5 },
    foreman: { at: [16, 5], hp: 17 },
  });
  expect(first('millrace')).toMatchObject({ success: false, characters: { nobue: { hp: 20 }, foreman: { hp: 8 } } });
});

test('a hauler rings the bell on four turns, and two points of Inspiration give the fifth stroke', () => {
  expect(log.filter((text) => text.includes('Hauler 1 slams into something solid'))).toHaveLength(4);
  const charge = steps.find(({ step }) => step.choice === 'Shoulder first.');
  expect(charge).toMatchObject({ total: 9, success: true });
  expect(charge.characters).toMatchObject({ chiseller: { at: [9, 7] }, isuzu: { inspiration: 0 } });
});

test('the goat ledge passes the crew, and the ladder leads up to Toki', () => {
  const fresh = tableFor(script);
  fresh.setUp({ type: 'assign', target: 'isuzu', seat: fresh.sit('Player') });
  const quiet = { dice: { d20: [20, ...Array(10).fill(1)] } };
  const clumsy = { dice: { d20: Array(10).fill(1) } };
  for (const step of [
    { type: 'enter-scene', scene: 'gallery' },
    { type: 'move', actor: 'isuzu', to: [5, 9] },
    { type: 'sneak', actor: 'isuzu', ...quiet },
    { type: 'move', actor: 'isuzu', to: [8, 11], ...quiet },
    { type: 'climb', actor: 'isuzu', to: [9, 11], ...quiet },
    // From here on, any roll would give her away.
    { type: 'pass-round' },
    { type: 'move', actor: 'isuzu', to: [14, 11], ...clumsy },
    { type: 'pass-round' },
    { type: 'move', actor: 'isuzu', to: [20, 8], ...clumsy },
    { type: 'deed', actor: 'isuzu', deed: 'Speak to the keeper' },
    { type: 'choose', actor: 'isuzu', choice: 'Our breath smokes in this cold. Why does yours not?' },
    { type: 'close-talk' },
    { type: 'move', actor: 'isuzu', to: [13, 6] },
    { type: 'take-exit', actor: 'isuzu' },
    { type: 'choose', actor: 'isuzu', choice: 'There is no time for this. How is the bell rung?' },
    { type: 'deed', actor: 'isuzu', deed: 'Climb to the bell' },
  ])
    expect(playStep(fresh, step).error, JSON.stringify(step)).toBeUndefined();
  expect(fresh.view().table.scene).toBe('terrace');
  expect(fresh.view().notes.snow.count ?? 0).toBe(0);
});

test('the promotion opens the Amber Tide', () => {
  const { nobue, tetsuji } = steps.at(-1).characters;
  expect(nobue).toMatchObject({ rank: 'chunin', level: 2, ryo: 150, maxHp: 24, techniqueDcs: { 'amber-tide': 17 } });
  expect(tetsuji.techniques).toHaveProperty('frost-heave');
  const tide = { type: 'technique', actor: 'nobue', technique: 'amber-tide', aim: [9, 15], rollRest: true };
  expect(playStep(tableFor(script), tide).error?.message).toContain('Kekkei Genkai');
  expect(playStep(table, tide).ok).toBe(true);
});
