// The parts that every game's offers are made of.

import { lookup } from '../base/json.ts';
import { nameOf } from '../base/names.ts';
import { signed } from '../base/numbers-in-words.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import type { Input, Offer, Stat } from './description.ts';
import type { Game } from './game.ts';
import { sumOf } from './modifiers.ts';
import type { Situation } from './situation.ts';

/** The group of what is rare or drastic, which keeps it off the everyday tabs. */
export const MORE = 'More';

const folded = { optional: true, advanced: true };

export const INPUTS = {
  target: { field: 'target', label: 'Target', kind: 'character', among: 'others' },
  opponent: { field: 'against.actor', label: 'Opponent', kind: 'character', among: 'others' },
  watchers: { ...folded, field: 'watchers', label: 'Watchers', kind: 'characters', among: 'others', gmOnly: true },
  to: { field: 'to', label: 'Where to', kind: 'cell' },
  dc: { field: 'dc', label: 'DC', kind: 'number', min: 0, max: 99, optional: true, gmOnly: true },
  bonus: { ...folded, field: 'bonus', label: 'Bonus', kind: 'number', min: -99, max: 99 },
} satisfies Record<string, Input>;

export function moveOffer(actor: string, group: string): Offer {
  const command = { type: 'move', actor };
  return { id: 'move', label: 'Move', group, icon: 'move', verb: 'move', command, inputs: [INPUTS.to] };
}

/** Dice with their user's own numbers in them: `1d8+@level` reads `1d8+3`. */
export function diceText(dice: string | number, variables: Record<string, number>): string {
  return `${dice}`
    .replace(/@(\w+)/g, (written, name) => `${lookup(variables, name) ?? written}`)
    .replace(/\+( ?)-/g, '-$1');
}

/** The facts that hold, as one line for a button. */
export function hintOf(...facts: (string | 0 | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

/** The name of what a sheet has picked from the compendium, such as its element. */
export function pickedName<G extends Game>(table: Situation<G>, category: string, id?: string): string | undefined {
  return id && nameOf(id, lookup(table.entries(category), id));
}

/** What an attack adds to its die. The sheet shows it on the weapon or the technique. */
export function toHitStat({ id, label }: Pick<Offer, 'id' | 'label'>, parts: Modifier[]): Stat {
  return { label, value: `${signed(sumOf(parts))} to hit`, parts, offer: id };
}
