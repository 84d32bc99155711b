// What a typed line is read against, and what comes of reading it.
import type { Cell } from '../../board/index.ts';
import type { Command, Input, Offer } from '../../engine/ruleset/description.ts';
import type { Token } from './phrases.ts';

export interface Named {
  id: string;
  name: string;
  side: string;
  at?: Cell;
  size?: number;
  conditions?: readonly string[];
}

export interface Typable
  extends Pick<Offer, 'label' | 'verb' | 'noun' | 'hint' | 'command' | 'inputs' | 'blocked' | 'technique'> {
  /** It has no button, and is known only so that its `blocked` can be the answer. */
  lacking?: boolean;
  /** Reads the words after the verb in its own way, where they are more than a bag of inputs. */
  read?(tokens: Token[], text: string): Partial<Reading>;
}

export interface Vocabulary {
  offers: Typable[];
  characters: Named[];
  actor?: Named;
  /** The length of a cell, in the game's unit, and that unit's short name. */
  perCell: number;
  unit?: string;
}

export interface Reading {
  offer: Typable;
  command: Command;
  /** 2: the whole noun was typed, or there is none. 1: a part of it. 0: none of it. */
  nounFit: number;
  /** Words that meant nothing. */
  strays: Token[];
  /** Words that were understood, and cannot be done. */
  fault?: string;
  /** A name that fits several characters. */
  doubt?: { start: number; end: number; fits: Named[] };
  /** The first input that has no value and needs one. */
  missing?: Input;
}
