import { expect, test } from 'vitest';
import { withDoor } from '../../testing/yard.ts';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const GRAB = { type: 'grab', actor: 'aki', target: 'gon' };
const STRUGGLE = { type: 'struggle', actor: 'gon' };
const pair = {
  aki: { at: [0, 0], attributes: { strength: 3, defense: 1 } },
  gon: guard({ defense: 1 }, { at: [1, 0] }),
};
const conditions = (table) => ['aki', 'gon'].map((id) => table.view().characters[id]?.conditions ?? []);

function held() {
  const table = fightOf(pair);
  expect(table.do({ ...GRAB, ...d6(5, 2) })).toEqual({ total: 5, success: true });
  return table;
}

test('NS-30: a grab takes 1 Stamina, does no damage, and stops both from moving', () => {
  const table = held();
  expect([table.get('aki').staminaLeft, table.get('gon').hp]).toEqual([2, 110]);
  expect(table.refused({ type: 'move', actor: 'aki', to: [0, 2] }).message).toContain('Holding');
  table.do({ type: 'end-turn' });
  expect(table.refused({ type: 'move', actor: 'gon', to: [3, 0] }).message).toContain('Held');
});

test('NS-30: a tie blocks, and the melee goes on', () => {
  const table = fightOf(pair);
  expect(table.do({ ...GRAB, ...d6(3, 3) }).success).toBe(false);
  expect([conditions(table), table.get('aki').staminaLeft]).toEqual([[[], []], 2]);
});

test('NS-30: a grab needs reach and free hands, and from hiding has +5', () => {
  const table = tableOf({ ...pair, ume: guard({}, { at: [0, 1] }), far: guard({}, { at: [2, 0] }) });
  expect(table.refused({ ...GRAB, target: 'far' }).rule).toBe('C-10');
  table.refused({ ...GRAB, target: 'aki' });
  table.do({ type: 'condition', target: 'aki', add: 'hidden' });
  expect(table.do({ ...GRAB, ...d6(1, 5) })).toEqual({ total: 6, success: true });
  expect(conditions(table)).toEqual([['holding'], ['held']]);
  table.refused({ ...GRAB, target: 'ume' });
  table.refused({ ...GRAB, actor: 'ume' });
});

test('NS-30: a struggle is the same contest the other way round, for 1 Stamina', () => {
  const table = held();
  table.do({ type: 'end-turn' });
  expect(table.do({ ...STRUGGLE, ...d6(4, 4) }).success).toBe(false);
  // The holder has no Reaction Roll left.
  expect(table.do({ ...STRUGGLE, ...d6(1) }).success).toBe(true);
  expect([conditions(table), table.get('gon').staminaLeft]).toEqual([[[], []], 1]);
  table.refused(STRUGGLE);
});

test("NS-30: a hold that is nobody's is struggled out of against the GM's d6", () => {
  const table = tableOf({ gon: { conditions: ['Held'] } });
  expect([d6(3, 3), d6(4, 3)].map((dice) => table.do({ ...STRUGGLE, ...dice }).success)).toEqual([false, true]);
});

test.each([
  { type: 'release', actor: 'aki' },
  { type: 'condition', target: 'gon', remove: 'held' },
  { type: 'condition', target: 'aki', remove: 'holding' },
  { type: 'damage', target: 'aki', amount: 100 },
  { type: 'place', target: 'gon', at: [5, 5] },
  { type: 'remove-character', target: 'aki' },
  { type: 'remove-character', target: 'gon' },
])('NS-30: %j ends the hold for both', (command) => {
  const table = held();
  table.do(command);
  expect(
    conditions(table)
      .flat()
      .filter((name) => name !== 'down'),
  ).toEqual([]);
});

test('NS-30: a counter slips a grab', () => {
  const table = tableOf({ aki: {}, gon: guard({}, { techniques: { slip: { negate: true } } }) });
  expect(table.do({ ...GRAB, answers: { counter: ['slip'] } }).success).toBe(false);
  expect(conditions(table)).toEqual([[], []]);
});

test.each([
  { type: 'yield', actor: 'aki' },
  { type: 'flee', actor: 'aki' },
  { type: 'flee', actor: 'gon' },
  { type: 'door', door: 'door', state: 'closed' },
])('NS-30: a hold ends with $type $actor', (command) => {
  const table = tableOf(pair, { map: withDoor(1, { open: true }) });
  table.do({ ...GRAB, ...d6(5, 2) });
  expect(conditions(table)).toEqual([['holding'], ['held']]);
  table.do(command);
  expect(`${conditions(table)}`).not.toMatch(/held|holding/);
});

test.each([
  ['is dismissed', { type: 'dismiss', actor: 'aki', technique: 'ape' }],
  ['loses its summoner', { type: 'damage', target: 'aki', amount: 200 }],
])('NS-30, E-4: a hold ends at once when a summons that holds %s', (_, command) => {
  const table = tableOf({ ...pair, aki: { at: [3, 0], techniques: { ape: { summon: { sheet: { hp: 50 } } } } } });
  table.do({ type: 'technique', actor: 'aki', technique: 'ape', aim: [2, 0] });
  table.do({ ...GRAB, actor: Object.keys(table.view().characters).find((id) => table.get(id).summoner), ...d6(5, 2) });
  expect(table.get('gon').conditions).toEqual(['held']);
  table.do(command);
  expect(table.get('gon').conditions).toEqual([]);
});
