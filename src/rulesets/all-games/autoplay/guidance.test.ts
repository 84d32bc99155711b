import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { ONLY } from '../../../engine/state/kinds.ts';
import type { Scripted } from '../../../engine/testing/scripted.ts';
import { narutoWars } from '../../naruto-wars/index.ts';
import { duel, GAMES } from '../../testing/games.ts';
import { playAlone, trigger } from '../../testing/no-gm.ts';
import { tableOf } from '../../testing/yard.ts';

/** Two rooms, with a shut door between the cells 5,4 and 6,4. */
const ROOMS = { width: 20, height: 9, walls: [[6, 0, 6, 9]], doors: [{ id: 'door', from: [6, 4], to: [6, 5] }] };
const AT_THE_DOOR = [[5, 4, 1, 1]];
const hinted = (when: Fields): Fields => trigger('goal', { scene: 'map', hint: 'Onward.', when });

function rooms(when: Fields, characters: Record<string, Fields> = {}, setup: Fields[] = []) {
  const table = tableOf({ map: ROOMS, fog: true, characters: { aki: { at: [5, 5] }, ...characters } });
  const ann = playAlone(table, ['aki'], [...setup, hinted(when)]);
  const enter = (): void => {
    table.do({ type: 'move', actor: 'aki', to: [5, 4] }, ann);
    table.do({ type: 'door', door: 'door', state: 'open', actor: 'aki' }, ann);
  };
  return { table, ann, enter, goals: () => table.view(ann).story.goals };
}

test('an unseen place is marked at the edge of the explored that is nearest to it', () => {
  const doors = [{ id: 'north', from: [6, 0], to: [6, 1] }];
  const marks = [0, 8].map((row) =>
    rooms({ type: 'reaches', place: [8, row] }, {}, [{ type: 'draw', scene: 'map', doors }]).goals(),
  );
  expect(marks).toEqual([[[5, 0, 1, 1]], AT_THE_DOOR]);
});

test('the edge is found wherever it falls on a wide map', () => {
  for (const x of [15, 16, 17, 32]) {
    const table = tableOf({ map: { width: 70, height: 40 }, fog: true, characters: { aki: { at: [1, 1] } } });
    const fog = { type: 'fog', scene: 'map', change: 'hide', rect: [x, 0, 70 - x, 40] };
    const ann = playAlone(table, ['aki'], [fog, hinted({ type: 'reaches', place: [60, 33] })]);
    expect(table.view(ann).story.goals).toEqual([[x - 1, 33, 1, 1]]);
  }
});

test('a secret door is no edge', () => {
  const doors = [{ id: 'panel', from: [6, 0], to: [6, 1], secret: true }];
  const { goals } = rooms({ type: 'reaches', place: [8, 0] }, {}, [{ type: 'draw', scene: 'map', doors }]);
  expect(goals()).toEqual(AT_THE_DOOR);
});

test('a speaker is marked once they are seen, and where they are changes nothing before', () => {
  const steps = { hello: { says: 'Yes?' } };
  const talk = { type: 'put-talk', talk: 'chat', fields: { speaker: 'clerk', offered: true, steps } };
  for (const x of [9, 15]) {
    const { goals, enter } = rooms({ type: 'talked', talk: 'chat' }, { clerk: { side: 'town', at: [x, 4] } }, [talk]);
    expect(goals()).toEqual(AT_THE_DOOR);
    enter();
    expect(goals()).toEqual([[x, 4, 1, 1]]);
  }
});

test('a mark tells no copy from its maker, and sees through no disguise', () => {
  const jutsu = { clone: { chakra: 0, summon: { copy: true } }, mask: { chakra: 0, disguise: true } };
  for (const who of ['boss', 'foes']) {
    const { table, goals } = rooms({ type: 'beaten', who }, { boss: { side: 'foes', at: [1, 1], jutsu } });
    table.do({ type: 'jutsu', actor: 'boss', jutsu: 'clone' });
    expect(goals()).toHaveLength(2);
    table.do({ type: 'dismiss', actor: 'boss', technique: 'clone' });
    table.do({ type: 'jutsu', actor: 'boss', jutsu: 'mask' });
    expect(goals()).toEqual(AT_THE_DOOR);
  }
});

test('every shut chest is marked for a thing that is sought, whichever holds it', () => {
  const ruleset = GAMES.map((game) => game.ruleset).find(({ objects }) => objects) ?? narutoWars;
  for (const holder of ['red', 'blue']) {
    const chest = (id: string, at: number[]) => ({ at, contents: id === holder ? { seal: 1 } : {} });
    const objects = { red: chest('red', [1, 1]), blue: chest('blue', [3, 1]), far: chest('far', [15, 1]) };
    const table = tableOf({ map: ROOMS, fog: true, objects, characters: { aki: { at: [5, 5] } } }, ruleset);
    const ann = playAlone(table, ['aki'], [hinted({ type: 'has', item: 'seal' })]);
    expect(table.view(ann).story.goals?.map(String).sort()).toEqual(['1,1,1,1', '3,1,1,1']);
  }
});

test('a door that must be opened is marked, and so are the stairs for a goal on another floor', () => {
  expect(rooms({ type: 'opens', door: 'door' }).goals()).toEqual(AT_THE_DOOR);
  const { goals } = rooms({ type: 'fired', trigger: 'top' }, {}, [
    { type: 'add-scene', scene: 'loft', name: 'Loft', map: { width: 5, height: 5 } },
    { type: 'draw', scene: 'map', exits: [{ at: [0, 0], to: { scene: 'loft', at: [2, 2] } }] },
    trigger('top', { scene: 'loft', when: { type: 'reaches', place: [4, 4] } }),
  ]);
  expect(goals()).toEqual([[0, 0, 1, 1]]);
});

describe.each(GAMES)('after the foes have lost sight of the party, in $name', (game) => {
  /** The fight began with the door open and `b` in view beyond it. He is now at `at`. */
  function lost(at: number[], setup: Fields[]): [Scripted, string] {
    const b = { name: 'Ganzo', at: [12, 4] };
    const table = duel(game, { map: ROOMS, fog: true, a: { at: [2, 4] }, b });
    const ann = playAlone(table, ['a'], [{ type: 'door', door: 'door', state: 'open' }, ...setup]);
    table.do({ type: 'start-combat' });
    table.do({ type: 'door', door: 'door', state: 'closed' });
    table.do({ type: 'place', target: 'b', at });
    while (table.view().combat) table.do({ type: 'end-turn' });
    expect(table.text(ann)).toContain('lost sight');
    return [table, ann];
  }
  const BEAT = [hinted({ type: 'beaten', who: 'foes' })];
  const TRAIL = 'Last seen where the map is marked: Ganzo.';

  test('the map marks where a foe was last seen, and not where he is', () => {
    for (const row of [0, 8]) {
      const [table, ann] = lost([7, row], BEAT);
      expect(table.view(ann).story).toMatchObject({ hints: ['Onward.', TRAIL], goals: [[12, 4, 1, 1]] });
    }
  });

  test('so it does with no hint, but not while the story leads elsewhere', () => {
    const hints = [[], [hinted({ type: 'reaches', place: [0, 0] })]].map((setup) => {
      const [table, ann] = lost([7, 0], setup);
      return table.view(ann).story.hints;
    });
    expect(hints).toEqual([[TRAIL], ['Onward.']]);
  });

  test('a copy that vanishes in plain view leaves no trail, and nor does a foe who flees', () => {
    const b = { at: [12, 4], ...game.knowing({ clone: { summon: { copy: true } } }) };
    const table = duel(game, { map: ROOMS, fog: true, a: { at: [2, 4] }, b });
    const ann = playAlone(table, ['a'], [{ type: 'door', door: 'door', state: 'open' }, ...BEAT]);
    table.do({ type: 'place', target: 'a', at: [8, 4] });
    table.do({ type: 'start-combat', order: ['b', 'a'] });
    table.do(game.use('b', 'clone'));
    const trails = () => Object.keys(table.table.records.get('solo', ONLY)?.lastSeen ?? {});
    expect(trails()).toHaveLength(2);
    table.do({ type: 'dismiss', actor: 'b', technique: 'clone' });
    expect(trails()).toEqual(['b']);
    table.do({ type: 'flee', actor: 'b' });
    expect(table.view(ann).story.hints).not.toContainEqual(expect.stringContaining('Last seen'));
  });

  test('a player who has changed sides is not told what the party saw', () => {
    const [table, ann] = lost([7, 0], BEAT);
    table.do({ type: 'set', target: 'a', sheet: { side: 'turncoats' } });
    expect(table.view(ann).story.hints).toEqual(['Onward.']);
  });

  test('a place that has been searched is forgotten', () => {
    const [table, ann] = lost([7, 0], BEAT);
    table.do({ type: 'set', target: 'b', sheet: { gmOnly: true, bystander: true } });
    table.do({ type: 'place', target: 'a', at: [11, 4] });
    expect(table.view(ann).story.hints).toEqual(['Onward.', expect.stringContaining('No foe is in sight')]);
  });
});
