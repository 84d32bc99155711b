import { expect, test } from 'vitest';
import type { Fields } from '../base/json.ts';
import { finish } from '../base/work.ts';
import { brawl } from '../testing/brawl.ts';
import { previewOf } from '../testing/previews.ts';
import { Scripted } from '../testing/scripted.ts';
import { previewInSteps } from './dry-run.ts';

function seated() {
  const table = new Scripted(brawl, { characters: { aki: {}, bo: {}, clerk: { side: 'town' } } });
  const [ann, ben] = [table.player('Ann', 'aki'), table.player('Ben', 'bo')];
  /** Sends a command, which must go as its preview said. Gives whether it was taken. */
  const foreseen = (command: Fields, seat = ann): boolean => {
    const { refusal } = previewOf(table.table, seat, command);
    const answer = table.send(command, seat);
    expect(refusal).toEqual(answer.ok ? undefined : answer.error);
    return answer.ok;
  };
  return { table, ann, ben, foreseen };
}

const PAGE = { type: 'put-note', note: 'plan', fields: { kind: 'journal', title: 'Plan' } };
const [SHARE, REMOVE] = ['reveal-note', 'remove-note'].map((type) => ({ type, note: 'plan' }));

test('a preview of a command of the journal says what sending it does', () => {
  const { ben, foreseen } = seated();
  expect([
    foreseen({ ...PAGE, fields: { kind: 'journal' } }),
    foreseen(PAGE),
    foreseen(REMOVE, ben),
    foreseen(SHARE),
    foreseen(REMOVE, ben),
    foreseen(REMOVE),
  ]).toEqual([false, true, false, true, false, true]);
});

test('a preview tells a link nothing of the private pages from before it was granted', () => {
  const { table, ann } = seated();
  const previews = () =>
    [table.table.seq, undefined].map((since) => finish(previewInSteps(table.table, ann, REMOVE, since)));
  const before = previews();
  table.do(PAGE, ann);
  expect(previews()).toEqual(before);
});

test('a preview of closing a talk says whether it may be left', () => {
  const { table, ann, foreseen } = seated();
  const choices = [{ text: 'Haggle', again: true, then: [{ type: 'tell', text: 'No.' }], goto: 'hello' }];
  const steps = { hello: { says: 'Pay up.', choices } };
  table.do({ type: 'put-talk', talk: 'toll', fields: { speaker: 'clerk', offered: true, steps } });
  const [close, haggle] = [{ type: 'close-talk' }, { type: 'choose', actor: 'aki', choice: 'Haggle' }];
  expect(foreseen(close)).toBe(false);
  table.do({ type: 'open-talk', talk: 'toll' });
  expect([close, haggle, haggle, close].map((command) => foreseen(command))).toEqual([false, true, true, true]);
  table.do({ type: 'talk', actor: 'aki', target: 'clerk' }, ann);
  expect(foreseen(close)).toBe(true);
});

test('a preview knows the commands that work on commits, and who may send them', () => {
  const { table, foreseen } = seated();
  expect(foreseen({ type: 'redo' })).toBe(false);
  table.do({ type: 'damage', target: 'aki', amount: 1 });
  expect(foreseen({ type: 'undo' }, 'gm')).toBe(true);
});

test('with no GM, a preview knows that triggers lead the party on, and that a lost mission is over', () => {
  const { table, ann, foreseen } = seated();
  const when = { type: 'falls', who: 'clerk' };
  table.do({ type: 'add-scene', scene: 'yard', name: 'Yard' });
  table.do({ type: 'put-trigger', trigger: 'end', fields: { when, then: [{ type: 'win' }] } });
  table.setUp({ type: 'begin-solo', opener: ann });
  const shout = { type: 'shout', actor: 'aki' };
  const commands = [{ type: 'move-on' }, shout, { type: 'give-up' }, shout];
  expect(commands.map((command) => foreseen(command))).toEqual([false, true, true, false]);
});
