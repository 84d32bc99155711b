import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { sourceAt } from '../../content/files/disk.ts';
import { playStep, tableFor } from '../../content/script/play.ts';
import { readScript } from '../../content/script/script.ts';

const PATH = fileURLToPath(new URL('../../../content/tools-and-skills/scripts/a-full-house.yaml', import.meta.url));
const script = readScript(sourceAt(PATH));

describe('A Full House', () => {
  const table = tableFor(script);
  const reports = script.steps.map((step) => playStep(table, step));
  const { characters } = reports.at(-1);

  it('is played to its end with no step refused', () => {
    expect(reports.filter(({ ok }) => !ok).map(({ error }) => error)).toEqual([]);
    const objectives = Object.values(table.view().notes).filter(({ kind }) => kind === 'objective');
    expect(objectives.map(({ outcome }) => outcome)).toEqual(Array(4).fill('done'));
    expect(table.view().story.ending?.outcome).toBe('won');
  });

  it("springs one of the ghost's traps on the party, and the party's three on the killers", () => {
    const sprung = JSON.stringify(table.log()).match(/A trap springs on [\w ]+: [\w ]+/g);
    expect([...new Set(sprung)].map((line) => line.replace('A trap springs on ', ''))).toEqual([
      'Gonta: Ninja wire',
      'The Ox: Explosive tag',
      'Blue tumbler: Sandbag',
      'Madam Swift: Ninja wire',
    ]);
  });

  it('drops four of the Swallows at a cost, and leaves Ranjo unhurt', () => {
    const down = Object.keys(characters).filter((id) => characters[id].conditions.includes('down'));
    expect(down.sort()).toEqual(['blue-tumbler', 'ox', 'red-tumbler', 'swift']);
    const wounds = [characters.hibari, characters.gonta].map(({ hp, maxHp }) => maxHp - hp);
    expect([...wounds, characters.ranjo.hp]).toEqual([7, 10, 16]);
  });

  it('spends both kinds of token, and pays the rewards', () => {
    expect(characters.mozu).toMatchObject({
      level: 6,
      starterTokens: 20,
      tokens: 30,
      tools: { birdlime: 1, sandbag: 0, 'smoke-bomb': 1, 'pickled-plum': 2 },
    });
  });

  it('shuts the stage door on whoever is seen in the alley, and leaves the yard', () => {
    const fresh = tableFor(script);
    for (const step of [
      { type: 'pass-round' },
      { type: 'door', door: 'alley-gate', state: 'open' },
      { type: 'move', actor: 'mozu', to: [21, 7] },
      { type: 'choose', actor: 'mozu', choice: 'Back away, looking lost.' },
    ])
      expect(playStep(fresh, step).error, JSON.stringify(step)).toBeUndefined();
    const { doors, story, notes } = fresh.view();
    expect([doors['stage-door'].state, notes.preparations.count]).toEqual(['locked', 3]);
    expect(story.hints.join()).toContain('scenery yard');
  });

  it('raises the curtain when the Preparations run out, and is lost if Ranjo is left to the knives', () => {
    const fresh = tableFor({ ...script, seed: 1 });
    playStep(fresh, { type: 'enter-scene', scene: 'stage' });
    for (let round = 0; round < 3; round++) {
      expect(fresh.view().combat).toBeUndefined();
      playStep(fresh, { type: 'pass-round' });
    }
    expect(fresh.view().characters.ranjo.at).toEqual([13, 2]);
    expect(fresh.view().order.map(({ id }) => id)).not.toContain('ranjo');
    for (let turn = 0; turn < 200 && !fresh.view().story.ending; turn++) playStep(fresh, { type: 'end-turn' });
    expect(fresh.view().story.ending).toMatchObject({ outcome: 'lost', text: expect.stringContaining('Ranjo falls') });
  });

  it('tells a player nothing of the twist at the start', () => {
    const fresh = tableFor(script);
    const seat = fresh.sit('Player');
    expect(fresh.setUp({ type: 'assign', target: 'mozu', seat }).ok).toBe(true);
    const known = JSON.stringify([fresh.view(seat), fresh.log(seat)]);
    expect(known).toContain('Tall doorman');
    expect(known).not.toMatch(/Koume|Figure in the yard|Madam Swift|Keep Ranjo alive/);
  });
});
