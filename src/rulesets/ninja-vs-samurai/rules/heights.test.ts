import { expect, test } from 'vitest';
import { playAlone } from '../../testing/no-gm.ts';
import { withDoor } from '../../testing/yard.ts';
import { fightOf, tableOf } from '../testing/table.ts';

const climb = (d6: number[], d4: number[], more = {}) => ({ type: 'climb', actor: 'aki', dice: { d6, d4 }, ...more });
const NINE = { height: 9 };

test.each([
  ['no higher than Movement takes one roll', climb([4], [1], { height: 3 }), true, 110, []],
  ['takes a roll for each stretch, however short the last', climb([4, 5, 6], [1, 1, 1], { height: 7 }), true, 110, []],
  ['that fails on the ground is only no progress', climb([4], [4], NINE), false, 110, []],
  ['that slips may be caught', climb([4, 5, 1, 2, 6], [1, 1, 1, 1], NINE), false, 110, ['climbing']],
  ['that is not caught falls, for 1 a foot', climb([4, 5, 1, 2, 3], [1, 1, 1, 3], NINE), false, 92, []],
  ['that drops to the ground has nothing to catch', climb([4, 1, 3], [1, 1], NINE), false, 101, []],
  ['downward is safe on the ledge', climb([4], [4], { ...NINE, down: true }), false, 110, []],
  ['downward falls what is left', climb([4, 1, 6], [1, 1], { ...NINE, down: true }), false, 92, []],
])('NS-27: a climb %s', (_, command, success, hp, conditions) => {
  const table = tableOf({ aki: { armor: 5 } });
  expect(table.do(command)).toEqual({ total: 4, success });
  expect(table.get('aki')).toMatchObject({ hp, conditions });
});

/** Aki has run out of Stamina 6 yards up a wall of 9, and it is her next melee. */
function halfWayUp() {
  const table = fightOf(
    { aki: { at: [1, 0], attributes: { stamina: 2 } } },
    { map: { width: 6, height: 4, walls: [[2, 0, 2, 4]] } },
  );
  table.do(climb([6, 6], [1, 1], { ...NINE, to: [2, 0] }));
  expect(table.get('aki')).toMatchObject({ at: [1, 0], staminaLeft: 0, conditions: ['climbing'] });
  table.do({ type: 'end-turn' });
  return table;
}

test.each([
  ['goes on over the wall', climb([6], [1]), [2, 0], 110],
  ['turns back', climb([6, 6], [1, 1], { down: true }), [1, 0], 110],
  ['lets go', { type: 'fall', actor: 'aki' }, [1, 0], 92],
  ['is knocked out', { type: 'damage', target: 'aki', amount: 100 }, [1, 0], 0],
  ['is lifted off by the GM', { type: 'place', target: 'aki', at: [4, 2] }, [4, 2], 110],
])('NS-27: from part of the way up, a climber %s', (_, command, at, hp) => {
  const table = halfWayUp();
  table.do(command);
  expect(table.get('aki')).toMatchObject({ at, hp });
  expect(table.get('aki').conditions).not.toContain('climbing');
});

test('NS-27: on a wall there is no other way to move, and a player cannot shorten the fall', () => {
  const table = halfWayUp();
  const seat = table.player('Pat', 'aki');
  for (const way of [{ type: 'move', to: [0, 0] }, { type: 'jump', yards: 1 }, { type: 'swim' }])
    expect(table.refused({ ...way, actor: 'aki' }).rule).toBe('NS-27');
  const { offers, badges } = table.panel('aki', seat);
  expect(badges).toEqual([{ label: '6 of 9 yd up', rule: 'NS-27' }]);
  expect(offers.filter(({ group }) => group === 'Movement').map(({ label }) => label)).toEqual([
    'Climb on',
    'Climb down',
    'Let go',
  ]);
  table.do({ type: 'fall', actor: 'aki', height: 1 }, seat);
  expect(table.get('aki').hp).toBe(92);
});

test('NS-27: a climber who catches hold goes on from lower down', () => {
  const table = tableOf({ aki: {} });
  table.do(climb([4, 5, 1, 4, 6], [1, 1, 1, 1], NINE));
  expect(table.text()).toContain('clings on, 2 yards up');
  expect(table.do(climb([6, 6, 6], [1, 1, 1])).success).toBe(true);
});

test('NS-27: the GM can have anybody fall, and must say how far', () => {
  const table = tableOf({ aki: {} });
  expect(table.refused({ type: 'fall', actor: 'aki' }).rule).toBe('NS-27');
  table.do({ type: 'fall', actor: 'aki', height: 4 });
  expect(table.get('aki').hp).toBe(98);
});

test('E-8: whoever lets go on the way down is caught by a zone where they land', () => {
  const map = { width: 9, height: 1, features: [{ kind: 'floor', look: 'roof', rect: [0, 0, 2, 1], height: 9 }] };
  const bo = { at: [6, 0], techniques: { fire: { zone: { size: 1, damage: 3 } } } };
  const table = tableOf({ aki: { at: [1, 0] }, bo }, { map });
  table.do({ type: 'technique', actor: 'bo', technique: 'fire', aim: [3, 0] });
  table.do(climb([4, 1, 2, 6], [1, 1, 1], { to: [2, 0] }));
  expect(table.get('aki')).toMatchObject({ at: [1, 0], hp: 110, conditions: ['climbing'] });
  table.do({ type: 'fall', actor: 'aki' });
  expect(table.get('aki')).toMatchObject({ at: [2, 0], hp: 110 - 12 - 3 });
});

test('S-11: with no GM to allow it, nobody climbs through a locked door', () => {
  const table = tableOf({ aki: { at: [1, 0] } }, { map: withDoor(2, { locked: true }), live: true });
  const ann = playAlone(table, ['aki']);
  for (let tries = 0; tries < 5; tries++) table.do({ type: 'climb', actor: 'aki', to: [2, 0] }, ann);
  expect(table.get('aki').at).toEqual([1, 0]);
  expect(table.text(ann)).toContain('no way over');
});

test('S-11: a jump off a roof that somebody unseen blocks is no fall', () => {
  const map = { width: 6, height: 1, features: [{ kind: 'floor', rect: [0, 0, 2, 1], height: 4 }] };
  const table = tableOf({ aki: { at: [1, 0] }, gon: { side: 'foes', at: [2, 0], conditions: ['hidden'] } }, { map });
  table.do({ type: 'jump', actor: 'aki', yards: 1, to: [2, 0] }, table.player('Ann', 'aki'));
  expect(table.get('aki')).toMatchObject({ at: [1, 0], hp: 110 });
});
