// An offer with its inputs partly filled in, and the command that it comes to.

import { type Fields, isEqual, withPath } from '../../engine/base/json.ts';
import type { Command, Input, Offer } from '../../engine/ruleset/description.ts';
import { toggled } from '../ui/toggled.ts';

export interface Draft {
  offer: Offer;
  /** By the inputs' fields. */
  values: Fields;
  /** There is a map to aim on. Otherwise an area's targets are ticked. */
  mapped: boolean;
  /** The field that a tap on the board fills, when the user has picked one. */
  aim?: string;
  /** Who stands in the aimed area. */
  caught?: string[];
  /** The field whose character the table chose, and the user has not. */
  guessed?: string;
}

export function firstValue(input: Input): unknown {
  if (input.initial !== undefined || input.optional) return input.initial;
  if (input.kind === 'choice') return input.options[0]?.value;
  return input.kind === 'number' ? Math.min(input.max, Math.max(input.min, 0)) : undefined;
}

export function draftOf(offer: Offer, mapped: boolean): Draft {
  return { offer, mapped, values: Object.fromEntries(offer.inputs.map((input) => [input.field, firstValue(input)])) };
}

/** What the user has changed, by field. */
export function changesIn({ offer, values }: Draft): Fields {
  const changed = offer.inputs.filter((input) => !isEqual(values[input.field], firstValue(input)));
  return Object.fromEntries(changed.map(({ field }) => [field, values[field]]));
}

/** The draft under its offer as it now stands. What the user has changed stays. */
export function withOffer(draft: Draft, offer: Offer): Draft {
  return { ...draft, offer, values: { ...draft.values, ...draftOf(offer, draft.mapped).values, ...changesIn(draft) } };
}

/** The inputs as they are asked: with no map, an area is a list of characters and an optional cell is dropped. */
export function inputsOf({ offer, mapped }: Draft): Input[] {
  if (mapped) return offer.inputs;
  return offer.inputs.flatMap((input): Input[] => {
    if (input.kind === 'cell' && input.optional) return [];
    if (input.kind !== 'area') return [input];
    return [
      { kind: 'characters', field: 'targets', label: 'Who is caught', among: 'anyone', optional: input.optional },
    ];
  });
}

function isFilled({ values }: Draft, { field }: Input): boolean {
  const value = values[field];
  return value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0);
}

/** The first input that still needs a value. */
export function missingFrom(draft: Draft): Input | undefined {
  return inputsOf(draft).find((input) => !input.optional && input.kind !== 'toggle' && !isFilled(draft, input));
}

export function isComplete(draft: Draft): boolean {
  return missingFrom(draft) === undefined;
}

export function commandOf(draft: Draft): Command {
  return inputsOf(draft)
    .filter((input) => isFilled(draft, input))
    .reduce((command, { field }) => withPath(command, field, draft.values[field]), draft.offer.command);
}

export function withValue(draft: Draft, field: string, value: unknown): Draft {
  const guessed = draft.guessed === field ? undefined : draft.guessed;
  return { ...draft, aim: undefined, guessed, values: { ...draft.values, [field]: value } };
}

/** The input that a tap on the board or the roster fills. */
export function aimingOf(draft: Draft): Input | undefined {
  const aimable = inputsOf(draft).filter(({ kind }) => ['character', 'characters', 'cell', 'area'].includes(kind));
  const shown = aimable.filter(({ advanced }) => !advanced);
  return (
    aimable.find(({ field }) => field === draft.aim) ??
    shown.find((input) => !input.optional && !isFilled(draft, input)) ??
    shown.findLast(({ optional }) => !optional) ??
    shown[0]
  );
}

export function chosenFor({ values }: Draft, { field }: Input): string[] {
  return [values[field] ?? []].flat() as string[];
}

/** A tap takes the place of a guess, rather than add to it. */
export function withCharacter(draft: Draft, input: Input, id: string): Draft {
  const chosen = draft.guessed === input.field ? [] : chosenFor(draft, input);
  return withValue(draft, input.field, input.kind === 'characters' ? toggled(chosen, id) : id);
}

export function withGuess(draft: Draft, input: Input, id: string): Draft {
  return { ...withCharacter(draft, input, id), guessed: input.field };
}

/** Everyone whom the action would touch, as far as it has been aimed. */
export function targetsIn(draft: Draft): string[] {
  return inputsOf(draft).flatMap((input) => {
    if (input.kind === 'area') return draft.caught ?? [];
    return 'among' in input ? chosenFor(draft, input) : [];
  });
}

export function actorOf({ offer }: Draft): string | undefined {
  return typeof offer.command.actor === 'string' ? offer.command.actor : undefined;
}

export interface InputProps<Kind = Input> {
  input: Kind;
  draft: Draft;
  onChange(draft: Draft): void;
}
