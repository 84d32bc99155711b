// Cells and heights in the game's unit.
import { type Cell, levelAt } from '../../board/index.ts';
import type { RulesetDescription } from '../../engine/ruleset/description.ts';
import type { Layout } from './use-layout.ts';

export type Unit = RulesetDescription['unit'];

/** Such as "30 ft". A depth is given without its sign. */
export function lengthOf({ perCell, short }: Unit, cells: number): string {
  return `${Math.round(Math.abs(cells) * perCell * 100) / 100} ${short}`;
}

/** Such as "15 ft up". Nothing on the ground. */
export function heightAt(unit: Unit, { board }: Layout, cell: Cell | undefined): string | undefined {
  const level = cell ? levelAt(board, cell) : 0;
  return level === 0 ? undefined : `${lengthOf(unit, level)} ${level > 0 ? 'up' : 'down'}`;
}
