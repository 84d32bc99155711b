// Text to distribution through the public `odds`, which has no cache. The peer's caches are emptied before each run.
import { builderPMFCache, d, roll } from '@yipe/dice/builder';
import { odds } from '../src/dice/index.ts';
import { notationOf, oddsBeside, POOLS, type Pool } from './beside.ts';
import { race, report } from './measure.ts';

// The peer exports only one of its caches, so the others are noted as it first writes to them.
const caches = new Set<typeof builderPMFCache>();
const cachePrototype: typeof builderPMFCache = Object.getPrototypeOf(builderPMFCache);
const { set } = cachePrototype;
cachePrototype.set = function (this: typeof builderPMFCache, key, value) {
  caches.add(this);
  return set.call(this, key, value);
};

function peerMean([count, sides, kept]: Pool): number {
  for (const cache of caches) cache.clear();
  const dice = roll(count, d(sides));
  return (kept ? dice.keepHighest(count, kept) : dice).toPMF().mean();
}

const rows = POOLS.map((pool) => {
  const text = notationOf(pool);
  const ours = (): number => odds(text).mean;
  const peer = (): number => peerMean(pool);
  if (Math.abs(ours() - peer()) > 1e-6) throw new Error(`${text}: our mean is ${ours()}, the peer's is ${peer()}`);
  return { work: `\`${text}\``, target: 5, ...race(ours, peer) };
});

report('Exact odds', '@yipe/dice', rows);
await oddsBeside();
