// NS-34: a safe sleep.
import { heal } from '../../../engine/kit.ts';
import type { Play, Warrior } from '../game.ts';
import { ABLAZE, CLIMBING, HELD, UNDERWATER } from './conditions.ts';

const rule = 'NS-34';
const UNSAFE = { [UNDERWATER]: 'under water', [ABLAZE]: 'on fire', [CLIMBING]: 'on a wall', [HELD]: 'being held' };

export function restGives({ hp, maxHp }: Warrior): string | undefined {
  return hp < maxHp ? 'd8 × 2 Health' : undefined;
}

export function sleep(play: Play, sleeper: Warrior, { fully }: { fully: boolean }): void {
  // B-1 has healed them already, and nobody's plight keeps the whole party from it.
  if (fully) return;
  for (const [name, plight] of Object.entries(UNSAFE))
    play.require(!sleeper.has(name), rule, `${sleeper.name} cannot sleep safely while ${plight}.`);
  if (restGives(sleeper)) heal(play, sleeper, play.roll(sleeper, 'Sleep', '1d8*2', [], { rule }).total, rule);
}
