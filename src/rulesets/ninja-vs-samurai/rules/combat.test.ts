import { expect, test } from 'vitest';
import { d6, fightOf, guard, tableOf } from '../testing/table.ts';

const attack = { type: 'attack', actor: 'aki', target: 'gon' };
const use = (technique: string, ...targets: string[]) => ({ type: 'technique', actor: 'aki', technique, targets });

test('NS-3: a thrown weapon reaches Strength + Awareness, a ranged one its range, and a blade one yard', () => {
  const weapons = { star: { kind: 'thrown' }, bow: { kind: 'ranged', range: 8 }, gun: { kind: 'ranged' }, tanto: {} };
  const aki = { at: [0, 0], attributes: { strength: 3, awareness: 4 }, weapons };
  const reaching = (x: number) => {
    const table = tableOf({ aki, gon: guard({}, { at: [x, 0] }) });
    return Object.keys(weapons).filter((weapon) => table.send({ ...attack, weapon }).ok);
  };
  expect([7, 8, 9].map(reaching)).toEqual([['star', 'bow', 'gun'], ['bow', 'gun'], ['gun']]);
});

test('NS-4: a technique spends its Ki and 1 Stamina, at any distance, and without damage is no attack', () => {
  const techniques = { mend: { ki: 4, heal: '1d6', conditions: ['calm'], rounds: 2, manual: 'Wounds glow.' } };
  const table = fightOf({
    aki: { ki: 7, at: [0, 0], conditions: ['hidden'], techniques },
    ume: { hp: 9, maxHp: 110, at: [90, 0] },
  });
  table.do({ ...use('mend', 'ume'), ...d6(5) });
  expect(table.get('aki')).toMatchObject({ ki: 3, staminaLeft: 2, conditions: ['hidden'] });
  expect(table.get('ume')).toMatchObject({ hp: 14, conditions: ['calm'], roundsLeft: { calm: 2 } });
  expect(table.text()).toContain('Wounds glow.');
  expect(table.refused(use('mend', 'ume')).rule).toBe('NS-4');
  expect(table.refused(use('constructor', 'ume')).code).toBe('invalid');
});

test('NS-4: a technique with a range reaches no further', () => {
  const techniques = { choke: { damage: 4, range: 1 } };
  const table = fightOf({
    aki: { at: [0, 0], techniques },
    gon: { ...guard(), at: [1, 1] },
    oni: { ...guard(), at: [2, 0] },
  });
  expect(table.refused(use('choke', 'oni')).rule).toBe('C-9');
  expect(table.do(use('choke', 'gon')).success).toBe(true);
});

test('NS-4: one that harms is an attack, and touches only those it hits', () => {
  const aki = {
    conditions: ['hidden'],
    attributes: { strength: 1 },
    techniques: { gale: { damage: '1d4', conditions: ['dazed'] } },
  };
  const table = fightOf({ aki, gon: guard({ defense: 1 }), oni: guard({ defense: 1 }) });
  expect(table.refused(use('gale')).code).toBe('invalid');
  expect(table.do({ ...use('gale', 'gon', 'oni'), dice: { d6: [1, 6, 5], d4: [3] } })).toEqual({
    total: 6,
    success: true,
  });
  expect(table.get('gon')).toMatchObject({ hp: 110, conditions: [] });
  expect(table.get('oni')).toMatchObject({ hp: 106, conditions: ['dazed'] });
});

test('NS-21: the Control Roll is made and told each round, but not by the down', () => {
  const table = tableOf({ aki: {}, gon: guard(), oni: guard() });
  const seat = table.player('Pat', 'aki');
  table.do({ type: 'start-combat', dice: { d12: [3, 9, 1] } });
  table.do({ type: 'set', target: 'oni', sheet: { hp: 10 } });
  table.do({ type: 'end-turn' });
  table.do({ type: 'end-turn', dice: { d12: [11, 2] } });
  expect(table.view().combat).toEqual({ round: 2, turn: 'aki' });
  expect(table.text(seat)).toContain('Round 2\naki, Control Roll: 1d12 [11] = 11\ngon, Control Roll: 2');
});

test('NS-21: a ready order is kept', () => {
  const table = fightOf({ aki: {} });
  table.do({ type: 'end-turn', dice: {} });
  expect(table.view().combat).toEqual({ round: 2, turn: 'aki' });
});

test('NS-22: a tie is blocked, and Reaction Rolls run out until the next round', () => {
  const table = fightOf({ aki: { gear: { attack: 1 } }, gon: guard({ defense: 2 }) });
  expect(table.do({ ...attack, ...d6(3, 3) })).toEqual({ total: 4, success: true });
  expect(table.do({ ...attack, ...d6(3, 4) }).success).toBe(false);
  expect(table.do({ ...attack, ...d6(1) }).success).toBe(true);
  expect(table.refused(attack).rule).toBe('NS-1');
  table.do({ type: 'end-turn' });
  expect(table.get('gon').reactionsLeft).toBe(0);
  table.do({ type: 'end-turn' });
  expect(table.get('gon').reactionsLeft).toBe(2);
});

test('NS-22: outside combat Reaction Rolls are not used up', () => {
  const table = tableOf({ aki: {}, gon: guard({ defense: 1 }) });
  table.do({ ...attack, ...d6(1, 6) });
  expect(table.do({ ...attack, ...d6(1, 6) }).success).toBe(false);
  expect(table.refused({ ...attack, weapon: 'katana' }).code).toBe('invalid');
});

test("react: the target's player sees the Action Roll, and by declining is hit and keeps the roll", () => {
  const table = fightOf({ aki: guard({ strength: 4 }), gon: { attributes: { defense: 1 } } }, { live: true });
  const seat = table.player('Pat', 'gon');
  const { pending } = table.do({ ...attack, ...d6(6) });
  expect(table.view(seat).pending[pending?.id ?? '']?.question?.prompt).toContain('attacks gon with 6');
  table.do({ type: 'answer', pending: pending?.id, value: false }, seat);
  expect(table.get('gon')).toMatchObject({ hp: 106, reactionsLeft: 1 });
});

test.each([
  ['NS-23: a blocked first attack loses the remaining Stamina, even after another action', true, 0],
  ['blockEndsMelee: or does not', false, 1],
])('%s', (_title, blockEndsMelee, left) => {
  const table = fightOf({ aki: {}, gon: guard({ defense: 1 }) }, { houseRules: { blockEndsMelee } });
  table.do({ type: 'jump', actor: 'aki', yards: 1 });
  table.do({ ...attack, ...d6(2, 3) });
  expect(table.get('aki').staminaLeft).toBe(left);
});

test('NS-24: damage is Strength + weapon, less armour, and is not rolled for a block', () => {
  const aki = { attributes: { strength: 2 }, weapons: { katana: { damage: '1d8' } } };
  const table = tableOf({ aki, gon: guard({ defense: 1 }, { armor: 3 }) });
  table.do({ ...attack, weapon: 'katana', ...d6(1, 1) });
  table.do({ ...attack, ...d6(2, 1) });
  expect(table.get('gon').hp).toBe(110);
  table.do({ ...attack, weapon: 'katana', dice: { d6: [2, 1], d8: [7] } });
  expect(table.get('gon').hp).toBe(104);
});

test('NS-25: the knocked out make no Reaction Roll, and take double after armour', () => {
  const table = tableOf({ aki: { attributes: { strength: 4 } }, gon: guard({ defense: 3 }, { hp: 13, armor: 1 }) });
  table.do({ ...attack, ...d6(6, 1) });
  expect(table.get('gon')).toMatchObject({ hp: 10, conditions: ['down'] });
  table.do({ ...attack, ...d6(1) });
  expect(table.get('gon')).toMatchObject({ hp: 4, conditions: ['down', 'coma'] });
});

test('NS-25: the damage command counts armour and the doubling', () => {
  const table = tableOf({ gon: { hp: 10, armor: 2 } });
  table.do({ type: 'damage', target: 'gon', amount: 5 });
  expect(table.get('gon').hp).toBe(4);
});

test('NS-25: the log says who is in a coma', () => {
  const table = tableOf({ aki: {} });
  table.do({ type: 'damage', target: 'aki', amount: 105 });
  expect(JSON.stringify(table.log())).toContain('is now down and in a coma.');
});
