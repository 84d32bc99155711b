import type { Cell } from '../../../board/index.ts';
import type { Guise } from '../../rules/sneaking/disguise.ts';
import { cellOf } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Input, Sketch } from '../../ruleset/description.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import type { Effect } from '../../state/kinds.ts';
import type { Lasting } from '../../state/schemas/effects.ts';
import type { Source } from '../use.ts';

/** What a technique's command says of where and how. */
export interface Aiming extends Guise {
  aim?: Cell;
  /** E-5: it answers a hit, so nothing was aimed or checked beforehand. */
  reacting?: boolean;
  /** What the technique has just put on its user, which its own step does not end. */
  gained?: readonly Effect[];
}

/** The part of a technique that one field of the vocabulary switches on. */
export interface BoardEffect {
  field: 'summon' | 'teleport' | 'barrier' | 'zone' | 'disguise';
  /** What its offer asks for. */
  inputs?(table: Situation, source: Source): Input[];
  /** Refuses, before any die is rolled. */
  check?(play: Play, source: Source, aiming: Aiming): void;
  /** `id` is that of the technique's `lasting` record, if it has one. What is returned is kept in that record. */
  apply?(play: Play, source: Source, aiming: Aiming, id: string | undefined): Partial<Lasting> | undefined;
  /** Whether any of it is left on the board. A technique with nothing left ends. */
  stands?(table: Situation, lasting: Lasting, id: string): boolean;
  /** Anybody's turn starts while it lasts. */
  turnStart?(play: Play, character: Character, lasting: Lasting, id: string): void;
  /** Clears it away. The record has just been removed, and its user may have left the table. */
  end?(play: Play, lasting: Lasting, id: string): void;
  /** Runs on a scratch copy of what the seat knows. */
  sketch?(play: Play, source: Source, aiming: Aiming): Partial<Sketch>;
}

/** Off a map nothing is aimed, and a technique does what it can in words. */
export function mustAim(table: Situation, { user }: Source): boolean {
  return table.scene?.map !== undefined && cellOf(table, user) !== undefined;
}

/** The cell that a technique's offer asks for. Spread `optional` over it where the user's own place will do. */
export function aimInput(table: Situation, source: Source): Input {
  const { teleport, barrier, zone } = source.technique;
  const leaves = {
    step: teleport && table.cells(teleport),
    barrier: barrier && table.cells(barrier.length),
    zone: zone && table.cells(zone.size),
  };
  return { field: 'aim', label: 'Aim', kind: 'cell', optional: !mustAim(table, source), leaves };
}
