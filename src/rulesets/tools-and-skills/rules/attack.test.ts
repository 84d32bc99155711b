import { expect, test } from 'vitest';
import { HIT, MISS, Skirmish, use } from '../testing/table.ts';

const strike = (dice, fields = {}) => ({ type: 'strike', actor: 'aki', target: 'foe', dice, ...fields });

test('TS-5: initiative is d20 + Dex', () => {
  const table = new Skirmish();
  table.do({ type: 'start-combat', dice: { d20: [10, 12] } });
  expect(table.table.situation().combat?.turn).toBe('aki');
});

test('TS-5: a turn is one action and a move, which may be split', () => {
  const table = new Skirmish({ characters: { aki: { at: [0, 0] }, foe: { at: [5, 0] } } }).fight();
  expect(table.refused(strike(undefined)).rule).toBe('C-10');
  table.do({ type: 'move', actor: 'aki', to: [4, 0] });
  table.do(strike({ d20: HIT, d4: [3] }));
  expect(table.get('foe').hp).toBe(37);
  expect(table.refused(use('kunai')).rule).toBe('TS-5');
  expect(table.refused({ type: 'move', actor: 'aki', to: [1, 0] }).rule).toBe('TS-5');
  table.do({ type: 'move', actor: 'aki', to: [2, 0] });
  table.endTurns(2);
  table.do({ type: 'move', actor: 'aki', to: [2, 6] });
  table.do(use('kunai'));
});

test('TS-5: a tie misses, and the tool is spent and stays at 0', () => {
  const table = new Skirmish({ characters: { aki: { tools: { kunai: 1 } } } });
  expect(table.do(use('kunai', { d20: [10, 13] }))).toEqual({ total: 13, success: false });
  expect(table.get('aki').tools).toEqual({ kunai: 0 });
  expect(table.text()).toContain('a tie misses');
  expect(table.refused(use('kunai')).code).toBe('rule');
});

test('TS-5: the down are hit with no roll', () => {
  const table = new Skirmish({ characters: { foe: { hp: 0, maxHp: 5 } } });
  expect(table.do(strike({ d20: [1], d4: [1] })).success).toBe(true);
});

test('TS-5: damage never heals', () => {
  const table = new Skirmish({ characters: { aki: { stats: { str: -3 } } } });
  table.do(use('kunai', { d20: HIT, d4: [1] }, { stat: 'str' }));
  expect(table.get('foe').hp).toBe(40);
});

test.each([
  [{ str: 1 }, 'Block'],
  [{ str: 1, dex: 1 }, 'Dodge'],
])("defense: with %o the default is %s, judged without the tag's +2", (stats, chosen) => {
  const table = new Skirmish({ characters: { foe: { stats } } });
  table.do(use('explosive-tag', { d20: MISS }));
  expect(table.text()).toContain(`Foe, ${chosen}`);
});

test("defense: the target's player is asked, until they give a standing answer", () => {
  const table = new Skirmish({ live: true });
  const seat = table.player('Ann', 'aki');
  const attack = { type: 'strike', actor: 'foe', target: 'aki' };
  const { pending } = table.do(attack);
  expect(table.view(seat).pending[`${pending?.id}`]?.question?.options).toEqual([
    { value: 'dodge', label: 'Dodge (+3)' },
    { value: 'block', label: 'Block (+2)' },
  ]);
  table.do({ type: 'answer', pending: pending?.id, value: 'block' }, seat);
  expect(table.text(seat)).toContain('Aki, Block');
  table.do({ type: 'standing-answer', decision: 'defense', value: 'dodge' }, seat);
  expect(table.do(attack).pending).toBeUndefined();
  expect(table.text(seat)).toContain('Aki, Dodge');
});

test('TS-6: a volley loses 1 for each blade after the first, and rolls a die for each', () => {
  const table = new Skirmish();
  expect(table.do(use('kunai', { d20: HIT, d4: [1, 2, 3] }, { count: 3 })).total).toBe(16);
  expect([table.get('foe').hp, table.get('aki').tools]).toMatchObject([34, { kunai: 9 }]);
});

test('TS-6: Str throws one, and adds to its damage', () => {
  const table = new Skirmish();
  expect(table.do(use('kunai', { d20: HIT, d4: [1] }, { stat: 'str' })).total).toBe(17);
  expect(table.get('foe').hp).toBe(37);
});

test.each([{ count: 6 }, { count: 2, stat: 'str' }, { stat: 'wis' }, { targets: ['foe', 'aki'] }])(
  'TS-6: %o is against the rule',
  (fields) => {
    expect(new Skirmish().refused(use('kunai', undefined, fields)).rule).toBe('TS-6');
  },
);

test.each([{ count: 0 }, { stat: 'luck' }, { targets: undefined }, { aim: [1, 1] }, { tool: 'sword' }])(
  'a throw with %o is invalid',
  (fields) => {
    expect(new Skirmish().refused(use('kunai', undefined, fields)).code).toBe('invalid');
  },
);

test('volleyDamage: once rolls one die for the volley', () => {
  const table = new Skirmish({ houseRules: { volleyDamage: 'once' } });
  table.do(use('kunai', { d20: HIT, d4: [3] }, { count: 5 }));
  expect(table.get('foe').hp).toBe(37);
});

test.each([
  [20, 4],
  [21, 6],
  [30, 6],
  [31, 8],
])('TS-7: at level %i a kunai rolls a d%i', (level, sides) => {
  const table = new Skirmish({ characters: { aki: { level } } });
  table.do(use('kunai', { d20: HIT, [`d${sides}`]: [sides] }));
  expect(table.get('foe').hp).toBe(40 - sides);
});

test('TS-8: shuriken go in volleys, but carry no tag', () => {
  const table = new Skirmish({ characters: { aki: { tools: { shuriken: 3, 'explosive-tag': 1 } } } });
  expect(table.refused(use('shuriken', undefined, { withKunai: true })).code).toBe('rule');
  expect(table.refused(use('explosive-tag', undefined, { withKunai: true })).message).toContain('no Kunai');
  expect(table.do(use('shuriken', { d20: MISS }, { count: 2 })).total).toBe(3);
});

test.each([
  [18, 1, false],
  [19, 1, true],
  [19, 20, false],
])('TS-9: senbon on %i against %i stun: %s', (die, dodge, stuns) => {
  const table = new Skirmish();
  table.do(use('senbon', { d20: [die, dodge], d4: [1, 1, 1] }, { count: 3 }));
  expect(table.get('foe').roundsLeft).toEqual(stuns ? { 'stun-neural': 1 } : undefined);
});

test('TS-10: a windmill does body damage + 1d8, with no Str, one at a time', () => {
  const table = new Skirmish({ characters: { aki: { bodyDamage: '2d6+1' } } });
  table.do(use('windmill-shuriken', { d20: HIT, d6: [1, 2], d8: [5] }, { stat: 'str' }));
  expect(table.get('foe').hp).toBe(31);
  expect(table.refused(use('windmill-shuriken', undefined, { count: 2 })).code).toBe('rule');
});

const crowd = { aki: { at: [0, 0] }, foe: { at: [5, 0] }, ally: { hp: 20, at: [7, 0] }, far: { at: [7, 1] } };

test('TS-11: a tag burns all within 10 feet, with +2 against Block, and its kunai hits the first', () => {
  const table = new Skirmish({ characters: crowd });
  const answers = { defense: ['dodge', 'block'] };
  table.do(use('explosive-tag', { d20: [10, 1, 14], d8: [2, 3], d4: [4] }, { aim: [5, 0], withKunai: true, answers }));
  expect(['foe', 'ally', 'far'].map((id) => table.get(id).hp)).toEqual([31, 15, 10]);
});

test('TS-11: when the first target is missed, no kunai or burst die is rolled', () => {
  const table = new Skirmish({ characters: { aki: { conditions: ['hidden'] }, ally: {} } });
  table.do(use('explosive-tag', { d20: [10, 20, 1], d8: [2, 3] }, { targets: ['foe', 'ally'], withKunai: true }));
  expect(table.get('ally').hp).toBe(5);
});

test('tagRadius: sets the area', () => {
  const table = new Skirmish({ characters: crowd, houseRules: { tagRadius: 12.5 } });
  table.do(use('caltrops', { d20: [15, 1, 1, 1], d4: [1] }, { aim: [5, 0] }));
  expect(table.has('far', 'caltrops')).toBe(true);
});

test('E-5: jutsu and tools that counter are offered in one decision', () => {
  const game = new Skirmish({ characters: { foe: { jutsu: { log: { negate: true } }, tools: { decoy: 1 } } } });
  game.stock({ decoy: { negate: true } });
  game.do(use('kunai', { d20: HIT }, { answers: { counter: ['decoy'] } }));
  expect(game.get('foe')).toMatchObject({ hp: 40, tools: { decoy: 0 } });
});

test('E-2: a tool whose only damage is its base drains', () => {
  const game = new Skirmish({ characters: { aki: { hp: 10, maxHp: 20, tools: { leech: 1 } } } });
  game.stock({ leech: { base: 'level', heal: 3 } });
  game.do(use('leech', { d20: HIT, d4: [4] }));
  expect([game.get('aki').hp, game.get('foe').hp]).toEqual([13, 36]);
});
