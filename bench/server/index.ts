// The server on loopback. It runs the built program, and takes about three minutes.
import { loadavg } from 'node:os';
import { figure } from '../measure.ts';
import { crowd } from './crowd.ts';
import { growth } from './growth.ts';
import { race } from './race.ts';

console.log(`\nLoad average before the server's benchmark: ${figure(loadavg()[0] ?? 0)}`);
await race();
await crowd(growth);
