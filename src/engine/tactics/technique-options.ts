// A game's jutsu, talents or items, as things that a character can choose among.

import { obstaclesTo } from '../effects/paying.ts';
import { techniqueOf } from '../effects/read-technique.ts';
import { sourceOf, type TechniqueKind, type Use } from '../effects/use.ts';
import type { Technique } from '../effects/vocabulary.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import { perSheet, perSheetAndEffects } from '../ruleset/per-sheet.ts';
import type { FightOption, Purpose, Weights } from '../ruleset/policy.ts';
import type { Situation } from '../ruleset/situation.ts';
import { memo } from '../state/memo.ts';
import { meanFor } from './guesses.ts';
import { leftToGm, purposeOf, READING_KINDS } from './purpose.ts';

interface Rules<G extends Game, Entry> {
  kind: TechniqueKind<G, Entry>;
  weights: Weights;
  /** Whether an entry is worth reading at all: one that is used up is not. Default: yes. */
  isStocked?(entry: Entry): boolean;
  /** Whether its action, and whatever else is the game's own, can be paid now. Default: yes. */
  isOpen?(table: Situation<G>, use: Use<G, Entry>): boolean;
  /** The rule of an obstacle that `appraise` gets out of the way. */
  overcomes?: string;
  /** Fills in what only the game knows, such as the chance to hit. It may read only what `perSheetAndEffects` allows. */
  appraise?(table: Situation<G>, use: Use<G, Entry>, option: FightOption): void;
}

interface Reading<G extends Game, Entry> {
  use: Use<G, Entry>;
  purpose: Purpose;
}

export class TechniqueOptions<G extends Game, Entry> {
  private readonly rules: Rules<G, Entry>;

  constructor(rules: Rules<G, Entry>) {
    this.rules = rules;
  }

  private read(table: Situation<G>, user: Character<G>, id: string, entry: Entry): Reading<G, Entry> {
    const { kind, weights } = this.rules;
    const use = { kind, entry, ...sourceOf(user, id, techniqueOf(kind, entry), kind.rule) };
    const purpose = purposeOf(table, weights, id, use.technique);
    // E-13: what only helps, and has no range of its own, is given by hand.
    const byHand = kind.mundane && purpose.role === 'allies' && purpose.reach === Infinity;
    return { use, purpose: byHand ? { ...purpose, reach: 1 } : purpose };
  }

  private readonly readings = memo(READING_KINDS, (_table: Situation<G>) => new WeakMap<object, Reading<G, Entry>>());

  /** An entry outlasts the sheet that holds it, which changes with every point spent, so each is read only once. */
  private readonly held = perSheet((table: Situation<G>, user: Character<G>): Reading<G, Entry>[] => {
    const known = this.readings(table);
    const readings: Reading<G, Entry>[] = [];
    for (const [id, entry] of Object.entries(this.rules.kind.entriesOf(table, user))) {
      if (this.rules.isStocked?.(entry) === false) continue;
      let reading = known.get(entry as object);
      if (reading?.use.id !== id) {
        reading = this.read(table, user, id, entry);
        known.set(entry as object, reading);
      }
      const { use, purpose } = reading;
      if (purpose.role !== 'none') readings.push(use.user === user ? reading : { use: { ...use, user }, purpose });
    }
    return readings;
  });

  /** The options that have been open so far. It is added to, since most never are. */
  private readonly appraised = perSheetAndEffects((_table: Situation<G>, _user: Character<G>): FightOption[] => []);

  private optionOf(table: Situation<G>, { use, purpose }: Reading<G, Entry>): FightOption {
    const { kind, appraise } = this.rules;
    const { id, user, technique } = use;
    const command: Command = { type: kind.command, actor: user.id };
    command[kind.noun] = id;
    const option = { id, purpose, command, chance: 1, damage: meanFor(table, user, technique.damage) };
    appraise?.(table, use, option);
    return option;
  }

  /** Adds those that the character can use now. */
  addTo(options: FightOption[], table: Situation<G>, user: Character<G>): void {
    const { isOpen, overcomes } = this.rules;
    const held = this.held(table, user);
    if (held.length === 0) return;
    const appraised = this.appraised(table, user);
    for (const reading of held) {
      const { use } = reading;
      if (isOpen?.(table, use) === false || obstaclesTo(table, use).some(({ rule }) => rule !== overcomes)) continue;
      let option = appraised.find(({ id }) => id === use.id);
      if (!option) {
        option = this.optionOf(table, reading);
        appraised.push(option);
      }
      options.push(option);
    }
  }

  unmodelled(table: Situation<G>, user: Character<G>): string[] {
    const { kind } = this.rules;
    const read = ([id, entry]: [string, Entry]): [string, Technique] => [id, kind.read(entry)];
    return leftToGm(table, Object.fromEntries(Object.entries(kind.entriesOf(table, user)).map(read)));
  }
}
