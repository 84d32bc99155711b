// What a passed round costs at night, on a 100 x 100 map under fog with 2,000 walls, 50 doors and 40 lights. It times
// the whole command: the rules, the party's sight and each audience's log. Every third guard carries a lantern.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { seededFaces } from '../src/dice/internal.ts';
import type { Fields } from '../src/engine/base/json.ts';
import { type Answer, MemoryTable } from '../src/engine/pipeline/memory-table.ts';
import { narutoWars } from '../src/rulesets/naruto-wars/index.ts';
import { median } from './measure.ts';

const SIDE = 100;
const ROUND_MS = 50;
const MAX_GROWTH = 12;
const WARM_UP = 10;
const ROUNDS = 15;

function accepted(answer: Answer): void {
  if (!answer.ok) throw new Error(answer.error.message);
}

function castleWith(guards: number): MemoryTable {
  const generator = xoroshiro128plus(1);
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  const cell = (): [number, number] => [between(5, SIDE - 1), between(5, SIDE - 1)];
  const edge = (): number[] => {
    const [x, y] = cell();
    return between(0, 1) ? [x, y, x + 1, y] : [x, y, x, y + 1];
  };
  const near = (at: number[]): number[] => at.map((one) => Math.max(5, Math.min(SIDE - 1, one + between(-15, 15))));
  // The party watches from behind a grille in a dark corner, so that every guard looks for them and none sees them.
  const windows = [
    [5, 0, 5, 5],
    [0, 5, 5, 5],
  ];
  const map = {
    width: SIDE,
    height: SIDE,
    walls: Array.from({ length: 2000 }, edge),
    windows,
    doors: Array.from({ length: 50 }, edge).map((door) => ({ from: door.slice(0, 2), to: door.slice(2) })),
    lights: Array.from({ length: 40 }, () => ({ at: [between(12, SIDE - 1), between(12, SIDE - 1)], radius: 4 })),
  };
  const add = (character: string, sheet: Fields): Fields => ({ type: 'add-character', character, sheet });
  const table = new MemoryTable(narutoWars, { dice: seededFaces(1), neverWait: true });
  const seat = table.sit('Player');
  const commands = [
    { type: 'add-scene', scene: 'castle', name: 'Castle', map, fog: true, light: 'night' },
    { type: 'enter-scene', scene: 'castle' },
    ...[0, 1, 2, 3].flatMap((index) => [
      add(`ninja-${index}`, { at: [index % 2, index >> 1], conditions: index % 2 ? ['hidden'] : [] }),
      { type: 'assign', target: `ninja-${index}`, seat },
    ]),
    ...Array.from({ length: guards }, cell).map((at, index) =>
      add(`guard-${index}`, { side: 'foes', at, patrol: [near(at), near(at), at], light: index % 3 ? undefined : 1 }),
    ),
  ];
  for (const command of commands) accepted(table.setUp(command));
  return table;
}

/** In milliseconds of processor time, which a busy machine does not lengthen. */
function timeRound(table: MemoryTable): number {
  const start = process.cpuUsage();
  accepted(table.send({ type: 'pass-round' }));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const tables = [30, 300].map(castleWith);
const times = Array.from({ length: WARM_UP + ROUNDS }, () => tables.map(timeRound)).slice(WARM_UP);
const [few = 0, many = 0] = tables.map((_, index) => median(times.map((round) => round[index] ?? 0)));

const verdict = (value: number, unit: string, most: number): string =>
  `${value.toFixed(1)}${unit} | ${most}${unit}, ${value <= most ? 'met' : 'missed'}`;
console.log('\n## A round of patrols\n\n| Work | Measured | Target |\n|---|--:|---|');
console.log(`| A round passes for 30 patrols | ${verdict(few, ' ms', ROUND_MS)} |`);
console.log(`| Ten times the guards (${many.toFixed(0)} ms) | ${verdict(many / few, 'x', MAX_GROWTH)} |`);
