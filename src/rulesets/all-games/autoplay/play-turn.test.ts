import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesetFor } from '../../index.ts';

const PLAY = { type: 'play-turn' };

/** A guard who must walk to Aki, and then strikes. */
function gate(live: boolean, aki: Fields = {}): Scripted {
  const table = new Scripted(rulesetFor('tools-and-skills'), {
    live,
    map: { width: 12, height: 3 },
    characters: {
      aki: { name: 'Aki', hp: 30, at: [0, 1], tools: {}, ...aki },
      guard: { name: 'Guard', side: 'foes', at: [4, 1], tools: {}, bodyDamage: 3, temper: 'charges' },
    },
  });
  table.do({ type: 'start-combat', order: ['guard', 'aki'] });
  return table;
}

const stateOf = (table: Scripted): unknown => {
  const { characters, combat, pending } = table.view();
  return { characters, combat, pending };
};

describe('play-turn', () => {
  test("plays a turn with a script's dice and answers, and ends it", () => {
    const table = gate(false);
    table.do({ ...PLAY, dice: { d20: [15, 3] }, answers: { defense: ['block'] } });
    expect(table.get('guard').at).toEqual([1, 1]);
    expect(table.get('aki').hp).toBe(27);
    expect(table.text()).toContain('Block');
    expect(table.view().combat?.turn).toBe('aki');
  });

  test('fails whole when a scripted die is missing, or an answer is no option', () => {
    expect(gate(false).refused({ ...PLAY, dice: { d20: [15] } }).code).toBe('dice');
    expect(gate(false).refused({ ...PLAY, answers: { defense: ['duck'] } }).message).toContain('answers.defense');
  });

  test("shows the walk, waits for the player's Dodge, and goes on after it", () => {
    const table = gate(true);
    const ann = table.player('Ann', 'aki');
    const { pending } = table.do(PLAY);
    expect(table.view(ann).characters.guard?.at).toEqual([1, 1]);
    expect(table.refused(PLAY).message).toContain('waiting');
    table.do({ type: 'answer', pending: pending?.id, value: 'dodge' }, ann);
    expect(table.view().combat?.turn).toBe('aki');
  });

  test.each(['whole', 'paused', 'in steps'])('is undone and redone as one turn: %s', (how) => {
    const table = gate(true);
    const ann = table.player('Ann', 'aki');
    const [before, told] = [stateOf(table), table.log(ann).length];
    const answer = (): unknown => table.do({ type: 'answer', pending: Object.keys(table.view().pending)[0] }, ann);
    if (how === 'in steps') {
      while (table.view().combat?.turn === 'guard') if (table.do({ ...PLAY, step: true }).pending) answer();
    } else table.do(PLAY);
    if (how === 'whole') answer();
    const after = table.view().characters;

    const label = `${table.get('guard').name}'s ${table.table.ruleset.terms.turn}`;
    expect(table.view().me.undo?.label).toBe(label);
    table.do({ type: 'undo' });
    expect(table.log().at(-1)?.text).toContain(`Undone: ${label}`);
    expect(stateOf(table)).toEqual(before);
    const turn = table.log(ann).slice(told, -1);
    expect(turn.map(({ undone }) => undone)).toEqual(turn.map(() => true));
    table.do({ type: 'redo' });
    expect(table.view().characters).toEqual(after);
    expect(table.log(ann)[told]?.undone).toBeUndefined();
  });

  test('a turn spent waiting is not put down to whoever is next', () => {
    const table = new Scripted(rulesetFor('ninja-vs-samurai'), {
      map: { width: 12, height: 3, walls: [[6, 0, 6, 3]] },
      characters: {
        aki: { name: 'Aki', at: [0, 1] },
        guard: { name: 'Guard', side: 'foes', at: [9, 1] },
      },
    });
    const ann = table.player('Ann', 'aki');
    table.do({ type: 'start-combat', order: ['guard', 'aki'] });
    table.do(PLAY);
    expect(table.text()).toContain("and waits.\nAki's melee");
    table.do({ type: 'undo' });
    expect(table.log(ann).at(-1)?.text).toBe("Undone: the start of Aki's melee");
  });

  test('undone while its question is open, leaves that question’s dice in the log', () => {
    const table = gate(true);
    table.player('Ann', 'aki');
    table.do(PLAY);
    const held = Object.values(table.view().pending)[0]?.lines.map(({ text }) => text) ?? [];
    table.do({ type: 'undo' });
    expect(held).not.toEqual([]);
    expect(table.log().at(-1)?.text).toContain(held.join('\n'));
  });

  test('tells why to the GM alone, who alone may send it', () => {
    const table = gate(true, { auto: true });
    const ann = table.player('Ann', 'aki');
    expect(table.refused(PLAY, ann).code).toBe('forbidden');
    expect(table.do(PLAY).pending).toBeUndefined();
    const reasons = (seat?: string): unknown[] =>
      table.log(seat).flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'why'));
    expect(reasons()).toHaveLength(2);
    expect(reasons(ann)).toEqual([]);
  });

  test('sent twice for one turn, plays one', () => {
    const table = gate(false);
    table.do({ ...PLAY, actor: 'guard', round: 1 });
    expect(table.refused({ ...PLAY, actor: 'guard', round: 1 }).message).toContain('not the current');
  });
});

test("the GM's characters answer for themselves when the table is so set", () => {
  const table = gate(true);
  table.do({ type: 'place', target: 'aki', at: [3, 1] });
  table.do({ type: 'end-turn' });
  table.do({ type: 'configure', autoAnswers: true });
  expect(
    table.do({ type: 'strike', actor: 'aki', target: 'guard' }, table.player('Ann', 'aki')).pending,
  ).toBeUndefined();
});
