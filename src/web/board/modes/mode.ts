import type { Cell } from '../../../board/index.ts';
import type { Table } from '../../connection/use-table.ts';
import type { Camera } from '../camera.ts';
import type { Drag } from '../gestures.ts';
import type { Guide } from '../paint/guides.ts';
import type { Point } from '../paint/ink.ts';
import type { BoardProps } from '../props.ts';
import type { Layout } from '../use-layout.ts';

/** What the bar under the map says and offers. */
export interface Prompt {
  text: string;
  warning?: string;
  buttons?: { label: string; primary?: boolean; run(): void }[];
}

/** What a hand on the map means just now: moving, aiming, or drawing. Enter on the keyboard's cursor is a tap. */
export interface Mode {
  guides: Guide[];
  prompt?: Prompt;
  tap(point: Point, touch: boolean): void;
  grab(point: Point): Drag | undefined;
  /** Drops whatever is half done. Absent when nothing is. */
  cancel?(): void;
}

export interface Surroundings {
  table: Table;
  layout: Layout;
  camera: Camera;
  props: BoardProps;
  /** The cell under the mouse or the keyboard's cursor. */
  pointed?: Cell;
}

/** Cells in the game's unit, such as "30 ft". */
export function lengthOf({ ruleset: { unit } }: Table, cells: number): string {
  return `${cells * unit.perCell} ${unit.short}`;
}

export function diagonalsOf({ view }: Table): 'one' | 'alternating' {
  return view.houseRules.diagonals === 'alternating' ? 'alternating' : 'one';
}

/** Keeps the same cell the same value, so that a pointer moving inside one changes nothing. */
export function toCell(cell: Cell | undefined): (old: Cell | undefined) => Cell | undefined {
  return (old) => (`${old}` === `${cell}` ? old : cell);
}
