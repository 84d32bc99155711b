import { describe, expect, it } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { brawl } from '../../engine/testing/brawl.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { completionsOf } from './completion.ts';
import { interpret, meaningOf } from './interpret.ts';

const actor = { id: 'sora', name: 'Sora', side: 'party', at: [5, 5] };
const targets = { field: 'targets', label: 'Target', kind: 'characters', among: 'others' };
const offer = (verb, noun, inputs) => ({
  verb,
  noun,
  label: noun ?? verb,
  command: { type: verb, what: noun },
  inputs,
});
const blade = [targets, { field: 'count', label: 'How many', kind: 'number', min: 1, max: 5, initial: 1 }];
const vocabulary = {
  actor,
  perCell: 5,
  characters: [
    actor,
    { id: 'g', name: 'Gate Guard', side: 'foes', at: [9, 5] },
    { id: 'k', name: 'Kōji', side: 'foes' },
    { id: 'r1', name: 'Rat', side: 'foes' },
    { id: 'r2', name: 'Rat', side: 'foes' },
    { id: 'rk', name: 'Rat King', side: 'foes' },
  ],
  offers: [
    offer('throw', 'kunai', blade),
    offer('throw', 'shuriken', blade),
    offer('throw', 'windmill shuriken', [targets]),
    offer('throw', 'explosive tag', [
      { field: 'aim', label: 'Where', kind: 'area', area: { shape: 'radius', size: 2 } },
      { field: 'withKunai', label: 'On a kunai', kind: 'toggle' },
    ]),
    offer('move', undefined, [
      { field: 'to', label: 'To', kind: 'cell' },
      { field: 'run', label: 'Run', kind: 'toggle' },
    ]),
    offer('check', undefined, [
      {
        field: 'skill',
        label: 'Skill',
        kind: 'choice',
        options: [
          { value: 'move-silently', label: 'Move Silently' },
          { value: 'spot', label: 'Spot' },
        ],
      },
      { field: 'dc', label: 'Target number', kind: 'number', optional: true },
      { field: 'bonus', label: 'Bonus', kind: 'number', optional: true, advanced: true },
    ]),
    offer('free', undefined, [{ field: 'text', label: 'What', kind: 'text' }]),
  ],
};

describe('a typed command', () => {
  it.each([
    ['/throw 3 kunai at guard', { what: 'kunai', count: 3, targets: ['g'] }],
    ['/THROW kunais, koji and gate guard', { what: 'kunai', count: 1, targets: ['k', 'g'] }],
    ['/kunai guard 2', { what: 'kunai', count: 2, targets: ['g'] }],
    ['/throw shuriken at rat king', { what: 'shuriken', targets: ['rk'] }],
    ['/throw windmill at rat #2', { what: 'windmill shuriken', targets: ['r2'] }],
    ['/throw tag at guard with kunai', { what: 'explosive tag', aim: [9, 5], withKunai: true }],
    ['/throw tag at koji', { targets: ['k'] }],
    ['/move to 3, -4 run', { to: [3, -4], run: true }],
    ['/move 15 ft north', { to: [5, 2] }],
    ['/move 10 ft north-east', { to: [7, 3] }],
    ['/move south west 10 run', { to: [3, 7], run: true }],
    ['/move southeast', { to: [6, 6] }],
    ['/move to guard', { to: [8, 5] }],
    ['/check move silently dc 15 bonus -2', { skill: 'move-silently', dc: 15, bonus: -2 }],
    ['/free drops the rope, at last!', { text: 'drops the rope, at last!' }],
  ])('%s', (text, command) => {
    expect(meaningOf(text, vocabulary)).toMatchObject({ kind: 'command', command });
  });

  it.each([
    ['/throw kunai at rat', 'Which “rat”?', ['/throw kunai at Rat #1', '/throw kunai at Rat #2']],
    ['/throw 2 at guard', 'Which one?', ['/throw kunai 2 at guard', '/throw shuriken 2 at guard']],
    ['/check', 'Skill?', ['/check Move Silently', '/check Spot']],
  ])('%s gets a question, each answer to which is a command', (text, prompt, lines) => {
    const meaning = meaningOf(text, vocabulary);
    expect([meaning.prompt, meaning.options.map((option) => option.text)]).toEqual([prompt, lines]);
    for (const line of lines) expect(meaningOf(line, vocabulary).kind).toBe('command');
  });

  it.each([
    ['/dance', '/help'],
    ['/throw kunai at dragon', '“dragon”'],
    ['/move', 'To is missing'],
  ])('%s is an error that says why', (text, cause) => {
    expect(meaningOf(text, vocabulary)).toEqual({ kind: 'error', message: expect.stringContaining(cause) });
  });

  it.each([
    ['/mo', ['/move ']],
    ['/throw wi', ['/throw windmill shuriken ']],
    ['/throw 3 kunai at g', ['/throw 3 kunai at Gate Guard ']],
  ])('%s is completed', (text, lines) => {
    expect(completionsOf(text, vocabulary).map((one) => one.text)).toEqual(lines);
  });

  it('has help, made from the offers', () => {
    expect(meaningOf('/help move', vocabulary).options.map(({ label }) => label)).toEqual([
      '/move ‹x,y | north 10 | name› [run]',
    ]);
  });
});

describe('at a table', () => {
  const characters = { aki: { luck: 1 }, guard: { side: 'foes' }, boss: { name: 'Guard Captain', gmOnly: true } };

  it('a player acts and answers by typing, and cannot name the unseen', () => {
    const table = new Scripted(brawl, { characters, live: true });
    const seat = table.player('Mio', 'aki');
    const read = (text) => finish(interpret(table.table, table.view(seat), text));
    expect(read('/swing captain').kind).toBe('error');
    expect(read('/damage 5 guard').kind).toBe('error');
    table.do(read('/swing gua').command, seat);
    table.do(read('/spend').command, seat);
    expect(table.get('aki').luck).toBe(0);
  });

  it('the GM acts for anyone with "as", and has commands of their own', () => {
    const table = new Scripted(brawl, { characters });
    const read = (text) => finish(interpret(table.table, table.view(), text)).command;
    expect(read('/swing aki as guard')).toEqual({ type: 'swing', actor: 'guard', target: 'aki' });
    expect(read('/damage 2d6+1 aki')).toEqual({ type: 'damage', amount: '2d6+1', target: 'aki' });
    expect(read('/condition aki on fire 2 rounds')).toEqual({
      type: 'condition',
      target: 'aki',
      add: 'on fire',
      rounds: 2,
    });
  });
});
