// Everything in the starter pack does what it says.
import { describe, expect, test } from 'vitest';
import { openingOf, startersOf } from '../../content/mission/shipped.ts';
import type { Fields } from '../../engine/kit.ts';
import { migrateRecord } from '../../engine/state/migrations.ts';
import type { Scripted } from '../../engine/testing/scripted.ts';
import { eighteenRules } from './index.ts';
import { foe, tableOf } from './testing/table.ts';

const [{ entries, enemies, characters }] = startersOf(eighteenRules);
const FIGHT = { type: 'start-combat', order: ['ren', 'foe'] };
const END = { type: 'end-turn' };
const use = (technique: string, more: Fields = {}) => ({ type: 'technique', actor: 'ren', technique, ...more });
const STRIKE = { type: 'attack', actor: 'foe', target: 'ren' };
const WALK = { type: 'move', actor: 'foe', to: [5, 4] };

/** Ren knows every technique, with DC 7, and stands next to a foe whose club does 4. */
function tableWith(ren: Fields = {}, other: Fields = {}) {
  const armed = { weapons: { club: { damage: 4 } }, holding: ['club'], oneHandedSeals: true };
  const { techniques } = entries;
  const game = tableOf(
    {
      ren: { hp: 50, maxHp: 60, chakra: 20, rank: 'chunin', techniqueBonus: 5, techniques, at: [2, 2], ...ren },
      foe: foe({ hp: 50, at: [3, 2], ...armed, techniques: { jab: { damage: 1 } }, ...other }),
    },
    { map: { width: 14, height: 10 } },
  );
  for (const command of openingOf(eighteenRules)) game.do(command);
  return game;
}

test('nothing is left to the GM, and every condition that is given is in the pack', () => {
  expect(JSON.stringify([entries, enemies, characters])).not.toContain('"manual"');
  const given = Object.values(entries.techniques).flatMap(({ conditions, zone }) => [
    ...conditions,
    ...(zone?.conditions ?? []),
  ]);
  expect(new Set(given)).toEqual(new Set(Object.keys(entries.conditions)));
});

describe('conditions', () => {
  const under = (condition: string) => tableWith({}, { conditions: [condition] });

  test('the stuck cannot walk, but strike and are pushed', () => {
    const game = under('stuck');
    expect(game.refused(WALK).rule).toBe('E-1');
    game.do(STRIKE);
    game.do(use('make-room', { target: 'foe', dice: { d20: [15] } }));
    expect(game.get('foe').at).toEqual([5, 2]);
  });

  test.each(['stunned', 'asleep'])('the %s neither act, walk nor react', (condition) => {
    const game = under(condition);
    for (const command of [WALK, STRIKE]) expect(game.refused(command).rule).toBe('E-1');
    game.do(FIGHT);
    game.do({ type: 'move', actor: 'ren', to: [0, 2], answers: { 'opportunity-attack': [true] } });
    expect(game.text()).not.toContain('opportunity attack');
    game.do({ type: 'damage', target: 'foe', amount: 1 });
    expect(game.get('foe').conditions).toEqual(condition === 'asleep' ? [] : [condition]);
  });

  test.each(['distracted', 'blinded'])('the %s attack with disadvantage', (condition) => {
    expect(under(condition).do({ ...STRIKE, dice: { d20: [18, 3] } }).total).toBe(5);
  });

  test('the blinded aim at nobody who is out of reach, and the sealed use no technique', () => {
    const jab = { type: 'technique', actor: 'foe', technique: 'jab', target: 'ren' };
    expect(tableWith({}, { conditions: ['blinded'], at: [8, 2] }).refused(jab).code).toBe('rule');
    expect(under('sealed').refused(jab).rule).toBe('E-1');
  });

  test('the burning burn until they save', () => {
    const game = under('burning');
    game.do(FIGHT);
    game.do({ ...END, dice: { d6: [4] } });
    game.do({ ...END, dice: { d20: [15] } });
    expect(game.get('foe')).toMatchObject({ hp: 46, conditions: [] });
  });

  test('the slowed go 15 feet', () => {
    const game = under('slowed');
    game.do({ ...FIGHT, order: ['foe', 'ren'] });
    expect(game.refused({ ...WALK, to: [7, 2] }).rule).toBe('ER-19');
    game.do({ ...WALK, to: [6, 2] });
  });
});

describe('techniques', () => {
  const aimed = Object.entries(entries.techniques).filter(([, { damage, push, save }]) => damage || push || save);

  test.each(aimed)('%s harms, pushes and afflicts as it is written', (id, { damage, push, save, conditions, cost }) => {
    const game = tableWith();
    game.do(use(id, { target: 'foe', dice: { d20: save ? [15, 2] : [15] }, rollRest: true }));
    expect(game.get('foe')).toMatchObject({ conditions, at: [3 + push / 5, 2] });
    expect(game.get('foe').hp < 50).toBe(Boolean(damage));
    expect(game.get('ren').chakra).toBe(20 - cost);
  });

  test('medicine heals and cures', () => {
    const game = tableWith({}, { conditions: ['stunned', 'stuck'], maxHp: 60 });
    game.do(use('running-stitch', { dice: { d8: [3] } }));
    game.do(use('warm-room', { aim: [2, 2], dice: { d6: [1, 1] } }));
    game.do(use('smelling-salts', { target: 'foe' }));
    expect(game.get('ren').hp).toBe(55);
    expect(game.get('foe')).toMatchObject({ hp: 52, conditions: ['stuck'] });
  });

  test("Porter's Back guards and hits harder, for a point a turn", () => {
    const game = tableWith();
    game.do(FIGHT);
    game.do(use('porters-back'));
    game.do(use('plain-fist', { target: 'foe', dice: { d20: [15], d6: [1] } }));
    game.do(END);
    expect(game.do({ ...STRIKE, dice: { d20: [10] } }).success).toBe(false);
    game.do(END);
    expect([game.get('foe').hp, game.get('ren').chakra]).toEqual([47, 18]);
  });

  test('each element beats the next, and water hurts the Climbing Kiln most', () => {
    const cycle = ['water'];
    for (const _ in entries.elements) cycle.push(entries.elements[cycle.at(-1)].beats);
    expect(cycle).toEqual(['water', 'fire', 'wind', 'earth', 'lightning', 'water']);
    const game = tableWith();
    game.do({ type: 'add-character', character: 'kiln', sheet: { ...enemies['climbing-kiln'], at: [8, 4] } });
    for (const damageType of ['water', 'fire']) game.do({ type: 'damage', target: 'kiln', amount: 10, damageType });
    expect(game.get('kiln').hp).toBe(95);
  });

  test("players are not told the name of the Climbing Kiln's secret", () => {
    const game = tableWith({ techniques: {} });
    const seat = game.player('Mio', 'ren');
    game.do({ type: 'add-character', character: 'kiln', sheet: { ...enemies['climbing-kiln'], at: [2, 4] } });
    game.do(use('opened-kiln', { actor: 'kiln', target: 'ren' }));
    expect(game.text()).toContain('Opened Kiln');
    expect(game.text(seat) + JSON.stringify(game.view(seat))).not.toContain('Opened Kiln');
  });
});

describe('techniques that change the board', () => {
  const summonsOf = (game: Scripted) => Object.values(game.view().characters).filter(({ summoner }) => summoner);
  const JAB = { type: 'technique', actor: 'foe', technique: 'jab', target: 'ren' };

  test.each([
    ['paper-patterns', [{ hp: 1, chakra: 0, inspiration: 0 }, { hp: 1 }]],
    ['festival-ox', [{ name: 'Festival ox', size: 2, side: 'party' }]],
    ['first-firing', [{ hp: 5 }, { hp: 5 }]],
  ])('%s summons', (id, expected) => {
    const game = tableWith({ inspiration: 1 });
    game.do(use(id));
    expect(summonsOf(game)).toMatchObject(expected);
  });

  test.each([
    ['terrace-wall', 'is in the way'],
    ['bathhouse-steam', 'blocks sight'],
  ])('%s %s', (id) => {
    const game = tableWith({}, { at: [10, 2] });
    game.do(JAB);
    game.do(use(id, { aim: [6, 2] }));
    expect(game.refused(JAB).code).toBe('rule');
  });

  test('Raked Coals scorch and slow', () => {
    const game = tableWith({}, { at: [10, 2] });
    game.do(use('raked-coals', { aim: [6, 2] }));
    game.do({ ...WALK, to: [8, 2], dice: { d6: [3] } });
    expect(game.get('foe')).toMatchObject({ hp: 47, conditions: ['slowed'] });
  });

  test('Straw Coat takes the blow, and Skipped Stone crosses the room', () => {
    const game = tableWith();
    game.do({ ...STRIKE, dice: { d20: [15] }, answers: { counter: ['straw-coat'] } });
    game.do(use('skipped-stone', { aim: [4, 4] }));
    expect(game.get('ren')).toMatchObject({ hp: 50, chakra: 15, at: [4, 4] });
  });

  test("Somebody's Cousin shows other sides another name", () => {
    const game = tableWith({}, { at: [12, 8] });
    const seat = game.player('Bo', 'foe');
    game.do(use('somebodys-cousin'));
    expect(game.view(seat).characters.ren.name).not.toBe('ren');
  });
});

describe('items', () => {
  const carrying = (item: string, sheet: Fields = {}) => tableWith({ items: { [item]: 1 }, ...sheet });
  const applying = (item: string) => ({ type: 'use-item', actor: 'ren', item });

  test.each([
    ['rope', 'athletics', true, { rope: 1 }],
    ['plum-wine', 'persuasion', true, {}],
    ['white-cloak', 'stealth', false, { 'white-cloak': 1 }],
  ])('%s gives advantage on %s', (item, skill, used, left) => {
    const game = carrying(item);
    if (used) game.do(applying(item));
    expect(game.do({ type: 'check', actor: 'ren', skill, dice: { d20: [3, 17] } }).total).toBe(17);
    expect(game.get('ren').items).toEqual(left);
  });

  test('salve heals, and tea restores', () => {
    const game = tableWith({ items: { salve: 1, 'pine-tea': 1 }, maxChakra: 30 });
    for (const item of ['salve', 'pine-tea']) game.do(applying(item));
    expect(game.get('ren')).toMatchObject({ hp: 56, chakra: 24 });
  });

  test('the coat, the mail and the ink work by being carried', () => {
    const game = tableWith({ items: { 'quilted-coat': 1, 'mail-shirt': 1, 'founders-ink': 1 } });
    game.do({ type: 'damage', target: 'ren', amount: 10, damageType: 'fire' });
    expect(game.do({ ...STRIKE, dice: { d20: [9] } }).success).toBe(false);
    expect(game.get('ren')).toMatchObject({ hp: 45, techniqueDcs: { 'chaff-dart': 8 } });
  });

  test('seal rings free one hand while they are carried', () => {
    const game = carrying('seal-rings', { holding: ['kunai'] });
    game.do(use('chaff-dart', { target: 'foe' }));
    game.do({ type: 'drop', actor: 'ren', item: 'seal-rings' });
    expect(game.refused(use('chaff-dart', { target: 'foe' })).rule).toBe('ER-14');
  });

  test('what an older table added by hand stays, and is not counted twice', () => {
    const items = { 'quilted-coat': 1, 'mail-shirt': 1, 'founders-ink': 1 };
    const value = eighteenRules.sheet.parse({ items, ac: 11, techniqueBonus: 6, resistances: { fire: 1 } });
    const sheet = migrateRecord({ kind: 'sheet', id: 'ren', v: 1, value }, eighteenRules).value;
    expect(sheet).toEqual(value);
    expect(Object.keys(eighteenRules.revisions.entries.items).filter((id) => id in items)).toEqual([]);
  });
});
