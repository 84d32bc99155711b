import type { LucideIcon } from 'lucide-react';
import type { Body, Cell, Diagonals } from '../../../board/index.ts';
import type { Command } from '../../../engine/ruleset/description.ts';
import type { ConnectedTable } from '../../connection/use-table.ts';
import type { Camera } from '../camera/camera.ts';
import type { Point } from '../geometry.ts';

import type { Guide, Tone } from '../paint/guides.ts';
import type { BoardProps } from '../props.ts';
import type { Layout } from '../use-layout.ts';

export interface PromptButton {
  label: string;
  primary?: boolean;
  pressed?: boolean;
  icon?: LucideIcon;
  /** It shows only its icon, and counts every tap. */
  stepper?: boolean;
  run(): void;
}

/** What the bar under the map says and offers. */
export interface Prompt {
  text: string;
  warning?: string;
  /** A second line. */
  detail?: string;
  /** The place that it speaks of, which the bar must not cover. */
  about?: Point;
  buttons?: PromptButton[];
}

/** What a hand on the map means just now: moving, aiming, or drawing. Enter on the keyboard's cursor is a tap. */
export interface Mode {
  guides: Guide[];
  prompt?: Prompt;
  tap(point: Point, shift: boolean): void;
  grab(point: Point, shift: boolean): Drag | undefined;
  hover?(point: Point | undefined): void;
  /** Drops whatever is half done. Absent when nothing is. */
  cancel?(): void;
}

export interface BoardContext {
  table: ConnectedTable;
  layout: Layout;
  camera: Camera;
  props: BoardProps;
  /** The cell under the mouse or the keyboard's cursor. */
  pointed?: Cell;
}

export interface Stroke {
  from: Point;
  to: Point;
  /** Every point passed, ends included. */
  points: Point[];
}

/** What a stroke would do. */
export interface StrokeResult {
  guides: Guide[];
  command?: Command;
}

export function ringOn({ at, size }: Partial<Body>, tone: Tone, dashed?: boolean): Guide[] {
  return at ? [{ kind: 'ring', tone, at, size, radius: 0.56, dashed }] : [];
}

export function diagonalsOf({ view }: ConnectedTable): Diagonals {
  return view.houseRules.diagonals === 'alternating' ? 'alternating' : 'one';
}

export interface Drag {
  move(point: Point, shift: boolean): void;
  drop(point: Point, shift: boolean): void;
  cancel(): void;
}
