// What a table is made of: one schema for each kind of record, which gives its type and checks every commit and import.
// These shapes are stored. Anything but a new optional field needs a step in migrations.ts.

import { z } from 'zod';
import type { Fields, Json } from '../base/json.ts';
import { advanced } from './schemas/advanced.ts';
import { chapter, page, person, recognition, visit } from './schemas/campaign.ts';
import { combat, combatant, profile, token, vitals } from './schemas/characters.ts';
import { type effect, lasting } from './schemas/effects.ts';
import { glow, light } from './schemas/lights.ts';
import { note, pack, type prize } from './schemas/notes.ts';
import { type openQuestion, pending, type recording, type typedDice } from './schemas/pending.ts';
import { door, exit, explored, feature, fog, scene, type sceneMap, terrain, wall } from './schemas/scenes.ts';
import { fields, jsonByName, text } from './schemas/shapes.ts';
import { checkpoint, solo } from './schemas/solo.ts';
import { control, history, seat, settings, type stepName } from './schemas/table.ts';
import { talk } from './schemas/talks.ts';
import { object, pile, thing, trap } from './schemas/things.ts';
import { story, trigger } from './schemas/triggers.ts';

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
export type TypedDice = z.output<typeof typedDice>;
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
