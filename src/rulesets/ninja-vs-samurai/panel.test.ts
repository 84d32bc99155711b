import { expect, test } from 'vitest';
import { tablePanelOf } from '../../engine/view/panel.ts';
import { ninjaVsSamurai } from './index.ts';
import { castle, fight } from './testing/castle.ts';

const aki = {
  at: [0, 0],
  keys: ['iron'],
  attributes: { movement: 4, stamina: 2, strength: 2, awareness: 3 },
  weapons: { tanto: {}, star: { kind: 'thrown' }, bow: { kind: 'ranged' } },
  techniques: { mend: { heal: 3 } },
};

test('every command is on offer somewhere, and at most five are primary', () => {
  const table = castle({ aki, gon: { ...aki, at: [1, 0], conditions: ['underwater'] } }, { objects: { chest: {} } });
  const panels = [table.panel('aki'), table.panel('gon'), tablePanelOf(table.table, 'gm')];
  const offered = new Set(panels.flatMap(({ offers }) => offers.map(({ command }) => command.type)));
  expect(offered).toEqual(new Set(ninjaVsSamurai.actions.map(({ type }) => type)));
  for (const { offers } of panels) expect(offers.filter(({ primary }) => primary).length).toBeLessThanOrEqual(5);
});

test('bands show each Stamina at a walk and a run, and the ring shows Throwing Range', () => {
  const table = fight({ aki });
  const bands = () => table.panel('aki').bands.map(({ label, cells }) => `${label}: ${cells}`);
  expect(bands()).toEqual(['Walk, 1 Stamina: 4', 'Run, 1 Stamina: 6', 'Walk, 2 Stamina: 8', 'Run, 2 Stamina: 12']);
  expect(table.panel('aki').rings).toEqual([{ label: 'Throwing Range', cells: 5 }]);
  table.do({ type: 'condition', target: 'aki', add: 'hidden' });
  expect(bands()).toEqual(['Walk, 1 Stamina: 4', 'Walk, 2 Stamina: 8', 'Run, 2 Stamina: 12']);
});

test("a lock's card offers key, pick and force, and says which cannot be used", () => {
  const table = castle({ aki }, { objects: { chest: { key: 'iron' } } });
  const { offers } = table.panel('aki', table.player('Pat', 'aki'));
  expect(offers.filter(({ object }) => object === 'chest').map(({ verb, blocked }) => [verb, blocked?.rule])).toEqual([
    ['unlock', undefined],
    ['pick', 'NS-18'],
    ['force', undefined],
  ]);
  expect(offers.find(({ id }) => id === 'sneak')?.inputs).toEqual([]);
});
