import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { finish } from '../../../engine/base/work.ts';
import { terrainAsSeen } from '../../../engine/perception/terrain.ts';
import { viewerOf } from '../../../engine/perception/viewer.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { interpret } from '../../../text/typed/interpret.ts';
import { eighteenRules } from '../../eighteen-rules/index.ts';
import { areaIn, duel, endTurns, FIGHT, GAMES, HP } from '../../testing/games.ts';
import { toolsAndSkills } from '../../tools-and-skills/index.ts';

const LANE = { width: 12, height: 1 };
const FIELD = { width: 12, height: 7 };

describe.each(GAMES)('$name', (game) => {
  const cells = (count: number): number => count * game.ruleset.unit.perCell;
  const techniques = {
    flicker: { cost: 2, teleport: cells(6) },
    rampart: { barrier: { length: cells(3), hp: 7 }, rounds: 2 },
    oil: { zone: { size: cells(1), damage: 4 }, rounds: 3 },
    tar: { zone: { size: cells(1), conditions: ['mired'] } },
    mist: { zone: { size: cells(1), obscures: true } },
    log: { negate: true, teleport: cells(2) },
  };
  const set = (setting: Setting & { a?: Fields; b?: Fields } = {}): Scripted =>
    duel(game, {
      map: LANE,
      techniques,
      conditions: { mired: { prevents: 'moving' } },
      ...setting,
      b: { at: [8, 0], ...setting.b },
    });
  const use = (technique: string, aim?: number[]): Fields => ({ ...game.use('a', technique), aim });
  const walk = (table: Scripted, x: number, seat?: string): unknown =>
    table.do({ type: 'move', actor: 'b', to: [x, 0] }, seat);
  const terrainOf = (table: Scripted, seat?: string) => Object.values(table.view(seat).terrain);
  const strike = (table: Scripted): Fields => ({
    type: 'attack-barrier',
    actor: 'b',
    barrier: Object.keys(table.view().terrain)[0],
    with: game.attack('b', 'a').type === 'strike' ? 'strike' : 'blade',
    dice: game.hits,
  });

  describe('E-6', () => {
    test('a step passes bodies and zones, to a free cell within its length', () => {
      const table = set({ b: { at: [1, 0] } });
      table.do(use('oil', [3, 0]));
      for (const x of [7, 1]) expect(table.refused(use('flicker', [x, 0])).rule).toBe('E-6');
      table.do(use('flicker', [6, 0]));
      expect(table.get('a')).toMatchObject({ at: [6, 0], hp: HP, [game.pool]: 8 });
      table.do(use('flicker', [4, 0]));
      expect(table.get('a').hp).toBe(HP - 4);
    });

    test('a refusal gives nobody unseen away', () => {
      const table = set({ map: { ...LANE, walls: [[4, 0, 4, 1]] }, fog: true, b: { at: [5, 0] } });
      const ann = table.player('Ann', 'a');
      expect(table.refused(use('flicker', [5, 0]), ann)).toEqual(table.refused(use('flicker', [6, 0]), ann));
      table.do({ type: 'set', target: 'b', sheet: { at: [2, 0], conditions: ['hidden'] } });
      table.do(use('flicker', [2, 0]), ann);
      expect(table.get('a')).toMatchObject({ at: [0, 0], [game.pool]: 8 });
    });

    test('after a counter its user picks a cell', () => {
      const table = set({ b: { at: [1, 0] } });
      const blow = { ...game.attack('b', 'a'), dice: game.hits };
      expect(table.refused({ ...blow, answers: { counter: ['log'], step: [[3, 0]] } }).code).toBe('invalid');
      table.do({ ...blow, answers: { counter: ['log'], step: [[2, 0]] } });
      expect(table.get('a')).toMatchObject({ at: [2, 0], hp: HP });
    });
  });

  test('a zone that is too wide is refused as it is written', () => {
    const sheet = game.knowing({ sea: { zone: { size: cells(51), obscures: true } } });
    expect(set().refused({ type: 'set', target: 'a', sheet }).message).toContain('zone.size');
  });

  describe('E-7', () => {
    test('a barrier stands on the near edge, is walked round, and ends with its rounds', () => {
      const table = set({ map: FIELD, a: { at: [3, 3] }, b: { at: [4, 3] } });
      table.do(FIGHT);
      table.do(use('rampart', [4, 3]));
      expect(terrainOf(table)).toMatchObject([{ rounds: 2, barrier: { segments: [[4, 2, 4, 5]], hp: 7 } }]);
      endTurns(table, 1);
      expect(table.refused(game.attack('b', 'a')).message).toContain('behind a wall');
      endTurns(table, 4);
      expect(terrainOf(table)).toEqual([]);
      table.do({ type: 'undo' });
      expect(terrainOf(table)).toHaveLength(1);
    });

    test('an area harms it, and spares whoever is behind it', () => {
      const size = cells(2);
      const area = areaIn(game, 'radius', size);
      const blast = { damage: 40, range: cells(6), ...area };
      const table = set({ techniques: { ...techniques, blast }, b: { at: [4, 0] } });
      table.do(use('rampart', [4, 0]));
      table.do({ ...use('blast', [3, 0]), dice: game.hits });
      expect(terrainOf(table)).toEqual([]);
      expect(table.view().characters).toEqual({ a: expect.anything(), b: expect.objectContaining({ hp: HP }) });
    });

    test('a player plans round only the part of it that is in sight', () => {
      const walls = [[0, 3, 12, 3]];
      const table = set({ map: { ...FIELD, walls }, fog: true, a: { at: [3, 3] }, b: { at: [8, 2] } });
      const seat = table.player('Bo', 'b');
      table.do(use('rampart', [4, 3]));
      const { records } = table.table;
      const [id = ''] = Object.keys(table.view().terrain);
      expect(terrainAsSeen(records, viewerOf(records, seat), id)?.barrier?.segment).toEqual([4, 2, 4, 3]);
    });

    test('it shuts an open doorway', () => {
      const table = set({ map: { ...LANE, doors: [{ id: 'gate', from: [4, 0], to: [4, 1], open: true }] } });
      table.do(use('rampart', [4, 0]));
      expect(table.refused({ type: 'move', actor: 'b', to: [3, 0] }).code).toBe('rule');
    });

    test('it is attacked from within reach, keeps its hit points secret, and falls at 0', () => {
      const table = set({ b: { at: [5, 0] }, live: true });
      const bo = table.player('Bo', 'b');
      table.do(use('rampart', [4, 0]));
      expect(table.refused(strike(table)).code).toBe('rule');
      walk(table, 4);
      expect(table.panel('b', bo).offers.find(({ verb }) => verb === 'break')).toMatchObject({ blocked: undefined });
      table.do(strike(table));
      expect(terrainOf(table)[0]?.barrier?.hp).toBe(3);
      expect(terrainOf(table, bo)[0]?.barrier).toEqual({ segments: [[4, 0, 4, 1]] });
      expect(table.text(bo)).toContain('Rampart takes 4 damage.');
      expect(Object.keys(table.view().characters)).toEqual(['a', 'b']);
      table.do(strike(table));
      expect(table.panel('a').keptUp).toEqual([]);
      walk(table, 3);
    });

    test('raising and breaking it can be typed, and the blow has odds', async () => {
      const table = set({ b: { at: [4, 0] } });
      const bo = table.player('Bo', 'b');
      const typed = (text: string, actor: string): unknown => finish(interpret(table.table, table.view(), text, actor));
      expect(typed('/use rampart 4,0', 'a')).toMatchObject({ command: use('rampart', [4, 0]) });
      table.do(use('rampart', [4, 0]));
      const { dice: _, ...blow } = strike(table);
      expect(typed(`/break rampart with ${blow.with}`, 'b')).toMatchObject({ command: blow });
      for (const seat of ['gm', bo]) {
        const odds = await actionOdds(table.table, seat, blow);
        expect(odds?.totals).toBeDefined();
        expect(odds?.targets ?? []).toEqual([]);
      }
    });

    test('a technique harms it too', () => {
      const bolt = { ...game.resisted.fields, damage: 8, range: cells(9) };
      const table = set({ b: game.knowing({ bolt }) });
      table.do(use('rampart', [4, 0]));
      table.do({ ...strike(table), with: 'bolt', dice: { ...game.hits, ...game.resisted.dice } });
      expect(terrainOf(table)).toEqual([]);
    });

    test('under fog it hides what is behind it, and is not known out of sight', () => {
      const table = set({ fog: true });
      const bo = table.player('Bo', 'b');
      table.do(use('rampart', [4, 0]));
      expect(table.view(bo).characters.a).toBeUndefined();
      expect(table.view(bo).walls).toEqual({});
      table.do({ type: 'fog', scene: 'map', change: 'hide', rect: [3, 0, 2, 1] });
      expect(terrainOf(table, bo)).toEqual([]);
      expect(table.refused({ ...strike(table), dice: undefined }, bo).code).toBe('invalid');
    });
  });

  describe('E-8', () => {
    test('outside combat a zone hurts once a move, and as a round passes', () => {
      const table = set({ b: { at: [7, 0] } });
      table.do(use('oil', [5, 0]));
      walk(table, 5);
      expect(table.get('b').hp).toBe(HP - 4);
      walk(table, 4);
      table.do({ type: 'pass-round' });
      expect(table.get('b').hp).toBe(HP - 12);
    });

    test('in combat it hurts once a turn, by any cell of a large body', () => {
      const table = set({ map: FIELD, b: { at: [5, 0], size: 2 } });
      table.do(FIGHT);
      table.do(use('oil', [6, 2]));
      endTurns(table, 1);
      walk(table, 6);
      expect(table.get('b').hp).toBe(HP - 4);
      endTurns(table, 2);
      expect(table.get('b').hp).toBe(HP - 8);
    });

    test('its condition stops a walk, and ends with its user', () => {
      const table = set({ b: { at: [7, 0] } });
      table.do(use('tar', [5, 0]));
      walk(table, 5);
      expect(table.get('b')).toMatchObject({ at: [6, 0], conditions: ['mired'] });
      table.do({ type: 'damage', target: 'a', amount: 500 });
      expect([table.get('b').conditions, terrainOf(table)]).toEqual([[], []]);
    });

    test('mist shows its edge, and nothing past it', () => {
      const table = set({
        fog: true,
        b: { at: [4, 0] },
        a: game.knowing({ ...techniques, bolt: { damage: 1, range: cells(9) } }),
      });
      const [ann, bo] = [table.player('Ann', 'a'), table.player('Bo', 'b')];
      table.do(use('mist', [5, 0]));
      expect(table.view(ann).characters.b).toBeDefined();
      expect(terrainOf(table, bo)[0]?.zone?.cells).toEqual([[4, 0, 2, 1]]);
      walk(table, 5);
      expect(table.view(ann).characters.b).toBeUndefined();
      expect(table.refused({ ...use('bolt'), target: 'b' }).rule).toBe('E-8');
    });
  });

  test('with no map they work on the open plain, and with no places in words', () => {
    const plain = set({ map: undefined, a: { at: [-3, 0] }, b: { at: [-2, 0] } });
    plain.do(use('rampart', [-2, 0]));
    expect(plain.refused(game.attack('b', 'a')).message).toContain('behind a wall');
    plain.do({ type: 'move', actor: 'b', to: [-3, 2] });

    const table = set({ map: undefined, a: { at: undefined }, b: { at: undefined } });
    for (const technique of ['flicker', 'rampart']) table.do(use(technique));
    table.do(strike(table));
    expect(terrainOf(table)[0]?.barrier?.hp).toBe(3);
    table.do(use('oil'));
    expect(table.text()).toContain('says who is in it');
    table.do({ type: 'end-scene' });
    expect(terrainOf(table)).toEqual([]);
  });
});

test('a push carries its target through a zone, and stops at a barrier', () => {
  const techniques = {
    oil: { zone: { size: 5, damage: 4 } },
    rampart: { barrier: { length: 5 } },
    palm: { range: 5, damage: 1, push: 40 },
  };
  const characters = { a: { at: [0, 0], techniques }, b: { side: 'foes', at: [1, 0], hp: HP } };
  const table = new Scripted(eighteenRules, { map: LANE, characters });
  table.do({ type: 'technique', actor: 'a', technique: 'oil', aim: [3, 0] });
  table.do({ type: 'technique', actor: 'a', technique: 'rampart', aim: [7, 0] });
  table.do({ type: 'technique', actor: 'a', technique: 'palm', target: 'b', dice: { d20: [19], d6: [2] } });
  expect(table.get('b')).toMatchObject({ at: [6, 0], hp: HP - 1 - 4 - 2 });
});

test('a step springs only the trap where it ends', () => {
  const characters = {
    a: { at: [0, 0], jutsu: { flicker: { cp: 0, teleport: 30 } } },
    b: { side: 'foes', at: [8, 0], tools: { 'ninja-wire': 2 } },
  };
  const table = new Scripted(toolsAndSkills, { map: LANE, characters });
  for (const x of [2, 4]) table.do({ type: 'set-trap', actor: 'b', tool: 'ninja-wire', at: [x, 0] });
  table.do({ type: 'jutsu', actor: 'a', jutsu: 'flicker', aim: [4, 0] });
  expect(Object.values(table.view().traps)).toMatchObject([{ at: [2, 0] }]);
});
