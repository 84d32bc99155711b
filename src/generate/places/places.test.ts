import { describe, expect, test } from 'vitest';
import {
  type Board,
  type Cell,
  DIRECTIONS,
  findPath,
  isBlocked,
  isSolid,
  levelAt,
  reachableCells,
} from '../../board/index.ts';
import { exitsIn } from '../../engine/map/exits.ts';
import { boardOf, cellsOfObject, isWater } from '../../engine/map/layout.ts';
import { perceives } from '../../engine/perception/perceive.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { trialSeeds } from '../../engine/testing/chance.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesets } from '../../rulesets/index.ts';
import { placeCommands } from './commands.ts';
import { generatePlace } from './generate-place.ts';
import { type Place, placeKind, type Spot } from './place.ts';

const WALK = { diagonals: 'one' } as const;
const gameFor = (seed: number): Ruleset => rulesets[seed % rulesets.length] as Ruleset;
const nameOf = ({ scene, at }: Spot): string => `${scene} ${at}`;
const boardIn = (table: Scripted, scene: string): Board => boardOf(table.table.records, scene);

function tableWith(ruleset: Ruleset, place: Place): Scripted {
  const table = new Scripted(ruleset);
  table.do({ type: 'batch', commands: placeCommands(ruleset, place, { name: 'Guard' }) });
  return table;
}

function openDoors(table: Scripted, state: 'closed' | 'locked'): void {
  const { records } = table.table;
  for (const [id, door] of [...records.all('door')])
    if (door.state === state) records.update('door', id, { state: 'open' });
}

/** All that the engine lets somebody walk to, by stairs too, without setting foot on a `shunned` spot. */
function reach(table: Scripted, from: Spot, shunned: readonly Spot[] = []): Set<string> {
  const [reached, barred] = [new Set<string>(), new Set(shunned.map(nameOf))];
  const starts = [from];
  for (const { scene, at } of starts) {
    if (reached.has(nameOf({ scene, at })) || barred.has(nameOf({ scene, at }))) continue;
    const isBarred = (x: number, y: number): boolean => barred.has(nameOf({ scene, at: [x, y] }));
    for (const { cell } of [{ cell: at }, ...reachableCells(boardIn(table, scene), at, 500, { ...WALK, isBarred })])
      reached.add(nameOf({ scene, at: cell }));
    for (const exit of exitsIn(table.table.records, scene))
      if (reached.has(nameOf({ scene, at: exit.at }))) starts.push(exit.to);
  }
  return reached;
}

const outOf = (reached: Set<string>, spots: readonly Spot[]): string[] =>
  spots.map(nameOf).filter((name) => !reached.has(name));

describe.each(placeKind.options)('a %s', (kind) => {
  test.each(trialSeeds(6))('can be played through, with seed %i', (seed) => {
    const ruleset = gameFor(seed);
    const place = generatePlace(ruleset, { kind, seed, light: 'day' });
    const { entrance, goal, prisoner, locks, ways, patrols } = place;
    const table = tableWith(ruleset, place);
    const { records } = table.table;
    for (const { map } of Object.values(place.scenes))
      expect(Math.max(map?.width ?? 99, map?.height ?? 99)).toBeLessThanOrEqual(34);

    const guards = [...records.all('token')].filter(([, { scene }]) => scene === entrance.scene);
    expect(guards.length).toBeGreaterThan(2);
    expect(guards.filter(([id]) => perceives(records, id, entrance))).toEqual([]);
    for (const [door, { scene }] of records.all('door'))
      expect(
        cellsOfObject(records, { door }).filter((cell) => isSolid(boardIn(table, scene), cell)),
        door,
      ).toEqual([]);

    openDoors(table, 'closed');
    const open = [
      ...[entrance, place.exit, place.reinforcements, place.boss, place.sabotage, place.defend],
      ...[
        ...place.chests,
        ...place.posts,
        ...locks.map(({ key }) => key),
        ...place.rooms.filter((room) => !room.lockedBy),
      ],
      ...patrols.map(({ scene, cells }) => ({ scene, at: cells[0] as Cell })),
    ];
    const reached = reach(table, entrance);
    expect(outOf(reached, [...open, ...locks.map(({ outside }) => outside)])).toEqual([]);
    expect(outOf(reached, [goal, prisoner])).toHaveLength(2);
    expect(new Set([...open, goal, prisoner].map(nameOf)).size).toBe(open.length + 2);

    for (const { scene, cells } of patrols) {
      const board = boardIn(table, scene);
      for (const [index, to] of cells.entries()) {
        const leg = findPath(board, cells.at(index - 1) as Cell, to, WALK)?.cells;
        expect(
          leg?.filter((cell) => isWater(records, scene, cell) || levelAt(board, cell) !== levelAt(board, to)),
        ).toEqual([]);
      }
    }

    // Each way leads to the goal's door with the front gate and the other ways shut off.
    const walked = ways.filter((way) => way.kind !== 'climb');
    expect(new Set(walked.map((way) => way.kind)).size).toBeGreaterThan(1);
    for (const way of walked) {
      const others = walked.filter((other) => other !== way && other.kind !== 'gate').map(({ inside }) => inside);
      expect(outOf(reach(table, entrance, others), [way.outside]), way.words).toEqual([]);
      const gate = way.kind === 'gate' ? [] : [ways[0]?.inside as Spot];
      expect(
        outOf(reach(table, way.outside, [...others, ...gate]), [way.inside, locks[0]?.outside as Spot]),
        way.words,
      ).toEqual([]);
    }

    openDoors(table, 'locked');
    expect(outOf(reach(table, entrance), [goal, prisoner, ...place.rooms])).toEqual([]);
  });

  test('is the same for a seed, and laid out anew for another', () => {
    const made = (seed: number): Place => generatePlace(gameFor(0), { kind, seed });
    expect(JSON.stringify(made(1))).toBe(JSON.stringify(made(1)));
    const plans = [1, 2, 3, 4].map((seed) =>
      made(seed)
        .rooms.map(({ rect }) => rect[2] * rect[3])
        .join(),
    );
    expect(new Set(plans).size).toBe(4);
  });
});

test.each(rulesets)('a key is taken, though not through a wall, and opens its door, in $name', (ruleset) => {
  const place = generatePlace(ruleset, { kind: 'compound', seed: 1 });
  const table = new Scripted(ruleset);
  const { door, room, key, outside } = place.locks[0] as Place['locks'][number];
  table.do({ type: 'batch', commands: placeCommands(ruleset, place) });
  table.do({ type: 'enter-scene', scene: 'compound' });
  table.do({ type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: outside.at } });
  const seat = table.player('Ann', 'aki');
  const unlock = { type: 'deed', actor: 'aki', deed: `Unlock the ${room.toLowerCase()}` };
  table.refused(unlock, seat);
  const take = { type: 'deed', actor: 'aki', deed: `Take the ${room.toLowerCase()} key` };
  const board = boardIn(table, key.scene);
  const beyondWall = DIRECTIONS.map(([x, y]): Cell => [key.at[0] + x, key.at[1] + y]).find(
    (cell) => isBlocked(board, key.at, cell) && !isSolid(board, cell),
  );
  table.do({ type: 'place', target: 'aki', at: beyondWall });
  table.refused(take, seat);
  table.do({ type: 'place', target: 'aki', at: key.at });
  table.do(take, seat);
  table.do({ type: 'place', target: 'aki', at: outside.at });
  table.do(unlock, seat);
  expect(table.view().doors[door]?.state).toBe('open');
});
