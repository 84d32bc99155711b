// S-11, S-12: heights and exits, as this seat knows them.
import { type Cell, levelAt } from '../../board/index.ts';
import type { ExitView, View } from '../../engine/view/types.ts';
import type { Layout } from './use-layout.ts';

/** An exit, at one of its ends. */
export type Way = ExitView['ends'][number] & Omit<ExitView, 'ends'> & { id: string };

export function waysIn(exits: View['exits'], scene: string): Way[] {
  return Object.entries(exits).flatMap(([id, { ends, ...exit }]) =>
    ends.flatMap((end) => (end.scene === scene ? { id, ...exit, ...end } : [])),
  );
}

/** Only the GM knows where it leads. */
export function wayName({ scenes }: View, { name, to }: Way): string {
  return to ? `${name} to ${scenes[to.scene]?.name}` : name;
}

interface Unit {
  perCell: number;
  short: string;
}

export function heightText({ perCell, short }: Unit, level: number): string {
  return `${Math.round(Math.abs(level) * perCell * 100) / 100} ${short}`;
}

/** Such as "15 ft up". Nothing on the ground. */
export function heightAt(unit: Unit, { board }: Layout, cell: Cell | undefined): string | undefined {
  const level = cell ? levelAt(board, cell) : 0;
  return level === 0 ? undefined : `${heightText(unit, level)} ${level > 0 ? 'up' : 'down'}`;
}
