import { describe, expect, test } from 'vitest';
import { startersOf } from '../../../content/mission/shipped.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { betweenFor } from '../../../engine/preview/between.ts';
import { startingSheet } from '../../../engine/preview/starting-sheet.ts';
import { GM } from '../../../engine/state/kinds.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';

/** By game: a ready character, their money, a ware, and what their next level makes of them. */
const CASES = {
  'naruto-wars': {
    hero: 'daigo',
    purse: 'ryo',
    ware: { item: 'field-dressing' },
    shelf: 'gear',
    price: 20,
    choices: { jutsu: ['skipping-stone'], ability: ['abilities.dex'] },
    dice: { d10: [7] },
    after: { level: 4, maxHp: 37, baseAttack: 4, abilities: { dex: 14 }, skills: { climb: 6, spot: 2 } },
  },
  'eighteen-rules': {
    hero: 'tetsuji',
    purse: 'ryo',
    ware: { item: 'salve' },
    shelf: 'items',
    price: 30,
    choices: { technique: ['skipped-stone'], practice: ['skills.stealth'] },
    after: { level: 2, hp: 36, maxHp: 36, chakra: 14, maxChakra: 14, skills: { stealth: 1, athletics: 3 } },
  },
  'ninja-vs-samurai': {
    hero: 'suzu',
    purse: 'hansatsu',
    ware: { item: 'caltrops' },
    shelf: 'items',
    price: 14,
    choices: { technique: ['river-fog'] },
    after: { level: 2, maxHp: 111, maxKi: 27 },
  },
  'tools-and-skills': {
    hero: 'gonta',
    purse: 'tokens',
    ware: { tool: 'birdlime', with: 'earned' },
    shelf: 'tools',
    price: 10,
    choices: { jutsu: ['bathhouse'], practice: ['skills.hide', 'skills.spot'] },
    after: { level: 6, maxHp: 36, maxCp: 14, skills: { hide: 1, spot: 2, listen: 4 } },
  },
};

function camp(game: string, { old = false, solo = false } = {}) {
  const ruleset = rulesets.find(({ id }) => id === game);
  const { hero, purse, ware } = CASES[game];
  const [{ name, characters, enemies, entries }] = startersOf(ruleset);
  const { advancement: _advancement, prices: _prices, ...older } = entries;
  const table = new Scripted(ruleset);
  const sheet = { ...characters[hero], [purse]: 100 };
  for (const command of [
    { type: 'put-pack', pack: 'starter', name, characters, enemies, entries: old ? older : entries },
    ...['gate', 'keep'].map((scene) => ({ type: 'add-scene', scene, name: scene })),
    { type: 'enter-scene', scene: 'gate' },
    ...['a', 'ally'].map((character) => ({ type: 'add-character', character, sheet })),
    { type: 'add-character', character: 'foe', sheet: { side: 'foes', bystander: true } },
  ])
    expect(table.setUp(command)).toMatchObject({ ok: true });
  const seat = table.player('Ann', 'a');
  if (solo) table.setUp({ type: 'begin-solo', opener: seat });
  const buy = { type: 'buy', actor: 'a', ...ware };
  const item = ware.item ?? ware.tool;
  return { table, seat, buy, item, entries, sheet, shown: (id = 'a') => betweenFor(table.table, seat, id) };
}

const ADVANCE = { type: 'advance', actor: 'a' };
const GRANT = { type: 'grant-level', targets: ['a'] };
const FIGHT = { type: 'start-combat', order: ['a', 'foe'] };
const edit = (sheet: Fields): Fields => ({ type: 'edit-sheet', actor: 'a', sheet });

describe.each(rulesets)('$name', (ruleset) => {
  const { id: game } = ruleset;
  const { purse, price, shelf, choices, dice, after } = CASES[game];

  test.each([false, true])('B-3 a reward grants one level, whose choices the player makes (old pack: %s)', (old) => {
    const { table, seat, shown } = camp(game, { old });
    table.do({ type: 'put-note', note: 'pay', fields: { kind: 'reward', title: 'Pay', prize: { levels: 1 } } });
    table.do({ type: 'give-reward', note: 'pay', targets: ['a'] });
    expect(shown().training).toMatchObject({ level: after.level - 1, due: 1 });
    table.do({ ...ADVANCE, choices, dice }, GM);
    expect(table.get('a')).toMatchObject(after);
    const [learnt] = choices.jutsu ?? choices.technique;
    expect(table.get('a').jutsu ?? table.get('a').techniques).toHaveProperty(learnt);
    expect(shown().training?.last?.gains[0].to).toBe(`${after.maxHp}`);
    expect(table.refused(ADVANCE, seat).rule).toBe('B-3');
    table.do({ type: 'undo' });
    expect(shown().training).toMatchObject({ level: after.level - 1, due: 1, last: undefined });
  });

  test('what older tables read is what the starter pack ships', () => {
    const { entries } = camp(game);
    for (const [category, shipped] of Object.entries(ruleset.revisions.shelves)) {
      const { schema } = ruleset.compendium[category];
      const parsed = (all) => Object.entries(all).map(([id, entry]) => [id, schema.parse(entry)]);
      expect(parsed(entries[category])).toEqual(parsed(shipped));
    }
  });

  test('B-3 nobody advances ungranted, in a fight, twice for two taps, or by a choice that is not offered', () => {
    const { table, seat } = camp(game);
    for (const command of [GRANT, { ...ADVANCE, force: true }, { type: 'level-up', actor: 'a' }, edit({ level: 9 })])
      table.refused(command, seat);
    table.do({ ...GRANT, levels: 2 });
    table.refused(ADVANCE, table.player('Ben'));
    const [step] = Object.keys(choices);
    for (const picks of [[], ['nothing'], [...choices[step], ...choices[step]]])
      expect(table.refused({ ...ADVANCE, choices: { [step]: picks } }, seat).message).toContain(step);
    table.do(FIGHT);
    expect(table.refused(ADVANCE, seat).message).toContain('fight');
    table.do({ type: 'end-combat' });
    table.do({ ...ADVANCE, level: after.level }, seat);
    table.refused({ ...ADVANCE, level: after.level }, seat);
    expect(table.get('a')).toMatchObject({ level: after.level, levelsDue: 1 });
  });

  test('B-3 an ally takes ten levels at once, and a new character of that level has the same numbers', () => {
    const { table, sheet } = camp(game);
    table.do({ type: 'grant-level', targets: ['ally'], levels: 10 });
    const ally = table.get('ally');
    expect(ally.level).toBe(after.level + 9);
    const known = (one) => Object.keys(one.jutsu ?? one.techniques);
    expect(known(ally).length).toBeGreaterThanOrEqual(known(table.get('a')).length + 5);
    const made = startingSheet(table.table.situation(), GM, { ...sheet, level: ally.level }, after.level - 1);
    for (const key of ['skills', 'stats', 'abilities', 'attributes', 'rank', ruleset.pool.maxField])
      expect(made[key]).toEqual(ally[key]);
  });

  test.each([false, true])('B-2 buying and selling back loses half (old pack: %s)', (old) => {
    const { table, seat, buy, item, shown } = camp(game, { old });
    const { count, has } = shown().stall.wares.find(({ id }) => id === item);
    table.do(buy, seat);
    expect(table.get('a')[purse]).toBe(100 - price);
    table.refused({ type: 'sell', actor: 'a', item, count: has + count + 1 }, seat);
    table.refused({ type: 'sell', actor: 'a', item: purse }, seat);
    table.do({ type: 'sell', actor: 'a', item, count }, seat);
    expect(table.get('a')[purse]).toBe(100 - price / 2);
    table.do({ type: 'set', target: 'a', sheet: { [purse]: price - 1 } });
    expect(table.refused(buy, seat).message).toContain(`has ${price - 1}`);
  });

  test('B-2 nothing is traded in a fight, and nothing secret is sold or taught', () => {
    const { table, seat, buy, item, entries, shown } = camp(game);
    table.do(buy, seat);
    table.do(FIGHT);
    for (const command of [buy, { type: 'sell', actor: 'a', item }])
      expect(table.refused(command, seat).rule).toBe('B-2');
    table.do({ type: 'end-combat' });
    const category = entries.jutsu ? 'jutsu' : 'techniques';
    const [learnt] = choices.jutsu ?? choices.technique;
    const secretly = (from: string, id: string) => ({ [from]: { [id]: { ...entries[from][id], gmOnly: true } } });
    const secrets = { ...secretly(shelf, item), ...secretly(category, learnt) };
    table.do({ type: 'put-pack', pack: 'secrets', name: 'Secrets', entries: secrets });
    expect(JSON.stringify([shown(), table.panel('a', seat).offers.filter(({ verb }) => verb === 'buy')])).not.toMatch(
      new RegExp(`"(id|value|noun)":"(${item}|${learnt})"`),
    );
    expect(table.refused(buy, seat).code).toBe('invalid');
    expect(() => shown('foe')).toThrow();
  });

  test('B-1 a player rests the party only after a win', () => {
    const { table, seat } = camp(game);
    const { field, maxField } = ruleset.pool;
    table.do({ type: 'set', target: 'ally', sheet: { hp: 12, [field]: 0 } });
    expect(table.refused({ type: 'rest-party' }, seat).code).toBe('forbidden');
    table.do({ type: 'end-mission', outcome: 'won' });
    table.do({ type: 'rest-party' }, seat);
    const ally = table.get('ally');
    expect([ally.hp, ally[field]]).toEqual([ally.maxHp, ally[maxField]]);
  });

  test('with no GM, nothing is written on a sheet unearned, and the shop shuts behind the party', () => {
    const { table, seat, buy, shown } = camp(game, { solo: true });
    for (const sheet of [{ [purse]: 999 }, { maxHp: 999 }, { level: 9 }])
      expect(table.refused(edit(sheet), seat).code).toBe('forbidden');
    for (const sheet of [{ [purse]: 999 }, { level: 9 }])
      expect(table.refused({ type: 'add-character', sheet }, seat).message).toContain('newcomer');
    table.do(edit({ name: 'Anzu', notes: 'Owes a favour.' }), seat);
    table.do(buy, seat);
    table.do({ type: 'move-on' }, seat);
    expect(table.refused(buy, seat).message).toContain('mission is won');
    table.do({ type: 'put-trigger', fields: { when: { type: 'chooses', label: 'Go home' }, then: [{ type: 'win' }] } });
    table.do({ type: 'deed', actor: 'a', deed: 'Go home' }, seat);
    expect(shown().stall?.shut).toBeUndefined();
    table.do(buy, seat);
  });
});

test('TS-2 selling back does not turn starting tokens into earned ones, and the bag keeps its limits', () => {
  const { table, seat, buy } = camp('tools-and-skills');
  table.do({ type: 'buy', actor: 'a', tool: 'kunai' }, seat);
  table.do({ type: 'sell', actor: 'a', item: 'kunai', count: 3 }, seat);
  expect(table.get('a')).toMatchObject({ starterTokens: 20, tokens: 100 });
  expect(table.refused({ ...buy, bundles: 3 }, seat).message).toContain('limit of 2');
});

test('ER-17 a player names no price and takes no rank, and a level never demotes', () => {
  const { table, seat } = camp('eighteen-rules');
  for (const command of [{ type: 'buy', actor: 'a', item: { id: 'ryo', price: 0 } }, edit({ rank: 'kage' })])
    expect(table.refused(command, seat).code).toBe('forbidden');
  table.do({ type: 'reward', target: 'ally', rank: 'jonin' });
  table.do({ type: 'grant-level', targets: ['a', 'ally'], levels: 2 });
  table.do(ADVANCE, seat);
  table.do(ADVANCE, seat);
  expect([table.get('a').rank, table.get('ally').rank]).toEqual(['chunin', 'jonin']);
});

test('NS-29 what is bought weighs, and with no GM only a newcomer is rolled up, once', () => {
  const { table, seat, buy, shown } = camp('ninja-vs-samurai', { solo: true });
  table.do({ ...buy, bundles: 5 }, seat);
  expect(shown().stall?.load).toBe('Weight 5 of 3, so Movement is 2 less');
  table.refused({ type: 'roll-character', actor: 'a' }, seat);
  const roll = { type: 'roll-character', actor: table.do({ type: 'add-character' }, seat).made };
  table.do(roll, seat);
  table.refused(roll, seat);
});

test('a step that names what a sheet lacks is refused', () => {
  const { table } = camp('naruto-wars');
  for (const fields of [{ add: { luck: 1 } }, { raise: ['luck'] }, { learn: 'weapons' }])
    table.refused({ type: 'put-entry', category: 'advancement', entry: 'odd', fields });
});

test('with no GM, the dead leave room in a full party', () => {
  const table = new Scripted(rulesets[0], {});
  const seat = table.player('Ann');
  table.setUp({ type: 'begin-solo', opener: seat });
  const join = { type: 'add-character', sheet: {} };
  const [{ made: target }] = Array.from({ length: 7 }, () => table.do(join, seat));
  expect(table.refused(join, seat).message).toContain('The party is full.');
  table.do({ type: 'damage', target, amount: 100 });
  table.do(join, seat);
});
