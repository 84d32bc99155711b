import type { CharacterView, View } from '../../engine/view/types.ts';

/** Who would be in a scene once the party had come in. */
export function castOf({ characters, table }: View, scene: string | undefined): [string, CharacterView][] {
  const all = Object.entries(characters);
  const sides = new Set(['party', ...all.flatMap(([, { player, side }]) => (player ? [side] : []))]);
  const comesAlong = ({ player, side, scene: own }: CharacterView): boolean =>
    scene !== table.scene && (player !== undefined || (sides.has(side) && (own ?? table.scene) === table.scene));
  return all.filter(([, one]) => (one.scene ?? table.scene) === scene || comesAlong(one));
}

export function isFight(cast: [string, CharacterView][]): boolean {
  return new Set(cast.map(([, { side }]) => side)).size > 1;
}
