import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sourceAt } from '../../content/files/disk.ts';
import { playStep, tableFor } from '../../content/script/play.ts';
import { readScript } from '../../content/script/script.ts';

const SCRIPT = fileURLToPath(new URL('../../../content/naruto-wars/scripts/borrowed-names.yaml', import.meta.url));

function played() {
  const script = readScript(sourceAt(SCRIPT));
  const table = tableFor(script);
  const seat = table.sit('Player');
  table.setUp({ type: 'assign', target: 'fumie', seat });
  const steps = script.steps.map((step) => ({ step, ...playStep(table, step) }));
  const logOf = (reader) => table.log(reader).map(({ text }) => text);
  return { table, steps, gmLog: logOf('gm').join('\n'), playerLog: logOf(seat).join('\n') };
}

const { table, steps, gmLog, playerLog } = played();

test('Borrowed Names plays to its end, with every objective done and every page revealed', () => {
  expect(steps.filter(({ ok }) => !ok)).toEqual([]);
  const notes = Object.values(table.view().notes);
  expect(notes.filter(({ kind }) => kind === 'objective').map(({ outcome }) => outcome)).toEqual(Array(6).fill('done'));
  expect(notes.filter(({ kind, revealed }) => kind !== 'counter' && !revealed)).toEqual([]);
  expect(table.view().story.ending?.outcome).toBe('won');
});

test('infamy shuts the gate, and fame wins over the actors and the renegade', () => {
  const saying = (words) => steps.find(({ step }) => step.choice?.startsWith(words));
  expect(saying('Give your true names')).toMatchObject({ total: 14, success: false });
  expect(saying('Whoever hired you')).toMatchObject({ total: 18, success: true });
  expect(saying('Read the last line')).toMatchObject({ total: 16, success: true });
});

test('players are told neither the target numbers nor the reputation checks', () => {
  for (const secret of ['= 18 against 17', 'Reputation check', 'recognises']) {
    expect(gmLog).toContain(secret);
    expect(playerLog).not.toContain(secret);
  }
  expect(playerLog).toContain('+4 Fame = 18');
});

test('the wall by the pine is a way in that wakes nobody', () => {
  const fresh = tableFor(readScript(sourceAt(SCRIPT)));
  for (const step of [
    { type: 'move', actor: 'sayo', to: [11, 1] },
    { type: 'climb', actor: 'sayo', to: [12, 1], dice: { d20: [15] } },
    { type: 'move', actor: 'sayo', to: [17, 2] },
    { type: 'pass-round' },
    // The roundsman goes back west, and faces the gate.
    { type: 'pass-round' },
    { type: 'move', actor: 'sayo', to: [21, 6] },
  ])
    expect(playStep(fresh, step).error, JSON.stringify(step)).toBeUndefined();
  expect(fresh.view()).toMatchObject({ table: { scene: 'playhouse' }, notes: { 'get-in': { outcome: 'done' } } });
  expect(fresh.view().notes.tide.count ?? 0).toBe(0);
});

test('the rewards bring level 4, with what each class gains there', () => {
  const { daigo, sayo, renzo, fumie } = steps.at(-1).characters;
  expect(daigo).toMatchObject({ level: 4, maxHp: 36, baseAttack: 4, actionPoints: 12, reputation: 3 });
  expect(daigo.features).toHaveProperty('second-wind');
  expect(sayo.features).toHaveProperty('sidestep');
  expect(renzo).toMatchObject({ maxChakra: 16, jutsu: { 'white-thread': {} }, gear: { 'paint-box': {} } });
  // Hers waits for her player's choices.
  expect(fumie).toMatchObject({ level: 3, ryo: 90 });
  expect(played().table.view().characters.fumie.levelsDue).toBe(1);
});
