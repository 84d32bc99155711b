import { type Body, type Cell, facingTowards, isPlaced, nearestCells } from '../../board/index.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import { bodyOf } from './space.ts';

/** S-3: moving or attacking turns whoever has a facing. The rest go on seeing all round. */
export function turnTowards<G extends Game>({ records }: Situation<G>, character: Character<G>, to: Body): void {
  const { token } = character;
  if (!token.facing || !isPlaced(token)) return;
  const facing = facingTowards(...nearestCells(token, to));
  if (facing && facing !== token.facing) records.update('token', character.id, { facing });
}

/** Whoever aims at a place, or acts on somebody of another side, turns that way first. */
export function turnToAct(table: Situation, actor: Character, { aim, target, targets }: Command): void {
  if (!actor.token.facing) return;
  const id = target ?? (Array.isArray(targets) ? targets[0] : undefined);
  const other = typeof id === 'string' ? table.find(id) : undefined;
  const to = aim ? { at: aim as Cell } : other && other.side !== actor.side ? bodyOf(table, other) : undefined;
  if (to) turnTowards(table, actor, to);
}
