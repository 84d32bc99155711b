import { expect, test, vi } from 'vitest';
import { missionsOf, openingOf } from '../content/mission/shipped.ts';
import type { Technique } from '../engine/effects/vocabulary.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import { leftToGm } from '../engine/tactics/purpose.ts';
import { Scripted } from '../engine/testing/scripted.ts';
import { rulesets } from '../rulesets/index.ts';
import { policyOf, stage } from './arena.ts';
import { Fighter } from './fighter.ts';
import { setupSchema } from './setup.ts';
import { SimulatedFight } from './simulated-fight.ts';
import { tallyFights } from './tally.ts';

function missionTables(ruleset: Ruleset): Scripted[] {
  return missionsOf(ruleset).map((mission) => {
    const game = new Scripted(ruleset);
    for (const command of openingOf(ruleset, mission)) game.do(command);
    return game;
  });
}

test.each(rulesets)('the fights of $name have no choice refused, and are the same with nothing cached', (ruleset) => {
  for (const { table } of missionTables(ruleset)) {
    const everyone = table.situation().everyone();
    const enemies = everyone.filter(({ side, profile }) => side !== 'party' && !profile.bystander);
    const scenes = new Set(enemies.map(({ token }) => token.scene));
    expect(scenes.size).toBeGreaterThan(0);
    for (const scene of scenes) {
      const arena = stage(ruleset, table.records.stored(), setupSchema.parse({ scene }));
      const tally = () => tallyFights(new SimulatedFight(ruleset, arena), '1', 0, 2);
      const cached = tally();
      const noCache = vi.spyOn(Fighter.prototype, 'cache').mockReturnValue(undefined as never);
      const plain = tally();
      noCache.mockRestore();
      expect(cached).toEqual(plain);
      expect([...cached.refusals]).toEqual([]);
      // A fight behind a locked gate is simulated from when the gate has been unlocked.
      expect(arena.notModelled.filter((note) => !note.startsWith('No door is locked'))).toEqual([]);
    }
  }
});

test.each(rulesets)('nothing that ships for $name is left out of a simulation', (ruleset) => {
  for (const game of missionTables(ruleset)) {
    const packs = [...game.table.records.all('pack').values()];
    expect(packs.length).toBeGreaterThan(0);
    for (const { characters, enemies } of packs) {
      for (const sheet of Object.values({ ...characters, ...enemies })) game.do({ type: 'add-character', sheet });
    }
    const table = game.table.situation();
    expect(table.everyone().flatMap((one) => policyOf(ruleset).unmodelled(table, one))).toEqual([]);

    // What nobody carries yet can be bought or learned.
    const entries = packs.flatMap((pack) => Object.values(pack.entries).flatMap(Object.entries));
    const written = entries.map(([id, { conditions, ...entry }]): [string, Technique] => [
      id,
      { ...entry, conditions: Array.isArray(conditions) ? conditions : [] },
    ]);
    expect(written.flatMap((entry) => leftToGm(table, Object.fromEntries([entry])))).toEqual([]);
  }
});
