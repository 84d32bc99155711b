import { expect, test } from 'vitest';
import { tablePanelOf } from '../../../engine/preview/panel.ts';
import { check, sentTo, tableOf } from '../testing/table.ts';

const cast = { a: { reputation: 3 }, b: { side: 'town', abilities: { int: 12 }, skills: { 'knowledge-clans': 4 } } };
const ask = (face, fields = {}) => ({
  type: 'reputation',
  actor: 'a',
  observer: 'b',
  dice: { d20: [face] },
  ...fields,
});

test('NW-22 the observer adds reputation and Intelligence, or a Knowledge skill, against 25', () => {
  const table = tableOf(cast);
  expect(table.do(ask(20))).toEqual({ total: 24, success: false });
  expect(table.do(ask(17, { knowledge: 'knowledge-clans' }))).toEqual({ total: 25, success: true });
  expect(table.refused(ask(17, { knowledge: 'spot' })).code).toBe('invalid');
});

test("NW-22 the roll is the Ninja Master's alone", () => {
  const table = tableOf(cast, { live: true });
  const seat = table.player('Aki', 'a');
  const before = sentTo(table, seat);
  table.do(ask(20, { fame: 'wide' }));
  expect(sentTo(table, seat)).toBe(before);
  expect(table.refused({ type: 'reputation', actor: 'a', observer: 'b' }, seat).code).toBe('forbidden');
});

test('NW-23 the circle stacks with fame', () => {
  expect(tableOf(cast).do(ask(1, { fame: 'wide', circle: true })).total).toBe(20);
});

test('house rule reputationStacks counts only the largest', () => {
  const table = tableOf(cast, { houseRules: { reputationStacks: false } });
  expect(['wide', 'some'].map((fame) => table.do(ask(1, { fame, circle: true })).total)).toEqual([15, 10]);
});

test('NW-24 an observer who cannot know the hero does not roll', () => {
  expect(tableOf(cast).do(ask(20, { fame: 'wide', canKnow: false }))).toEqual({ success: false });
});

test('NW-25 recognition counts on social skills toward the observer until the scene ends', () => {
  const table = tableOf(cast);
  table.do(ask(20, { fame: 'wide' }));
  const tries = [
    { skill: 'bluff', toward: 'b' },
    { skill: 'bluff', against: { actor: 'b', skill: 'sense-motive' } },
    { skill: 'bluff' },
    { skill: 'hide', toward: 'b' },
  ];
  expect(tries.map((fields) => table.do(check(fields, 10, 10)).total)).toEqual([14, 14, 10, 10]);
  table.do({ type: 'end-scene' });
  expect(table.do(check(tries[0], 10)).total).toBe(10);
});

test('NW-26 +4 is well known, and the Ninja Master is shown who has recognised whom', () => {
  const table = tableOf({ ...cast, c: { reputation: 4 } });
  expect([table.get('a').wellKnown, table.get('c').wellKnown]).toEqual([false, true]);
  table.do(ask(20, { fame: 'wide', opinion: 'bad' }));
  expect(tablePanelOf(table.table, 'gm').notes[0].lines).toEqual(['b has recognised a: a bad opinion, -4.']);
});

test('NW-25 only the Ninja Master is offered whoever has recognised the hero, and is told when it is left out', () => {
  const table = tableOf(cast);
  const seat = table.player('Ana', 'a');
  table.do(ask(20, { fame: 'wide' }));
  const bluff = (viewer) => table.panel('a', viewer).offers.find(({ id }) => id === 'skill:bluff');
  const toward = (viewer) => bluff(viewer).inputs.find(({ field }) => field === 'toward').initial;
  expect([toward('gm'), toward(seat)]).toEqual(['b', undefined]);
  table.do(check({ skill: 'bluff' }, 10));
  expect(table.text()).toContain('what b thinks of a does not count');
  expect(table.text(seat)).not.toContain('thinks of');
});

test.each([
  [3, 12],
  [4, 8],
  [7, 5],
])('NW-26 at reputation %i a 12 on Disguise comes to %i', (reputation, total) => {
  const table = tableOf({ a: { reputation } });
  const roll = (skill: string) => table.do({ type: 'check', actor: 'a', skill, dice: { d20: [12] } }).total;
  expect([roll('disguise'), roll('bluff')]).toEqual([total, 12]);
});

test('NW-26 fame helps a watcher to see through a disguise', () => {
  const table = tableOf({ a: { reputation: 4, jutsu: { mask: { disguise: true } } }, b: { side: 'foes' } });
  table.do({ type: 'jutsu', actor: 'a', jutsu: 'mask' });
  expect(table.do({ type: 'see-through', actor: 'b', target: 'a', dice: { d20: [10, 14] } }).success).toBe(true);
});
