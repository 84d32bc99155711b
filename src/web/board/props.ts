import type { Area, Cell, Rect } from '../../board/index.ts';
import type { AimedShapes, Offer, Panel, Sketch } from '../../engine/ruleset/description.ts';

/** What an action being put together wants from the board. */
export type Aiming = { actor: string } & (
  | { kind: 'character'; label: string; candidates: string[]; chosen: string[] }
  | { kind: 'cell'; leaves?: AimedShapes; chosen?: Cell; moves?: boolean }
  | { kind: 'area'; area: Area; chosen?: Cell }
);

/** A form wants a place, and the board does nothing else. With `area`, it may be more than one cell. */
export interface Picking {
  rect?: Rect;
  area: boolean;
  onPick(rect: Rect): void;
}

export interface BoardProps {
  /** The scene to draw: the party's, or one that the GM is preparing. */
  scene: string;
  selected?: string;
  /** The selected character's, for its bands and rings. */
  panel?: Panel;
  aiming?: Aiming;
  picking?: Picking;
  /** What the action being aimed would do. */
  sketch?: Sketch;
  onSelect(character: string): void;
  onBegin(offer: Offer): void;
  onOpenObject(object: string): void;
  onOpenPile(pile: string): void;
  onAttackBarrier(barrier: string): void;
  onOpenVitals(characters: string[]): void;
  onAimCharacter(character: string): void;
  /** Escape on the map, while an action is aimed. */
  onStopAiming?(): void;
  /** `caught` are the visible characters in the area, if one is being aimed. */
  onAimCell(cell: Cell, caught: string[]): void;
}
