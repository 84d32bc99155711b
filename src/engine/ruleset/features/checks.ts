import type { Command } from '../description.ts';

/** A roll that a choice in a talk can call for. */
export interface TalkCheck {
  label: string;
  /** It is against somebody's roll, and takes no `dc`. */
  opposed?: boolean;
  /** The game's own command, less its `actor`. If that gives no verdict, its total must reach `dc`. */
  command(terms: { dc?: number; toward?: string }): Command;
}

/** Something that a trigger can have the game do for a character, which a GM would do by a command of the game's own. */
export interface Ruling {
  label: string;
  /** It takes a second character, the trigger's `by`. */
  needsAnother?: boolean;
  command(character: string, by: string | undefined): Command;
}

/** Checks by id, for a game that makes a whole list of them with one command. */
export function checksFor(
  labels: Readonly<Record<string, string>>,
  command: (id: string, ...terms: Parameters<TalkCheck['command']>) => Command,
): Record<string, TalkCheck> {
  return Object.fromEntries(
    Object.entries(labels).map(([id, label]): [string, TalkCheck] => [
      id,
      { label, command: (terms) => command(id, terms) },
    ]),
  );
}
