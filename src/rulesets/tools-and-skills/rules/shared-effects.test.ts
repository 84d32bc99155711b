// The shared vocabulary on what only this game has: tools, traps and skills.
import { expect, test } from 'vitest';
import type { Fields } from '../../../engine/kit.ts';
import { condition, HIT, Skirmish, use } from '../testing/table.ts';

function carrying(odd: Fields, aki: Fields = {}, foe: Fields = {}): Skirmish {
  const table = new Skirmish({ characters: { aki: { name: 'Aki', maxHp: 30, ...aki }, foe } }).stock({ odd });
  table.do({ type: 'set', target: 'aki', sheet: { tools: { odd: 2 } } });
  return table;
}

test('E-2: a tool that only helps rolls no attack, and is spent', () => {
  const table = carrying({ heal: 4, bonus: { attack: 1 }, rounds: 2 });
  table.do(use('odd', {}, { targets: [] }));
  expect(table.get('aki')).toMatchObject({ hp: 24, roundsLeft: { Odd: 2 }, tools: { odd: 1 } });
});

test("E-1: a tool's conditions may be a list", () => {
  const table = carrying({ conditions: ['Smoke'], rounds: 2 });
  expect(table.do(use('odd', { d20: HIT })).success).toBe(true);
  expect(table.get('foe').roundsLeft).toEqual({ smoke: 2 });
});

test('E-4: a tool can summon, and is spent by it', () => {
  const table = carrying({ summon: { sheet: { name: 'Paper dog' } } });
  table.do(use('odd', {}, { targets: [] }));
  expect(Object.values(table.view().characters).find(({ summoner }) => summoner)).toMatchObject({
    name: 'Paper dog',
    summoner: 'aki',
  });
  expect(table.get('aki').tools).toMatchObject({ odd: 1 });
});

test('E-5: a tool can counter, and is spent by it', () => {
  const table = carrying({ negate: true }).fight('foe', 'aki');
  table.do({ type: 'strike', actor: 'foe', target: 'aki', dice: { d20: HIT }, answers: { counter: ['odd'] } });
  expect(table.get('aki')).toMatchObject({ hp: 20, tools: { odd: 1 } });
});

test("E-3: a resistance to fire halves a tag's damage, and not its kunai's", () => {
  const table = new Skirmish({ characters: { foe: { resistances: { fire: 1 } } } });
  table.do(use('explosive-tag', { d20: HIT, d8: [4, 4], d4: [4] }, { withKunai: true }));
  expect(table.get('foe').hp).toBe(32);
});

test("TS-20: neither a trap's effects nor the offer to counter it name its setter", () => {
  const foe = { jutsu: { log: { negate: true } } };
  const table = new Skirmish({ live: true, characters: { foe } });
  const seat = table.player('Bob', 'foe');
  table.do({ type: 'standing-answer', decision: 'defense', value: 'dodge' }, seat);
  table.do({ type: 'set-trap', actor: 'aki', tool: 'caltrops' });
  table.do({ type: 'spring-trap', actor: 'aki', tool: 'caltrops', target: 'foe', dice: { d20: [1, 1, ...HIT] } });
  expect(JSON.stringify(table.view(seat))).toContain('The trap hits Foe');

  const plain = new Skirmish();
  const other = plain.player('Bob', 'foe');
  plain.do({ type: 'set-trap', actor: 'aki', tool: 'caltrops' });
  plain.do({
    type: 'spring-trap',
    actor: 'aki',
    tool: 'caltrops',
    target: 'foe',
    dice: { d20: [1, 1, ...HIT], d4: [2] },
  });
  expect(plain.has('foe', 'caltrops')).toBe(true);
  expect(plain.text(other)).not.toContain('Aki');
});

test('TS-20: a trap that would change the board is refused as it is written', () => {
  const fields = { trap: true, teleport: 10 };
  expect(new Skirmish().refused({ type: 'put-entry', category: 'tools', entry: 'odd', fields }).message).toContain(
    'trap:',
  );
});

test.each([
  ['stealth', 'hide'],
  ['stealth', 'move-silently'],
  ['awareness', 'spot'],
  ['awareness', 'listen'],
  ['skills', 'lore'],
  ['set-trap', 'set-trap'],
])('E-1: a bonus to %s reaches %s', (target, skill) => {
  const table = new Skirmish();
  table.do({ type: 'put-entry', category: 'conditions', entry: 'keen', fields: { bonus: { [target]: 3 } } });
  table.do(condition('aki', 'keen'));
  expect(table.do({ type: 'check', actor: 'aki', skill, dice: { d20: [10] } }).total).toBe(13);
});

test("TS-17: a jutsu's stun follows the rules of stuns", () => {
  const table = new Skirmish({ characters: { aki: { jutsu: { jolt: { conditions: ['stun-neural'], rounds: 2 } } } } });
  const jolt = { type: 'jutsu', actor: 'aki', jutsu: 'jolt', targets: ['foe'], dice: { d20: HIT } };
  table.do(jolt);
  expect(table.do({ type: 'resist', actor: 'foe', dice: { d20: [14] } }).success).toBe(false);
  table.do(jolt);
  expect(table.text()).toContain('already stunned');
});

test('E-2: a pill that hurts and restores is no drain: both go to whoever is given it', () => {
  const table = new Skirmish({ characters: { aki: { tools: { tonic: 1 } }, foe: { cp: 0, maxCp: 9 } } });
  table.stock({ tonic: { use: 'give', damage: 2, restore: 5 } }).do(use('tonic'));
  expect(table.get('foe')).toMatchObject({ hp: 38, cp: 5 });
});
