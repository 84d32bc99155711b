// The server on loopback. It runs the built program, and takes several minutes.
// BENCH_SHORT=1 measures only throughput, delay and memory. BENCH_BESIDE=FOLDER runs another built checkout as well.
import { loadavg } from 'node:os';
import { figure } from '../measure.ts';
import { crowd } from './crowd.ts';
import { growth } from './growth.ts';
import { race, racePostgres } from './race.ts';

const { BENCH_BESIDE: checkout, BENCH_POSTGRES: postgres, BENCH_SHORT: short } = process.env;

console.log(`\nLoad average before the server's benchmark: ${figure(loadavg()[0] ?? 0)}`);
await race(checkout, Boolean(short));
if (postgres) await racePostgres(postgres);
await crowd(checkout, short ? undefined : growth);
