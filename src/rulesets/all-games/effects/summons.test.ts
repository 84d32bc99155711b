import { describe, expect, test } from 'vitest';
import { rosterFor } from '../../../content/roster/write.ts';
import { missionText } from '../../../content/testing/texts.ts';
import type { Fields } from '../../../engine/base/json.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { duel, endTurns, FIGHT, GAMES, HP } from '../../testing/games.ts';
import { toolsAndSkills } from '../../tools-and-skills/index.ts';

const map = { width: 8, height: 8 };
const clones = { cost: 2, summon: { copy: true, count: 2, sheet: { hp: 12 } } };
const toad = { summon: { sheet: { name: 'Toad', hp: 30, size: 2 } } };

function summonsOf(table: Scripted, summoner = 'a'): string[] {
  return Object.entries(table.view().characters).flatMap(([id, one]) => (one.summoner === summoner ? id : []));
}

function namesInOrder(table: Scripted, seat?: string): unknown[] {
  const { order, characters } = table.view(seat);
  return order.map(({ id }) => characters[id]?.name);
}

describe.each(GAMES)('E-4 in $name', (game) => {
  test("copies stand by their user, act straight after, and are played by the user's player", () => {
    const table = duel(game, { map, techniques: { clones } });
    const seat = table.player('Pat', 'a');
    table.do(FIGHT);
    table.do(game.use('a', 'clones'), seat);
    const [first = '', second = ''] = summonsOf(table);
    expect(namesInOrder(table)).toEqual(['a', 'a 2', 'a 3', 'b']);
    expect(table.get(first)).toMatchObject({ side: 'party', player: seat, hp: 12, maxHp: 12, [game.pool]: 0 });
    expect([first, second].map((id) => table.get(id).at)).toEqual([
      [0, 1],
      [1, 1],
    ]);
    table.do({ type: 'end-turn' }, seat);
    table.do({ ...game.attack(first, 'b'), dice: game.hits });
    expect(table.get('b').hp).toBeLessThan(HP);
    table.do({ type: 'end-turn' }, seat);
    expect(table.view().combat).toEqual({ round: 1, turn: second });
  });

  test('they follow their user into a later fight, through new rolls, and when the user joins late', () => {
    const table = duel(game, { techniques: { clones }, characters: { c: { hp: HP } } });
    table.do(game.use('a', 'clones'));
    table.do({ type: 'start-combat' });
    for (let round = 0; round < 4; round++) {
      expect(namesInOrder(table).join()).toContain('a,a 2,a 3');
      endTurns(table, 5);
    }
    table.do({ type: 'end-combat' });
    table.do({ type: 'start-combat', order: ['b', 'c'] });
    table.do({ type: 'join-combat', actor: 'a', initiative: 99 });
    expect(namesInOrder(table)).toEqual(['a', 'a 2', 'a 3', 'b', 'c']);
    endTurns(table, 1);
    expect(table.view().combat?.turn).toBe('c');
  });

  test('one that is out vanishes, its turn passes on, and its player is told', () => {
    const table = duel(game, { techniques: { clones } });
    const seat = table.player('Pat', 'a');
    table.do(FIGHT);
    table.do(game.use('a', 'clones'));
    endTurns(table, 1);
    const [first, second] = summonsOf(table);
    table.do({ type: 'damage', target: first, amount: 99 });
    expect([summonsOf(table), table.view().combat?.turn]).toEqual([[second], second]);
    expect(table.text(seat)).toContain('a 2 vanishes.');
    table.do({ type: 'undo' });
    expect(summonsOf(table)).toEqual([first, second]);
  });

  test.each<Fields>([
    { type: 'dismiss', actor: 'a', technique: 'clones' },
    { type: 'end-scene' },
    { type: 'pass-round' },
    { type: 'damage', target: 'a', amount: 999 },
    { type: 'remove-character', target: 'a' },
  ])('all end on $type', (command) => {
    const table = duel(game, { techniques: { clones: { ...clones, rounds: 1 } } });
    table.do(game.use('a', 'clones'));
    expect(summonsOf(table).map((id) => table.get(id).summonedRounds)).toEqual([1, 1]);
    table.do(command);
    expect(summonsOf(table)).toEqual([]);
  });

  test('a large one is previewed where it then stands, and a second use replaces it', () => {
    const table = duel(game, { map, techniques: { toad } });
    const use = { ...game.use('a', 'toad'), aim: [4, 4] };
    table.do(use);
    const [old] = summonsOf(table);
    const { sketch } = previewOf(table.table, 'gm', use);
    table.do(use);
    expect(summonsOf(table)).not.toContain(old);
    expect(summonsOf(table).map((id) => table.get(id))).toMatchObject([{ name: 'Toad', ...sketch?.arrivals?.[0] }]);
    expect(sketch?.arrivals).toMatchObject([{ size: 2 }]);
  });

  test('a copy has nothing to spend or give, cannot summon, and is not saved', () => {
    const table = duel(game, { techniques: { clones, toad } });
    table.do(game.use('a', 'clones'));
    const [copy = ''] = summonsOf(table);
    expect(table.refused(game.use(copy, 'toad')).rule).toBe('E-4');
    expect(table.panel(copy).offers.filter(({ command }) => ['give', 'drop'].includes(command.type))).toEqual([]);
    table.do({ type: 'rest', actor: copy });
    expect(table.get(copy)[game.pool]).toBe(0);
    expect(rosterFor(table.table.situation(), 'gm').map(({ id }) => id)).toEqual(['a', 'b']);
    expect(missionText(table.table.situation())).not.toContain(copy);
  });

  test('the odds count a summons that vanishes as out', async () => {
    const table = duel(game, { map, b: game.armed({ damage: 40 }), techniques: { clones } });
    table.do(game.use('a', 'clones'));
    const { targets } = await actionOdds(table.table, 'gm', game.attack('b', summonsOf(table)[0] ?? ''));
    expect(targets[0]?.out).toBeGreaterThan(0);
  });

  test('summons that summon end by the limits', () => {
    const calling = (sheet: Fields, count = 1): Fields => game.knowing({ call: { summon: { sheet, count } } });
    const table = duel(game, { a: calling({ hp: HP, ...calling({ hp: HP, ...calling({}) }, 12) }, 2) });
    table.do(game.use('a', 'call'));
    const [first = '', second = ''] = summonsOf(table);
    table.do(game.use(first, 'call'));
    expect(table.refused(game.use(second, 'call')).message).toContain('at most 24');
    expect(table.refused(game.use(summonsOf(table, first)[0] ?? '', 'call')).message).toContain('cannot summon');
    table.do({ type: 'dismiss', actor: 'a', technique: 'call' });
    expect(Object.keys(table.view().characters)).toEqual(['a', 'b']);
  });

  test("a compendium enemy comes with the sheet on top, and without the GM's notes", () => {
    const table = duel(game, { techniques: { call: { summon: { from: 'wolf', sheet: { hp: 20 } } } } });
    const enemies = { wolf: { side: 'foes', hp: 40, notes: 'Fears bells' }, bear: { name: 'Great bear' } };
    table.do({ type: 'put-pack', pack: 'wild', name: 'Wild', enemies });
    const seat = table.player('Pat', 'a');
    table.do(game.use('a', 'call'), seat);
    const view = table.view(seat);
    expect(view.characters[summonsOf(table)[0] ?? '']).toMatchObject({ name: 'Wolf', side: 'party', hp: 20 });
    expect(JSON.stringify(view)).not.toMatch(/bells|bear/);
  });

  test('a player names only an enemy that the GM or a public technique has named', () => {
    const calling = (from: string): Fields => game.knowing({ mine: { summon: { from } } });
    const edit = (sheet: Fields): Fields => ({ type: 'edit-sheet', actor: 'a', sheet });
    const table = duel(game, { techniques: { call: { summon: { from: 'wolf' } } } });
    const enemies = { wolf: {}, crow: {}, boss: calling('boss') };
    table.do({ type: 'put-pack', pack: 'wild', name: 'Wild', enemies, characters: { hero: calling('crow') } });
    const seat = table.player('Pat', 'a');
    expect(table.refused(edit(calling('boss')), seat)).toEqual(table.refused(edit(calling('nobody')), seat));
    const nested = game.knowing({ mine: { summon: { sheet: calling('boss') } } });
    for (const command of [edit(nested), { type: 'add-character', sheet: calling('boss') }])
      expect(table.refused(command, seat).message).toContain('summon.from');
    for (const from of ['wolf', 'crow']) table.do(edit(calling(from)), seat);
    table.do(edit(calling('boss')));
    const entry = { type: 'put-entry', category: 'enemies', entry: 'imp' };
    for (const command of [edit(calling('nobody')), { ...entry, fields: calling('nobody') }])
      expect(table.refused(command).message).toContain('summon.from: the compendium has no enemy');
    table.do({ ...entry, fields: calling('imp') });
  });

  test('no made id holds a name, and no summons parts with anything', () => {
    const table = duel(game, {
      techniques: { toad: { summon: { sheet: { name: 'Toad', hp: 30, ...game.armed({ damage: 4 }) } } } },
    });
    table.do({ type: 'add-character', sheet: { name: 'Traitor' } });
    table.do(game.use('a', 'toad'));
    expect(Object.keys(table.view().characters).join()).not.toMatch(/traitor|toad/i);
    const [actor = ''] = summonsOf(table);
    for (const command of [{ type: 'drop' }, { type: 'give', target: 'a' }])
      expect(table.refused({ ...command, actor, item: 'blade' }).rule).toBe('E-4');
  });

  test('other sides are not told which is the real one', () => {
    const table = duel(game, { techniques: { clones } });
    const rival = table.player('Rex', 'b');
    table.do(FIGHT);
    table.do(game.use('a', 'clones'));
    endTurns(table, 2);
    const { characters } = table.view(rival);
    for (const id of summonsOf(table)) expect({ ...characters[id], at: 0 }).toEqual({ ...characters.a, at: 0 });
    expect(table.text(rival)).not.toMatch(/a [23]\b/);
  });

  test('a sheet that makes no sense is refused as it is written', () => {
    const sheet = game.knowing({ call: { summon: { copy: true, sheet: { size: 9 } } } });
    expect(duel(game).refused({ type: 'set', target: 'a', sheet }).message).toContain('summon.sheet.size');
  });
});

test('E-4: a copy has no starting tokens to shop with', () => {
  const table = new Scripted(toolsAndSkills, { characters: { a: { jutsu: { twin: { summon: { copy: true } } } } } });
  table.do({ type: 'jutsu', actor: 'a', jutsu: 'twin' });
  expect(table.get(summonsOf(table)[0] ?? '')).toMatchObject({ starterTokens: 0, tokens: 0 });
  expect(table.get('a').starterTokens).toBe(25);
});
