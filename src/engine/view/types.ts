// What a seat is sent. No value is ever null, so that a change can travel as a JSON merge patch.

import type { Cell, CellRuns, Facing, Glow, Rect, Segment } from '../../board/index.ts';
import type { IconName } from '../base/icons.ts';
import type { Fields, Json } from '../base/json.ts';
import type { FixedLight } from '../map/lights.ts';
import type { Health } from '../rules/health.ts';
import type {
  Choice,
  Combat,
  Feature,
  Fog,
  Note,
  OpenQuestion,
  Role,
  Scene,
  Seat,
  Settings,
  StepName,
  Wall,
} from '../state/kinds.ts';
import type { Temper } from '../state/schemas/automatic.ts';
import type { Line } from '../state/schemas/lines.ts';
import type { Feats } from '../state/schemas/solo.ts';
import type { Talk } from '../state/schemas/talks.ts';
import type { Ending, Trigger } from '../state/schemas/triggers.ts';

export type { Health };

/** Another side's character has only the fields down to `roundsLeft`; one's own has its whole sheet too. */
export interface CharacterView extends Fields {
  name: string;
  side: string;
  portrait?: string;
  /** Whole, for `readFace`. A portrait is shown in its place. */
  face?: string;
  at?: Cell;
  /** The side of the square of cells that it fills, from `at` right and down. Absent: 1. */
  size?: number;
  /** S-3. Absent: it sees all round. */
  facing?: Facing;
  /** S-1: the radius of a light that it carries, in cells. */
  light?: number;
  lightOut?: boolean;
  /** It keeps no watch: it is blind or cannot act, or is taken for a bystander. */
  offWatch?: true;
  health: Health;
  conditions: string[];
  /** E-1: those of `conditions` that act, with the name to show. The rest are plain labels. */
  acting?: Record<string, string>;
  /** What each of those does, in words, where the viewer may know it. */
  conditionTexts?: Record<string, string>;
  /** The icon of each whose name would suggest another. */
  conditionIcons?: Record<string, IconName>;
  /** The seat of whoever plays them. */
  player?: string;
  /** Any player may pick them. */
  open?: boolean;
  /** For timed conditions, the turns yet to begin under each. 0: it ends with this turn. */
  roundsLeft?: Record<string, number>;
  village?: string;
  way?: string;
  hp?: number;
  maxHp?: number;
  gmOnly?: boolean;
  bystander?: boolean;
  /** the table plays it, how it fights, and whom it guards. */
  auto?: boolean;
  temper?: Temper;
  ward?: string;
  patrol?: readonly Cell[];
  /** E-4: the id of whoever summoned it, and how many of their turns are yet to begin before it ends. */
  summoner?: string;
  summonedRounds?: number;
  /** E-10: the name that other sides are shown. */
  disguisedAs?: string;
  /** For the GM and the character's own player. */
  notes?: string;
  standing?: Record<string, Json>;
  /** Under `diagonals: alternating`, its next diagonal step costs two. */
  oddDiagonal?: boolean;
  /** B-3: granted, and not yet taken. */
  levelsDue?: number;
  /** S-10: where a guard is going to look. */
  heading?: Cell;
  /** The cell beyond a shut door that they are looking through. */
  peeking?: Cell;
  /** Absent: the view's `table.scene`. To a player, any scene but the one that they are shown is `/`. */
  scene?: string;
}

export interface PendingView {
  id: string;
  /** The action so far, as this seat may see it. */
  lines: Line[];
  /** Names, as far as this seat may know them. */
  waitingFor: string[];
  /** The question is waiting for this seat. The GM can answer the others too. */
  mine: boolean;
  /** Present when this seat can answer. */
  question?: Pick<OpenQuestion, 'key' | 'decision' | 'style' | 'prompt' | 'rule' | 'fallback'> & {
    options: Choice[];
    /** The characters that this seat answers for. */
    subjects: string[];
    /** In a poll: this seat may go on without the rest. */
    canClose: boolean;
  };
}

export interface DoorView {
  scene: string;
  segment: Segment;
  /** Players find out that a door is locked by trying it. */
  state: 'open' | 'closed' | 'locked';
  secret?: boolean;
}

export interface ObjectView extends Fields {
  name: string;
  open: boolean;
  scene?: string;
  at?: Cell;
  door?: string;
  gmOnly?: boolean;
}

export interface ThingView {
  /** What names it in a command. */
  item: string;
  name: string;
  count: number;
}

/** E-7, E-8: what a technique has left on the board. Off a map it has no segments and no cells. */
export interface TerrainView {
  scene?: string;
  /** Another side's secret technique has neither of these. With no `rounds` it lasts to the end of the scene. */
  name?: string;
  rounds?: number;
  /** Its hit points are for its own side. */
  barrier?: { segments: Segment[]; hp?: number; maxHp?: number };
  zone?: { cells: CellRuns; obscures?: boolean };
}

/** Under fog a floor or a pool is cut down to what is explored, and `sizeRank` orders them by their true areas. */
export type FeatureView = Feature & { sizeRank?: number };

export interface ExitView {
  name: string;
  gmOnly?: boolean;
  /** The cells from which it can be taken. Only the GM is told where each leads. */
  ends: { scene: string; at: Cell; to?: { scene: string; at: Cell } }[];
}

export interface ChoiceView {
  text: string;
  /** In words, such as "Persuasion 14". */
  check?: string;
  needs?: string;
  price?: string;
  /** The party has not got what it needs or costs. */
  lacking?: true;
  /** It has been taken before. */
  taken?: true;
}

/** The step that a talk is at. Its `id` changes with every choice. */
export interface CardView {
  id: string;
  speaker?: string;
  says: string;
  choices: ChoiceView[];
  canLeave: boolean;
}

export interface StoryView {
  card?: CardView;
  /** The labels of the deeds that need no place, or that a player's character stands beside. */
  deeds?: string[];
  /** For a player: the ids of those who offer a talk. */
  speakers?: string[];
  hints?: string[];
  /** With no GM: where the hints lead, as far as the seat knows. */
  goals?: Rect[];
  /** This scene's, oldest first. */
  tips?: string[];
  ending?: Ending;
  /** For the GM: every trigger is switched off. */
  off?: boolean;
}

export interface Collections {
  /** The GM's alone. */
  triggers: Trigger;
  talks: Talk;
  seats: Seat;
  characters: CharacterView;
  pending: PendingView;
  /** A player has only the scene that they are shown, without its notes. */
  scenes: Pick<Scene, 'name' | 'description' | 'map' | 'fog'> & Partial<Scene> & { byHand?: Fog };
  doors: DoorView;
  features: FeatureView;
  exits: ExitView;
  objects: ObjectView;
  /** `owner` is for the owner's side. `radius`, in cells, is how far from `at` it is set off. */
  traps: { name: string; owner?: string; scene?: string; at?: Cell; radius?: number; foundBy?: string[] };
  /** What has been dropped, while it is in sight. */
  piles: { scene?: string; at?: Cell; things: ThingView[] };
  /** Under a character's id: what this seat's side found on them. */
  searched: { things: ThingView[] };
  /** Under a side: what it has put by. A player has only their own sides'. */
  stashes: { things: ThingView[] };
  /** A player has those revealed to them, without what is the GM's. Their `to` names no other seat. */
  notes: Pick<Note, 'kind' | 'title' | 'text' | 'order'> & Partial<Note>;
}

export interface Singles {
  table: Settings;
  me: {
    seat: string;
    role: Role;
    /** The scene that this seat is shown. It is absent until the table enters one. */
    scene?: string;
    sides: readonly string[];
    canUndo: boolean;
    /** What this seat's `undo` would take back, and its `redo` bring back. */
    undo?: StepName;
    redo?: StepName;
    standing: Record<string, Json>;
  };
  houseRules: Fields;
  /** `turn` is absent while it is that of somebody unseen. */
  combat: { round: number; turn?: string; run?: Combat['run'] } | undefined;
  /** At a table with no GM. It has a `summary` once the mission has ended. */
  solo: { canMoveOn: boolean; summary?: Feats } | undefined;
  order: { id: string; initiative?: number }[];
  /** Encoded cell sets, for a player in a scene under fog. */
  fog: { visible: string; explored: string } | undefined;
  /** A player has the stretches that their side has explored, under ids of their own. */
  walls: Record<string, Wall>;
  /** Under fog, a player has only the parts that their side sees. */
  terrain: Record<string, TerrainView>;
  /** The map's lights and lanterns. Under fog, a player has only those in sight. */
  lights: Record<string, FixedLight>;
  /** For a player: the cells in sight that are lit by a light or a bearer that they are not sent. */
  glow: Glow | undefined;
  /** Differs whenever the `compendium` query would answer differently. */
  edition: string;
  story: StoryView;
}

export type View = Singles & { [Key in keyof Collections]: Record<string, Collections[Key]> };

/** A JSON merge patch (RFC 7386) to a `View`. */
export type ViewPatch = Fields;
