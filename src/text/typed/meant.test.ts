// A typed line does what the person meant, or names the cause.

import { describe, expect, test } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesets } from '../../rulesets/index.ts';
import { complete } from './completion.ts';
import { interpret } from './interpret.ts';

const FOES = { dan: 'Dan', mc: 'McTavish', an: 'An', ob: "O'Brien", bj: 'Bjørn', r1: 'Rat 1', r2: 'Rat 2', q: '???' };

function seated(game: string, sheet = {}) {
  const foes = Object.entries(FOES).map(([id, name], x) => [id, { name, side: 'foes', hp: 30, at: [x, 0] }]);
  const characters = { aki: { name: 'Aki', at: [5, 5], ...sheet }, ...Object.fromEntries(foes) };
  const table = new Scripted(
    rulesets.find(({ id }) => id === game),
    { characters },
  );
  const player = table.player('Mio', 'aki');
  const read = (text: string, seat = 'gm', selected = 'aki') =>
    finish(interpret(table.table, table.view(seat), text, selected));
  return { table, player, read };
}

const error = (cause: string) => ({ kind: 'error', message: expect.stringContaining(cause) });

describe('numbers', () => {
  const { read, player } = seated('naruto-wars');

  test.each([
    ['/check spot +2', 2, undefined],
    ['/check spot+2', 2, undefined],
    ['/check spot-2', -2, undefined],
    ['/check spot - 2', -2, undefined],
    ['/check spot −2 15', -2, 15],
    ['/check spot +2 +1 vs 15', 3, 15],
    [' ／ｃｈｅｃｋ　ｓｐｏｔ　＋２', 2, undefined],
    ['/check spot 15', undefined, 15],
  ])('%s', (text, bonus, dc) => {
    const { command } = read(text);
    expect([command.type, command.bonus, command.dc]).toEqual(['check', bonus, dc]);
  });

  test('one with no sign is never a bonus or an advantage', () => {
    expect(read('/check spot 15', player)).toEqual(error('A bonus has a sign'));
    expect(read('/attack dan 2')).toEqual(error('A bonus has a sign'));
    const other = seated('eighteen-rules');
    expect(other.read('/save dex 3', other.player)).toEqual(error('“3”'));
    expect(other.read('/save dex +3 adv', other.player).command).toMatchObject({ bonus: 3, advantage: 1 });
  });

  test.each([
    ['/move north 10ft', [5, 3]],
    ['/move 5 yd east', [8, 5]],
    ['/move west 3 squares', [2, 5]],
  ])('%s', (text, to) => {
    expect(read(text).command.to).toEqual(to);
  });

  test.each(['/move 15', '/move north 3', '/move north -10', '/move north 7.5'])(
    '%s is neither one step north nor a check',
    (text) => {
      expect(read(text).kind).toBe('error');
    },
  );
});

describe('names', () => {
  const { read, table } = seated('naruto-wars');

  test.each([
    ['McTavish', 'mc'],
    ['mctav', 'mc'],
    ['An', 'an'],
    ['O’Brien', 'ob'],
    ['obrien', 'ob'],
    ['bjorn', 'bj'],
    ['rat-2', 'r2'],
    ['???', 'q'],
  ])('%s can be attacked, damaged and acted as', (name, id) => {
    for (const text of [
      `/attack ${name}`,
      `/attack ${name} unarmed`,
      `/damage 2 ${name}`,
      `/condition ${name} prone`,
    ]) {
      expect([text, read(text).command?.target]).toEqual([text, id]);
    }
    expect(read(`/attack aki as ${name}`).command.actor).toBe(id);
  });

  test('a small word is still a small word', () => {
    expect(read('/attack dan with an unarmed').command.target).toBe('dan');
  });

  test('are completed', () => {
    expect(finish(complete(table.table, table.view(), '/damage 3 mct')).map(({ text }) => text)).toEqual([
      '/damage 3 McTavish ',
    ]);
  });
});

describe("the GM's commands", () => {
  const { read } = seated('eighteen-rules', { resistances: { fire: 2 } });

  test.each([
    ['/damage 2d6 + 3 dan', { amount: '2d6 + 3' }],
    ['/damage dan for (2d6+3)/2', { amount: '(2d6+3)/2' }],
    ['/damage 2d6! to dan', { amount: '2d6!' }],
    ['/damage 1d8 cut + 2d6 fire dan', { amount: '1d8 cut + 2d6 fire' }],
    ['/damage 5 Fire damage to dan', { amount: 5, damageType: 'fire' }],
    ['/damage rat 2 2', { amount: 2, target: 'r2' }],
    ['/restore dan 1d4 + 1 hp', { type: 'heal', amount: '1d4 + 1' }],
    ['/condition dan Prone for two rounds', { add: expect.stringMatching(/^prone$/i), rounds: 2 }],
    ['/condition dazzled on dan 3 turns', { add: 'dazzled', rounds: 3 }],
    ['/condition dan grabbed by Aki', { add: 'grabbed by Aki' }],
    ['/condition rat 2 wet 1', { add: 'wet', rounds: 1, target: 'r2' }],
  ])('%s', (text, fields) => {
    expect(read(text).command).toMatchObject({ target: 'dan', ...fields });
  });

  test('several conditions are several', () => {
    expect(read('/condition dan wet, cold and sad').command.commands.map(({ add }) => add)).toEqual([
      'wet',
      'cold',
      'sad',
    ]);
  });

  test.each([
    ['/condition dan prone 1 minute', '“1 minute” is not a number of rounds'],
    ['/condition dan prone for an hour', 'number of rounds'],
    ['/condition dan prone until dawn', 'number of rounds'],
    ['/condition dan prone 1d4 rounds', 'number of rounds'],
    ['/condition dan aki prone', 'one character at a time'],
    ['/damage 5 dan and aki', 'one character at a time'],
    ['/damage 5 half dan', '“half”'],
    ['/damage 3d6x10 dan', '3d6*10'],
    ['/damage -5 dan', '/restore'],
    ['/damage 5 dragon', 'dragon'],
    ['/clear dan', 'no condition'],
  ])('%s is refused', (text, cause) => {
    expect(read(text)).toEqual(error(cause));
  });

  test('a condition is found in any case, and clearing one that is not there says so', () => {
    const { table, read } = seated('tools-and-skills');
    table.do({ type: 'condition', target: 'dan', add: 'POISON' });
    table.do({ type: 'condition', target: 'dan', add: 'Wet' });
    table.do({ type: 'condition', target: 'dan', add: 'wet' });
    expect(table.get('dan').conditions).toEqual(['poison', 'Wet']);
    expect(read('/clear dan').options.map(({ label }) => label)).toEqual(['poison', 'Wet']);
    table.do(read('/clear dan sleep').command);
    expect(table.log().at(-1).text).toBe('Dan has no condition “sleep”, only poison, Wet.');
    table.do(read('/clear dan Poison').command);
    table.do({ type: 'condition', target: 'dan', remove: 'WET' });
    expect(table.get('dan').conditions).toEqual([]);
  });

  test("in a player's turn, the GM's line acts for the selected enemy", () => {
    const { table, read } = seated('naruto-wars');
    table.do({ type: 'start-combat', order: ['aki', ...Object.keys(FOES)] });
    expect(read('/check spot', 'gm', 'dan').command.actor).toBe('dan');
    table.do({ type: 'end-turn' });
    expect(read('/check spot', 'gm', 'aki').command.actor).toBe('dan');
  });
});

test('what has run out says so, and nothing else is thrown or bought in its place', () => {
  const { read, player } = seated('tools-and-skills', { tools: { kunai: 0, shuriken: 0, 'windmill-shuriken': 1 } });
  expect(read('/throw kunai at dan', player)).toEqual(error('Aki has no Kunai left'));
  expect(read('/kunai dan', player)).toEqual(error('no Kunai left'));
  expect(read('/throw shuriken at dan', player)).toEqual(error('no Shuriken left'));
  expect(read('/kunai', player).kind).toBe('question');
  expect(read('/help throw', player).options.map(({ text }) => text)).not.toContain('/throw kunai ');
});

describe('unclear dice on a sheet', () => {
  const weapons = { axe: { damage: '3d6x10' } };

  test('are refused where they are written', () => {
    const { table } = seated('naruto-wars');
    expect(table.refused({ type: 'set', target: 'aki', sheet: { weapons } }).message).toContain('3d6*10');
    const entry = { type: 'put-entry', category: 'weapons', entry: 'axe', fields: weapons.axe };
    expect(table.refused(entry).message).toContain('3d6*10');
  });

  test('open when they were stored, and name the cause when they are rolled', () => {
    const { table } = seated('naruto-wars', { weapons });
    table.do({ type: 'set', target: 'aki', sheet: { hp: 3, at: [0, 1] } });
    const attack = { type: 'attack', actor: 'aki', target: 'dan', weapon: 'axe', dice: { d20: [19] }, rollRest: true };
    expect(table.refused(attack).message).toContain('3d6*10');
    table.do({ type: 'set', target: 'aki', sheet: { weapons: { axe: { damage: '1d8 cut + 2d6 fire' } } } });
    table.do({ ...attack, dice: { d20: [19], d8: [1], d6: [2, 3] } });
    expect(table.get('dan').hp).toBe(24);
  });
});

test('a deed, a talk and a choice can be typed', () => {
  const { table, read, player } = seated('eighteen-rules');
  const steps = { first: { says: 'Well?', choices: [{ text: 'Name your price.' }, { text: 'Never mind.' }] } };
  table.do({ type: 'put-talk', fields: { speaker: 'dan', offered: true, steps } });
  table.do({ type: 'put-trigger', fields: { when: { type: 'chooses', label: 'Take the ferry home' }, then: [] } });
  expect(read('/deed take the ferry home', player).command).toMatchObject({ deed: 'Take the ferry home' });
  table.do(read('/talk dan', player).command, player);
  expect(read('/choose name your price', player).command).toMatchObject({ choice: 'Name your price.' });
});
