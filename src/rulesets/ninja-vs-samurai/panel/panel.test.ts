import { expect, test } from 'vitest';
import { tablePanelOf } from '../../../engine/preview/panel.ts';
import { ninjaVsSamurai } from '../index.ts';
import { fightOf, tableOf } from '../testing/table.ts';

const aki = {
  at: [0, 0],
  keys: ['iron'],
  attributes: { movement: 4, stamina: 2, strength: 2, awareness: 3 },
  weapons: { tanto: {}, star: { kind: 'thrown' }, bow: { kind: 'ranged' } },
  techniques: { mend: { heal: 3 } },
};

test('every command is on offer somewhere, and at most five are primary', () => {
  const table = tableOf({ aki, gon: { ...aki, at: [1, 0], conditions: ['underwater'] } }, { objects: { chest: {} } });
  table.do({ type: 'put-entry', category: 'items', entry: 'salve', fields: { heal: 1 } });
  table.do({ type: 'give-entry', target: 'aki', category: 'items', entry: 'salve' });
  table.do({
    type: 'add-character',
    character: 'ume',
    sheet: { ...aki, at: [0, 1], conditions: ['knocked-down', 'held', 'holding'] },
  });
  const panels = [...['aki', 'gon', 'ume'].map((id) => table.panel(id)), tablePanelOf(table.table, 'gm')];
  const isOwn = ({ on, verb }) => !on || verb === 'toss';
  const offered = new Set(panels.flatMap(({ offers }) => offers.filter(isOwn).map(({ command }) => command.type)));
  expect(offered).toEqual(new Set([...ninjaVsSamurai.actions.map(({ type }) => type), 'throw-pebble', 'shout']));
  for (const { offers } of panels) expect(offers.filter(({ primary }) => primary).length).toBeLessThanOrEqual(5);
});

test('bands show each Stamina at a walk and a run, and the ring shows Throwing Range', () => {
  const table = fightOf({ aki });
  const bands = () => table.panel('aki').bands.map(({ label, cells }) => `${label}: ${cells}`);
  expect(bands()).toEqual(['Walk, 1 Stamina: 4', 'Run, 1 Stamina: 6', 'Walk, 2 Stamina: 8', 'Run, 2 Stamina: 12']);
  expect(table.panel('aki').rings).toEqual([{ label: 'Throwing Range', cells: 5 }]);
  table.do({ type: 'condition', target: 'aki', add: 'hidden' });
  expect(bands()).toEqual(['Walk, 1 Stamina: 4', 'Walk, 2 Stamina: 8', 'Run, 2 Stamina: 12']);
});

test("a lock's card offers key, pick and force, and says which cannot be used", () => {
  const table = tableOf({ aki }, { objects: { chest: { key: 'iron' } } });
  const { offers } = table.panel('aki', table.player('Pat', 'aki'));
  expect(offers.filter(({ object }) => object === 'chest').map(({ verb, blocked }) => [verb, blocked?.rule])).toEqual([
    ['unlock', undefined],
    ['pick', 'NS-18'],
    ['force', undefined],
  ]);
  expect(offers.find(({ id }) => id === 'sneak')?.inputs).toEqual([]);
});

test('the lock at hand joins the ordinary turn, by the quietest way there is', () => {
  const objects = { near: { at: [1, 0], key: 'iron' }, far: { at: [5, 0] } };
  const sheets = { aki, gon: { at: [1, 1], lockPicks: 1 }, ume: { at: [2, 0] }, rin: { at: [9, 9] } };
  const table = tableOf(sheets, { objects });
  const atHand = (id) => table.panel(id).offers.flatMap(({ id, object, primary }) => (object && primary ? [id] : []));
  expect(Object.keys(sheets).map(atHand)).toEqual([['unlock:near'], ['pick-lock:near'], ['break-open:near'], []]);
});

test("a dive is on offer from the water's edge, and says why not from further back", () => {
  const map = { width: 9, height: 9, features: [{ kind: 'water', rect: [0, 0, 9, 3] }] };
  const table = tableOf({ aki: { at: [4, 3] }, gon: { at: [4, 6] } }, { map });
  const dive = (id) => table.panel(id).offers.find((offer) => offer.id === 'swim');
  expect(dive('aki')).toMatchObject({ primary: true, blocked: undefined });
  expect(dive('gon').blocked.message).toMatch(/water's edge/);
});

test("outside combat the only band is the GM's, in General Movement", () => {
  const table = tableOf({ aki });
  expect(table.panel('aki').bands).toEqual([]);
  table.do({ type: 'switch-movement', movement: 'general' });
  expect(table.panel('aki').bands).toMatchObject([{ binding: true }]);
  expect(table.panel('aki', table.player('Pat', 'aki')).bands).toEqual([]);
});
