import type { CharacterView, View } from '../../engine/view/types.ts';

export type Party = [id: string, character: CharacterView][];

/** The party, with those whom people play first. */
export function partyOf(view: View): Party {
  const isPlayed = ({ player, open }: CharacterView): number => Number(player !== undefined && !open);
  return Object.entries(view.characters)
    .filter(([, one]) => one.hp !== undefined && !one.summoner && !one.gmOnly)
    .filter(([, { side, player }]) => side === 'party' || player !== undefined)
    .sort(([, a], [, b]) => isPlayed(b) - isPlayed(a));
}
