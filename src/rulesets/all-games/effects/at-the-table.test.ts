import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { finish } from '../../../engine/base/work.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { compendiumOf } from '../../../engine/view/compendium.ts';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { transcribe } from '../../../text/log/transcript.ts';
import { interpret } from '../../../text/typed/interpret.ts';
import { duel, endTurns, FIGHT, GAMES, HP } from '../../testing/games.ts';

const swap = { name: 'Log Swap', negate: true, cost: 2 };
const stance = { name: 'Iron Stance', bonus: { attack: 3 }, upkeep: { cost: 1 }, rounds: 3, recharge: 2 };

function typed(table: Scripted, seat: string, line: string): Fields {
  const meaning = finish(interpret(table.table, table.view(seat), line));
  if (meaning.kind !== 'command') throw new Error(JSON.stringify(meaning));
  return meaning.command;
}

describe.each(GAMES)('at a table of $name', (game) => {
  /** `b` has hit `a`, whose player is asked. */
  function midCounter(): { table: Scripted; seat: string } {
    const table = duel(game, { techniques: { swap }, live: true });
    const seat = table.player('Mio', 'a');
    table.do({ type: 'start-combat', order: ['b', 'a'] });
    table.do({ ...game.attack('b', 'a'), dice: game.hits, rollRest: true });
    for (;;) {
      const [pending] = Object.values(table.view().pending);
      if (!pending) throw new Error('No counter was offered.');
      if (pending.question?.decision === 'counter') return { table, seat };
      table.do({ type: 'answer', pending: pending.id });
    }
  }

  test('a stance is typed, listed with its cost, said to recharge, dismissed and slept off', () => {
    const table = duel(game, { techniques: { stance } });
    const seat = table.player('Mio', 'a');
    table.do(typed(table, seat, '/use iron stance'), seat);
    const { keptUp, offers } = table.panel('a', seat);
    expect(keptUp).toMatchObject([{ name: 'Iron Stance', rounds: 3, cost: expect.stringMatching(/^1 /) }]);
    expect(offers.find(({ label }) => label === 'Iron Stance')?.blocked?.message).toContain('recharging');
    table.do(typed(table, seat, '/dismiss iron stance'), seat);
    expect(table.panel('a', seat).keptUp).toEqual([]);
    expect(typed(table, seat, '/rest')).toMatchObject({ type: 'rest', actor: 'a' });
  });

  test('a summons is aimed by typing a cell', () => {
    const clone = { name: 'Mist Clone', range: 30, summon: { copy: true } };
    const table = duel(game, { techniques: { clone }, map: { width: 9, height: 9 } });
    expect(typed(table, table.player('Mio', 'a'), '/use mist clone at 3,4')).toMatchObject({ aim: [3, 4] });
  });

  test.each([
    ['/counter', 'swap'],
    ['/log swap', 'swap'],
    ['/swap', 'swap'],
    ['/answer log swap', 'swap'],
    ['/take the hit', false],
  ])('%s answers a counter', (line, value) => {
    const { table, seat } = midCounter();
    expect(typed(table, seat, line)).toMatchObject({ type: 'answer', value });
  });

  test('a counter outlasts a restart, and undo gives back its cost', () => {
    const { table, seat } = midCounter();
    const restarted = new Scripted(game.ruleset, { live: true });
    for (const commit of JSON.parse(JSON.stringify(table.commits.slice(1)))) {
      restarted.table.apply(commit);
      restarted.commits.push(commit);
    }
    restarted.do(typed(restarted, seat, '/counter'), seat);
    expect(restarted.get('a')).toMatchObject({ hp: HP, [game.pool]: 8 });
    expect(finish(transcribe(restarted.log(seat), restarted.view(seat), 'markdown')).join()).toContain('Log Swap');
    restarted.do({ type: 'undo' });
    expect(restarted.get('a')).toMatchObject({ hp: HP, [game.pool]: 10 });
    expect(restarted.view().pending).toEqual({});
  });

  test('undo in the middle of a counter takes back the attack', () => {
    const { table } = midCounter();
    table.do({ type: 'undo' });
    expect(table.view().pending).toEqual({});
    expect(table.get('a')).toMatchObject({ hp: HP, [game.pool]: 10 });
  });

  test("the odds name each bonus, and tell only the GM of a foe's counter", async () => {
    const table = duel(game, { techniques: { stance }, b: { [game.pool]: 5, ...game.knowing({ swap }) } });
    const seat = table.player('Mio', 'a');
    table.do(game.use('a', 'stance'));
    const odds = (to: string) => actionOdds(table.table, to, game.attack('a', 'b'));
    const told = await odds(seat);
    expect(told.bonuses).toEqual([{ of: 'a', name: 'Iron Stance', value: 3, to: ['attack'] }]);
    expect((await odds('gm')).mayCounter).toEqual(['b']);
    table.do({ type: 'set', target: 'b', sheet: { [game.pool]: 0, resistances: { fire: 2 } } });
    expect(await odds(seat)).toEqual(told);
    expect((await odds('gm')).mayCounter).toBeUndefined();
  });

  test('the odds and the sheet count resistances', async () => {
    const table = duel(game, {
      techniques: { bolt: { damage: '1d4', damageType: 'fire' } },
      conditions: { wet: { resistances: { fire: 2 } } },
    });
    const bolt = { ...game.use('a', 'bolt'), targets: ['b'] };
    const damage = async () => (await actionOdds(table.table, 'gm', bolt)).targets?.[0]?.damage ?? 0;
    expect(await damage()).toBeGreaterThan(0);
    table.do({ type: 'condition', target: 'b', add: 'wet' });
    expect(await damage()).toBe(0);
    expect(table.panel('b').stats.at(-1)).toMatchObject({ stats: [{ label: 'Fire', value: 'Immune' }] });
  });

  test("a condition says what it does, and a foe's stance does not", () => {
    const table = duel(game, { b: game.knowing({ stance }), conditions: { glued: { prevents: 'moving' } } });
    const seat = table.player('Mio', 'a');
    table.do(game.use('b', 'stance'));
    for (const add of ['glued', 'smug']) table.do({ type: 'condition', target: 'b', add });
    expect(table.view(seat).characters.b?.conditionTexts).toEqual({ glued: 'Its bearer cannot move.' });
    expect(table.get('b').conditionTexts?.['Iron Stance']).toBe('Its bearer has +3 to Attack.');
  });

  test('no condition gives away a secret technique, and each still acts', async () => {
    const secret = { name: 'Moon Veil', gmOnly: true };
    const techniques = {
      veil: { ...secret, ...game.resisted.fields, conditions: ['moon-veil'], bonus: { attack: -2 }, rounds: 3 },
      cloak: { name: 'Veil Cloak', gmOnly: true, conditions: ['Veil Cloak'], bonus: { defense: 1 } },
    };
    const conditions = { 'moon-veil': { ...secret, prevents: 'moving', eachTurn: { damage: 1 } } };
    const table = duel(game, { b: game.knowing(techniques), conditions });
    const seat = table.player('Mio', 'a');
    table.do(game.use('b', 'cloak'));
    table.do({ ...game.use('b', 'veil'), targets: ['a'], dice: game.resisted.dice });
    table.do({ type: 'condition', target: 'b', add: 'moon-veil' });
    table.do(FIGHT);
    endTurns(table, 2);
    const odds = await actionOdds(table.table, seat, game.attack('a', 'b'));
    expect(table.get('a').hp).toBe(HP - 2);
    expect(odds.bonuses).toMatchObject([{ of: 'a', value: -2 }]);
    const sent = [table.view(seat), table.log(seat), table.panel('a', seat), compendiumOf(table.table, seat), odds];
    expect(JSON.stringify(sent)).not.toMatch(/\bveil\b/i);
  });

  test('no pause tells the name or the number of a secret technique', () => {
    const veil = { name: 'Moon Veil', gmOnly: true, ...game.resisted.fields, damage: 3, conditions: ['dazed'] };
    const table = duel(game, { techniques: { swap }, b: game.knowing({ veil }), live: true });
    const seat = table.player('Mio', 'a');
    table.do({ type: 'start-combat', order: ['b', 'a'] });
    table.do({ ...game.use('b', 'veil'), targets: ['a'], dice: game.resisted.dice, rollRest: true });
    const sent: unknown[] = [];
    for (let [id] = Object.keys(table.view().pending); id; [id] = Object.keys(table.view().pending)) {
      sent.push(table.view(seat));
      table.do({ type: 'answer', pending: id });
    }
    expect(sent).not.toEqual([]);
    expect(JSON.stringify([sent, table.log(seat)])).not.toMatch(/\bveil\b|\bDC \d/i);
    const own = table.log(seat).flatMap(({ lines }) => lines.filter(({ roll }) => /save/i.test(roll?.label ?? '')));
    expect(own.filter(({ roll }) => roll?.against !== undefined)).toEqual([]);
  });
});
