import { type Fields, lookup } from '../base/json.ts';
import { inIdOrder, inOrder } from '../base/order.ts';
import { invalid } from '../base/refusal.ts';
import { type Combat, ONLY, type Profile, type Scene, type Settings, type TableObject } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import { packsOf } from '../state/packs.ts';
import type { Records } from '../state/records.ts';
import { playerOf } from '../state/split-party.ts';
import { type Placed, type SceneId, whereIs } from '../state/whereabouts.ts';
import { Character } from './character.ts';
import type { Contract } from './contract.ts';
import type { Game } from './game.ts';
import { type CommonHouseRules, houseRulesOf } from './shared-rules/house-rules.ts';

/** The same words for a character that does not exist and for one that the seat cannot see. */
export function unknownCharacter(id: string): never {
  return invalid(`There is no character "${id}".`);
}

/** E-2: a bonus that a rule has counted. */
export interface CountedBonus {
  /** Whose it is. */
  of: string;
  name: string;
  value: number;
  to: string[];
}

/** A ruleset without the parts that need a `Play`. */
export type RulesAtRest<G extends Game = Game> = Contract<G, Situation<G>, never>;

export type ProfileTest = (profile: Profile) => boolean;

const houseRulesAt = memo(['houseRules'], ({ ruleset, records }: Situation): Fields => {
  const defaults = Object.entries(houseRulesOf(ruleset)).map(([name, rule]) => [name, rule.default]);
  return { ...Object.fromEntries(defaults), ...records.get('houseRules', ONLY) };
});

const idsInOrder = memo(['profile'], (records: Records): string[] => inOrder(records.all('profile')).map(([id]) => id));

const idsWhose = memo(['profile'], (records: Records, test: ProfileTest): string[] =>
  idsInOrder(records).filter((id) => test(records.get('profile', id) as Profile)),
);

const entriesIn = memo(
  ['pack'],
  (records: Records, category: string): Fields =>
    Object.assign({}, ...packsOf(records).map(([, pack]) => lookup(pack.entries, category))),
);

/** How things stand in one scene of a table, in the terms that rules use. */
export class Situation<G extends Game = Game> {
  readonly ruleset: RulesAtRest<G>;
  readonly records: Records;
  protected here: SceneId;
  /** The sides of the player whose command this is. */
  protected senderSides: readonly string[] | undefined;
  private readonly handles = new Map<string, Character<G>>();

  constructor(ruleset: RulesAtRest<G>, records: Records, scene: SceneId) {
    this.ruleset = ruleset;
    this.records = records;
    this.here = scene;
  }

  /** For the odds, which name each bonus. */
  noteBonus?(bonus: CountedBonus): void;

  /** The scene that this is of. */
  get sceneId(): SceneId {
    return this.here;
  }

  get settings(): Settings {
    return this.records.get('settings', ONLY) as Settings;
  }

  get houseRules(): Readonly<G['houseRules'] & CommonHouseRules> {
    return houseRulesAt(this) as G['houseRules'] & CommonHouseRules;
  }

  get shared(): Readonly<G['shared']> {
    return (this.records.get('shared', ONLY) ?? {}) as G['shared'];
  }

  get combat(): Combat | undefined {
    return this.records.get('combat', ONLY);
  }

  /** The record of this scene. Undefined until the table enters one. */
  get scene(): Scene | undefined {
    return this.here === undefined ? undefined : this.records.get('scene', this.here);
  }

  /** A character by id. It is the same object each time, so characters compare with `===`. */
  find(id: string): Character<G> | undefined {
    const profile = this.records.get('profile', id);
    if (!profile) return undefined;
    let character = this.handles.get(id);
    if (!character) {
      character = new Character(id, profile, this.records, this.ruleset.followed, this.senderSides);
      this.handles.set(id, character);
    }
    return character;
  }

  character(id: string): Character<G> {
    return this.find(id) ?? unknownCharacter(id);
  }

  /** Every character, in the order they were added, those in other scenes included. */
  everyone(): Character<G>[] {
    return idsInOrder(this.records).map((id) => this.character(id));
  }

  /** As `everyone`, for those whose profile passes a test. The answer is remembered for that very function. */
  everyoneWhose(test: ProfileTest): Character<G>[] {
    return idsWhose(this.records, test).map((id) => this.character(id));
  }

  /** Whether a token, object or trap is in this scene. */
  isHere(thing: Placed): boolean {
    return whereIs(this.records, thing) === this.here;
  }

  /** The characters in this scene, in the order they were added. */
  present(): Character<G>[] {
    return this.everyone().filter((character) => this.isHere(character.token));
  }

  foesOf(character: Character<G>): Character<G>[] {
    const { side } = character;
    return this.present().filter((other) => other.side !== side);
  }

  /** The characters in this scene who are on a character's side, that character included. */
  alliesOf(character: Character<G>): Character<G>[] {
    const { side } = character;
    return this.present().filter((other) => other.side === side);
  }

  /** Unable to act until somebody helps, which a passing stun is not; or has given up. */
  isBeaten(character: Character<G>): boolean {
    if (character.hasGivenUp) return true;
    return this.ruleset.isBeaten?.(character) ?? character.isOut;
  }

  /** The player's seat that plays a character, if any does. */
  playerOf(id: string): string | undefined {
    return playerOf(this.records, id);
  }

  /** A category of the table's packs, by id. Where packs share an id, the later one wins. */
  entries<Entry = Fields>(category: string): Readonly<Record<string, Entry>> {
    return entriesIn(this.records, category) as Record<string, Entry>;
  }

  object(id: string): TableObject<G['object']> {
    return this.records.get('object', id) ?? invalid(`There is no object "${id}".`);
  }

  /** The objects in this scene, by id. */
  objects(): [string, TableObject<G['object']>][] {
    return inIdOrder(this.records.all('object')).filter(([, object]) => this.isHere(object));
  }

  /** A length in the game's unit, as cells. */
  cells(length: number): number {
    return length / this.ruleset.unit.perCell;
  }

  /** Cells as words, such as "30 ft". */
  length(cells: number): string {
    const { perCell, short } = this.ruleset.unit;
    return `${cells * perCell} ${short}`;
  }
}
