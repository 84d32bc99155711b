import { describe, expect, test } from 'vitest';
import { brawl } from '../engine/testing/brawl.ts';
import { Scripted } from '../engine/testing/scripted.ts';
import { stage } from './arena.ts';
import { intervalOf, isSettled } from './report.ts';
import { setupSchema, type WrittenSetup } from './setup.ts';
import { SimulatedFight } from './simulated-fight.ts';
import { addTally, emptyTally, tallyFights } from './tally.ts';
import { simulated, tableOf } from './testing/fights.ts';

const sword = { weapons: { sword: { damage: '1d8' } } };
const SHEETS = {
  'eighteen-rules': {
    ...sword,
    chakra: 2,
    techniques: { ember: { damage: '3d6', cost: 2, area: { shape: 'cone', size: 15 } } },
  },
  'naruto-wars': { ...sword, actionPoints: 2 },
  'ninja-vs-samurai': { ...sword, hp: 30, attributes: { defense: 1 } },
  'tools-and-skills': {},
};

function arenaOf({ table }: Scripted, setup: WrittenSetup = {}) {
  return stage(table.ruleset, table.records.stored(), setupSchema.parse(setup));
}

function refusalOf(table: Scripted, setup: WrittenSetup = {}) {
  try {
    arenaOf(table, setup);
  } catch (thrown) {
    return thrown;
  }
}

describe.each(Object.entries(SHEETS))('%s', (game, sheet) => {
  const map = { width: 24, height: 12, walls: [[12, 0, 12, 8]] };
  const characters = Object.fromEntries(
    [1, 2, 3].flatMap((n) => [
      [`a${n}`, { ...sheet, at: [2, n] }],
      [`b${n}`, { ...sheet, side: 'foes', at: [20, n] }],
    ]),
  );

  test.each(['one', 'alternating'])(
    'the sides get round a wall, with no choice refused (diagonals: %s)',
    (diagonals) => {
      const report = simulated(tableOf(game, { map, characters, houseRules: { diagonals } }), 60);
      expect(report.draws).toBe(0);
      expect(report.notModelled.join()).not.toContain('refused');
    },
  );

  test('fights add up to the same however they are shared out', () => {
    const table = tableOf(game, { map, characters });
    const fight = () => new SimulatedFight(table.table.ruleset, arenaOf(table));
    const parts = emptyTally(6);
    addTally(parts, tallyFights(fight(), '7', 12, 20));
    addTally(parts, tallyFights(fight(), '7', 0, 12));
    expect(parts).toEqual(tallyFights(fight(), '7', 0, 20));
  });
});

test('an area is not used where it would catch an ally', () => {
  const techniques = { blast: { damage: 50, area: { shape: 'radius', size: 10 } } };
  const fightWithFriendAt = (at: number[]) => {
    const characters = { a: { techniques, at: [0, 0], speed: 0 }, friend: { at }, b: { side: 'foes', at: [9, 0] } };
    return simulated(tableOf('eighteen-rules', { characters }), 5).wins.party;
  };
  expect(fightWithFriendAt([8, 0])).toBe(0);
  expect(fightWithFriendAt([1, 0])).toBe(5);
});

test('a fighter goes round a friend and a body to reach a foe', () => {
  const characters = {
    a: { ...sword, at: [0, 1] },
    friend: { at: [3, 1], speed: 0 },
    body: { side: 'foes', hp: 0, at: [2, 1] },
    b: { side: 'foes', at: [4, 1], speed: 0 },
  };
  const { log } = simulated(tableOf('eighteen-rules', { map: { width: 6, height: 3 }, characters }), 1);
  expect(log.split('Round 2')[0]).toMatch(/a moves 15 ft.*a attacks b/s);
});

test('the report names what is left to the GM, and whose it is', () => {
  const techniques = { hex: { damage: 1, conditions: ['cursed'], manual: 'Their milk turns.' } };
  const { notModelled } = arenaOf(
    tableOf('eighteen-rules', { characters: { sly: { techniques }, b: { side: 'foes' } } }),
  );
  expect(notModelled).toEqual([
    'Hex: Cursed has no effect but what the GM gives it. (sly)',
    'Hex: what it leaves to the GM is not applied. (sly)',
  ]);
});

test('summons come, and fights with them still add up the same', () => {
  const jutsu = { twins: { summon: { copy: true, count: 2 } } };
  const table = tableOf('naruto-wars', {
    characters: { a: { ...sword, jutsu }, b: { ...sword, hp: 40, side: 'foes' } },
  });
  expect(simulated(table, 1).log).toContain('a 2 attacks b');
  const fight = new SimulatedFight(table.table.ruleset, arenaOf(table));
  expect(tallyFights(fight, '7', 0, 5)).toEqual(tallyFights(fight, '7', 0, 5));
});

test('the log names a summons who is gone by the end', () => {
  const jutsu = { twin: { summon: { copy: true, sheet: { hp: 1 } } } };
  const characters = {
    a: { ...sword, jutsu },
    b: { ...sword, hp: 99, abilities: { con: 40 }, baseAttack: 20, side: 'foes' },
  };
  const { log } = simulated(tableOf('naruto-wars', { characters }), 1);
  expect(log).toMatch(/a 2, Attack: 1d20.*a 2 vanishes/s);
  expect(log).not.toContain('omeone');
});

test('a label is settled once both ends of its interval agree', () => {
  const against = (hp: number, fights: number) =>
    simulated(tableOf('naruto-wars', { characters: { a: sword, b: { ...sword, hp, side: 'foes' } } }), fights);
  expect(isSettled(against(500, 40))).toBe(true);
  expect(isSettled(against(10, 40))).toBe(false);
});

test('a fallen ally is healed, and the cost is counted', () => {
  const medic = { ...sword, hp: 200, chakra: 3, techniques: { mend: { heal: 5, cost: 3 } } };
  const characters = { medic, hurt: { hp: 0, maxHp: 9 }, b: { side: 'foes' } };
  const report = simulated(tableOf('eighteen-rules', { characters }), 10);
  expect(report.log).toContain('hurt is no longer down');
  expect(report.characters[0]?.spent).toEqual({ Chakra: 3 });
});

test('a prepared scene is entered, its doors are opened, and the table is left as it was', () => {
  const table = tableOf('naruto-wars', { characters: { aki: sword } });
  const map = {
    width: 8,
    height: 3,
    entrance: [0, 1],
    walls: [
      [4, 0, 4, 1],
      [4, 2, 4, 3],
    ],
    doors: [{ from: [4, 1], to: [4, 2] }],
  };
  table.do({ type: 'add-scene', scene: 'gate', name: 'Gate', map });
  table.do({ type: 'add-character', character: 'guard', scene: 'gate', sheet: { side: 'foes', at: [7, 1] } });
  const before = table.view();
  const report = simulated(table, 20, { scene: 'gate', counts: { guard: 3 } });
  expect(report.characters.map(({ name }) => name)).toEqual(['aki', 'guard', 'guard #2', 'guard #3']);
  expect(report.draws).toBe(0);
  expect(report.log).toContain('opens the door');
  expect(table.view()).toEqual(before);
});

test('a house rule of the set-up changes the fight', () => {
  const caster = { techniques: { ember: { damage: '2d6', save: 'dex' } } };
  const table = tableOf('eighteen-rules', { characters: { caster, b: { ...sword, side: 'foes' } } });
  const wins = (dcBase: number) => simulated(table, 400, { houseRules: { dcBase } }).wins.party ?? 0;
  expect(wins(16)).toBeGreaterThan(wins(0) + 60);
});

test.each<[WrittenSetup, RegExp]>([
  [{ counts: { b: 0 } }, /two sides/],
  [{ counts: { a: 20, b: 20, c: 20, d: 1 } }, /at most 60/],
  [{ counts: { nobody: 2 } }, /no character "nobody"/],
  [{ houseRules: { luck: 1 } }, /not a house rule/],
  [{ scene: 'moon' }, /no scene "moon"/],
])('%j is refused', (setup, message) => {
  const table = tableOf('naruto-wars', { characters: { a: {}, b: { side: 'foes' }, c: {}, d: {} } });
  expect(refusalOf(table, setup)).toMatchObject({ reason: { message: expect.stringMatching(message) } });
});

test('a game with no policy says so', () => {
  expect(refusalOf(new Scripted(brawl))).toMatchObject({ reason: { message: expect.stringContaining('no policy') } });
});

test("the interval is Wilson's", () => {
  expect(intervalOf(50, 100).low).toBeCloseTo(0.4038, 4);
  expect(intervalOf(0, 100)).toEqual({ chance: 0, low: 0, high: expect.closeTo(0.037, 3) });
});

test('a count for somebody in another scene is not dropped in silence', () => {
  const table = tableOf('eighteen-rules', { map: { width: 6, height: 3 }, characters: { a: {}, b: { side: 'foes' } } });
  table.do({ type: 'add-scene', scene: 'vault', name: 'Vault' });
  table.do({ type: 'add-character', character: 'lord', scene: 'vault', sheet: { name: 'Lord', side: 'foes' } });
  expect(arenaOf(table, { counts: { lord: 3, b: 2 } }).notModelled).toEqual([expect.stringMatching(/^Lord .*scene/)]);
  expect(arenaOf(table, { counts: { lord: 0 } }).notModelled).toEqual([]);
});
