import type { CharacterView, Health } from '../../engine/view/types.ts';

/** For an enemy, whose numbers are secret. */
const ROUGH_SHARE: Record<Health, number> = { unhurt: 1, hurt: 0.7, 'badly hurt': 0.3, out: 0 };

/** How full a character's bar is drawn. */
export function healthShare({ hp, maxHp, health }: CharacterView): number {
  return hp === undefined || !maxHp ? ROUGH_SHARE[health] : hp / maxHp;
}
