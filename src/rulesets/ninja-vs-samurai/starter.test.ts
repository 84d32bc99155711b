// Each thing in the starter pack does what its description says.
import { expect, test } from 'vitest';
import { startersOf } from '../../content/mission/shipped.ts';
import type { Fields } from '../../engine/kit.ts';
import type { Scripted } from '../../engine/testing/scripted.ts';
import { ninjaVsSamurai } from './index.ts';
import { d6, guard, tableOf } from './testing/table.ts';

const [{ entries, enemies }] = startersOf(ninjaVsSamurai);
const FIGHT = { type: 'start-combat', order: ['aki', 'foe'] };
const END = { type: 'end-turn' };
const BLOW = { type: 'attack', actor: 'aki', target: 'foe' };
const REPLY = { type: 'attack', actor: 'foe', target: 'aki' };
const AT_FOE = { targets: ['foe'] };

/** Aki has everything in the pack, and stands next to a foe with no Reaction Rolls. */
function armoury(foe: Fields = {}): Scripted {
  const { weapons, techniques } = entries;
  const items = Object.fromEntries(Object.keys(entries.items).map((id) => [id, 1]));
  const aki = {
    at: [4, 4],
    ki: 50,
    lockPicks: 1,
    attributes: { carry: 99, defense: 1, awareness: 1 },
    weapons,
    techniques,
    items,
  };
  const setting = { map: { width: 14, height: 9 }, objects: { box: {} } };
  const table = tableOf({ aki, foe: guard({}, { at: [5, 4], ...foe }) }, setting);
  table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries, enemies });
  return table;
}

const use = (technique: string, more: Fields = {}): Fields => ({ type: 'technique', actor: 'aki', technique, ...more });
const item = (id: string, more: Fields = {}): Fields => ({ type: 'use-item', actor: 'aki', item: id, ...more });
const walk = (actor: string, to: number[]): Fields => ({ type: 'move', actor, to });
const summonsOf = (table: Scripted): Fields[] =>
  Object.keys(table.view().characters)
    .map((id) => table.get(id))
    .filter(({ summoner }) => summoner === 'aki');

test('no entry is left to the GM', () => {
  const all = Object.values(entries).flatMap((shelf) => Object.entries(shelf));
  expect(all.filter(([, entry]) => entry.manual).map(([id]) => id)).toEqual([]);
});

test.each([
  ['collar-choke', 6],
  ['sleeve-needles', 3],
  ['poppy-dart', 7],
  ['threshing-floor', 4],
  ['first-cut', 8],
])('%s does %i dice of damage', (id, dice) => {
  const table = armoury();
  table.do(use(id, { ...AT_FOE, ...d6(3, ...Array(dice).fill(2)) }));
  expect(table.get('foe').hp).toBe(110 - 2 * dice);
});

test.each([
  ['entangled', { ...BLOW, weapon: 'weighted-chain' }, walk('foe', [7, 4])],
  ['bound', item('cord', AT_FOE), REPLY],
  ['beguiled', use('fox-lanterns', AT_FOE), REPLY],
  ['choking', use('undertow', AT_FOE), { type: 'technique', actor: 'foe', technique: 'mend' }],
])('%s stops what it says', (condition, cause, attempt) => {
  const table = armoury({ techniques: { mend: { heal: 1 } } });
  table.do(cause);
  expect(table.get('foe').conditions).toContain(condition);
  expect(table.refused(attempt).rule).toBe('E-1');
});

test.each([
  ['rice-bale-throw', use('rice-bale-throw', AT_FOE), REPLY, 2],
  ['borrowed-voice', use('borrowed-voice', AT_FOE), { type: 'awareness-test', actor: 'foe' }, 1],
  ['dried-fish', item('dried-fish', AT_FOE), { type: 'awareness-test', actor: 'foe' }, 1],
  ['listening-bowl', use('listening-bowl'), { type: 'awareness-test', actor: 'aki' }, 9],
  ['grapnel', item('grapnel'), { type: 'climb', actor: 'aki' }, 8],
  ['dark-lantern', item('dark-lantern'), { type: 'pick-lock', actor: 'aki', object: 'box' }, 5],
  ['hinge-oil', item('hinge-oil'), { type: 'break-open', actor: 'aki', object: 'box', watchers: [] }, 7],
])('%s changes a roll', (_id, cause, roll, total) => {
  const table = armoury();
  table.do(cause);
  expect(table.do({ ...roll, dice: { d6: [4, 1], d4: [4] } }).total).toBe(total);
});

test.each([
  [use('lamp-pinch'), 'hidden'],
  [use('cormorant-dive'), 'underwater'],
  [use('anothers-face'), 'disguised'],
  [item('pedlars-pack'), 'disguised'],
])('%o leaves its user %s', (command, condition) => {
  const table = armoury();
  table.do(command);
  expect(table.get('aki').conditions).toContain(condition);
});

test.each([
  [use('ankle-reap', AT_FOE), 'foe', 'knocked-down'],
  [use('temple-bell', AT_FOE), 'foe', 'stunned'],
  [use('demon-mask', AT_FOE), 'foe', 'frightened'],
  [{ ...BLOW, weapon: 'casting-net' }, 'foe', 'restrained'],
  [{ ...BLOW, weapon: 'fire-arrows' }, 'foe', 'ablaze'],
  [use('moonless-cloak'), 'aki', 'invisible'],
  [item('smoke-egg'), 'aki', 'heavy-smoke'],
  [item('damp-straw'), 'aki', 'gathered-smoke'],
])('%o leaves %s %s', (command, bearer, condition) => {
  const table = armoury();
  table.do(command);
  expect(table.get(bearer).conditions).toEqual([condition]);
});

test('no ready character or enemy starts out burdened', () => {
  const [{ characters }] = startersOf(ninjaVsSamurai);
  const sheets = { ...characters, ...enemies };
  const table = tableOf(sheets);
  table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries, enemies });
  for (const [id, { attributes }] of Object.entries(sheets))
    expect(table.get(id).yardsPerTurn, id).toBe(attributes.movement * attributes.stamina);
});

test.each(Object.entries(ninjaVsSamurai.revisions.entries))(
  'older %s gain just what the pack now has',
  (category, shelf) => {
    for (const [id, { now }] of Object.entries(shelf))
      expect({ manual: null, ...entries[category][id] }, id).toMatchObject(now);
  },
);

test('Bonesetting heals another, and Nine Breaths its user alone', () => {
  const table = armoury({ hp: 50, maxHp: 110 });
  table.do(use('bonesetting', { ...AT_FOE, ...d6(2, 2, 2, 2, 2) }));
  expect(table.get('foe').hp).toBe(60);
  expect(table.refused(use('nine-breaths', AT_FOE)).message).toContain('its user alone');
});

test('the oilskin bag gives air to one who keeps still', () => {
  const table = tableOf({ aki: { items: { 'oilskin-bag': 1 } } });
  table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries, enemies });
  table.do({ type: 'lurk', actor: 'aki', seconds: 600 });
  expect(table.get('aki')).toMatchObject({ breath: 30, conditions: ['underwater'] });
});

test('Pepper Egg takes away the Reaction Roll', () => {
  const table = armoury({ attributes: { defense: 3 } });
  table.do(use('pepper-egg', { ...AT_FOE, ...d6(5, 1, 1) }));
  expect(table.do({ ...BLOW, ...d6(1) }).success).toBe(true);
});

test('a matchlock misses a melee to be loaded', () => {
  const table = armoury();
  const shot = { ...BLOW, weapon: 'matchlock' };
  for (const command of [FIGHT, shot, END, END]) table.do(command);
  expect(table.refused(shot).rule).toBe('E-11');
  for (const command of [END, END, shot]) table.do(command);
});

test('Held Breath buys one blow', () => {
  const table = armoury();
  table.do(use('held-breath'));
  expect([table.do({ ...BLOW, ...d6(1) }).total, table.do({ ...BLOW, ...d6(1) }).total]).toEqual([3, 1]);
  expect(table.get('foe').hp).toBe(104);
});

test("Porter's Stance blocks better and walks slower, for 1 Ki a melee", () => {
  const table = armoury();
  for (const command of [FIGHT, use('porters-stance'), END]) table.do(command);
  expect(table.do({ ...REPLY, ...d6(4, 2) }).success).toBe(false);
  table.do(END);
  expect(table.get('aki')).toMatchObject({ ki: 47, yardsPerTurn: 6 });
});

test('Lamp-Oil Breath burns until it is shaken off', () => {
  const table = armoury();
  table.do(FIGHT);
  table.do(use('lamp-oil-breath', { aim: [7, 4], ...d6(4, 1, 1, 1) }));
  table.do({ ...END, ...d6(5) });
  expect(table.get('foe').hp).toBe(102);
  table.do({ ...END, ...d6(4) });
  expect(table.get('foe').conditions).toEqual([]);
});

test('Empty Coat undoes a hit, for Ki alone', () => {
  const table = armoury({ attributes: { strength: 5 } });
  table.do({ ...REPLY, ...d6(6, 1), answers: { counter: ['empty-coat'] } });
  expect(table.get('aki')).toMatchObject({ hp: 110, ki: 42 });
});

test('Paper Doubles tear at a wound, and the snapper is large', () => {
  const table = armoury();
  table.do(use('paper-doubles'));
  expect(summonsOf(table)).toMatchObject([{ hp: 11, staminaLeft: 1, reactionsLeft: 1 }, { hp: 11 }]);
  table.do({ type: 'dismiss', actor: 'aki', technique: 'paper-doubles' });
  table.do(use('call-the-snapper'));
  expect(summonsOf(table)).toMatchObject([{ name: 'Moat snapper', size: 2 }]);
});

test.each([
  ['stacked-bales', 7],
  ['river-fog', 8],
])('%s stops a shot', (id, x) => {
  const table = armoury({ at: [13, 4] });
  table.do(use(id, { aim: [x, 4] }));
  expect(table.refused({ ...BLOW, weapon: 'longbow' }).code).toBe('rule');
});

test.each([
  [item('caltrops', { aim: [7, 4] }), { hp: 107, yardsPerTurn: 6 }],
  [use('raked-embers', { aim: [7, 4] }), { hp: 104 }],
])('%o hurts whoever treads there', (command, after) => {
  const table = armoury();
  table.do(command);
  table.do({ ...walk('foe', [6, 4]), ...d6(3, 3) });
  expect(table.get('foe')).toMatchObject(after);
});

test('water cracks the Walking Kiln, until its Second Firing', () => {
  const table = armoury(enemies['walking-kiln']);
  const undertow = use('undertow', { ...AT_FOE, ...d6(6, 1, 2, 2, 2, 2, 2, 2) });
  table.do({
    type: 'technique',
    actor: 'foe',
    technique: 'open-the-firebox',
    aim: [2, 4],
    ...d6(6, 1, 1, 1, 1, 1, 1, 1),
  });
  expect(table.get('aki').hp).toBe(94);
  table.do({ type: 'technique', actor: 'foe', technique: 'second-firing' });
  table.do(undertow);
  expect(table.get('foe').hp).toBe(292);
  table.do({ type: 'dismiss', actor: 'foe', technique: 'second-firing' });
  table.do(undertow);
  expect(table.get('foe').hp).toBe(278);
});
