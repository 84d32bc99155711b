/** One line of a benchmark: our rate beside a peer's, both in runs a second and from the same run. */
export interface Comparison {
  work: string;
  ours: number;
  peer: number;
  /** The least that `ours / peer` should be. */
  target: number;
}

const WARM_UP_MS = 200;
/** A shared machine changes speed within a second, even by processor time, so only short turns meet the same machine. */
const TURN_MS = 20;
const RACE_MS = 2000;
const FEWEST_ROUNDS = 5;

/** In milliseconds. */
type Clock = () => number;
const wallClock: Clock = () => performance.now();

/** It stands still while other programs have the processor. */
export const processorClock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Runs a second over one turn. The clock is read between ever larger batches, so that it costs nothing. */
function rate(work: () => unknown, now: Clock, turnMs = TURN_MS): number {
  const start = now();
  let runs = 0;
  for (let batch = 1; now() - start < turnMs; batch = Math.ceil(runs / 4)) {
    for (let index = 0; index < batch; index++) work();
    runs += batch;
  }
  return (runs * 1000) / (now() - start);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

type Rates = Pick<Comparison, 'ours' | 'peer'>;

/**
 * Rates of synchronous work, after a warm-up. In each round both take two turns, in the order A B B A, so that neither
 * gains by its place. The result is the round with the median ratio, so both rates are from the same moment.
 */
export function race(ours: () => unknown, peer: () => unknown, now = wallClock): Rates {
  for (const work of [ours, peer]) rate(work, now, WARM_UP_MS);
  const rounds: Rates[] = [];
  for (const start = now(); rounds.length < FEWEST_ROUNDS || now() - start < RACE_MS; ) {
    const first = rate(ours, now);
    const between = rate(peer, now) + rate(peer, now);
    rounds.push({ ours: (first + rate(ours, now)) / 2, peer: between / 2 });
  }
  rounds.sort((a, b) => a.ours / a.peer - b.ours / b.peer);
  return rounds[Math.floor(rounds.length / 2)] as Rates;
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
