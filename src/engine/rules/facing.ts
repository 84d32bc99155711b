import { type Body, facingTowards, isPlaced, nearestCells } from '../../board/index.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';

/** S-3: moving or attacking turns whoever has a facing. The rest go on seeing all round. */
export function turnTowards<G extends Game>({ records }: Situation<G>, character: Character<G>, to: Body): void {
  const { token } = character;
  if (!token.facing || !isPlaced(token)) return;
  const facing = facingTowards(...nearestCells(token, to));
  if (facing && facing !== token.facing) records.update('token', character.id, { facing });
}
