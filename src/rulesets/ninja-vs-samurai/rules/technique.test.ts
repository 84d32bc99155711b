import { expect, test } from 'vitest';
import { d6, guard, tableOf } from '../testing/table.ts';

const LANE = { map: { width: 12, height: 1 } };
const use = (actor: string, technique: string, more = {}) => ({ type: 'technique', actor, technique, ...more });

function frightened() {
  const techniques = { flicker: { teleport: 3 }, log: { negate: true, teleport: 1 } };
  const oni = guard({}, { at: [8, 0], weapons: { bow: { damage: 1, kind: 'ranged' } } });
  const table = tableOf({ kage: { at: [4, 0], techniques }, oni }, { ...LANE, live: true });
  table.do({ type: 'condition', target: 'kage', add: 'frightened', source: 'oni' });
  return table;
}

test('NS-31, E-6: the frightened step away from what they fear, and not toward it', () => {
  const table = frightened();
  expect(table.refused(use('kage', 'flicker', { aim: [5, 0] })).rule).toBe('NS-31');
  table.do(use('kage', 'flicker', { aim: [2, 0] }));
  expect(table.get('kage').at).toEqual([2, 0]);
});

test("NS-31, E-5: nor is a counter's step offered toward it", () => {
  const table = frightened();
  table.do({ type: 'attack', actor: 'oni', target: 'kage', weapon: 'bow', ...d6(5), answers: { counter: ['log'] } });
  const offered = JSON.stringify(table.view().pending);
  expect(offered).toContain('Column 3');
  expect(offered).not.toContain('Column 5');
});

test('NS-31, E-8: the source of a zone’s fear is its maker', () => {
  const oni = guard({}, { at: [8, 0], techniques: { dread: { zone: { size: 0, conditions: ['frightened'] } } } });
  const table = tableOf({ kage: { at: [3, 0] }, oni }, LANE);
  table.do(use('oni', 'dread', { aim: [4, 0] }));
  table.do({ type: 'move', actor: 'kage', to: [4, 0] });
  expect(table.refused({ type: 'move', actor: 'kage', to: [5, 0] }).rule).toBe('NS-31');
});

test('NS-4: a hindrance with no damage is no attack, so a disguise outlasts it', () => {
  const techniques = { mask: { disguise: true }, trip: { conditions: ['knocked-down'] } };
  const table = tableOf({ kage: { techniques }, oni: guard() });
  table.do(use('kage', 'mask'));
  table.do(use('kage', 'trip', { target: 'oni' }));
  expect([table.get('kage').conditions, table.get('oni').conditions]).toEqual([['disguised'], ['knocked-down']]);
});

test('E-2: a technique whose damage is Strength alone drains', () => {
  const kage = { hp: 50, maxHp: 110, attributes: { strength: 3 }, techniques: { leech: { damage: 0, heal: 2 } } };
  const table = tableOf({ kage, oni: guard() });
  table.do(use('kage', 'leech', { target: 'oni', ...d6(5) }));
  expect([table.get('kage').hp, table.get('oni').hp]).toEqual([52, 107]);
});
