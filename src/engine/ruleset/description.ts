// How a ruleset describes itself to the client, which draws it without knowing the game.

import type { Area, Cell, CellRuns } from '../../board/index.ts';
import type { IconName } from '../base/icons.ts';
import type { Fields, Json } from '../base/json.ts';
import type { Reason } from '../base/refusal.ts';
import type { Choice } from '../state/kinds.ts';
import type { Traits } from '../state/schemas/effects.ts';
import type { Modifier } from '../state/schemas/lines.ts';

/** One rule, in the words shown when a roll is tapped and in the reference. */
export interface RuleText {
  mark: 'book' | 'filled';
  /** A rule from the book, with a part that we chose. */
  partlyFilled?: boolean;
  topic: string;
  title: string;
  text: string;
}

/** A field of a sheet, a pack entry or a house rule. It drives forms, and a roster's column labels. */
export type FormField = {
  /** Dotted, such as `abilities.str`. */
  path: string;
  label: string;
  help?: string;
  /** Asked for when the GM makes "three guards". */
  quick?: boolean;
  /** A form does not send it empty. */
  required?: boolean;
} & (
  | { kind: 'number'; min?: number; max?: number /** A word that may stand in for the number. */; or?: string }
  | { kind: 'text' | 'long-text' | 'dice' | 'toggle' | 'numbers' }
  /** With `category`, the compendium's entries of that category are options too. `optional` adds "None". */
  | { kind: 'choice'; options: Choice[]; category?: string; optional?: boolean; open?: boolean }
  /** With `options`, the words are picked by name; `open` also takes one of the user's own. */
  | { kind: 'words'; suggestions?: string[]; options?: Choice<string>[]; open?: boolean }
  /** Ids to numbers, such as skills. If `sparse`, only those that have been picked have a box. */
  | { kind: 'counts'; suggestions?: Choice<string>[]; sparse?: boolean }
  /** Ids to small forms, such as weapons. With `category`, one can be copied from the compendium. */
  | { kind: 'entries'; noun: string; fields: FormField[]; category?: string; suggestions?: string[] }
);

/** A part of the sheet, and a step of making a character. */
export interface FormSection {
  title: string;
  help?: string;
  fields: FormField[];
  /** Left out when making a character. */
  later?: boolean;
  /** Ready sets of values, such as a standard array, as patches to the sheet. "Three guards" start with the `quick` ones. */
  presets?: { label: string; sheet: Fields; quick?: boolean }[];
}

export type PatternId =
  'clone' | 'substitution' | 'summons' | 'wall' | 'mist' | 'stance' | 'illusion' | 'transformation' | 'blast';

/** A technique to start from. */
export interface Pattern {
  id: PatternId;
  label: string;
  about: string;
  /** A whole entry that the game accepts. */
  fields: Fields;
  /** The dotted paths of the values worth changing. */
  asks: string[];
}

export interface Meter {
  label: string;
  value: number;
  max?: number;
  style: 'bar' | 'pips' | 'count';
  unit?: string;
}

export interface Stat {
  label: string;
  value: string;
  detail?: string;
  parts?: Modifier[];
  rule?: string;
  /** The id of the offer that a tap on it starts. If that uses a weapon or a technique, the stat is shown on it. */
  offer?: string;
}

/** What is drawn while a cell is aimed at, in cells: a step's reach, a barrier's length and a zone's radius. */
export interface AimedShapes {
  step?: number;
  barrier?: number;
  zone?: number;
}

export type Input = {
  /** The command's field; dotted for a nested one. */
  field: string;
  label: string;
  optional?: boolean;
  /** Folded away until asked for. */
  advanced?: boolean;
  gmOnly?: boolean;
  initial?: Json;
} & (
  | { kind: 'character' | 'characters'; among: 'foes' | 'allies' | 'others' | 'anyone' }
  /** `captions` label the values from `min` up, and make it a slider. */
  | { kind: 'number'; min: number; max: number; captions?: string[] }
  | { kind: 'choice' | 'choices'; options: Choice[] }
  | { kind: 'toggle' | 'text' | 'dice' | 'numbers' }
  | { kind: 'cell'; leaves?: AimedShapes }
  /** Aimed on a map; without one, the characters are ticked and sent as `targets`. `area.size` is in cells. */
  | { kind: 'area'; area: Area }
);

/** The client has a drawing for each. */
export type Icon =
  | 'blade'
  | 'throw'
  | 'fist'
  | 'shield'
  | 'spark'
  | 'flame'
  | 'heal'
  | 'move'
  | 'run'
  | 'jump'
  | 'water'
  | 'hide'
  | 'eye'
  | 'talk'
  | 'key'
  | 'lock'
  | 'trap'
  | 'smoke'
  | 'dice'
  | 'bag'
  | 'coin'
  | 'star'
  | 'hand'
  | 'hourglass';

export type Command = { type: string } & Fields;

/** Something a character could do, as a command with some fields still to fill in. */
export interface Offer {
  id: string;
  label: string;
  /** Offers are listed by group, in order of first appearance. The group `MORE` comes last. */
  group: string;
  icon: Icon;
  /** That of the weapon, technique or thing that it uses, which is drawn in place of `icon`. */
  entryIcon?: IconName;
  /** Cost, damage or count, in a few words. */
  hint?: string;
  /** How it is typed: `verb` `noun`, as in `/throw kunai`. */
  verb: string;
  noun?: string;
  command: Command;
  inputs: Input[];
  /** It is meant for a foe, so in a fight the likeliest one is chosen beforehand. */
  attack?: boolean;
  /** Belongs in thumb's reach on an ordinary turn. */
  primary?: boolean;
  /** Another of its group usually follows, as in a shop, so the group stays open. */
  repeats?: boolean;
  /** Asks before it is done, even with nothing to fill in, because a stray tap would cost too much. */
  confirm?: boolean;
  /** The GM can call for it from several players. */
  callable?: boolean;
  gmOnly?: boolean;
  /** Listed with a mission's rewards too: a level, pay. */
  reward?: boolean;
  /** The object on whose card it belongs. */
  object?: string;
  /** The id of a belonging on which it has a button too, beside those that the belonging's pocket is `usedBy`. */
  item?: string;
  /** It has no button among the others, but one on a thing: a belonging, or one in a `pile` or on a `body`. */
  on?: { item?: string; pile?: string; body?: string; stashed?: string };
  /** Set by the engine, from a dry run of the rule itself. */
  blocked?: Reason;
  /** The id of the technique that it uses. `/use` then serves as well as the game's own verb. */
  technique?: string;
}

/** How far a character can go for one price. Bands are listed nearest first. */
export interface Band {
  label: string;
  cells: number;
  /** Added to the `move` command, such as `{ run: true }`. */
  fields?: Fields;
  /** The GM's drag is a `move` by the rules too, though it is not the character's turn. */
  binding?: boolean;
  /** It reaches only cells of water, on a map that has any. */
  byWater?: boolean;
}

/** Something that a character carries. */
export interface Belonging {
  /** What names it in a command. */
  item: string;
  name: string;
  icon: IconName;
  count: number;
  detail?: string;
  /** The ids of the offers that use it or part with it. */
  offers: string[];
}

/** A technique that a character keeps up. */
export interface KeptUp {
  name: string;
  /** The turns yet to begin under it. Absent: to the end of the scene. */
  rounds?: number;
  /** What it takes each turn, such as "2 chakra". */
  cost?: string;
  /** The id of the offer that dismisses it. */
  offer: string;
}

export interface Panel {
  /** Who they are, in a few words: "Level 3 Striker · Fire". */
  tagline?: string;
  /** Listed by the engine. */
  belongings?: Belonging[];
  meters: Meter[];
  /** Set by the engine. */
  keptUp?: KeptUp[];
  /** Short facts that hold right now, such as "+5 ready". */
  badges: { label: string; rule?: string }[];
  stats: { title: string; stats: Stat[] }[];
  offers: Offer[];
  /** Empty when the character cannot move now. Outside combat the board sets no limit beyond the last. */
  bands: Band[];
  /** Ranges to draw round the token. */
  rings: { label: string; cells: number }[];
}

/** What the GM can do or should know that belongs to no one character. */
export interface TablePanel {
  offers: Offer[];
  notes: { title: string; lines: string[] }[];
}

/** What a command would risk, from the guards that the seat perceives. */
export interface Danger {
  /** S-9: `reach` is in cells, and `label` says it in the game's unit. `cells` holds only those that are explored. */
  noise?: { at: Cell; reach: number; label: string; cells: CellRuns; heardBy: string[] };
  /** S-6: where a hidden character would be tested on the way, and the names of their steps. */
  tests?: { at: Cell; watcher: string; steps: string[] }[];
  /** S-10: where one who is not hidden, or a body that they drag, would come into a guard's view. */
  seenBy?: { at: Cell; watcher: string }[];
}

/** What a command would do, drawn while it is aimed. */
export interface Sketch extends Danger {
  /** E-4: where summons would stand. */
  arrivals?: { at: Cell; size: number }[];
  paths: { character: string; cells: Cell[]; note?: string }[];
}

export interface HouseRuleText {
  /** Its `path` is the house rule's name. */
  field: FormField;
  default: Json;
  /** The rule that it changes. */
  rule: string;
  /** Offered when a table is made, with this explanation. */
  suggested?: { value: Json; why: string };
}

export interface DecisionText {
  label: string;
  /** The standing answers on offer, such as "Always dodge". */
  standing: Choice[];
  /** For a poll that comes often: the standing answer that one tap sets. Its label follows the word for no, and "and". */
  usual?: Choice;
}

/** A condition that a game has with no pack. */
export interface OwnCondition {
  /** What follows "is now" in the log, where the id would not do. */
  phrase?: string;
  name: string;
  text: string;
  rule?: string;
  does?: Traits;
  /** The rule by which other sides cannot pick its bearer as a target. */
  shields?: string;
  /** The GM has a button for it, as for a pack's. With `sourced`, the GM can also say who causes it. */
  button?: 'plain' | 'sourced';
  /** It turns on whoever caused it, so a file that cannot name them leaves it out. */
  bond?: boolean;
  /** The key of the tally that the game keeps with it. While that is set, no file holds the condition. */
  tally?: string;
}

/** All of a ruleset that is plain data. */
export interface RulesetDescription {
  id: string;
  name: string;
  summary: string;
  /** The game's own words. */
  terms: { gm: string; turn: string; hp: string };
  unit: { name: string; short: string; perCell: number };
  rules: Record<string, RuleText>;
  houseRules: HouseRuleText[];
  decisions: Record<string, DecisionText>;
  /** By id: those that the game has with no pack. An id that no pack has either is a label, shown by `titleOf`. */
  conditions: Record<string, OwnCondition>;
  form: FormSection[];
  /** A sheet with every default filled in. */
  blankSheet: Fields;
  /** A command that rolls up the `actor`, if the game has one. */
  rollUp?: string;
  /** `carried`: a character can be given one. */
  compendium: Record<
    string,
    { label: string; noun: string; fields: FormField[]; carried: boolean; patterns: Pattern[] }
  >;
  objectFields?: FormField[];
  /** Its characters carry things, which can change hands. */
  hasBelongings: boolean;
  /** What is carried: the compendium's categories that hold things, and the sheet's own numbers, such as money. */
  carried: { categories: string[]; numbers: Choice<string>[] };
  /** The rolls that a choice in a talk can call for. An `opposed` one takes no number to beat. */
  checks: (Choice<string> & { opposed?: boolean })[];
  /** The rulings that a trigger can make. */
  rulings: Choice<string>[];
}
