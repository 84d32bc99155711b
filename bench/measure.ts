/** One line of a benchmark: our rate beside a peer's, both in runs a second and from the same run. */
export interface Comparison {
  work: string;
  ours: number;
  peer: number;
  /** The least that `ours / peer` should be. */
  target: number;
}

const ROUNDS = 5;
const ROUND_MS = 200;

/** In milliseconds. */
type Clock = () => number;
const wallClock: Clock = () => performance.now();

/** It stands still while other programs have the processor. */
export const processorClock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Runs a second over one round. The clock is read between ever larger batches, so that it costs nothing. */
function rate(work: () => unknown, now: Clock): number {
  const start = now();
  let runs = 0;
  for (let batch = 1; now() - start < ROUND_MS; batch = Math.ceil(runs / 4)) {
    for (let index = 0; index < batch; index++) work();
    runs += batch;
  }
  return (runs * 1000) / (now() - start);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Median rates of synchronous work, after a warm-up. The two take turns, so that a busy machine slows both. */
export function race(ours: () => unknown, peer: () => unknown, now = wallClock): { ours: number; peer: number } {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => ({ ours: rate(ours, now), peer: rate(peer, now) })).slice(1);
  return { ours: median(rounds.map((round) => round.ours)), peer: median(rounds.map((round) => round.peer)) };
}

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a Markdown table. */
export function report(title: string, peerName: string, rows: Comparison[]): void {
  console.log(`\n## ${title}\n\n| Work | Makimono, a second | ${peerName}, a second | Ratio | Target |`);
  console.log('|---|--:|--:|--:|---|');
  for (const { work, ours, peer, target } of rows) {
    const verdict = ours / peer >= target ? 'met' : 'missed';
    console.log(`| ${work} | ${figure(ours)} | ${figure(peer)} | ${figure(ours / peer)}x | ${target}x, ${verdict} |`);
  }
}
