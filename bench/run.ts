// `npm run bench [name...]`. A benchmark is a module that measures and prints when it is loaded.
import { availableParallelism, cpus } from 'node:os';

const benchmarks: Record<string, () => Promise<unknown>> = {
  dice: () => import('./dice.ts'),
  odds: () => import('./odds.ts'),
  simulate: () => import('./simulate.ts'),
  beside: async () => (await import('./beside.ts')).beside(),
  turns: () => import('./turns.ts'),
  missions: () => import('./missions.ts'),
  generate: () => import('./generate.ts'),
  board: () => import('./board.ts'),
  night: () => import('./night.ts'),
  guards: () => import('./guards.ts'),
  frames: () => import('./frames.ts'),
  search: () => import('./search.ts'),
  server: () => import('./server/index.ts'),
  stalls: () => import('./stalls/index.ts'),
};

const known = Object.keys(benchmarks);
// `beside` is a part of three others.
const names = process.argv.length > 2 ? process.argv.slice(2) : known.filter((name) => name !== 'beside');
const unknown = names.filter((name) => !known.includes(name));
if (unknown.length) {
  console.error(`No benchmark is named ${unknown.join(', ')}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) await benchmarks[name]?.();
