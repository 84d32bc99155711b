import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { standingSides } from '../../../engine/tactics/progress.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { rulesetFor } from '../../index.ts';

const PLAY = { type: 'play-turn' };
const YARD = { width: 24, height: 9 };
const sword = { weapons: { sword: { damage: '1d8' } } };
const bow = { weapons: { bow: { damage: '1d8', kind: 'ranged', range: 100 } } };
/** A wall down the yard, with a door at its top. */
const DIVIDED = { ...YARD, walls: [[8, 1, 8, 9]], doors: [{ id: 'door', from: [8, 0], to: [8, 1] }] };

/** It is the turn of `foe`. */
function fight(foe: Fields, others: Record<string, Fields>, setting: Setting = {}, game = 'naruto-wars'): Scripted {
  const characters = { foe: { side: 'foes', hp: 40, at: [10, 4], ...foe }, ...others };
  const table = new Scripted(rulesetFor(game), { map: YARD, ...setting, characters });
  table.do({ type: 'start-combat', order: Object.keys(characters) });
  return table;
}

/** Plays the turns of `foe`, while everybody else stands still. */
function rounds(table: Scripted, count: number): string {
  for (const last = (table.view().combat?.round ?? 0) + count; (table.view().combat?.round ?? last) < last; ) {
    table.do(table.view().combat?.turn === 'foe' ? PLAY : { type: 'end-turn' });
  }
  return table.text();
}

describe('tempers', () => {
  const party = { near: { hp: 90, at: [8, 4] }, weak: { hp: 30, maxHp: 90, at: [14, 4] } };

  test('one with none goes for the weakest, and one who charges for the nearest', () => {
    expect(rounds(fight(bow, party), 1)).toContain('attacks weak');
    expect(rounds(fight({ ...sword, temper: 'charges' }, party), 1)).toContain('attacks near');
  });

  test('one who keeps its distance backs off, and then shoots', () => {
    const table = fight({ ...bow, temper: 'keeps-distance' }, { aki: { hp: 90, at: [9, 4] } });
    expect(rounds(table, 1)).toMatch(/foe moves.*foe attacks aki/s);
    expect(table.get('foe').at?.[0]).toBe(14);
  });

  test('one who guards goes to its ward, and is not drawn off', () => {
    const lord = { side: 'foes', at: [16, 4] };
    const table = fight({ ...sword, temper: 'guards', ward: 'lord' }, { lord, aki: { at: [5, 4] } });
    expect(rounds(table, 3)).not.toContain('attacks');
    expect(table.get('foe').at).toEqual([15, 4]);
  });

  test.each(['naruto-wars', 'eighteen-rules', 'ninja-vs-samurai', 'tools-and-skills'])(
    '%s: yielding and fleeing end its part in the fight',
    (game) => {
      const beaten = (temper: string): Scripted => {
        const table = fight({ hp: 20, maxHp: 90, temper }, { aki: { hp: 90, at: [7, 4] } }, {}, game);
        table.player('Ann', 'aki');
        rounds(table, 2);
        expect(table.view().order.map(({ id }) => id)).toEqual(['aki']);
        expect(standingSides(table.table.situation())).toEqual(['party']);
        return table;
      };
      expect(beaten('yields').get('foe')).toMatchObject({ conditions: ['yielded'], at: [10, 4] });
      const fled = beaten('flees');
      expect(fled.get('foe').at).toBeUndefined();
      expect(fled.text('side:party')).toContain('foe flees');
      expect(fled.view('side:party').characters.foe).toBeUndefined();
    },
  );

  test('a side that has all yielded is beaten, for a trigger', () => {
    const table = fight({ hp: 9, maxHp: 40, temper: 'yields' }, { aki: { at: [1, 0] } });
    table.do({
      type: 'put-trigger',
      trigger: 'won',
      fields: { scene: 'map', when: { type: 'beaten', who: 'foes' }, then: [{ type: 'tell', text: 'It is over.' }] },
    });
    expect(rounds(table, 1)).toContain('It is over.');
  });

  test('one who would flee and cannot move yields, however far off the foe is', () => {
    const table = fight({ hp: 9, maxHp: 40, temper: 'flees', at: [19, 4] }, { aki: { at: [0, 4] } });
    table.do({
      type: 'put-pack',
      pack: 'kit',
      name: 'Kit',
      entries: { conditions: { pinned: { prevents: 'moving' } } },
    });
    table.do({ type: 'condition', target: 'foe', add: 'pinned' });
    rounds(table, 1);
    expect(table.get('foe').conditions).toEqual(['pinned', 'yielded']);
  });

  test('one who flees and is cornered yields', () => {
    const table = fight(
      { hp: 9, maxHp: 40, temper: 'flees', at: [0, 0] },
      { aki: { at: [1, 0] } },
      { map: { width: 9, height: 1 } },
    );
    expect(rounds(table, 1)).toContain('cornered');
  });
});

describe('homebrew in the shared vocabulary', () => {
  const aki = { hp: 90, at: [5, 4] };

  test.each<[string, Fields, Fields?]>([
    ['a summons', { summon: { count: 3, sheet: { hp: 9 } } }],
    ['a stance', { self: true, bonus: { damage: 6 } }],
    ['a zone', { range: 60, zone: { size: 5, damage: '4d6' } }],
    ['a hold', { range: 60, prevents: ['acting'], rounds: 3 }],
    ['healing', { self: true, heal: '3d8' }, { hp: 5, maxHp: 40 }],
    ['a barrier', { range: 30, barrier: { length: 15 } }, { hp: 5, maxHp: 40 }],
    ['mist', { range: 30, zone: { size: 10, obscures: true } }, { hp: 5, maxHp: 40 }],
    ['a step', { teleport: 30 }, { speed: 0 }],
  ])('%s is used', (_what, trick, sheet) => {
    expect(rounds(fight({ ...sword, ...sheet, jutsu: { trick } }, { aki }), 1)).toContain('foe uses Trick');
  });

  test('a stance is taken once', () => {
    const table = fight({ ...sword, jutsu: { trick: { self: true, bonus: { damage: 6 } } } }, { aki });
    expect(rounds(table, 3).match(/uses Trick/g)).toHaveLength(1);
  });

  test('an item is used on an ally who is down', () => {
    const gear = { salve: { consumable: true, count: 1, heal: 9 } };
    const table = fight({ ...sword, gear }, { aki, friend: { side: 'foes', hp: -2, maxHp: 20, at: [13, 4] } });
    table.do(PLAY);
    expect(table.get('friend').hp).toBe(7);
  });

  test('one who plays itself counters, and steps away', () => {
    const jutsu = { coat: { negate: true, teleport: 15 } };
    const table = fight(
      { ...sword, baseAttack: 40, at: [6, 4] },
      { aki: { ...aki, auto: true, jutsu } },
      { live: true },
    );
    table.player('Ann', 'aki');
    expect(table.do(PLAY).pending).toBeUndefined();
    expect(table.get('aki')).toMatchObject({ hp: 90, at: [2, expect.any(Number)] });
  });
});

describe('on the map', () => {
  test('it opens a door, and gives up on one that is locked', () => {
    const aki = { hp: 90, at: [5, 4] };
    expect(rounds(fight(sword, { aki }, { map: DIVIDED }), 3)).toMatch(/opens the door.*attacks aki/s);
    const locked = fight(sword, { aki }, { map: DIVIDED });
    locked.do({ type: 'door', door: 'door', state: 'locked' });
    expect(rounds(locked, 30).match(/It is locked/g)).toHaveLength(1);
    expect(locked.view().combat).toBeUndefined();
    expect(locked.text('side:party')).toContain('cannot get at each other');
  });

  test('it breaks a barrier that there is no way round', () => {
    const jutsu = { wall: { range: 30, barrier: { length: 15, hp: 1 } } };
    const table = fight(
      { ...sword, baseAttack: 40, at: [9, 0] },
      { aki: { hp: 90, at: [0, 0], jutsu } },
      { map: { width: 12, height: 1 } },
    );
    table.do({ type: 'jutsu', actor: 'aki', jutsu: 'wall', aim: [2, 0], force: true });
    expect(rounds(table, 4)).toMatch(/no way round.*attacks aki/s);
  });

  test('under fog it stands until it has seen somebody, and then goes to where they were', () => {
    const table = fight(sword, { aki: { hp: 90, at: [2, 8] } }, { map: { ...YARD, walls: [[8, 3, 8, 9]] }, fog: true });
    expect(rounds(table, 1)).toContain('knows of no foe');
    table.do({ type: 'set', target: 'foe', sheet: { speed: 0 } });
    table.do({ type: 'place', target: 'aki', at: [20, 4] });
    rounds(table, 1);
    table.do({ type: 'place', target: 'aki', at: [2, 8] });
    table.do({ type: 'set', target: 'foe', sheet: { speed: 30 } });
    rounds(table, 1);
    expect(table.get('foe').at).toEqual([16, 4]);
  });

  test('one of the party explores the fog, and finds the foe behind a door', () => {
    const table = fight(
      { ...sword, side: 'party' },
      { lurker: { side: 'foes', hp: 90, at: [2, 8] } },
      { map: DIVIDED, fog: true },
    );
    expect(rounds(table, 5)).toMatch(/opens the door.*attacks lurker/s);
  });

  test('it walks into somebody hidden, rather than round them, and its turn still ends', () => {
    const others = { aki: { hp: 90, at: [5, 4] }, shade: { at: [9, 4], conditions: ['hidden'] } };
    const table = fight(sword, others);
    table.do(PLAY);
    expect(table.text()).toContain('Something unseen blocks');
    expect(table.view().combat?.turn).toBe('aki');
  });

  test('it climbs to a foe on a roof', () => {
    const map = { ...YARD, features: [{ kind: 'floor', rect: [0, 0, 7, 9], look: 'roof', height: 15 }] };
    const table = fight({ ...sword, abilities: { str: 50 } }, { aki: { hp: 90, at: [4, 4] } }, { map });
    expect(rounds(table, 3)).toMatch(/tries to climb.*attacks aki/s);
  });

  test('a guard who sees a foe raises the alarm', () => {
    expect(rounds(fight({ ...bow, facing: 'west' }, { aki: { hp: 90, at: [5, 4] } }), 1)).toContain('shouts the alarm');
  });
});

describe("each game's own", () => {
  const aki = { hp: 90, at: [5, 4], tools: {} };
  const played = (foe: Fields, other: Fields = aki, setting?: Setting): string =>
    rounds(fight({ tools: {}, ...foe }, { aki: other }, setting, 'tools-and-skills'), 1);

  test('Tools & Skills: it resists, hides, searches and sets a trap', () => {
    expect(played({ conditions: ['stun-physical'] })).toContain('resists');
    expect(played({ hp: 9, maxHp: 40, skills: { hide: 4 } })).toContain('tries to hide');
    expect(played({}, { ...aki, conditions: ['hidden'] })).toContain('searches');
    expect(played({ tools: { caltrops: 1 }, speed: 0 }, aki, { map: { ...YARD, walls: [[7, 1, 7, 9]] } })).toContain(
      'sets a trap',
    );
  });

  test('Ninja vs. Samurai: it gets up, and a turn ends however much Stamina it has', () => {
    const foe = { conditions: ['knocked-down'], attributes: { stamina: 900 }, at: [6, 4] };
    const log = rounds(
      fight(foe, { aki: { hp: 1e6, at: [5, 4], attributes: { defense: 0 } } }, {}, 'ninja-vs-samurai'),
      1,
    );
    expect(log).toContain('stands up');
    expect(log.match(/foe attacks/g)).toHaveLength(49);
    expect(log).toContain('at most 50 moves');
  });
});
