import { describe, expect, test } from 'vitest';
import { finish } from '../../../engine/base/work.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { interpret } from '../../../text/typed/interpret.ts';
import { rulesets } from '../../index.ts';

/** In each game: a sheet with `count` of one plain thing, and a weapon with the commands that strike with it. */
const katana = { name: 'Katana', damage: 5 };
const attack = { type: 'attack', weapon: 'katana' };
const GAMES = {
  'eighteen-rules': {
    bag: (count) => ({ items: { caltrops: count } }),
    armed: { weapons: { katana } },
    weapon: 'katana',
    strike: [{ type: 'equip', holding: ['katana'], target: undefined }, attack],
  },
  'naruto-wars': {
    bag: (count) => ({ gear: { caltrops: { count } } }),
    armed: { weapons: { katana } },
    weapon: 'katana',
    strike: [attack],
  },
  'ninja-vs-samurai': {
    bag: (count) => ({ items: { caltrops: count } }),
    armed: { weapons: { katana } },
    weapon: 'katana',
    strike: [attack],
  },
  'tools-and-skills': {
    bag: (count) => ({ tools: { caltrops: count } }),
    armed: { tools: { senbon: 1 } },
    weapon: 'senbon',
    strike: [{ type: 'use-tool', tool: 'senbon', target: undefined, targets: ['foe'] }],
  },
};
const map = { width: 12, height: 3 };
const walled = { ...map, walls: [[6, 0, 6, 3]] };

function carried(game: Scripted, id: string): Record<string, number> {
  return Object.fromEntries((game.panel(id).belongings ?? []).map(({ item, count }) => [item, count]));
}

describe.each(rulesets)('$name', (ruleset) => {
  const { bag, armed, weapon, strike } = GAMES[ruleset.id];
  const give = { type: 'give', actor: 'a', target: 'b', item: 'caltrops' };
  const drop = { type: 'drop', actor: 'a', item: 'caltrops' };
  const search = { type: 'search', actor: 'a', target: 'body' };
  const strikes = (actor: string) =>
    strike.map((step) => JSON.parse(JSON.stringify({ actor, target: 'foe', ...step })));
  const fell = (game: Scripted) => game.do({ type: 'damage', target: 'body', amount: 500 });

  test('E-14: a gift adds to the count, and nobody gives what they do not have', () => {
    const game = new Scripted(ruleset, { characters: { a: bag(2), b: bag(1) } });
    expect(game.refused({ ...give, count: 3 }).code).toBe('rule');
    game.do({ ...give, count: 2 });
    expect([carried(game, 'a'), carried(game, 'b')]).toEqual([{}, { caltrops: 3 }]);
    expect(game.refused({ ...give, force: true }).code).toBe('rule');
    game.do({ type: 'undo' });
    expect([carried(game, 'a'), carried(game, 'b')]).toEqual([{ caltrops: 2 }, { caltrops: 1 }]);
  });

  test('E-14: a gift is for an ally within reach, and other sides are not told what it is', () => {
    const characters = {
      a: { ...bag(2), at: [0, 0] },
      b: { ...bag(0), at: [2, 0] },
      foe: { side: 'foes', at: [0, 1] },
    };
    const game = new Scripted(ruleset, { map, characters });
    const rival = game.player('Rei', 'foe');
    expect(game.refused(give).message).toContain('away');
    expect(game.refused({ ...give, target: 'foe' }).message).toContain('not an ally');
    game.do({ type: 'place', target: 'b', at: [1, 0] });
    game.do(give);
    expect(game.text(rival)).toContain('a gives something to b');
  });

  test('E-13, E-14: a weapon strikes for whoever has it now', () => {
    const game = new Scripted(ruleset, { characters: { a: armed, b: bag(0), foe: { side: 'foes', hp: 90 } } });
    game.do({ ...give, item: weapon });
    game.refused(strikes('a')[0]);
    for (const step of strikes('b')) game.do(step);
    expect(game.text()).toMatch(/b (attacks|throws)/);
  });

  test('E-14: what is dropped lies on its cell, for anyone next to it', () => {
    const characters = { a: { ...bag(3), at: [0, 0] }, foe: { ...bag(0), side: 'foes', at: [3, 0] } };
    const game = new Scripted(ruleset, { map, characters });
    const { made: pile } = game.do(drop);
    game.do({ ...drop, count: 2 });
    expect(Object.values(game.view().piles)).toMatchObject([{ at: [0, 0], things: [{ name: 'Caltrops', count: 3 }] }]);
    expect(game.refused({ type: 'take', actor: 'foe', pile }).message).toContain('not next to');
    game.do({ type: 'place', target: 'foe', at: [1, 0] });
    game.do({ type: 'take', actor: 'foe', item: 'caltrops', count: 1 });
    game.do({ type: 'take', actor: 'a' });
    expect([carried(game, 'a'), carried(game, 'foe')]).toEqual([{ caltrops: 2 }, { caltrops: 1 }]);
    expect(game.view().piles).toEqual({});
  });

  test('E-14: with no map it lies in the scene, and stays behind', () => {
    const game = new Scripted(ruleset, { characters: { a: bag(2), b: bag(0) } });
    game.do({ ...drop, count: 2 });
    game.do({ type: 'take', actor: 'b', item: 'caltrops', count: 1 });
    game.do({ type: 'add-scene', scene: 'road', name: 'Road' });
    game.do({ type: 'enter-scene', scene: 'road' });
    expect(game.refused({ type: 'take', actor: 'b' }).code).toBe('rule');
    expect(carried(game, 'b')).toEqual({ caltrops: 1 });
  });

  test('E-14: fog keeps a pile secret', () => {
    const characters = { a: { ...bag(0), at: [5, 0] }, foe: { ...bag(1), side: 'foes', at: [6, 0] } };
    const game = new Scripted(ruleset, { map: walled, fog: true, characters });
    const seat = game.player('Mio', 'a');
    const before = game.view(seat);
    const { made: pile } = game.do({ ...drop, actor: 'foe' });
    expect(game.view(seat)).toEqual(before);
    expect(game.text(seat)).not.toContain('Caltrops');
    const take = { type: 'take', actor: 'a' };
    expect(game.refused({ ...take, pile }, seat)).toEqual(game.refused({ ...take, pile: 'none' }, seat));
    game.do({ type: 'place', target: 'a', at: [8, 0] });
    expect(Object.keys(game.view(seat).piles)).toEqual([pile]);
  });

  test('E-13, E-14: only a search tells a side what the fallen carry, and what is looted works', () => {
    const characters = {
      a: { ...bag(0), at: [0, 0] },
      body: { ...armed, side: 'foes', at: [1, 0] },
      foe: { side: 'foes', hp: 90, at: [0, 1] },
      spy: { side: 'spies', at: [1, 1] },
    };
    const game = new Scripted(ruleset, { map, characters });
    const [seat, spy] = [game.player('Mio', 'a'), game.player('Rei', 'spy')];
    const knows = (who: string, id: string) =>
      JSON.stringify([game.view(who), game.log(who), game.panel(id, who)])
        .toLowerCase()
        .includes(weapon);
    const take = { type: 'take', actor: 'a', from: 'body', item: weapon };
    expect(game.refused(search, seat).code).toBe('rule');
    fell(game);
    expect(game.refused(take, seat).message).toContain('Search body first');
    expect(game.view(seat).searched).toEqual({});
    game.do(search, seat);
    expect(game.view(seat).searched.body.things).toMatchObject([{ item: weapon, count: 1 }]);
    expect(game.panel('a', seat).offers.find(({ id }) => id === `take:body:${weapon}`)).toMatchObject({
      blocked: undefined,
    });
    expect(game.view(spy).searched).toEqual({});
    // A shop names the standard tools to everybody.
    if (weapon === 'katana') expect(knows(spy, 'spy')).toBe(false);
    game.do(take, seat);
    expect(carried(game, 'body')).toEqual({});
    for (const step of strikes('a')) game.do(step, seat);
    expect(game.text()).toMatch(/a (attacks|throws)/);
  });

  test('E-14: each can be typed', () => {
    const characters = { aki: bag(3), bo: bag(0), body: { ...armed, side: 'foes', name: 'Gate guard' } };
    const game = new Scripted(ruleset, { characters });
    const seat = game.player('Mio', 'aki');
    fell(game);
    for (const line of ['give 2 caltrops to bo', 'drop caltrops', 'take all', 'search guard', `take ${weapon}`]) {
      const meaning = finish(interpret(game.table, game.view(seat), `/${line}`));
      expect(meaning, line).toMatchObject({ kind: 'command' });
      game.do(meaning.command, seat);
    }
    expect([carried(game, 'aki'), carried(game, 'bo')]).toEqual([{ caltrops: 1, [weapon]: 1 }, { caltrops: 2 }]);
  });

  test('E-14: what another has taken since the search is gone', () => {
    const characters = { a: bag(0), spy: { ...bag(0), side: 'spies' }, body: { ...bag(2), side: 'foes' } };
    const game = new Scripted(ruleset, { characters });
    fell(game);
    for (const actor of ['a', 'spy']) game.do({ ...search, actor });
    for (const actor of ['spy', 'a']) game.do({ type: 'take', actor, from: 'body' });
    expect([carried(game, 'a'), carried(game, 'spy')]).toEqual([{}, { caltrops: 2 }]);
    expect(game.text()).toContain('no longer has it');
  });

  test("E-14: in combat a gift costs the game's small action, and dropping is free on one's own turn", () => {
    const tired = ruleset.id === 'ninja-vs-samurai' ? { attributes: { stamina: 1 } } : {};
    const game = new Scripted(ruleset, { characters: { a: { ...bag(3), ...tired }, b: bag(0) } });
    game.do({ type: 'start-combat', order: ['a', 'b'] });
    game.do(give);
    expect(game.refused(give).code).toBe('rule');
    game.do(drop);
    expect(game.refused({ type: 'take', actor: 'a' }).code).toBe('rule');
    expect(game.refused({ ...drop, actor: 'b' }).rule).toBe('C-4');
  });
});

const tableOf = (id: string, setting) =>
  new Scripted(
    rulesets.find((one) => one.id === id),
    setting,
  );

describe.each(['eighteen-rules', 'naruto-wars', 'ninja-vs-samurai'])('weapons in %s', (id) => {
  test('E-13: the same weapon adds to the count, a different one lies beside it, and a bite stays', () => {
    const game = tableOf(id, {
      characters: {
        a: { weapons: { katana, bite: { natural: true } } },
        b: { weapons: { katana } },
        c: { weapons: { katana: { ...katana, damage: 9 } } },
      },
    });
    for (const actor of ['a', 'c']) game.do({ type: 'give', actor, target: 'b', item: 'katana' });
    expect(carried(game, 'b')).toEqual({ katana: 2, 'katana-2': 1 });
    expect(game.get('b').weapons).toMatchObject({ katana: { damage: 5 }, 'katana-2': { damage: 9 } });
    expect(game.refused({ type: 'drop', actor: 'a', item: 'bite' }).code).toBe('rule');
  });
});

describe('Ninja vs. Samurai', () => {
  const armoury = { type: 'put-entry', category: 'weapons', entry: 'katana', fields: katana };

  test('E-13: a chest gives money, picks, a weapon and a key that all work', () => {
    const contents = { hansatsu: 200, 'lock-picks': 2, katana: 1, jade: 1 };
    const game = tableOf('ninja-vs-samurai', {
      characters: { a: { hansatsu: 45, lockPicks: 1, keys: ['iron'] }, b: {} },
      objects: { chest: { key: 'iron', contents }, vault: { key: 'jade' }, gate: { key: 'iron' } },
    });
    game.do(armoury);
    game.do({ type: 'unlock', actor: 'a', object: 'chest' });
    expect(game.get('a')).toMatchObject({ hansatsu: 245, lockPicks: 3, weapons: { katana } });
    expect(game.get('a').items).toEqual({ jade: 1 });
    game.do({ type: 'unlock', actor: 'a', object: 'vault' });
    game.do({ type: 'give', actor: 'a', target: 'b', item: 'iron' });
    game.refused({ type: 'unlock', actor: 'a', object: 'gate' });
    game.do({ type: 'unlock', actor: 'b', object: 'gate' });
  });

  test('E-13: money and a weapon that were stored among the items come right', () => {
    const game = tableOf('ninja-vs-samurai', { characters: { a: { hansatsu: 45 }, foe: { side: 'foes' } } });
    game.do(armoury);
    game.table.records.update('sheet', 'a', { items: { hansatsu: 200, katana: 1, ledger: 1 } });
    expect(carried(game, 'a')).toEqual({ hansatsu: 245, katana: 1, ledger: 1 });
    game.do({ ...attack, actor: 'a', target: 'foe' });
    expect(game.get('a')).toMatchObject({ hansatsu: 245, weapons: { katana } });
    expect(game.get('a').items).toEqual({ ledger: 1 });
  });
});

test('E-14: in Eighteen Rules nobody holds what they do not have', () => {
  const game = tableOf('eighteen-rules', { characters: { a: { weapons: { katana }, holding: ['katana'] }, b: {} } });
  const equip = { type: 'equip', actor: 'a', holding: ['katana'] };
  game.do({ type: 'drop', actor: 'a', item: 'katana' });
  game.do(equip);
  expect(game.view().piles).toEqual({});
  game.do({ type: 'give', actor: 'a', target: 'b', item: 'katana' });
  expect(game.get('a').holding).toEqual([]);
  expect(game.refused(equip).rule).toBe('E-14');
  game.do({ ...equip, actor: 'b' });
  game.do({ type: 'set', target: 'b', sheet: { weapons: { katana: null }, items: { katana: null } } });
  expect(game.get('b').holding).toEqual([]);
});

test("E-14: in Tools & Skills a gift keeps to the bag's limit", () => {
  const game = tableOf('tools-and-skills', { characters: { a: {}, b: { tools: { kunai: 11 } } } });
  expect(game.refused({ type: 'give', actor: 'a', target: 'b', item: 'kunai', count: 2 }).rule).toBe('TS-3');
});
