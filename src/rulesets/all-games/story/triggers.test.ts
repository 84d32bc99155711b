import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { nextSteps } from '../../../simulate/testing/party/next-steps.ts';
import { rulesetFor, rulesets } from '../../index.ts';

const tell = (text: string): Fields => ({ type: 'tell', text });

function yard(ruleset = rulesetFor('ninja-vs-samurai')) {
  const table = new Scripted(ruleset, {
    map: { width: 12, height: 8, entrance: [0, 0], doors: [{ id: 'gate', from: [9, 0], to: [9, 1] }] },
    characters: {
      aki: { name: 'Aki', hp: 40, at: [0, 0] },
      bo: { name: 'Bo', hp: 40, at: [0, 2] },
      boss: { name: 'Boss', side: 'foes', hp: 40, at: [7, 7] },
      spare: { name: 'Spare', side: 'foes', hp: 40, gmOnly: true, bystander: true },
    },
  });
  const seat = table.player('Ann', 'aki', 'bo');
  table.do({ type: 'add-scene', scene: 'road', name: 'The road' });
  for (const [note, fields] of Object.entries({
    goal: { kind: 'objective', title: 'Get in', revealed: true },
    clock: { kind: 'counter', title: 'Clock', limit: 2 },
    letter: { kind: 'handout', title: 'Letter' },
    pay: { kind: 'reward', title: 'Pay', prize: { add: { maxHp: 1 } } },
  }))
    table.do({ type: 'put-note', note, fields });
  const put = (trigger: string, when: Fields, then: Fields[], more: Fields = {}): void => {
    table.do({ type: 'put-trigger', trigger, fields: { scene: 'map', when, then, ...more } });
  };
  const times = (text: string): number => table.text(seat).split(text).length - 1;
  const walk = (actor: string, to: number[]): unknown => table.do({ type: 'move', actor, to }, seat);
  return { table, seat, put, times, walk };
}

describe.each(rulesets)('in $name', (ruleset) => {
  it('a walk through a place sets a trigger off once, and is undone with it', () => {
    const { table, seat, put, times, walk } = yard(ruleset);
    put('in', { type: 'reaches', place: [1, 0, 1, 8] }, [tell('A board creaks.'), { type: 'settle', note: 'goal' }]);
    const { notes, triggers } = table.view();
    walk('aki', [2, 0]);
    expect(table.view(seat).notes.goal?.outcome).toBe('done');
    expect(table.view(seat).me.canUndo).toBe(false);
    walk('bo', [1, 2]);
    expect(times('A board creaks.')).toBe(1);
    table.do({ type: 'undo' });
    table.do({ type: 'undo' });
    expect(table.view()).toMatchObject({ notes, triggers });
    expect(table.view().triggers.in?.state).toBeUndefined();
  });

  it('runs a boss fight from its first blow to the ending', () => {
    const { table, seat, put } = yard(ruleset);
    table.do({ type: 'put-entry', category: 'enemies', entry: 'thug', fields: { name: 'Thug', hp: 20 } });
    put('phase', { type: 'hurt', who: 'boss' }, [
      { type: 'start-fight' },
      { type: 'change', who: 'boss', sheet: { temper: 'flees' }, add: ['furious'] },
      { type: 'reinforce', enemy: 'thug', count: 2, at: [10, 6] },
      { type: 'bring', who: 'spare', at: [4, 4] },
    ]);
    put('won', { type: 'beaten', who: 'foes' }, [
      { type: 'reward', note: 'pay' },
      { type: 'rest' },
      { type: 'win', text: 'Dawn.' },
    ]);
    table.do({ type: 'set', target: 'boss', sheet: { hp: 20 } });
    expect(table.view().combat).toBeUndefined();
    table.do({ type: 'set', target: 'boss', sheet: { hp: 19 } });
    const { order, characters } = table.view(seat);
    expect(order.map(({ id }) => characters[id]?.name).sort()).toEqual([
      'Aki',
      'Bo',
      'Boss',
      'Spare',
      'Thug 1',
      'Thug 2',
    ]);
    expect(table.get('boss')).toMatchObject({ temper: 'flees', conditions: expect.arrayContaining(['furious']) });
    for (const { id } of order.filter(({ id }) => characters[id]?.side === 'foes')) {
      expect(table.view().story.ending).toBeUndefined();
      table.do({ type: 'damage', target: id, amount: 200 });
    }
    expect(table.view(seat).story.ending).toEqual({ outcome: 'won', text: 'Dawn.' });
    expect(table.view().combat).toBeUndefined();
    expect(table.get('bo')).toMatchObject({ hp: 41, maxHp: 41 });
  });
});

it.each([
  { order: ['aki', 'bo', 'chie', 'boss'], outcome: undefined },
  { order: ['aki', 'bo', 'boss'], outcome: 'lost' },
])('counts a hero whom nobody has picked, unless they are left out of the fight: $order', ({ order, outcome }) => {
  const { table, put } = yard();
  table.do({ type: 'add-character', character: 'chie', sheet: { hp: 40, at: [0, 4] } });
  table.do({ type: 'assign', target: 'chie', open: true });
  put('fallen', { type: 'beaten' }, [{ type: 'lose' }]);
  table.do({ type: 'start-combat', order });
  for (const target of ['aki', 'bo']) table.do({ type: 'damage', target, amount: 200 });
  expect(table.view().story.ending?.outcome).toBe(outcome);
  if (!outcome) table.do({ type: 'end-combat' });
  expect(table.view().story.ending?.outcome).toBe(outcome);
});

it('waits for the whole party and for its conditions, in whichever order they come', () => {
  const { table, seat, put, walk } = yard();
  const conditions = { if: [{ type: 'opens', door: 'gate' }] };
  put('on', { type: 'reaches', place: [2, 0, 1, 3], all: true }, [{ type: 'go', scene: 'road' }], conditions);
  put('there', { type: 'enters' }, [tell('Mud.')], { scene: 'road' });
  walk('aki', [2, 0]);
  table.do({ type: 'door', door: 'gate', state: 'open' });
  expect(table.view(seat).me.scene).toBe('map');
  walk('bo', [2, 2]);
  expect(table.view(seat).me.scene).toBe('road');
  expect(table.log(seat).at(-1)?.text).toMatch(/Bo.*The road.*Mud\./s);
});

it('counts rounds from another trigger, repeats each round, and fills a counter', () => {
  const { table, put, times } = yard();
  put('tick', { type: 'round' }, [{ type: 'step', note: 'clock' }, tell('Tick.')], { repeats: true });
  put('full', { type: 'counter', note: 'clock' }, [{ type: 'reveal', note: 'letter' }]);
  put('later', { type: 'fired', trigger: 'full', rounds: 2 }, [tell('Too late.')]);
  const seen = [1, 2, 3, 4].map(() => {
    table.do({ type: 'pass-round' });
    return [times('Tick.'), times('Handout: Letter'), times('Too late.')].join();
  });
  expect(seen).toEqual(['1,0,0', '2,1,0', '3,1,0', '4,1,1']);
});

it('knows who is spotted, and acts on them alone', () => {
  const { table, put } = yard();
  for (const target of ['aki', 'bo']) table.do({ type: 'set', target, sheet: { conditions: ['hidden'] } });
  put('seen', { type: 'spotted' }, [{ type: 'give', item: 'hansatsu', count: 3 }]);
  put('rich', { type: 'has', item: 'hansatsu', count: 3 }, [{ type: 'harm', amount: 5 }]);
  table.do({ type: 'condition', target: 'bo', remove: 'hidden' });
  expect([table.get('aki').hp, table.get('bo').hp]).toEqual([40, 35]);
});

it('hands over what a chest holds when it opens it', () => {
  const { table, put } = yard();
  table.do({ type: 'put-object', object: 'box', fields: { at: [5, 5], lock: 'hard', contents: { ledger: 1 } } });
  put('has', { type: 'has', item: 'ledger' }, [{ type: 'settle', note: 'goal' }], { hint: 'Find the ledger.' });
  const situation = table.table.situation();
  expect(nextSteps(situation, situation.character('aki'))).toMatchObject([
    { hint: 'Find the ledger.', aim: 'take', object: 'box', place: [5, 5, 1, 1] },
  ]);
  put('open', { type: 'enters' }, [{ type: 'unlock', object: 'box' }]);
  expect(table.view().notes.goal?.outcome).toBe('done');
});

it('offers a deed beside its place, and an exit to those who are on no map', () => {
  const { table, seat, put, walk } = yard();
  put('leave', { type: 'chooses', label: 'Slip out', place: [3, 0] }, [{ type: 'go', scene: 'road' }]);
  put('home', { type: 'reaches', place: [1, 1], label: 'Go home' }, [{ type: 'lose' }], { scene: 'road' });
  const deed = (label: string): Fields => ({ type: 'deed', actor: 'aki', deed: label });
  expect(table.refused(deed('Slip out'), seat)).toEqual(table.refused(deed('No such deed'), seat));
  walk('aki', [2, 0]);
  expect(table.panel('aki', seat).offers.find(({ label }) => label === 'Slip out')).toMatchObject({
    blocked: undefined,
  });
  table.do(deed('Slip out'), seat);
  expect(table.view(seat).story.deeds).toEqual(['Go home']);
  table.do(deed('Go home'), seat);
  expect(table.view(seat).story.ending?.outcome).toBe('lost');
});

it('is switched off, fired and armed again by hand', () => {
  const { table, put, times } = yard();
  const gate = (state: string): unknown => table.do({ type: 'door', door: 'gate', state });
  put('bell', { type: 'opens', door: 'gate' }, [tell('Ding.')]);
  for (const trigger of ['bell', undefined]) {
    table.do({ type: 'switch-triggers', trigger, on: false });
    gate('open');
    gate('closed');
    table.do({ type: 'switch-triggers', trigger, on: true });
  }
  expect(times('Ding.')).toBe(0);
  table.do({ type: 'fire-trigger', trigger: 'bell' });
  gate('open');
  table.do({ type: 'rearm-trigger', trigger: 'bell' });
  expect(times('Ding.')).toBe(1);
  gate('closed');
  gate('open');
  expect(times('Ding.')).toBe(2);
});

it.each([
  ['through the table', [{ type: 'door', door: 'gate', state: 'closed' }]],
  ['by name', [1, 2].map(() => ({ type: 'fire', trigger: 'shut' }))],
])('stops triggers that set each other off %s, and tells the GM', (_, then) => {
  const { table, seat, put } = yard();
  put('shut', { type: 'opens', door: 'gate' }, then, { repeats: true });
  put('open', { type: 'opens', door: 'gate', not: true }, [{ type: 'door', door: 'gate' }], { repeats: true });
  expect(table.text()).toContain('set each other off 100 times in one command');
  expect(table.text(seat)).not.toContain('each other');
  table.do({ type: 'pass-round' });
  expect(table.text().split('each other')).toHaveLength(2);
});

it('skips what can no longer be done, and tells only the GM', () => {
  const { table, seat, put, walk } = yard();
  put('in', { type: 'reaches', place: [1, 0] }, [{ type: 'reveal', note: 'letter' }, tell('Wind.')]);
  table.do({ type: 'remove-note', note: 'letter' });
  walk('aki', [1, 0]);
  expect(table.text()).toContain('Skipped: note: there is no note "letter".');
  expect(table.text(seat)).toContain('Wind.');
  expect(table.text(seat)).not.toMatch(/Skipped|Trigger/);
});

it('shows a player the same with secret triggers as without, before and after one fires unheard', () => {
  const [plain, rigged] = [yard(), yard()];
  rigged.put('pit', { type: 'reaches', place: [3, 0] }, [{ type: 'harm', amount: '2d6' }]);
  rigged.put('count', { type: 'reaches', place: [1, 0] }, [{ type: 'step', note: 'clock' }]);
  for (const count of [1, 2]) plain.table.do({ type: 'put-note', note: 'letter', fields: { notes: `${count}` } });
  const [without, withThem] = [plain, rigged].map(({ table, seat, walk }) => {
    const preview = previewOf(table.table, seat, { type: 'move', actor: 'aki', to: [3, 0] });
    walk('aki', [1, 0]);
    return JSON.stringify([preview, table.view(seat), table.panel('aki', seat), table.text(seat)]);
  });
  expect(rigged.table.view().notes.clock?.count).toBe(1);
  expect(withThem).toBe(without);
});

it('follows a character whose id a player takes', () => {
  const { table, seat, put } = yard();
  put('down', { type: 'falls', who: 'spare' }, [tell('Thud.')]);
  table.do({ type: 'add-character', character: 'spare', sheet: { name: 'Mine' } }, seat);
  const { when } = table.view().triggers.down ?? {};
  expect(table.get(`${when && 'who' in when && when.who}`).name).toBe('Spare');
});

it('lets a parley end a fight, show what was secret, and send somebody away', () => {
  const { table, seat, put } = yard();
  table.do({ type: 'door', door: 'gate', secret: true });
  table.do({ type: 'set', target: 'aki', sheet: { hansatsu: 5 } });
  table.do({ type: 'start-combat' });
  put('peace', { type: 'condition', who: 'boss', condition: 'cowed' }, [
    { type: 'end-fight' },
    { type: 'take', item: 'hansatsu', count: 2 },
    { type: 'reveal', note: 'letter', who: 'spare', door: 'gate' },
    { type: 'side', who: 'spare', side: 'party' },
  ]);
  put('gone', { type: 'revealed', note: 'letter' }, [{ type: 'remove', who: ['boss', 'aki'] }]);
  table.do({ type: 'condition', target: 'boss', add: 'cowed' });
  const { combat, doors, characters } = table.view(seat);
  expect([combat, Object.keys(doors)]).toEqual([undefined, ['gate']]);
  expect(Object.keys(characters)).toEqual(['aki', 'bo', 'spare']);
  expect(characters).toMatchObject({ aki: { hansatsu: 3 }, spare: { side: 'party' } });
});

it('is removed with its scene', () => {
  const { table, put } = yard();
  put('here', { type: 'fight' }, []);
  put('there', { type: 'fight' }, [], { scene: 'road' });
  table.do({ type: 'remove-scene', scene: 'road' });
  expect(Object.keys(table.view().triggers)).toEqual(['here']);
});
