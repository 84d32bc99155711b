// A game's jutsu, talents or items, as things that a character can choose among.
import { obstaclesTo } from '../effects/paying.ts';
import { sourceOf, type TechniqueKind, techniqueOf, type Use } from '../effects/use.ts';
import type { Technique } from '../effects/vocabulary.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Ploy, Purpose, Worths } from '../ruleset/policy.ts';
import type { Situation } from '../ruleset/situation.ts';
import { meanOf } from './guesses.ts';
import { keptFor, leftToGm, purposeOf } from './purpose.ts';

interface ShelfRules<G extends Game, Entry> {
  kind: TechniqueKind<G, Entry>;
  /** The field of its command that names an entry. */
  field: string;
  worths: Worths;
  /** Whether an entry is worth reading at all: one that is used up is not. Default: yes. */
  isStocked?(entry: Entry): boolean;
  /** Whether its action, and whatever else is the game's own, can be paid now. Default: yes. */
  isOpen?(table: Situation<G>, use: Use<G, Entry>): boolean;
  /** The rule of an obstacle that `appraise` gets out of the way. */
  overcomes?: string;
  /** Fills in what only the game knows, such as the chance to hit. */
  appraise?(table: Situation<G>, use: Use<G, Entry>, ploy: Ploy): void;
}

interface Shelved<G extends Game, Entry> {
  use: Use<G, Entry>;
  purpose: Purpose;
}

/** What a character had on a shelf when it was last looked at. */
interface Held<G extends Game, Entry> {
  sheet: object;
  entries: object;
  all: Shelved<G, Entry>[];
}

export class Shelf<G extends Game, Entry> {
  private readonly rules: ShelfRules<G, Entry>;
  private readonly name: string;
  private readonly byUser: string;

  constructor(rules: ShelfRules<G, Entry>) {
    this.rules = rules;
    this.name = `shelf of ${rules.kind.command}`;
    this.byUser = `${this.name} by user`;
  }

  /** Reading an entry is slow, and it outlasts the sheet that holds it, which changes with every point spent. */
  private shelve(table: Situation<G>, user: Character<G>, id: string, entry: Entry): Shelved<G, Entry> {
    const { kind, worths } = this.rules;
    const kept = keptFor<Shelved<G, Entry>, G>(table, this.name);
    let shelved = kept.get(entry as object);
    if (shelved?.use.id !== id) {
      const use = { kind, entry, ...sourceOf(user, id, techniqueOf(kind, entry), kind.rule) };
      const purpose = purposeOf(table, worths, id, use.technique);
      // E-13: what only helps, and has no range of its own, is given by hand.
      const byHand = kind.mundane && purpose.aim === 'allies' && purpose.reach === Infinity;
      shelved = { use, purpose: byHand ? { ...purpose, reach: 1 } : purpose };
      kept.set(entry as object, shelved);
    }
    return shelved.use.user === user ? shelved : { use: { ...shelved.use, user }, purpose: shelved.purpose };
  }

  private held(table: Situation<G>, user: Character<G>): Shelved<G, Entry>[] {
    const kept = keptFor<Held<G, Entry>, G>(table, this.byUser);
    const { sheet } = user;
    let held = kept.get(user);
    if (held?.sheet === sheet) return held.all;
    const { kind, isStocked } = this.rules;
    const entries = kind.entriesOf(table, user);
    if (held?.entries !== entries) {
      const all = Object.entries(entries)
        .filter(([, entry]) => isStocked?.(entry) !== false)
        .map(([id, entry]) => this.shelve(table, user, id, entry));
      held = { sheet, entries, all: all.filter(({ purpose }) => purpose.aim !== 'none') };
      kept.set(user, held);
    }
    held.sheet = sheet;
    return held.all;
  }

  /** Adds those that the character can use now. */
  addTo(ploys: Ploy[], table: Situation<G>, user: Character<G>): void {
    const { kind, field, isOpen, overcomes, appraise } = this.rules;
    for (const { use, purpose } of this.held(table, user)) {
      if (isOpen?.(table, use) === false || obstaclesTo(table, use).some(({ rule }) => rule !== overcomes)) continue;
      const { id, technique } = use;
      const damage = meanOf(technique.damage, () => table.ruleset.variables(user));
      const ploy: Ploy = { id, purpose, command: { type: kind.command, actor: user.id }, chance: 1, damage };
      // A computed key in the literal would show in the time of a simulation.
      ploy.command[field] = id;
      appraise?.(table, use, ploy);
      ploys.push(ploy);
    }
  }

  unmodelled(table: Situation<G>, user: Character<G>): string[] {
    const { kind } = this.rules;
    const read = ([id, entry]: [string, Entry]): [string, Technique] => [id, kind.read(entry)];
    return leftToGm(table, Object.fromEntries(Object.entries(kind.entriesOf(table, user)).map(read)));
  }
}
