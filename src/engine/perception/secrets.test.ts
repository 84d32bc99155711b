import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyPatch } from '../base/json.ts';
import { finish } from '../base/work.ts';
import { targetsOf } from '../preview/candidates.ts';
import { brawl } from '../testing/brawl.ts';
import { panelOf } from '../testing/previews.ts';
import { Scripted } from '../testing/scripted.ts';
import { CommitImpact } from '../view/commit-impact.ts';
import { SeatView } from '../view/seat-view.ts';

const cell = fc.tuple(fc.integer({ min: 0, max: 4 }), fc.integer({ min: 0, max: 4 }));
const anyone = fc.constantFrom('aki', 'guard', 'boss', 'lurker', 'sentry');
const command = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, value instanceof fc.Arbitrary ? value : fc.constant(value)]),
    ),
  );

/** What happens in the open, the same at both tables. */
const open = fc.oneof(
  fc.tuple(
    fc.constant('player'),
    fc.oneof(
      command({ type: 'swing', actor: fc.constantFrom('aki', 'boss'), target: anyone }),
      command({ type: 'move', actor: 'aki', to: cell }),
      command({ type: 'roll', expression: '1d20' }),
      command({ type: fc.constantFrom('undo', 'end-turn', 'answer') }),
    ),
  ),
  fc.tuple(
    fc.constant('gm'),
    fc.oneof(
      command({ type: 'damage', target: fc.constantFrom('aki', 'guard'), amount: 1 }),
      command({ type: 'start-combat', order: ['aki', 'guard'] }),
      command({ type: 'end-combat' }),
    ),
  ),
);

const secretStep = fc.oneof(
  command({ type: 'set', target: 'guard', sheet: fc.record({ might: fc.nat(9), notes: fc.string() }) }),
  command({ type: 'damage', target: fc.constantFrom('boss', 'lurker', 'sentry'), amount: fc.nat(20) }),
  command({ type: 'move', actor: 'sentry', to: cell.map(([x, y]) => [x + 5, y]) }),
  command({ type: 'roll', expression: '1d20', secret: true }),
  command({ type: 'say', text: 'psst', to: ['gm'] }),
  command({ type: 'add-character', sheet: { gmOnly: true } }),
  command({ type: 'add-scene', name: 'Later' }),
  command({ type: 'put-object', object: 'chest', fields: fc.record({ lock: fc.nat(9) }) }),
);

/** Every secret at once. The guard's numbers stay where they decide no outcome. */
const secrets = fc.record({
  guard: fc.record({
    hp: fc.integer({ min: 500, max: 900 }),
    guard: fc.integer({ min: 50, max: 90 }),
    luck: fc.nat(5),
  }),
  boss: fc.record({ name: fc.constantFrom('Lord', 'Lady'), side: fc.constantFrom('party', 'foes') }),
  steps: fc.array(fc.array(secretStep, { maxLength: 2 }), { minLength: 25, maxLength: 25 }),
});

/** All that the player is sent: the first view, each update and answer, their panel and their target list. */
function sentToPlayer(steps, hidden) {
  const table = new Scripted(brawl, {
    live: true,
    fog: true,
    map: { width: 10, height: 5, walls: [[5, 0, 5, 5]] },
    objects: { chest: {} },
    characters: {
      boss: { ...hidden.boss, gmOnly: true },
      aki: { at: [0, 0], hp: 99, luck: 3 },
      lurker: { side: 'foes', conditions: ['hidden'] },
      guard: { ...hidden.guard, side: 'foes', at: [1, 0] },
      sentry: { side: 'foes', at: [7, 2] },
    },
  });
  const seat = table.player('Mio', 'aki');
  table.setUp({ type: 'configure', realDice: true });
  const watcher = new SeatView(table.table, seat);
  const sent = [table.view(seat)];
  let copy = JSON.parse(JSON.stringify(table.view(seat)));
  const send = (input, from) => {
    const answer = table.send(input, from);
    const update = answer.ok
      ? JSON.parse(JSON.stringify(watcher.update(new CommitImpact(table.table, table.commits.at(-1)))))
      : {};
    if (update.patch) copy = applyPatch(copy, update.patch);
    if (update.patch || update.entry) sent.push(update);
    if (from === seat) sent.push(answer);
  };
  steps.forEach(([from, step], index) => {
    for (const secret of hidden.steps[index]) send(secret, 'gm');
    const pending = step.type === 'answer' ? { pending: Object.keys(copy.pending)[0] ?? 'none', value: true } : {};
    send({ ...step, ...pending, dice: { d20: [1 + (index % 20)] } }, from === 'gm' ? 'gm' : seat);
    sent.push(panelOf(table.table, seat, 'aki'));
    sent.push(
      finish(
        targetsOf(
          table.table,
          seat,
          { type: 'swing', actor: 'aki' },
          { field: 'target', among: 'others', many: false },
        ),
      ),
    );
  });
  expect(copy).toEqual(table.view(seat));
  // A server's commit ids are random. Here they count, so they are left out.
  return JSON.stringify(sent).replace(/"c\d+"/g, '"id"');
}

describe('secrets', () => {
  it('changing only secrets leaves what a player is sent unchanged', () => {
    fc.assert(
      fc.property(fc.array(open, { minLength: 5, maxLength: 25 }), secrets, secrets, (steps, one, other) => {
        expect(sentToPlayer(steps, one)).toBe(sentToPlayer(steps, other));
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it('another side shows a name, conditions and rough health, and its rolls only a total', () => {
    const table = new Scripted(brawl, { characters: { aki: {}, guard: { side: 'foes', hp: 4, maxHp: 9, might: 7 } } });
    const seat = table.player('Mio', 'aki');
    expect(table.view(seat).characters.guard).toEqual({
      name: 'guard',
      face: expect.any(String),
      side: 'foes',
      health: 'badly hurt',
      conditions: [],
    });
    table.do({ type: 'swing', actor: 'guard', target: 'aki', dice: { d20: [2] } });
    expect(table.log(seat).at(-1).lines[1].text).toBe('guard, Swing: 9 against 10: a miss');
  });

  it('a whisper reaches only its two ends, and a secret roll the GM too', () => {
    const table = new Scripted(brawl);
    const [a, b, c] = ['A', 'B', 'C'].map((name) => table.player(name));
    table.do({ type: 'say', text: 'psst', to: [b] }, a);
    table.do({ type: 'roll', expression: '1d4 # peek', secret: true }, a);
    const readers = (word) => [a, b, c, 'gm'].filter((seat) => table.text(seat).includes(word));
    expect(readers('psst')).toEqual([a, b]);
    expect(readers('peek')).toEqual([a, 'gm']);
  });
});
