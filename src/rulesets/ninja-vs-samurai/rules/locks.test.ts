import { expect, test } from 'vitest';
import { addAlarm } from '../../testing/yard.ts';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const on = (type: string, object = 'chest') => ({ type, actor: 'aki', object });
const objects = { chest: { lock: 'hard', key: 'iron', contents: { ledger: 2 } }, vault: { key: 'jade' }, box: {} };

test('NS-16: the right key opens a lock with no roll and no Stamina', () => {
  const table = fightOf({ aki: { keys: ['iron'], items: { ledger: 1 } } }, { objects });
  expect(table.refused(on('unlock', 'vault')).rule).toBe('NS-16');
  expect(table.refused(on('unlock', 'box')).rule).toBe('NS-16');
  expect(table.refused(on('unlock', 'nothing')).code).toBe('invalid');
  table.do({ ...on('unlock'), ...d6() });
  expect(table.get('aki')).toMatchObject({ staminaLeft: 3, items: { ledger: 3 } });
  expect(table.refused(on('unlock')).message).toContain('already open');
});

test('NS-16: a key found in one chest opens the next', () => {
  const table = tableOf(
    { aki: { keys: ['iron'] } },
    { objects: { ...objects, chest: { key: 'iron', contents: { jade: 1 } } } },
  );
  table.do(on('unlock'));
  expect(table.do(on('unlock', 'vault')).success).toBe(true);
});

test.each([
  ['NS-17: a Normal lock adds 0', 'normal', 0, {}],
  ['NS-17: a Hard lock adds 1', 'hard', 1, {}],
  ['NS-17: a Special lock adds 2', 'special', 2, {}],
  ['lockSteps: any three numbers', 'special', 4, { lockSteps: [1, 3, 4] }],
])('%s, and a tie fails', (_title, lock, step, houseRules) => {
  const table = fightOf({ aki: { lockPicks: 2 } }, { objects: { chest: { lock } }, houseRules });
  expect(table.do({ ...on('pick-lock'), ...d6(1 + step, 1) }).success).toBe(false);
  expect(table.do({ ...on('pick-lock'), ...d6(2 + step, 1) }).success).toBe(true);
  expect(table.get('aki')).toMatchObject({ staminaLeft: 1, lockPicks: 1 });
});

test('NS-17: a door is picked from beside it, and opens on the board', () => {
  const map = { width: 8, height: 1, doors: [{ id: 'gate', from: [4, 0], to: [4, 1] }] };
  const table = tableOf({ aki: { at: [0, 0], lockPicks: 1 } }, { map, objects: { gate: { door: 'gate' } } });
  expect(table.refused(on('pick-lock', 'gate')).rule).toBe('C-10');
  table.do({ type: 'move', actor: 'aki', to: [3, 0] });
  table.do({ ...on('pick-lock', 'gate'), ...d6(6, 1) });
  expect(table.view().doors.gate?.state).toBe('open');
});

test('NS-18: failure breaks the pick, and with none there is no attempt', () => {
  const table = tableOf({ aki: { lockPicks: 1 } }, { objects });
  table.do({ ...on('pick-lock'), ...d6(1, 6) });
  expect(table.refused(on('pick-lock')).rule).toBe('NS-18');
  table.do({ ...on('pick-lock'), ...d6(1, 6), force: true });
  expect([table.get('aki').lockPicks, table.view().objects.chest?.open]).toEqual([0, false]);
});

test('NS-18: contents are secret until opened, and are taken once', () => {
  const table = tableOf({ aki: { keys: ['iron'] } }, { objects });
  const seat = table.player('Pat', 'aki');
  expect(JSON.stringify([table.view(seat), table.panel('aki', seat)])).not.toMatch(/ledger/i);
  table.do(on('unlock'), seat);
  expect(table.text(seat)).toContain('aki takes Ledger × 2');
  table.do({ type: 'put-object', object: 'chest', fields: { open: false } });
  table.do(on('unlock'), seat);
  expect(table.get('aki').items).toEqual({ ledger: 2 });
});

test('NS-19: opened or not, each watcher may hear, and one ends the hiding', () => {
  const aki = { conditions: ['hidden'], attributes: { strength: 3 } };
  const table = fightOf({ aki, gon: guard({ awareness: 2 }), oni: guard() }, { objects });
  const force = { ...on('break-open'), watchers: ['gon', 'oni'] };
  expect(table.do({ ...force, ...d6(4, 3, 2, 4) })).toEqual({ total: 7, success: false });
  expect(table.get('aki').conditions).toEqual(['hidden']);
  expect(table.do({ ...force, ...d6(5, 3, 3, 4) }).success).toBe(true);
  expect(table.get('aki')).toMatchObject({ conditions: [], staminaLeft: 1, items: { ledger: 2 } });
  expect([table.get('gon').conditions, table.get('oni').conditions]).toEqual([['alerted'], []]);
});

test.each([
  ['in spite of mist', { type: 'technique', actor: 'aki', technique: 'mist' }],
  ['by a blind watcher', { type: 'condition', target: 'gon', add: 'blind' }],
])('NS-19: a lock that is forced is heard %s', (_, hindrance) => {
  const aki = { at: [0, 0], techniques: { mist: { zone: { size: 2, obscures: true } } } };
  const table = tableOf({ aki, gon: guard({}, { at: [4, 0] }) }, { objects });
  table.do({ type: 'put-entry', category: 'conditions', entry: 'blind', fields: { prevents: 'seeing' } });
  table.do(hindrance);
  table.do({ ...on('break-open'), ...d6(1, 1, 5) });
  expect(table.get('gon').conditions).toContain('alerted');
});

test('NS-19, S-10: a suspicious guard who hears the lock raises the alarm, and the end of the scene calms all', () => {
  const [gon, ume] = [guard({}, { at: [4, 0], facing: 'east' }), guard({}, { at: [4, 1] })];
  const table = tableOf({ aki: { at: [0, 0] }, gon, ume }, { objects });
  const alarm = addAlarm(table);
  const states = () => ['gon', 'ume'].map((id) => table.get(id).conditions);
  table.do({ type: 'throw-pebble', actor: 'aki', at: [6, 0] });
  table.do({ ...on('break-open'), ...d6(1, 1, 5, 5) });
  expect([states(), alarm()]).toEqual([[['alerted'], ['alerted']], 1]);
  table.do({ type: 'end-scene' });
  expect(states()).toEqual([[], []]);
});
