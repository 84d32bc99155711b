import { expect, test } from 'vitest';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const ninja = { attributes: { stealth: 3 }, gear: { stealth: 1 } };
const shadow = { attributes: { stealth: 50 } };
const sneak = (...watchers: string[]) => ({ type: 'sneak', actor: 'aki', watchers });
const oneTap = { type: 'sneak', actor: 'aki' };
const yard = { width: 10, height: 10, walls: [[5, 0, 5, 6]] };

test('NS-11: Stealth and gear must beat every watcher, and a tie is spotted', () => {
  const table = fightOf({ aki: ninja, gon: guard({ awareness: 2 }), oni: guard({ awareness: 3 }) });
  expect(table.do({ ...sneak('gon'), ...d6(4, 5) })).toEqual({ total: 8, success: true });
  expect(table.get('aki')).toMatchObject({ conditions: ['hidden'], staminaLeft: 3 });
  expect(table.do({ ...sneak('gon', 'oni'), ...d6(4, 5, 5) }).success).toBe(false);
  expect(table.get('aki').conditions).toEqual([]);
  expect(table.text()).toContain('a tie spots aki');
});

test('NS-11: on a map the watchers are those who can see the spot, and newcomers test as they come into sight', () => {
  const table = tableOf(
    { aki: { at: [1, 1] }, gon: guard({}, { at: [1, 3] }), oni: guard({}, { at: [8, 1] }) },
    { map: yard },
  );
  expect(table.do({ ...oneTap, ...d6(4, 1) }).success).toBe(true);
  table.do({ type: 'move', actor: 'aki', to: [2, 2], ...d6() });
  table.do({ type: 'move', actor: 'aki', to: [8, 3], ...d6(2, 5) });
  expect(table.get('aki').conditions).toEqual([]);
});

test('watchers: with no map the GM ticks them', () => {
  const table = tableOf({ aki: shadow, gon: guard(), oni: guard({ awareness: 99 }) }, { live: true });
  const { pending } = table.do(oneTap, table.player('Pat', 'aki'));
  table.do({ type: 'answer', pending: pending?.id, value: ['gon'] });
  expect(table.get('aki').conditions).toEqual(['hidden']);
});

test('NS-11: a player learns nothing of unseen guards, not even whether there are any', () => {
  const told = (guards: string[]) => {
    const lurkers = guards.map((id, y) => [id, guard({}, { at: [3, y], conditions: ['hidden'] })]);
    const table = tableOf(
      { aki: { ...shadow, at: [1, 1] }, ...Object.fromEntries(lurkers) },
      { map: yard, live: true },
    );
    const seat = table.player('Pat', 'aki');
    table.do(oneTap, seat);
    table.do({ type: 'move', actor: 'aki', to: [1, 2] }, seat);
    const { canUndo } = table.view(seat).me;
    table.do({ type: 'pass-round' });
    return [table.text(seat), canUndo];
  };
  expect(told(['gon', 'oni'])).toEqual(told([]));
  expect(told([])[0]).toContain('aki is hidden');
  expect(told([])[0]).not.toMatch(/still hidden|no longer hidden/);
});

test("NS-12: the same watchers test as each of the sneaker's melees starts, if they can still act", () => {
  const table = fightOf({ aki: ninja, gon: guard(), oni: guard(), ume: guard() });
  table.do({ ...sneak('gon', 'oni', 'ume'), ...d6(6, 1, 1, 1) });
  table.do({ type: 'set', target: 'oni', sheet: { hp: 10 } });
  table.do({ type: 'remove-character', target: 'ume' });
  table.do({ type: 'end-turn', ...d6() });
  table.do({ type: 'end-turn', ...d6(1, 4) });
  expect(table.get('aki').conditions).toEqual(['hidden']);
  table.do({ type: 'end-turn' });
  table.do({ type: 'end-turn', ...d6(1, 5) });
  expect(table.get('aki').conditions).toEqual([]);
});

test('NS-13: the first attack has +5, adds no damage and ends hiding', () => {
  const table = fightOf({ aki: { conditions: ['hidden'], attributes: { strength: 2 } }, gon: guard({ defense: 1 }) });
  expect(table.panel('aki').badges).toEqual([{ label: '+5 ready', rule: 'NS-13' }]);
  expect(table.do({ type: 'attack', actor: 'aki', target: 'gon', ...d6(1, 5) })).toEqual({ total: 6, success: true });
  expect([table.get('gon').hp, table.get('aki').conditions, table.panel('aki').badges]).toEqual([108, [], []]);
});

test('NS-13: other sides cannot target the hidden, but their own side can', () => {
  const table = tableOf({ aki: { conditions: ['hidden'] }, ume: {}, gon: guard({}, { techniques: { glare: {} } }) });
  expect(table.refused({ type: 'attack', actor: 'gon', target: 'aki' }).rule).toBe('NS-13');
  expect(table.refused({ type: 'persuade', actor: 'gon', target: 'aki' }).rule).toBe('NS-13');
  expect(table.refused({ type: 'technique', actor: 'gon', technique: 'glare', targets: ['aki'] }).rule).toBe('NS-13');
  expect(table.do({ type: 'attack', actor: 'ume', target: 'aki' }).success).toBe(true);
});

test("NS-13: a hidden enemy's melees leave no trace in a player's log or view", () => {
  const table = tableOf(
    { aki: {}, oni: guard({ stealth: 50 }, { conditions: ['hidden'], lockPicks: 1 }) },
    { objects: { chest: {} } },
  );
  const seat = table.player('Pat', 'aki');
  table.do({ type: 'sneak', actor: 'oni', watchers: ['aki'] });
  table.do({ type: 'climb', actor: 'oni' });
  table.do({ type: 'pick-lock', actor: 'oni', object: 'chest' });
  expect(table.text(seat)).toBe('Pat sits down.');
  table.do({ type: 'start-combat', order: ['oni', 'aki'] });
  expect(`${table.text(seat)}${JSON.stringify(table.view(seat))}`).not.toMatch(/oni|Awareness/);
});

test('NS-11: an Awareness Test can be made alone, in any melee', () => {
  const table = fightOf({ aki: {}, gon: guard({ awareness: 2 }) });
  expect(table.do({ type: 'awareness-test', actor: 'gon', ...d6(4) })).toEqual({ total: 6 });
});

test('NS-12: a named watcher who can no longer act tests no more', () => {
  const table = tableOf({ aki: {}, gon: guard() });
  table.do({ type: 'put-entry', category: 'conditions', entry: 'bound', fields: { prevents: 'acting' } });
  table.do({ type: 'sneak', actor: 'aki', watchers: ['gon'], ...d6(6, 1) });
  table.do({ type: 'condition', target: 'gon', add: 'bound' });
  table.do({ type: 'start-combat', order: ['aki', 'gon'], ...d6(1, 6) });
  expect(table.get('aki').conditions).toEqual(['hidden']);
});
