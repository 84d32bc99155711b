// What a player's step costs at night beside one by day: the command, its commit, and the patches for the GM and four
// players, on a 100 x 100 map with 2,000 walls, 40 lights and 30 patrols with lanterns.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { FACINGS } from '../src/board/index.ts';
import { seededFaces } from '../src/dice/internal.ts';
import type { Fields } from '../src/engine/base/json.ts';
import { MemoryTable } from '../src/engine/pipeline/memory-table.ts';
import { GM } from '../src/engine/state/kinds.ts';
import { CommitImpact } from '../src/engine/view/commit-impact.ts';
import { SeatView } from '../src/engine/view/seat-view.ts';
import { narutoWars } from '../src/rulesets/naruto-wars/index.ts';
import { race, report } from './measure.ts';

const SIDE = 100;
const PLAYERS = ['a', 'b', 'c', 'd'];
/** The first player paces this row, which is kept clear. */
const LANE = { y: 50, from: 30, to: 70 };

function castle(light: string, fog: boolean): Fields[] {
  const generator = xoroshiro128plus(1);
  const upTo = (limit: number): number => uniformInt(generator, 0, limit - 1);
  const cell = (): [number, number] => [upTo(SIDE), (LANE.y + 1 + upTo(SIDE - 1)) % SIDE];
  const walls = Array.from({ length: 2_000 }, cell).map(([x, y]) => (upTo(2) ? [x, y, x + 1, y] : [x, y, x, y + 1]));
  const lights = Array.from({ length: 40 }, () => ({ at: cell(), radius: 4 }));
  const guards = Array.from({ length: 30 }, () => ({
    side: 'foes',
    at: cell(),
    facing: FACINGS[upTo(8)],
    patrol: [cell(), cell()],
    light: 2,
  }));
  return [
    { type: 'add-scene', scene: 'map', name: 'Castle', fog, light, map: { width: SIDE, height: SIDE, walls, lights } },
    { type: 'enter-scene', scene: 'map' },
    ...guards.map((sheet) => ({ type: 'add-character', sheet })),
    ...PLAYERS.map((character, index) => ({
      type: 'add-character',
      character,
      sheet: { at: [LANE.from - index, LANE.y] },
    })),
  ];
}

/** One who `sneaks` is hidden, and too good at it to be found, so that every step is looked at by every guard. */
function stepper(light: string, fog: boolean, sneaks: boolean): () => void {
  const host = new MemoryTable(narutoWars, { dice: seededFaces(1), neverWait: true });
  const seats = PLAYERS.map((name) => host.sit(name));
  const assignments = PLAYERS.map((target, index) => ({ type: 'assign', target, seat: seats[index] }));
  for (const command of [...castle(light, fog), ...assignments]) host.setUp(command);
  if (sneaks)
    host.setUp({
      type: 'set',
      target: 'a',
      sheet: { conditions: ['hidden'], skills: { hide: 40, 'move-silently': 40 } },
    });
  const { table } = host;
  const views = [GM, ...seats].map((seat) => new SeatView(table, seat));
  const apply = table.apply.bind(table);
  table.apply = (commit) => {
    apply(commit);
    const impact = new CommitImpact(table, commit);
    for (const view of views) JSON.stringify(view.update(impact));
  };
  const length = LANE.to - LANE.from;
  let steps = 0;
  return () => {
    const x = LANE.to - Math.abs((++steps % (2 * length)) - length);
    const answer = host.send({ type: 'move', actor: 'a', to: [x, LANE.y] }, seats[0]);
    if (!answer.ok) throw new Error(answer.error.message);
  };
}

report(
  'A step at night',
  'By day',
  [false, true].flatMap((sneaks) =>
    [true, false].map((fog) => ({
      work: `${sneaks ? 'Sneaking' : 'Walking'}, ${fog ? 'under fog' : 'with no fog'}`,
      ...race(stepper('night', fog, sneaks), stepper('day', fog, sneaks)),
      target: 0.5,
    })),
  ),
);
