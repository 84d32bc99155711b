import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { sourceAt } from '../../content/files/disk.ts';
import { playStep, tableFor } from '../../content/script/play.ts';
import { readScript } from '../../content/script/script.ts';

const PATH = fileURLToPath(new URL('../../../content/ninja-vs-samurai/scripts/the-deep-measure.yaml', import.meta.url));
const script = readScript(sourceAt(PATH));

describe("The Deep Measure's script", () => {
  const table = tableFor(script);
  const reports = script.steps.map((step) => playStep(table, step));
  const { characters, objects } = reports.at(-1);

  it('is played to its end with no step refused', () => {
    expect(reports.filter(({ ok }) => !ok).map(({ error }) => error)).toEqual([]);
    const { notes, story } = table.view();
    const objectives = Object.values(notes).filter(({ kind }) => kind === 'objective');
    expect(objectives.map(({ outcome }) => outcome)).toEqual(Array(5).fill('done'));
    expect([story.ending.outcome, notes.alarm.count ?? 0]).toEqual(['won', 0]);
  });

  it('opens locks by pick and key, and leaves the measure with Suzu', () => {
    const opened = Object.keys(objects).filter((id) => objects[id].open);
    expect(opened.sort()).toEqual(['clerks-desk', 'sealed-chest', 'shed-lock', 'water-gate-lock']);
    expect(characters.suzu.items).toMatchObject({ 'rice-measure': 1, 'tally-book': 1 });
  });

  it('drops three bargemen, and nobody of the castle', () => {
    const down = Object.keys(characters).filter((id) => characters[id].conditions.includes('down'));
    expect(down.sort()).toEqual(['first-bargeman', 'fourth-bargeman', 'second-bargeman']);
  });

  it('pays the rewards', () => {
    expect(characters.suzu).toMatchObject({ hansatsu: 105, lockPicks: 9, attributes: { awareness: 5 } });
  });

  it('gives away a sneaker who treads on the singing boards', () => {
    const loft = tableFor(script);
    const steps = [
      { type: 'enter-scene', scene: 'loft' },
      { type: 'sneak', actor: 'suzu' },
      { type: 'move', actor: 'suzu', to: [3, 8] },
    ];
    for (const step of steps) expect(playStep(loft, step).ok).toBe(true);
    const { characters, combat } = loft.view();
    expect([characters.suzu.conditions, combat?.round]).toEqual([[], 1]);
  });

  it('tells a player nothing of the twist at the start', () => {
    const fresh = tableFor(script);
    const seat = fresh.sit('Player');
    expect(fresh.setUp({ type: 'assign', target: 'suzu', seat }).ok).toBe(true);
    const known = JSON.stringify([fresh.view(seat), fresh.log(seat)]);
    expect(known).toContain('Landing sentry');
    expect(known).not.toMatch(/grandson|Kota|Hungry sentry|Roof watcher/);
  });
});
