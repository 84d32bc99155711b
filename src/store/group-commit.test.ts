import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GroupCommit } from './group-commit.ts';

test('on a slow disk two groups are on their way, the rest gather, and none is answered early', async () => {
  const writes = [];
  const group = new GroupCommit({
    append: (rows) =>
      new Promise((done) => writes.push({ rows, finish: () => done(rows.map(({ seq }) => seq !== 3)) })),
  });
  const answers = new Map();
  for (let seq = 0; seq < 45; seq++) group.append({ seq }).then((kept) => answers.set(seq, kept));
  const sizes = () => writes.map(({ rows }) => rows.length);
  await setImmediate();
  expect([sizes(), answers.size]).toEqual([[10, 10], 0]);

  writes[0].finish();
  await setImmediate();
  expect([sizes(), answers.size]).toEqual([[10, 10, 25], 10]);
  expect([answers.get(2), answers.get(3)]).toEqual([true, false]);
});
