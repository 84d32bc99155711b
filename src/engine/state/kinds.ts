// What a table is made of: one schema for each kind of record, which gives its type and checks every commit and import.
// These shapes are stored. Anything but a new optional field needs a step in migrations.ts.

import { z } from 'zod';
import { LARGEST_BODY } from '../../board/index.ts';
import type { Fields, Json } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { advanced } from './schemas/advanced.ts';
import { conduct, playedStep, progress } from './schemas/automatic.ts';
import { chapter, page, person, recognition, visit } from './schemas/campaign.ts';
import { duty } from './schemas/duty.ts';
import { effect, lasting } from './schemas/effects.ts';
import { facing, glow, light, lightRadius, sceneLight } from './schemas/lights.ts';
import { logVersionSchema } from './schemas/lines.ts';
import { checkpoint, solo } from './schemas/solo.ts';
import { talk } from './schemas/talks.ts';
import { story, trigger } from './schemas/triggers.ts';
import { floorLook, ink, solidLook, takesFog } from './written-map.ts';

const text = z.string();
const number = z.number();
const flag = z.boolean();
const json = z.custom<Json>();
/** Checked elsewhere, by the game's own schemas. */
const fields: z.ZodType<Fields> = z.looseObject({});
const jsonByName = z.record(text, json);
/** A room's far wall, or a character who was pushed, can lie beyond what a command may name. */
const coordinate = number.min(-3 * LIMITS.coordinate).max(3 * LIMITS.coordinate);
const cell = z.tuple([coordinate, coordinate]).readonly();
const four = z.tuple([coordinate, coordinate, coordinate, coordinate]).readonly();
const sequenceNumber = z.int32().min(1);

const settings = z.object({
  name: text,
  ruleset: text,
  /** Players may type in what their own dice showed. */
  realDice: flag,
  showOdds: flag,
  /** The GM's characters answer their own decisions. */
  autoAnswers: flag.optional(),
  /** Nobody holds the GM's seat. `opener` is the player who invites, saves and deletes. */
  solo: z.object({ opener: text }).optional(),
  /** Where the party is. */
  scene: text.optional(),
});

const seat = z.object({ name: text, role: z.enum(['gm', 'player', 'display']) });

/** Who plays a character. With no seat the GM does; an `open` one waits for a player to pick it. */
const control = z.object({
  seat: text.optional(),
  open: flag.optional(),
  /** With no GM: by seat, the notes that it left on the character. The GM's are those that anybody may read. */
  notes: z.record(text, text).optional(),
});

const profile = z.object({
  name: text,
  side: text,
  gmOnly: flag,
  notes: text,
  /** A picture's id. */
  portrait: text.optional(),
  /** As it was written. `faceOf` fills in the rest. */
  face: text.optional(),
  /** Where it is from and how it fights, in words. No rule reads them. */
  village: text.optional(),
  way: text.optional(),
  /** Neither fights nor keeps watch, unless the GM names them. */
  bystander: flag.optional(),
  ...conduct,
  /** S-8: cells that are walked in a loop. */
  patrol: z.array(cell).readonly().optional(),
  /** E-1: follows the conditions that prevent seeing, after every command. */
  blind: flag.optional(),
  /** E-4: `by` is its summoner, `root` the first of a chain of them, and `lasting` the record that it ends with. */
  summoned: z
    .object({ by: text, root: text, lasting: text, copy: flag.optional(), passesFor: text.optional() })
    .optional(),
  /** E-10: what other sides are shown, and the watchers who have failed to see through it. */
  disguise: z
    .object({
      name: text,
      side: text,
      portrait: text.optional(),
      face: text.optional(),
      fooled: z.array(text).optional(),
    })
    .optional(),
  /** C-5: the order of being added to the table. */
  order: number,
});

const vitals = z.object({
  hp: number,
  maxHp: number,
  effects: z.array(effect).readonly(),
  /** The ruleset's book-keeping, such as actions spent. Never sent to a seat. */
  tally: fields,
  /** `diagonals: alternating` carries across a split move. */
  oddDiagonal: flag.optional(),
  /** E-11: by technique, how many turns must begin before it is ready. */
  recharging: z.record(text, number).optional(),
  /** E-5: the round of this combat in which a hit was last countered. */
  counteredIn: number.optional(),
  duty: duty.optional(),
  /** S-10: it has fallen, and a guard has already found it. */
  found: flag.optional(),
  /** S-6: the watchers who have rolled against it this round. */
  testedBy: z.array(text).optional(),
  /** B-3: levels that have been granted, and not yet taken. */
  levelsDue: z.int().min(1).optional(),
});

/** With no scene, a thing is wherever the party is. With no cell, it is off the map. */
const place = z.object({ scene: text.optional(), at: cell.optional() });

/** E-12: `size` is kept with the place, since together they say which cells are filled. Absent: 1. */
const token = place.extend({
  /** The cell beyond a shut door, from which they see too until they move. */
  peek: cell.optional(),
  size: z.int().min(1).max(LARGEST_BODY).optional(),
  /** S-3. Absent: it sees all round. */
  facing: facing.optional(),
  /** S-1: the radius of a light that it carries, and whether that has been put out. */
  light: lightRadius.optional(),
  lightOut: flag.optional(),
});

const combat = z.object({
  round: number,
  turn: text.optional(),
  /** It began with a ready `order`. */
  fixed: flag,
  /** The GM has asked the table to play this `turn`, or on until a player is up; or has `held` it from playing this one. */
  run: z.enum(['turn', 'foes', 'held']).optional(),
  ...progress,
});

const combatant = z.object({
  initiative: number,
  modifier: number,
  /** The last round in which its turn came up. */
  round: number,
});

const mapSide = z.int().min(1).max(LIMITS.coordinate);
const sceneMap = z.object({
  width: mapSide,
  height: mapSide,
  /** What lies under everything. Absent: bare paper. */
  ground: floorLook.optional(),
  /** Where the picture lies, in cells. */
  picture: z.object({ id: text, x: number, y: number, width: number, height: number }).optional(),
});

const scene = z
  .object({
    name: text,
    order: number,
    /** What the players are told on arrival. */
    description: text,
    /** The GM's alone. */
    notes: text,
    map: sceneMap.optional(),
    fog: flag,
    /** S-1. Absent: day. */
    light: sceneLight.optional(),
    /** Where the party comes in. */
    entrance: cell.optional(),
  })
  .refine(({ fog, map }) => !fog || !map || takesFog(map), 'is too large for fog');

/** S-11: `height` is in the game's unit. `level` is the same in cells, for the board, which knows no game. */
const raised = { height: number.optional(), level: number.optional() };

/** A `window` stops steps, but not sight. A wall with no height reaches the ceiling. */
const wall = z.object({ scene: text, segment: four, window: z.literal(true).optional(), ...raised });

const door = z.object({
  scene: text,
  segment: four,
  state: z.enum(['open', 'closed', 'locked']),
  secret: flag,
  /** S-10: the side that has left it open, until a guard notices. */
  openedBy: text.optional(),
});

/** Whatever else is drawn on a map. */
const drawn = { scene: text, gmOnly: flag.optional() };
const feature = z.discriminatedUnion('kind', [
  z.object({ ...drawn, kind: z.literal('floor'), rect: four, look: floorLook, ...raised }),
  z.object({ ...drawn, kind: z.literal('solid'), rect: four, look: solidLook }),
  z.object({ ...drawn, kind: z.literal('water'), rect: four }),
  z.object({ ...drawn, kind: z.literal('label'), at: cell, text }),
  z.object({ ...drawn, kind: z.literal('mark'), points: z.array(coordinate).readonly(), colour: ink }),
]);

/** S-12: stairs, a ladder or a gate that leads from a cell to a cell of another scene, and back unless it is `oneWay`. */
const exit = z.object({
  ...drawn,
  at: cell,
  to: z.object({ scene: text, at: cell }),
  name: text.optional(),
  oneWay: flag.optional(),
});

/** The GM's own changes to a scene's fog, as encoded cell sets. */
const fog = z.object({ revealed: text, concealed: text });

/** What a side remembers of a scene. */
const explored = z.object({
  /** An encoded cell set. */
  cells: text,
  /** Under `door:ID` or `object:ID`, how a thing looked before it changed out of the side's sight. */
  lastSeen: z.record(text, z.enum(['open', 'closed', 'wall'])).optional(),
  /** By id, where an object was before it moved out of the side's sight. Empty: nowhere that the side knows of. */
  lastPlace: z.record(text, z.object({ at: cell.optional(), door: text.optional() })).optional(),
});

/** A chest, a gate: something that rules can open. */
const object = place.extend({
  name: text,
  open: flag,
  gmOnly: flag,
  /** The door that opens with it. */
  door: text.optional(),
  /** It follows the ruleset's `objects.schema`. */
  data: fields,
});

/** Something left lying in wait, which only its owner's side knows of. Those that it was `foundBy` know it as `foundAs`. */
const trap = place.extend({
  owner: text,
  order: number,
  name: text,
  data: jsonByName,
  foundBy: z.array(text).optional(),
  foundAs: text.optional(),
});

/** E-7, E-8: all that can be seen of a technique's barrier or zone, under its `lasting` id. */
const terrain = z.object({
  scene: text.optional(),
  side: text,
  /** Absent: the technique is secret. */
  name: text.optional(),
  /** With no segment, or no cells, it stands only in words. */
  barrier: z.object({ segment: four.optional() }).optional(),
  zone: z.object({ cells: z.array(four).readonly(), obscures: flag.optional() }).optional(),
});

/** E-13: so many of something, apart from any sheet. `pocket` is the field that keeps it, and `entry` a sheet's own copy. */
const thing = z.object({ pocket: text, id: text, name: text, count: z.int().min(0), entry: fields.optional() });

/** E-14: what has been dropped in one place. Under fog, one that has no cell is known only to its `side`. */
const pile = place.extend({ things: z.array(thing), side: text.optional() });

const pack = z.object({
  name: text,
  description: text,
  /** Sheets, as `add-character` takes them. */
  characters: z.record(text, fields),
  enemies: z.record(text, fields),
  /** By the categories of the ruleset's `compendium`, then by id. */
  entries: z.record(text, z.record(text, fields)),
  /** For the mission generator. No view holds them. */
  missionParts: z.record(text, fields).optional(),
  /** Marks that differ after a change: `all` after one that players may know of, `gm` after any. */
  edition: z.object({ all: text.optional(), gm: text }).optional(),
});

/** What finishing a mission gives to each character. */
const prize = z.object({
  /** Amounts to add, by the path of a number on the sheet. */
  add: z.record(text, number).optional(),
  /** Compendium entries, by category. */
  take: z.record(text, z.array(text)).optional(),
  /** The game's own, such as a level-up. The character is filled in as their `actor` or `target`. */
  commands: z.array(fields).optional(),
  /** B-3: how many are granted. */
  levels: z.int().min(1).optional(),
});

/** A page of a mission, which is the GM's secret until it is revealed. */
const note = z.object({
  kind: z.enum(['briefing', 'handout', 'objective', 'reward', 'counter']),
  title: text,
  text,
  /** The GM's alone, even after that. */
  notes: text,
  order: number,
  revealed: flag,
  /** The only seats that it is revealed to. Absent: all. */
  to: z.array(text).optional(),
  /** Where it is likely to come up. */
  scene: text.optional(),
  picture: text.optional(),
  /** An objective's. */
  outcome: z.enum(['done', 'failed']).optional(),
  /** A reward's, and who has had it. */
  prize: prize.optional(),
  given: z.array(text).optional(),
  /** A counter's: from 0 up to its limit, if it has one. */
  count: z.int().min(0).optional(),
  limit: z.int().min(1).optional(),
  /** It steps up at each new round of a fight; with a `scene`, only there. */
  eachRound: flag.optional(),
  /** S-10: it steps up when guards are alerted; with a `scene`, only there. Absent: only if it is named Alarm. */
  alarm: flag.optional(),
});

const openQuestion = z.object({
  /** Tells this asking from others in the same action. */
  key: text,
  decision: text,
  /** `one`: pick an option. `poll`: each subject says yes or no. `several`: the GM ticks options. */
  style: z.enum(['one', 'poll', 'several']),
  prompt: text,
  /** When `prompt` is worded for the GM: the wording for a player who takes a subject over during the pause. */
  playersPrompt: text.optional(),
  rule: text.optional(),
  /** Whose players are asked; nobody's means the GM. */
  subjects: z.array(text),
  options: z.array(z.object({ value: json, label: text })),
  fallback: json,
  /** Whose player may close a poll before everyone has answered. */
  closer: text.optional(),
});

const facesBySides = z.record(text, z.array(number));

/** Faces that a seat typed in. */
const hand = z.object({ seat: text, faces: facesBySides });

/** What a paused action has drawn and been told so far. */
const recording = z.object({
  faces: facesBySides,
  /** Which of `faces` came from real dice. */
  real: z.array(text),
  answers: jsonByName,
  hands: z.array(hand),
});

/** An action that waits for an answer. None of its changes are made until it ends. */
const pending = z.object({
  seat: text,
  /** The command as it was sent. */
  input: fields,
  /** Where it was sent, if that was not the party's scene. */
  scene: text.optional(),
  /** The GM called for it, so it costs no action. */
  called: flag,
  /** The table's sequence number when it began. */
  since: number,
  recording,
  question: openQuestion,
  told: z.array(logVersionSchema),
  played: playedStep.optional(),
});

/** How a seat knows a commit that it may reverse: by the commit's id, and a few words. */
const stepName = z.object({ id: text, label: text });

/** Every undoable commit rewrites this, so its inverse leads back to the one before. */
const history = z.object({
  /** What the GM's undo would reverse. */
  last: sequenceNumber.optional(),
  name: stepName.optional(),
  /** `last` is part of a turn that the table played, and is reversed with that turn's `earlier` commits. */
  played: z.object({ turn: text, earlier: z.array(sequenceNumber) }).optional(),
  /** A player's last action, while they may still take it back. */
  takeBack: z.object({ seat: text, seq: sequenceNumber, name: stepName.optional() }).optional(),
  /** The last undo, until something new is done. */
  redo: z.object({ seq: sequenceNumber, name: stepName }).optional(),
});

/** Each kind of record. The first five have one record each, with the id `ONLY`. */
export const KINDS = {
  settings,
  houseRules: fields,
  /** The ruleset's book-keeping for the whole table. */
  shared: fields,
  combat,
  history,
  seat,
  /** Under a seat's id: the sides that its player stays on while they have no character. */
  formerSides: z.object({ sides: z.array(text).readonly() }),
  /** S-12: under a seat's id, the character that a player is playing or the scene that the GM follows. */
  following: z.object({ character: text.optional(), scene: text.optional() }),
  /** Standing answers by decision, under `seat:ID` or `character:ID`. */
  standing: jsonByName,
  pending,
  profile,
  sheet: fields,
  vitals,
  token,
  control,
  combatant,
  /** Under a character's id. */
  advanced,
  scene,
  wall,
  door,
  feature,
  exit,
  light,
  glow,
  fog,
  /** Under `SCENE/SIDE`. */
  explored,
  object,
  trap,
  pile,
  /** Under a character's id: what each side found on them, when it last looked. */
  searched: z.object({ bySide: z.record(text, z.array(thing)) }),
  /** Under a side: what it has put by. */
  stash: z.object({ things: z.array(thing) }),
  lasting,
  terrain,
  pack,
  note,
  page,
  person,
  visit,
  recognition,
  chapter,
  trigger,
  talk,
  /** One record, with the id `ONLY`. */
  story,
  /** With no GM. One record, with the id `ONLY`. */
  solo,
  /** With no GM, under `KIND/ID`. */
  checkpoint,
};

export type Kind = keyof typeof KINDS;
export type Kinds = { [K in Kind]: z.output<(typeof KINDS)[K]> };

export type Settings = Kinds['settings'];
export type Seat = Kinds['seat'];
export type Role = Seat['role'];
export type Control = Kinds['control'];
export type Profile = Kinds['profile'];
export type Effect = z.output<typeof effect>;
export type Vitals = Kinds['vitals'];
export type Token = Kinds['token'];
export type Combat = Kinds['combat'];
export type Combatant = Kinds['combatant'];
export type SceneMap = z.output<typeof sceneMap>;
export type Scene = Kinds['scene'];
export type Wall = Kinds['wall'];
export type Door = Kinds['door'];
export type Feature = Kinds['feature'];
export type Light = Kinds['light'];
export type Exit = Kinds['exit'];
export type Fog = Kinds['fog'];
export type Explored = Kinds['explored'];
export type LastSeen = NonNullable<Explored['lastSeen']>;
export type TableObject<Data = Fields> = Omit<Kinds['object'], 'data'> & { data: Data };
export type Trap = Kinds['trap'];
export type Terrain = Kinds['terrain'];
export type Thing = z.output<typeof thing>;
export type Pile = Kinds['pile'];
export type Pack = Kinds['pack'];
export type Prize = z.output<typeof prize>;
export type Note = Kinds['note'];
export type OpenQuestion = z.output<typeof openQuestion>;
export type Choice<Value = Json> = { value: Value; label: string };
export type TypedDice = z.output<typeof hand>;
export type Recording = z.output<typeof recording>;
export type Pending = Kinds['pending'];
export type StepName = z.output<typeof stepName>;
export type History = Kinds['history'];

export const ONLY = 'table';
export const PARTY = 'party';
/** The id of the GM's seat. */
export const GM = 'gm';

/** One record, before and after a commit; an absent side means that it did not exist. */
export type Change = { [K in Kind]: { kind: K; id: string; v: number; before?: Kinds[K]; after?: Kinds[K] } }[Kind];

export type StoredRecord = { [K in Kind]: { kind: K; id: string; v: number; value: Kinds[K] } }[Kind];
