import { expect, test } from 'vitest';
import { trigger } from '../../testing/no-gm.ts';
import { CORRIDOR, tableOf } from '../../testing/yard.ts';

test.each([
  { hint: undefined, isUndone: true },
  { hint: 'Try the far end.', isUndone: false },
])('a player takes back a move that fired a silent trigger, unless it brought a hint: %j', ({ hint, isUndone }) => {
  const table = tableOf({ map: CORRIDOR, characters: { aki: { at: [0, 0] } } });
  const ann = table.player('Ann', 'aki');
  const reaching = (x: number) => ({ scene: 'map', when: { type: 'reaches', place: [x, 0] } });
  table.do(trigger('near', reaching(2)));
  table.do(trigger('far', { ...reaching(9), hint, if: [{ type: 'fired', trigger: 'near' }] }));
  table.do({ type: 'move', actor: 'aki', to: [2, 0] }, ann);
  expect(table.send({ type: 'undo' }, ann).ok).toBe(isUndone);
  expect(table.view().triggers.near?.state).toBe(isUndone ? undefined : 'spent');
});
