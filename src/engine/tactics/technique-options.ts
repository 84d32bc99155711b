// A game's jutsu, talents or items, as things that a character can choose among.
import { obstaclesTo } from '../effects/paying.ts';
import { sourceOf, type TechniqueKind, techniqueOf, type Use } from '../effects/use.ts';
import type { Technique } from '../effects/vocabulary.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import { perSheet } from '../ruleset/per-sheet.ts';
import type { FightOption, Purpose, Weights } from '../ruleset/policy.ts';
import type { Situation } from '../ruleset/situation.ts';
import { meanFor } from './guesses.ts';
import { keptFor, leftToGm, purposeOf } from './purpose.ts';

interface Rules<G extends Game, Entry> {
  kind: TechniqueKind<G, Entry>;
  /** The field of its command that names an entry. */
  field: string;
  weights: Weights;
  /** Whether an entry is worth reading at all: one that is used up is not. Default: yes. */
  isStocked?(entry: Entry): boolean;
  /** Whether its action, and whatever else is the game's own, can be paid now. Default: yes. */
  isOpen?(table: Situation<G>, use: Use<G, Entry>): boolean;
  /** The rule of an obstacle that `appraise` gets out of the way. */
  overcomes?: string;
  /** Fills in what only the game knows, such as the chance to hit. It may read only what `perSheet` allows. */
  appraise?(table: Situation<G>, use: Use<G, Entry>, option: FightOption): void;
}

interface Reading<G extends Game, Entry> {
  use: Use<G, Entry>;
  purpose: Purpose;
}

/** An entry that a character has, and its option once it has been open to them. */
interface Held<G extends Game, Entry> extends Reading<G, Entry> {
  option: FightOption | undefined;
}

export class TechniqueOptions<G extends Game, Entry> {
  private readonly rules: Rules<G, Entry>;
  private readonly name: string;

  constructor(rules: Rules<G, Entry>) {
    this.rules = rules;
    this.name = `readings for ${rules.kind.command}`;
  }

  private read(table: Situation<G>, user: Character<G>, id: string, entry: Entry): Reading<G, Entry> {
    const { kind, weights } = this.rules;
    const use = { kind, entry, ...sourceOf(user, id, techniqueOf(kind, entry), kind.rule) };
    const purpose = purposeOf(table, weights, id, use.technique);
    // E-13: what only helps, and has no range of its own, is given by hand.
    const byHand = kind.mundane && purpose.aim === 'allies' && purpose.reach === Infinity;
    return { use, purpose: byHand ? { ...purpose, reach: 1 } : purpose };
  }

  private readonly held = perSheet((table: Situation<G>, user: Character<G>): Held<G, Entry>[] => {
    const { kind, isStocked } = this.rules;
    // An entry outlasts the sheet that holds it, which changes with every point spent.
    const readings = keptFor<Reading<G, Entry>, G>(table, this.name);
    const entries = kind.entriesOf(table, user);
    const held: Held<G, Entry>[] = [];
    for (const id of Object.keys(entries)) {
      const entry = entries[id] as Entry & object;
      if (isStocked?.(entry) === false) continue;
      let reading = readings.get(entry);
      if (reading?.use.id !== id) {
        reading = this.read(table, user, id, entry);
        readings.set(entry, reading);
      }
      const { use, purpose } = reading;
      if (purpose.aim !== 'none')
        held.push({ use: use.user === user ? use : { ...use, user }, purpose, option: undefined });
    }
    return held;
  });

  private optionOf(table: Situation<G>, { use, purpose }: Reading<G, Entry>): FightOption {
    const { kind, field, appraise } = this.rules;
    const { id, user, technique } = use;
    const command: Command = { type: kind.command, actor: user.id };
    command[field] = id;
    const option = { id, purpose, command, chance: 1, damage: meanFor(table, user, technique.damage) };
    appraise?.(table, use, option);
    return option;
  }

  /** Adds those that the character can use now. */
  addTo(options: FightOption[], table: Situation<G>, user: Character<G>): void {
    const { isOpen, overcomes } = this.rules;
    for (const held of this.held(table, user)) {
      const { use } = held;
      if (isOpen?.(table, use) === false || obstaclesTo(table, use).some(({ rule }) => rule !== overcomes)) continue;
      held.option ??= this.optionOf(table, held);
      options.push(held.option);
    }
  }

  unmodelled(table: Situation<G>, user: Character<G>): string[] {
    const { kind } = this.rules;
    const read = ([id, entry]: [string, Entry]): [string, Technique] => [id, kind.read(entry)];
    return leftToGm(table, Object.fromEntries(Object.entries(kind.entriesOf(table, user)).map(read)));
  }
}
