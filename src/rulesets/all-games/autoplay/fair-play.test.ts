// The table plays by what a side knows. Here all that it cannot know is changed, and its choices must stay the same.
import { expect, test } from 'vitest';
import { seededFaces } from '../../../dice/internal.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { sees } from '../../../engine/perception/sees.ts';
import { sideViewer } from '../../../engine/perception/viewer.ts';
import { healthOf } from '../../../engine/rules/health.ts';
import type { Situation } from '../../../engine/ruleset/situation.ts';
import { TEMPERS } from '../../../engine/state/schemas/automatic.ts';
import { movesFor } from '../../../engine/tactics/player.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesetFor } from '../../index.ts';

const SEEDS = 6;
const TURNS = 8;
const MAP = {
  width: 14,
  height: 10,
  walls: [
    [7, 0, 7, 6],
    [3, 7, 11, 7],
  ],
  lights: [{ at: [9, 3], radius: 2 }],
};
const blast = { damage: '2d6', damageType: 'fire', range: 40, area: { shape: 'radius', size: 5 } };

/** What the foes fight with, and a sheet with other secrets than a blank one has. */
const GAMES: Record<string, [arms: Fields, secrets: Fields]> = {
  'naruto-wars': [
    {
      weapons: { sword: { damage: '1d10' }, bow: { damage: '1d6', kind: 'ranged' } },
      jutsu: { blast: { ...blast, area: 'radius', size: 5 } },
    },
    { defenseBonus: 9, abilities: { dex: 30 } },
  ],
  'eighteen-rules': [
    { weapons: { sword: { damage: '1d10' } }, techniques: { blast: { ...blast, save: 'dex' } } },
    { ac: 25, abilities: { dex: 8 } },
  ],
  'ninja-vs-samurai': [
    {
      weapons: { sword: { damage: '3d6' }, bow: { damage: '1d6', kind: 'ranged' } },
      techniques: { blast: { ...blast, area: { shape: 'radius', size: 1 } } },
    },
    { armor: 30, attributes: { defense: 9 } },
  ],
  'tools-and-skills': [{ tools: { kunai: 6, caltrops: 1 }, jutsu: { blast } }, { stats: { dex: 9 } }],
};

/** Rewrites the party, keeping all that the foes are shown of it. Returns how many of it they could not see. */
function changeSecrets(table: Situation, secrets: Fields, die: (sides: number) => number): number {
  const { records, ruleset } = table;
  const isSeen = (id: string): boolean => sees(records, sideViewer('foes', table.sceneId), id);
  let unseen = 0;
  for (const one of table.present().filter(({ side }) => side === 'party')) {
    const { id, vitals, token } = one;
    const [looks, wasSeen] = [healthOf(table, one), isSeen(id)];
    records.put('sheet', id, ruleset.sheet.parse({ ...secrets, resistances: { fire: die(3) - 1 } }) as Fields);
    const maxHp = 20 + die(300);
    one.setVitals({ maxHp, hp: looks === 'unhurt' ? maxHp : die(maxHp) });
    if (wasSeen && healthOf(table, one) !== looks) records.put('vitals', id, vitals);
    if (wasSeen) continue;
    unseen++;
    one.setPlace(token.scene, [die(MAP.width) - 1, die(MAP.height) - 1]);
    if (isSeen(id)) records.put('token', id, token);
  }
  const at = [die(MAP.width) - 1, die(MAP.height) - 1] as const;
  records.put('trap', 'snare', { scene: 'map', at, owner: 'p1', order: 9, name: 'Snare', data: { tool: 'caltrops' } });
  return unseen;
}

test.each(Object.entries(GAMES))('%s: what an enemy cannot know never changes its choice', (game, [arms, secrets]) => {
  const kinds = new Set<string>();
  let unseen = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const die = seededFaces(seed);
    const sheetOf = (n: number, more: Fields): Fields => ({
      maxHp: 90,
      hp: 30 + die(60),
      at: [die(14) - 1, n],
      ...more,
    });
    const characters = Object.fromEntries(
      [1, 2, 3].flatMap((n) => [
        [`f${n}`, sheetOf(2 * n, { ...arms, side: 'foes', temper: TEMPERS[die(8)] ?? TEMPERS[die(2) - 1] })],
        [`p${n}`, sheetOf(3 * n - 2 + (n % 2 ? 0 : 1), { conditions: n === 3 ? ['hidden'] : [] })],
      ]),
    );
    const played = new Scripted(rulesetFor(game), { map: MAP, fog: seed % 2 === 0, characters, seed });
    if (seed % 3 === 0) played.do({ type: 'edit-scene', scene: 'map', light: 'night' });
    played.do({ type: 'start-combat', order: ['f1', 'f2', 'f3', 'p1', 'p2', 'p3'] });
    for (let turn = 0; turn < TURNS; ) {
      const actor = played.view().combat?.turn ?? '';
      if (!actor.startsWith('f')) {
        if (!played.send({ type: 'end-turn' }).ok || actor === 'p1') turn++;
        continue;
      }
      const [truth, other] = [played.table.situation(), played.table.situation()];
      unseen += changeSecrets(other, secrets, die);
      const moves = [...movesFor(truth, truth.character(actor))];
      expect([...movesFor(other, other.character(actor))]).toEqual(moves);
      kinds.add(`${moves[0]?.command.type}`);
      played.do({ type: 'play-turn', step: true });
      if (played.view().combat?.turn !== actor) turn++;
    }
  }
  expect(unseen).toBeGreaterThan(50);
  expect(kinds.size).toBeGreaterThan(3);
});
