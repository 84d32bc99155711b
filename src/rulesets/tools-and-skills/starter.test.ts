// Every entry of the starter pack does what its description says.
import { expect, test } from 'vitest';
import { openingOf, startersOf } from '../../content/mission/shipped.ts';
import type { Fields } from '../../engine/kit.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { toolsAndSkills } from './index.ts';
import { condition, HIT, use } from './testing/table.ts';

const [{ entries, enemies }] = startersOf(toolsAndSkills);
const tools = Object.fromEntries(Object.keys(entries.tools).map((id) => [id, 3]));

/** Aki has every tool and jutsu, and stands next to a Foe and a Pal. Far is 40 feet away. */
function yard(): Scripted {
  const body = { hp: 40, maxHp: 60 };
  const characters = {
    aki: { ...body, at: [1, 4], cp: 20, maxCp: 30, stats: { str: 2, int: 1, wis: 3, cha: 2 }, skills: { heal: 1 } },
    foe: { ...body, at: [2, 4], side: 'foes' },
    pal: { ...body, at: [0, 4] },
    far: { ...body, at: [9, 4], side: 'foes' },
  };
  const table = new Scripted(toolsAndSkills, { characters, map: { width: 14, height: 12 } });
  for (const command of openingOf(toolsAndSkills)) table.do(command);
  table.do({ type: 'set', target: 'aki', sheet: { tools, jutsu: entries.jutsu } });
  return table;
}

const cast = (jutsu: string, fields: Fields = {}) => ({ type: 'jutsu', actor: 'aki', jutsu, ...fields });
const at = (target: string, dice: Fields = {}) => ({ targets: [target], dice: { d20: HIT, ...dice } });
const strike = (actor: string, target: string) => ({ type: 'strike', actor, target, dice: { d20: HIT, d4: [2] } });
const FIGHT = { type: 'start-combat', order: ['aki', 'foe'] };
const END = { type: 'end-turn' };
const summonsOf = (table: Scripted) => Object.values(table.view().characters).filter(({ summoner }) => summoner);

test.each<[Fields, Fields]>([
  [cast('hornet-flick', at('foe', { d6: [3] })), { foe: { hp: 35 }, aki: { cp: 17 } }],
  [cast('pile-driver', at('foe', { d8: [3] })), { foe: { hp: 35 } }],
  [cast('floor-drum', at('foe', { d6: [3] })), { foe: { hp: 36 } }],
  [cast('wick-spit', at('far', { d6: [3] })), { far: { hp: 36 } }],
  [cast('kettle-breath', at('foe', { d4: [1, 2] })), { foe: { hp: 37 } }],
  [cast('paper-cut', at('foe', { d4: [1, 2] })), { foe: { hp: 37 } }],
  [cast('sour-note', at('foe', { d6: [3] })), { foe: { hp: 35 } }],
  [cast('leech-thumb', at('foe', { d6: [3], d4: [2] })), { foe: { hp: 35 }, aki: { hp: 42 } }],
  [cast('quick-stitch', { targets: ['pal'], dice: { d8: [2] } }), { pal: { hp: 45 } }],
  [cast('warm-room', { targets: ['aki', 'pal'], dice: { d6: [2] } }), { aki: { hp: 43 }, pal: { hp: 43 } }],
  [cast('bellows', { aim: [4, 4], dice: { d20: HIT, d6: [3, 4] } }), { foe: { hp: 33 }, far: { hp: 40 } }],
  [cast('grand-finale', { aim: [9, 5], dice: { d20: HIT, d6: [1, 2, 3] } }), { foe: { hp: 40 }, far: { hp: 34 } }],
  [cast('long-story', at('foe')), { foe: { roundsLeft: { spellbound: 2 } } }],
  [cast('endless-stair', at('foe')), { foe: { roundsLeft: { 'stun-mental': 2 } } }],
  [cast('corked-bottle', at('foe')), { foe: { roundsLeft: { 'seal-chakra': 3 } } }],
  [cast('next-room', at('foe')), { foe: { roundsLeft: { 'Voice in the Next Room': 1 } } }],
  [use('fish-hooks', { d20: HIT, d4: [2] }), { foe: { hp: 38, roundsLeft: { bleed: 3 } } }],
  [use('bailiffs-notice', { d20: HIT }), { foe: { roundsLeft: { 'seal-elemental': 3 } } }],
  [use('pepper-egg', { d20: HIT }), { foe: { roundsLeft: { sneezing: 2 } } }],
  [use('birdlime', { d20: HIT }, { aim: [3, 4] }), { foe: { roundsLeft: { 'stun-physical': 1 } } }],
  [use('sandbag', { d20: [10, 11], d6: [3, 4] }, { answers: { defense: ['block'] } }), { foe: { hp: 33 } }],
  [use('firecrackers', { d20: HIT, d4: [3] }, { aim: [3, 4] }), { foe: { hp: 37, roundsLeft: { deafened: 1 } } }],
  [use('nettle-darts', { d20: HIT }, { count: 3 }), { foe: { hp: 37, roundsLeft: { stung: 2 } } }],
  [use('pickled-plum', {}, { targets: [] }), { aki: { roundsLeft: { puckered: 2 } } }],
])('%j', (command, after) => {
  const table = yard();
  table.do(command);
  expect(table.view().characters).toMatchObject(after);
});

test.each([
  ['pile-driver', ['far']],
  ['floor-drum', ['far']],
  ['floor-drum', ['aki', 'foe', 'pal', 'far']],
  ['kettle-breath', ['foe', 'far', 'pal']],
  ['quick-stitch', ['aki', 'pal']],
  ['warm-room', ['far']],
  ['long-story', ['far']],
])('%s does not reach %j', (jutsu, targets) => {
  expect(yard().refused(cast(jutsu, { targets })).code).toBe('rule');
});

test.each([
  [{ jutsu: 'moth-on-bark' }, 10, 3],
  [{ jutsu: 'busy-hands' }, 10, 5],
  [{ tool: 'soot-cloak' }, 17, 2],
])('%j hides', (means, total, hidden) => {
  const table = yard();
  const hide = { type: 'hide', actor: 'aki', watchers: ['foe'], dice: { d20: [10, 10, 1, 1] }, ...means };
  expect(table.do(hide).total).toBe(total);
  expect(table.get('aki').roundsLeft).toEqual({ hidden });
});

test.each([
  ['sneezing', 13],
  ['deafened', 14],
])('%s hampers an attack, whoever gave it', (name, total) => {
  const table = yard();
  table.do(condition('foe', name));
  expect(table.do(strike('foe', 'aki')).total).toBe(total);
});

test('a sting hurts and a plum restores as a turn starts, and Bitter Draw ends the sting', () => {
  const table = yard();
  for (const name of ['stung', 'puckered']) table.do(condition('aki', name));
  table.do({ ...FIGHT, dice: { d4: [3, 2] } });
  expect(table.get('aki')).toMatchObject({ hp: 37, cp: 22 });
  table.do(condition('aki', 'poison'));
  table.do(cast('bitter-draw', { dice: { d4: [1] } }));
  expect(table.get('aki')).toMatchObject({ hp: 38, conditions: ['puckered'] });
});

test('the spellbound do nothing until they are hurt, and the tangled stay put', () => {
  const table = yard();
  table.do(cast('long-story', at('foe')));
  expect(table.refused(strike('foe', 'aki')).code).toBe('rule');
  table.do(strike('aki', 'foe'));
  table.do(strike('foe', 'aki'));
  table.do(condition('foe', 'tangled'));
  expect(table.refused({ type: 'move', actor: 'foe', to: [3, 4] }).code).toBe('rule');
});

test('Bell Swing buys one blow', () => {
  const table = yard();
  table.do(cast('bell-swing'));
  expect([1, 2].map(() => table.do(strike('aki', 'foe')).total)).toEqual([21, 17]);
  expect(table.get('foe').hp).toBe(30);
});

test('Counting Aloud is paid for each turn', () => {
  const table = yard();
  for (const command of [FIGHT, cast('counting-aloud'), END, END]) table.do(command);
  expect(table.do(strike('aki', 'foe')).total).toBe(19);
  expect([table.get('aki').cp, table.get('foe').hp]).toEqual([18, 36]);
});

test('Empty Coat undoes a hit, and moves its caster', () => {
  const table = yard();
  table.do({ ...strike('foe', 'aki'), dice: { d20: HIT }, answers: { counter: ['empty-coat'], step: [[1, 1]] } });
  expect(table.get('aki')).toMatchObject({ hp: 40, cp: 16, at: [1, 1] });
});

test.each([
  ['understudies', [{ hp: 1 }, { hp: 1 }]],
  ['cart-ox', [{ name: 'Cart ox', size: 2, hp: 20 }]],
])('%s brings help', (jutsu, summons) => {
  const table = yard();
  table.do(cast(jutsu));
  expect(summonsOf(table)).toMatchObject(summons);
});

test('Folding Screen stops a throw', () => {
  const table = yard();
  table.do(cast('folding-screen', { aim: [6, 4] }));
  expect(table.refused({ type: 'use-tool', actor: 'far', tool: 'kunai', target: 'aki' }).code).toBe('rule');
});

test('Bathhouse blocks sight', () => {
  const table = yard();
  table.do(cast('bathhouse', { aim: [5, 4] }));
  expect(table.refused({ type: 'use-tool', actor: 'far', tool: 'kunai', target: 'aki' }).code).toBe('rule');
});

test('Spilled Lamp burns whoever steps in', () => {
  const table = yard();
  table.do(cast('spilled-lamp', { aim: [6, 4] }));
  table.do({ type: 'move', actor: 'far', to: [7, 4], dice: { d6: [5] } });
  expect(table.get('far').hp).toBe(35);
});

test('Borrowed Face shows other sides another name', () => {
  const table = yard();
  const seat = table.player('Bob', 'foe');
  table.do(cast('borrowed-face', { alias: 'Eel seller' }));
  expect(table.view(seat).characters.aki.name).toBe('Eel seller');
});

test('the dragon is large and weak to water, tangles with a strike, and keeps its finale secret', () => {
  const table = yard();
  const seat = table.player('Mio', 'aki');
  table.do({
    type: 'add-character',
    character: 'dragon',
    sheet: { ...enemies['festival-dragon'], side: 'foes', at: [0, 5] },
  });
  table.do(cast('kettle-breath', at('dragon', { d4: [4, 4] })));
  expect(table.get('dragon')).toMatchObject({ size: 3, hp: 68 });
  table.do({ ...strike('dragon', 'pal'), dice: { d20: HIT, d6: [1, 1] } });
  expect(table.get('pal').conditions).toEqual(['tangled']);
  const finale = { type: 'jutsu', actor: 'dragon', jutsu: 'grand-finale', aim: [2, 2] };
  table.do(finale);
  expect(table.text(seat)).toContain('casts a secret technique');
  expect(table.text(seat)).not.toContain('Finale');
  expect(table.refused(finale).rule).toBe('E-11');
});

test('nothing is left to the GM', () => {
  const all = Object.values(entries).flatMap((shelf) => Object.entries<Fields>(shelf));
  expect(all.filter(([, { manual }]) => manual).map(([id]) => id)).toEqual([]);
});
