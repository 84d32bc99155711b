// The server on loopback. It runs the built program, and takes several minutes.
import { loadavg } from 'node:os';
import { figure } from '../measure.ts';
import { crowd } from './crowd.ts';
import { growth } from './growth.ts';
import { race, racePostgres } from './race.ts';

console.log(`\nLoad average before the server's benchmark: ${figure(loadavg()[0] ?? 0)}`);
await race();
if (process.env.BENCH_POSTGRES) await racePostgres(process.env.BENCH_POSTGRES);
await crowd(growth);
