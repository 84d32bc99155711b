// All the parts that a mission can be made of, and how a seed deals them.
import { shippedParts, startersOf } from '../../content/mission/shipped.ts';
import { type Library, libraryOf } from '../../content/pack/library.ts';
import { partFaults } from '../../content/pack/mission-part-faults.ts';
import { type MissionPart, missionPart, type Part } from '../../content/pack/mission-parts.ts';
import { Chance } from '../../dice/chance.ts';
import { inIdOrder } from '../../engine/base/order.ts';
import { invalid } from '../../engine/base/refusal.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Company } from './order.ts';

/** Jobs take turns by kind, so that the next seed is another sort of mission as well as another story. */
function spread<Some extends MissionPart>(deck: Some[]): Some[] {
  const kindOf = (part: MissionPart): string => ('kind' in part ? part.kind : '');
  const kinds = [...new Set(deck.map(kindOf))];
  const turnOf = (part: Some): number =>
    deck.filter((one) => kindOf(one) === kindOf(part)).indexOf(part) * kinds.length + kinds.indexOf(kindOf(part));
  return deck.toSorted((a, b) => turnOf(a) - turnOf(b));
}

export class Stock {
  readonly library: Library;
  readonly ruleset: Ruleset;
  private readonly seed: number;
  private readonly parts: MissionPart[];

  constructor(ruleset: Ruleset, packs: Company['packs'], seed: number) {
    this.ruleset = ruleset;
    this.seed = seed;
    this.library = libraryOf([...startersOf(ruleset), ...packs]);
    const { missionParts: own = {} } = this.library;
    // A pack can be written by a command, or lose an enemy since its file was checked.
    for (const [id, part] of Object.entries(own)) {
      const [fault] = partFaults(ruleset, this.library, part);
      if (fault) invalid(`The mission part ${[id, ...fault.path].join('.')}: ${fault.message}`);
    }
    const all = Object.entries({ ...shippedParts(ruleset), ...own });
    this.parts = inIdOrder(all).map(([, part]) => missionPart.parse(part));
  }

  all<Name extends MissionPart['part']>(name: Name, fits: (part: Part<Name>) => boolean = () => true): Part<Name>[] {
    return this.parts.filter((one): one is Part<Name> => one.part === name).filter(fits);
  }

  /** The enemy whose sheet suits somebody who does not fight. */
  get civilian(): string | undefined {
    return this.all('troop', ({ roles }) => roles.includes('civilian'))[0]?.enemy;
  }

  /** Seeds in a row go through all the parts that fit before any comes again. */
  deal<Name extends MissionPart['part']>(name: Name, fits?: (part: Part<Name>) => boolean): Part<Name> {
    const deck = spread(new Chance(`${this.ruleset.id} ${name}`).shuffled(this.all(name, fits)));
    const part = deck.at(this.seed % deck.length);
    return part ?? invalid(`${this.ruleset.name} has no mission part of the sort "${name}" that fits.`);
  }
}
