// All that a game declares. `Situation` and `Play` each hold a ruleset, so here they are parameters, which ruleset.ts
// fills in.

import type { z } from 'zod';
import type { Cell } from '../../board/index.ts';
import type { Fields } from '../base/json.ts';
import type { Effect } from '../state/kinds.ts';
import type { Revisions } from '../state/revisions.ts';
import type { Save, Traits } from '../state/schemas/effects.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import type { Character, FollowedConditions } from './character.ts';
import type {
  Command,
  DecisionText,
  FormField,
  FormSection,
  Offer,
  Panel,
  Pattern,
  PatternId,
  RulesetDescription,
  RuleText,
  Sketch,
  TablePanel,
} from './description.ts';
import type { AthleticsIn } from './features/athletics.ts';
import type { BelongingsIn } from './features/belongings.ts';
import type { AdvancementIn, ShopIn } from './features/between.ts';
import type { Ruling, TalkCheck } from './features/checks.ts';
import type { StealthIn } from './features/stealth.ts';
import type { HouseRule } from './forms/choices.ts';
import type { Game } from './game.ts';

export interface Outcome {
  /** The actor's own final total. */
  total?: number;
  success?: boolean;
  /** The id of what the command made. */
  made?: string;
}

export interface Category {
  label: string;
  noun: string;
  /** An entry's own fields; every entry also has a `name` and a `description`, which the schema must allow. */
  schema: z.ZodType;
  fields: FormField[];
  /** The sheet's field that an entry is copied into when a character is given it. */
  sheetField?: string;
  /** The entry's field that says how many there are, which a second gift adds to. */
  countField?: string;
  /** The ids of entries that the rules have with no pack. */
  builtIn?: readonly string[];
  /** One of those as a pack would write it, for a sheet to describe. */
  builtInEntry?(id: string): Fields | undefined;
  /** What an entry that passes `schema` does, in plain sentences. */
  describe?(entry: Fields): string[];
  /** Patches that fit the builder's patterns to this game, such as the save against an illusion. */
  patterns?: Partial<Record<PatternId, Fields>>;
  /** Set by `defineRuleset`: the patterns as they then are. */
  fitted?: Pattern[];
}

export interface ActionIn<Play, C = Command> {
  type: string;
  summary: string;
  /** `actor`: the GM, or whoever plays the command's `actor`. */
  by: 'gm' | 'actor' | 'anyone';
  schema: z.ZodObject;
  /** Whether this command goes on while its actor has a roll waiting. */
  duringPause?(command: C): boolean;
  /** Waits until no action at all is paused. */
  afterPauses?: boolean;
  /** Its dice belong to the sender, not to a character. */
  ownDice?: boolean;
  /** Chat and seating are not part of the game, so undo passes over them. */
  permanent?: boolean;
  // biome-ignore lint/suspicious/noConfusingVoidType: most commands have no outcome
  run(play: Play, command: C): Outcome | void;
  /** Runs on a scratch copy of what the seat knows. */
  sketch?(play: Play, command: C): Sketch;
}

/** The moments at which a game may do something of its own. */
export interface HooksIn<G extends Game, Situation, Play> {
  joinCombat?(play: Play, character: Character<G>): void;
  leaveCombat?(play: Play, character: Character<G>): void;
  roundStart?(play: Play): void;
  /** After the character's effects have ticked. */
  turnStart?(play: Play, character: Character<G>): void;
  /** Before the character's effects run out. */
  turnEnd?(play: Play, character: Character<G>): void;
  /** A round passes outside combat, after the character's effects have ticked. */
  roundPasses?(play: Play, character: Character<G>): void;
  /** Before the effect's `eachTurn`, which is skipped if this ends the effect. */
  tick?(play: Play, character: Character<G>, effect: Effect): void;
  /** The GM has put on a condition that the character did not have. */
  effectGiven?(play: Play, character: Character<G>, effect: Effect): void;
  /** An effect ran out, or the GM took it off. */
  effectEnd?(play: Play, character: Character<G>, effect: Effect): void;
  sceneEnd?(play: Play, character: Character<G>): void;
  /** E-15: after the pool is refilled. `fully` is the whole party at once (B-1), which must not be refused. */
  rested?(play: Play, character: Character<G>, how: { fully: boolean }): void;
  /** A command has left the character on another cell or in another scene, by a rule or by the GM's hand. */
  moved?(play: Play, character: Character<G>, how: { toNewScene: boolean }): void;
  /** The character is about to go from their cell by their own legs: a step, a climb or a drop, or with no `to`, out of the scene. */
  leaving?(play: Play, character: Character<G>, to: Cell | undefined): void;
  /** Whether something on a cell would stop a walk or a patrol there. `appeared` is then called to spring it. */
  isTrapped?(table: Situation, character: Character<G>, at: Cell): boolean;
  /** The character has been stopped on a cell, or has come to it by no walk: a step (E-6), a climb, stairs or a summons. */
  appeared?(play: Play, character: Character<G>, at: Cell): void;
  /** S-6: the character speaks to another side in a talk, and has stopped hiding. */
  spoke?(play: Play, character: Character<G>): void;
  /** After every command: ends what no longer holds, such as the grip of somebody who has dropped. */
  settle?(play: Play): void;
  /** A sheet was added or edited: fills in what follows from the table's packs. It cannot roll. */
  sheetWritten?(table: Situation, character: Character<G>): void;
  /** A level or a reward has changed a number of the sheet, which was `before`. It cannot roll. */
  numberEarned?(character: Character<G>, before: G['sheet']): void;
  /** Drops what a new `hp` or sheet makes untrue. No rule is triggered, so it cannot roll. */
  tidy?(character: Character<G>): void;
}

export interface Contract<G extends Game, Situation, Play>
  extends Pick<RulesetDescription, 'id' | 'name' | 'summary' | 'terms' | 'unit' | 'conditions' | 'rollUp'> {
  rules: Record<string, RuleText>;
  houseRules: { [Name in keyof G['houseRules']]: HouseRule<G['houseRules'][Name]> };
  decisions: Record<string, DecisionText>;

  /** The game's own fields, beside C-1's. It fills every default, and refuses unknown fields. */
  sheet: z.ZodType<G['sheet']>;
  form: FormSection[];
  /** Fields of the sheet that only the game writes, and that the log of an edit leaves out. */
  bookkeeping?: readonly string[];
  /** Fields of the sheet that are a player's wishes, and so theirs to change even with no GM. */
  preferences?: readonly string[];
  defaultHp: number;
  /** The fields of a new character's sheet that follow from the rest, such as hit points from its level. */
  startingNumbers?(character: Character<G>): Fields;
  /** E-9: the hit points at which a character drops, which no upkeep takes them to. Default 0. */
  dropsAt?: number;
  /** It may depend on the character, the house rules, the packs and whether there is combat, and nothing else. */
  derive(table: Situation, character: Character<G>): Fields;
  /** What `@dex` means in a free roll. */
  variables(character: Character<G>): Record<string, number>;
  /** Conditions that follow from a number. They are never stored, so they always match it. */
  followed: FollowedConditions<G>;
  /** Conditions that other sides are not shown. */
  secretConditions?: readonly string[];
  /** Why the character cannot act, beyond being `down` or `dead`. */
  incapacity?(character: Character<G>): { rule: string; message: string } | undefined;
  /**
   * Unable to act until somebody helps, which a passing stun is not. It may depend on the sheet and the vitals alone.
   * Default: `down` or `dead`.
   */
  isBeaten?(character: Character<G>): boolean;

  initiative: {
    label: string;
    rule: string;
    dice: string;
    modifiers(character: Character<G>, table: Situation): Modifier[];
    /** Rolled again as each later round starts, unless combat began with a ready order. */
    eachRound?: boolean;
  };
  /** S-8: the cells of one walking move, which a patrol goes in a round. Default 6. */
  walkingMove?(table: Situation, character: Character<G>): number;
  /** S-9: there is a way to go faster than that, which is heard. With `walk`, it is a second move in one turn. */
  hasRunning?: boolean;
  /** The game's own `move` counts the time that it takes this character, so a table with no GM passes no round for it. */
  movesInOwnTime?(character: Character<G>): boolean;
  /** The least that rolled damage or healing comes to. */
  leastRoll: number;
  /** How damage is taken, after resistance. `amount` is 0 or more. Rules deal it through `harm`. */
  damage(play: Play, target: Character<G>, amount: number, damageType: string | undefined, rule?: string): void;
  /** How much of some healing reaches a character. It should tell why, if not all. Default: all. */
  healingTaken?(play: Play, target: Character<G>, amount: number): number;
  /** Suggested in forms. */
  damageTypes?: readonly string[];
  /** E-15: what pays for techniques, and the two fields of the sheet that hold it. */
  pool?: { name: string; field: string; maxField: string; rule: string };
  /** E-15: what else a rest would give this character back, in a few words. `hooks.rested` gives it. */
  restGives?(character: Character<G>): string | undefined;
  /** E-15: may rest though unable to act, since rest is the cure. */
  restsWhileUnable?(character: Character<G>): boolean;
  /** Why the character cannot open or close a door. */
  cannotOpen?(character: Character<G>): { rule: string; message: string } | undefined;
  /** E-6: why the character cannot step to a place, though free to move. */
  cannotStep?(table: Situation, character: Character<G>, to: Cell): { rule: string; message: string } | undefined;
  /** True keeps all of a technique or zone with these tags from the target, and should tell why. */
  isImmune?(play: Play, target: Character<G>, tags: readonly string[]): boolean;
  /** E-1: what a bonus can add to, beside what it can in every game. */
  bonusTargets?: readonly string[];
  /** Whatever acts as a condition by being carried, such as armour. */
  carried?(table: Situation, character: Character<G>): readonly { name: string; traits: Traits }[];
  /** False keeps a technique from giving this condition, and should tell why. */
  admits?(play: Play, target: Character<G>, effect: Effect): boolean;
  /** E-1: rolls to shake off a condition that ends on a save, and returns whether it is passed. */
  saveAgain?(play: Play, bearer: Character<G>, save: Save & { against: number }): boolean;
  /** E-4: laid over a copy's sheet, to empty what can be spent beside the pool and belongings. */
  notCopied?: Partial<G['sheet']>;
  /** E-10: the contest to see through a disguise. Bonuses to `awareness` and `stealth` are added for it. */
  scrutiny?: {
    /** The group of offers in which looking closely is listed. */
    group: string;
    dice: string;
    watch(watcher: Character<G>, table: Situation): Modifier[];
    pretend(wearer: Character<G>, table: Situation): Modifier[];
    /**
     * Makes the watcher's roll, in a game where that is more than dice and modifiers. A `success` settles the contest.
     * The wearer's roll is always plain, since to ask them anything would give the disguise away.
     */
    look?(play: Play, watcher: Character<G>, label: string, modifiers: Modifier[]): Outcome;
  };
  /** S-11: without it, every climb succeeds and no fall hurts. */
  athletics?: AthleticsIn<Play, Character<G>>;
  /** S-5, S-6: the contest between a sneaker and watchers. Without it, nobody hidden is tested by being come upon. */
  stealth?: StealthIn<Situation, Play, Character<G>>;
  /** By id, the rolls that a choice in a talk can call for. */
  checks?: Record<string, TalkCheck>;
  /** By id, the rulings that a trigger can make. */
  rulings?: Record<string, Ruling>;
  /** The field of a tally that holds, by character, what others think of its bearer. The bearer's side does not know it. */
  opinions?: string;
  /** The fields of a tally that outlast a fight and a scene, and so are kept in a saved mission. None may hold a character's id. */
  lastingTally?: { [Key in keyof G['tally']]?: z.ZodType<G['tally'][Key]> };
  hooks: HooksIn<G, Situation, Play>;
  /** The game's own commands, `move` among them. */
  actions: ActionIn<Play>[];

  /** `table` holds only what the seat may know. The seat `plays` the character if it is the GM's or its player's. */
  panel(table: Situation, character: Character<G>, seat: { gm: boolean; plays: boolean }): Partial<Panel>;
  /** Offers that have no button because something has run out, each `blocked` with the reason. It answers a typed one. */
  lacking?(table: Situation, character: Character<G>): Offer[];
  tablePanel?(table: Situation): Partial<TablePanel>;
  compendium: Record<string, Category>;
  /** What shipped entries have gained since tables and files took their copies. */
  revisions?: Revisions;
  /** Where a sheet keeps things. With it the game has giving, dropping, taking and searching. */
  belongings?: BelongingsIn<Situation, Play, Character<G>>;
  /** B-2: with it the game has buying and selling. */
  shop?: ShopIn<Situation, Character<G>>;
  /** B-3: with it the game has levels, which its sheet keeps in `level`. */
  advancement?: AdvancementIn<Situation, Play, Character<G>>;
  /** What a trap's `data` holds, in a game that has traps. */
  trap?: z.ZodType;
  /** How far from its cell a trap is set off, in the game's unit. Default 0. */
  trapRadius?(table: Situation, data: Fields): number;
  objects?: {
    schema: z.ZodType<G['object']>;
    fields: FormField[];
    /** What a player may know of one. It must pass `schema`. */
    shown(data: G['object'], open: boolean): Partial<G['object']>;
  };
}
