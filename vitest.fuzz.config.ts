import { randomInt } from 'node:crypto';
import { defineConfig } from 'vitest/config';

// The seeded tests of `npm test`, for longer and from a fresh seed.
process.env.FUZZ_SEED ??= `${randomInt(1e9)}`;
process.env.FUZZ_SCALE ??= '20';
console.log(`To repeat this run: FUZZ_SEED=${process.env.FUZZ_SEED} FUZZ_SCALE=${process.env.FUZZ_SCALE} npm run fuzz`);

export default defineConfig({ test: { include: ['src/**/*.fuzz.test.ts'], testTimeout: 0 } });
