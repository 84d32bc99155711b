import type { Exact } from './exact.ts';

export interface Condition {
  readonly comparison: '<' | '<=' | '=' | '>=' | '>';
  readonly target: number;
}

export interface Selection {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}

export interface Explosion {
  readonly style: 'plain' | 'once' | 'compounding' | 'penetrating';
  /** Whether the top face explodes, besides the faces in `on`. */
  readonly onTop: boolean;
  readonly on: readonly Condition[];
}

/** In whatever order they are written, modifiers apply in the order of these fields. */
export interface Modifiers {
  readonly reroll: readonly Condition[];
  readonly rerollOnce: readonly Condition[];
  readonly explosion: Explosion | undefined;
  readonly least: number;
  readonly most: number;
  readonly selections: readonly Selection[];
  readonly success: readonly Condition[];
  readonly failure: readonly Condition[];
  readonly sort: 'ascending' | 'descending' | undefined;
  /** As written, in lower case and without spaces. */
  readonly text: string;
}

export const noModifiers: Modifiers = {
  reroll: [],
  rerollOnce: [],
  explosion: undefined,
  least: -Infinity,
  most: Infinity,
  selections: [],
  success: [],
  failure: [],
  sort: undefined,
  text: '',
};

export interface DiceTerm {
  readonly kind: 'dice';
  readonly count: number | Term;
  readonly sides: number | Term;
  readonly fate: boolean;
  readonly modifiers: Modifiers | undefined;
  readonly position: number;
}

export interface GroupTerm {
  readonly kind: 'group';
  readonly members: readonly Term[];
  readonly modifiers: Modifiers | undefined;
}

export interface VariableTerm {
  readonly kind: 'variable';
  readonly name: string;
  readonly position: number;
}

export interface BinaryTerm {
  readonly kind: 'binary';
  readonly operator: '+' | '-' | '*' | '/';
  readonly left: Term;
  readonly right: Term;
  readonly position: number;
}

export type Term =
  | DiceTerm
  | GroupTerm
  | { readonly kind: 'number'; readonly value: Exact; readonly text: string }
  | VariableTerm
  | { readonly kind: 'brackets'; readonly inner: Term }
  | { readonly kind: 'label'; readonly inner: Term; readonly label: string }
  | { readonly kind: 'unary'; readonly operator: '-' | 'floor' | 'ceil' | 'round' | 'abs'; readonly inner: Term }
  | { readonly kind: 'extreme'; readonly operator: 'min' | 'max'; readonly members: readonly Term[] }
  | BinaryTerm;

export interface Expression {
  readonly root: Term;
  readonly variables: readonly VariableTerm[];
  readonly comment: string | undefined;
}
