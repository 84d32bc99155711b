// BENCH_BESIDE=FOLDER names another built checkout, which takes turns with this one. Both run from their `dist`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { figure, processorClock, race, report } from './measure.ts';

type Dice = typeof import('../src/dice/index.ts');

export const ROLLS = ['1d20+5', '4d6kh3', '8d6+2d8+3', '100d6'];
/** How many dice, of how many sides, and how many are kept. */
export type Pool = [count: number, sides: number, kept?: number];
export const POOLS: Pool[] = [
  [100, 6],
  [100, 20],
  [20, 10, 5],
  [100, 20, 10],
  [40, 6, 20],
];
export const notationOf = ([count, sides, kept]: Pool): string => `${count}d${sides}${kept ? `kh${kept}` : ''}`;

const HERE = fileURLToPath(new URL('..', import.meta.url));
const FIGHTS = 10_000;
const WHARF = `simulate content/naruto-wars/scripts/borrowed-names.yaml --scene wharf --seed 1 --threads 2 --fights ${FIGHTS} --json`;
/** The last thing that the program prints is the processor time of all its threads. */
const PRINT_TIME = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

export const other = process.env.BENCH_BESIDE ? resolve(process.env.BENCH_BESIDE) : undefined;
for (const folder of other ? [HERE, other] : []) {
  if (!existsSync(join(folder, 'dist/cli/main.js')))
    throw new Error(`${folder} is not built. Run npm run build there.`);
}

async function diceBeside(title: string, texts: string[], work: (dice: Dice, text: string) => number): Promise<void> {
  if (!other) return;
  const load = (folder: string): Promise<Dice> => import(pathToFileURL(join(folder, 'dist/dice/index.js')).href);
  const [ours, theirs] = [await load(HERE), await load(other)];
  const rows = texts.map((text) => ({
    work: `\`${text}\``,
    target: 1,
    ...race(
      () => work(ours, text),
      () => work(theirs, text),
      processorClock,
    ),
  }));
  report(`${title}, in processor time, beside ${other}`, 'The other checkout', rows);
}

export const rollsBeside = (): Promise<void> => diceBeside('Rolling', ROLLS, (dice, text) => dice.roll(text).total);

export const oddsBeside = (): Promise<void> =>
  diceBeside('Exact odds', POOLS.map(notationOf), (dice, text) => dice.odds(text).mean);

/** The whole command, from starting the program, on the checkout's own mission. */
function timeWharf(cwd: string): { processor: number; clock: number; rounds: number } {
  const began = performance.now();
  const program = ['--import', PRINT_TIME, 'dist/cli/main.js', ...WHARF.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, program, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The simulation failed in ${cwd}: ${stderr}`);
  const { user, system } = JSON.parse(`${stderr.trim().split('\n').at(-1)}`) as NodeJS.CpuUsage;
  const clock = (performance.now() - began) / 1000;
  return { processor: (user + system) / 1e6, clock, rounds: JSON.parse(stdout).rounds.mean };
}

/** Each runs twice, in the order A B B A, so that a machine that is slowing down or speeding up favours neither. */
export function wharf(): void {
  const folders = other ? [HERE, other] : [HERE];
  const runs = [...folders, ...folders.toReversed()].map((folder, index, all) => ({
    side: Math.min(index, all.length - 1 - index),
    ...timeWharf(folder),
  }));
  const meanOf = (side: number, key: 'processor' | 'clock' | 'rounds'): number =>
    runs.reduce((sum, run) => sum + (run.side === side ? run[key] / 2 : 0), 0);
  console.log(`\n## ${figure(FIGHTS)} fights at the wharf, on its map, on two threads\n`);
  console.log('| Checkout | Processor time | By the clock | Rounds in a fight |\n|---|--:|--:|--:|');
  for (const side of folders.keys()) {
    const [processor, clock, rounds] = (['processor', 'clock', 'rounds'] as const).map((key) =>
      figure(meanOf(side, key)),
    );
    console.log(`| ${side === 0 ? 'This one' : other} | ${processor} s | ${clock} s | ${rounds} |`);
  }
  if (!other) return;
  const ratio = meanOf(0, 'processor') / meanOf(1, 'processor');
  console.log(
    `\nThis one takes ${figure(ratio)}x the processor time. Target: at most 1x, ${ratio <= 1 ? 'met' : 'missed'}.`,
  );
}

/** Only the comparisons with the other checkout. */
export async function beside(): Promise<void> {
  if (!other) return console.log('\nNo comparison with another checkout: BENCH_BESIDE names none.');
  await rollsBeside();
  await oddsBeside();
  wharf();
}
