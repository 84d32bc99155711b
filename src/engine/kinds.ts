// What a table is made of. These shapes are stored: changing one needs a step in migrations.ts.
import type { Cell, Rect, Segment } from '../board/index.ts';
import type { Fields, Json } from './json.ts';
import type { Told } from './log.ts';
import type { FloorLook, Ink, SolidLook } from './written-map.ts';

export interface Settings {
  name: string;
  ruleset: string;
  /** Players may type in what their own dice showed. */
  realDice: boolean;
  showOdds: boolean;
  /** Where the party is. */
  scene?: string;
}

export type Role = 'gm' | 'player' | 'display';

export interface Seat {
  name: string;
  role: Role;
}

/** Who plays a character. With no seat the GM does; an `open` one waits for a player to pick it. */
export interface Control {
  seat?: string;
  open?: boolean;
}

export interface Profile {
  name: string;
  side: string;
  gmOnly: boolean;
  notes: string;
  /** A picture's id. */
  portrait?: string;
  /** Neither fights nor keeps watch, unless the GM names them. */
  bystander?: boolean;
  /** C-5: the order of being added to the table. */
  order: number;
}

/** A condition that was put on a character, as opposed to one that follows from a number. */
export interface Effect {
  name: string;
  /** C-7: how many of its bearer's turns have yet to begin under it. Absent: until removed. */
  rounds?: number;
  /** Keeps its bearer from other sides' sight, as `hidden` always does. */
  conceals?: boolean;
  /** The ruleset's own numbers, such as a stun's. Never sent to a seat. */
  data?: Record<string, Json>;
}

export interface Vitals {
  hp: number;
  maxHp: number;
  effects: readonly Effect[];
  /** The ruleset's book-keeping, such as actions spent. Never sent to a seat. */
  tally: Fields;
  /** `diagonals: alternating` carries across a split move. */
  oddDiagonal?: boolean;
}

/** With no scene, a character is wherever the party is. */
export interface Token {
  scene?: string;
  at?: Cell;
}

export interface Combat {
  round: number;
  turn?: string;
  /** It began with a ready `order`. */
  fixed: boolean;
}

export interface Combatant {
  initiative: number;
  modifier: number;
  /** The last round in which its turn came up. */
  round: number;
}

export interface SceneMap {
  width: number;
  height: number;
  /** What lies under everything. Absent: bare paper. */
  ground?: FloorLook;
  /** Where the picture lies, in cells. */
  picture?: { id: string; x: number; y: number; width: number; height: number };
}

export interface Scene {
  name: string;
  order: number;
  /** What the players are told on arrival. */
  description: string;
  /** The GM's alone. */
  notes: string;
  map?: SceneMap;
  fog: boolean;
  /** Where the party comes in. */
  entrance?: Cell;
}

export interface Wall {
  scene: string;
  segment: Segment;
}

export interface Door extends Wall {
  state: 'open' | 'closed' | 'locked';
  secret: boolean;
}

/** Whatever else is drawn on a map. */
export type Feature = { scene: string; gmOnly?: boolean } & (
  | { kind: 'floor'; rect: Rect; look: FloorLook }
  | { kind: 'solid'; rect: Rect; look: SolidLook }
  | { kind: 'water'; rect: Rect }
  | { kind: 'label'; at: readonly [number, number]; text: string }
  | { kind: 'mark'; points: readonly number[]; colour: Ink }
);

/** The GM's own changes to a scene's fog, as encoded cell sets. */
export interface Fog {
  revealed: string;
  concealed: string;
}

/** Under `door:ID` or `object:ID`, how a thing looked before it changed out of a side's sight. */
export type LastSeen = Record<string, 'open' | 'closed' | 'wall'>;

/** A chest, a gate: something that rules can open. `data` follows the ruleset's `objects.schema`. */
export interface TableObject<Data = Fields> {
  name: string;
  open: boolean;
  gmOnly: boolean;
  scene?: string;
  at?: Cell;
  /** The door that opens with it. */
  door?: string;
  data: Data;
}

/** Something left lying in wait, which only its owner's side knows of. */
export interface Trap {
  owner: string;
  order: number;
  name: string;
  scene?: string;
  at?: Cell;
  data: Record<string, Json>;
}

export interface Pack {
  name: string;
  description: string;
  /** Sheets, as `add-character` takes them. */
  characters: Record<string, Fields>;
  enemies: Record<string, Fields>;
  /** By the categories of the ruleset's `compendium`, then by id. */
  entries: Record<string, Record<string, Fields>>;
  /** Marks that differ after a change: `all` after one that players may know of, `gm` after any. */
  edition?: { all?: string; gm: string };
}

/** What finishing a mission gives to each character. */
export interface Prize {
  /** Amounts to add, by the path of a number on the sheet. */
  add?: Record<string, number>;
  /** Compendium entries, by category. */
  take?: Record<string, string[]>;
  /** The game's own, such as a level-up. The character is filled in as their `actor` or `target`. */
  commands?: Fields[];
}

/** A page of a mission, which is the GM's secret until it is revealed. */
export interface Note {
  kind: 'briefing' | 'handout' | 'objective' | 'reward' | 'counter';
  title: string;
  text: string;
  /** The GM's alone, even after that. */
  notes: string;
  order: number;
  revealed: boolean;
  /** The only seats that it is revealed to. Absent: all. */
  to?: string[];
  /** Where it is likely to come up. */
  scene?: string;
  picture?: string;
  /** An objective's. */
  outcome?: 'done' | 'failed';
  /** A reward's, and who has had it. */
  prize?: Prize;
  given?: string[];
  /** A counter's: from 0 up to its limit, if it has one. */
  count?: number;
  limit?: number;
  /** It steps up at each new round of a fight; with a `scene`, only there. */
  eachRound?: boolean;
}

export interface Choice<Value = Json> {
  value: Value;
  label: string;
}

/** `one`: pick an option. `poll`: each subject says yes or no. `several`: the GM ticks options. */
export interface OpenQuestion {
  /** Tells this asking from others in the same action. */
  key: string;
  decision: string;
  style: 'one' | 'poll' | 'several';
  prompt: string;
  /** When `prompt` is worded for the GM: the wording for a player who takes a subject over during the pause. */
  playersPrompt?: string;
  rule?: string;
  /** Whose players are asked; nobody's means the GM. */
  subjects: string[];
  options: Choice[];
  fallback: Json;
  /** Whose player may close a poll before everyone has answered. */
  closer?: string;
}

/** Faces that a seat typed in, by die size. */
export interface Hand {
  seat: string;
  faces: Record<string, number[]>;
}

/** What a paused action has drawn and been told so far. */
export interface Recording {
  faces: Record<string, number[]>;
  /** Which of `faces` came from real dice. */
  real: string[];
  answers: Record<string, Json>;
  hands: Hand[];
}

/** An action that waits for an answer. None of its changes are made until it ends. */
export interface Pending {
  seat: string;
  /** The command as it was sent. */
  input: Fields;
  /** The GM called for it, so it costs no action. */
  called: boolean;
  /** The table's sequence number when it began. */
  since: number;
  recording: Recording;
  question: OpenQuestion;
  told: Told[];
}

/** Every undoable commit rewrites this, so its inverse leads back to the one before. */
export interface History {
  last: number;
  /** A player's last action, while they may still take it back. */
  takeBack?: { seat: string; seq: number };
}

/** Each kind of record. The first five have one record each, with the id `ONLY`. */
export interface Kinds {
  settings: Settings;
  houseRules: Fields;
  /** The ruleset's book-keeping for the whole table. */
  shared: Fields;
  combat: Combat;
  history: History;
  seat: Seat;
  /** Standing answers by decision, under `seat:ID` or `character:ID`. */
  standing: Record<string, Json>;
  pending: Pending;
  profile: Profile;
  sheet: Fields;
  vitals: Vitals;
  token: Token;
  control: Control;
  combatant: Combatant;
  scene: Scene;
  wall: Wall;
  door: Door;
  feature: Feature;
  fog: Fog;
  /** What a side remembers, as an encoded cell set, under `SCENE/SIDE`. */
  explored: { cells: string; lastSeen?: LastSeen };
  object: TableObject;
  trap: Trap;
  pack: Pack;
  note: Note;
}

export type Kind = keyof Kinds;

export const ONLY = 'table';
export const PARTY = 'party';
/** The id of the GM's seat. */
export const GM = 'gm';
