import { lookup } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import { HIDDEN } from '../../engine/perception/sees.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { CONDITIONS } from '../../engine/ruleset/traits.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import type { Library } from '../pack/library.ts';
import { type Column, Columns, lastPart } from './columns.ts';
import { Names } from './lists.ts';
import { sideSpeller } from './sides.ts';

/** What names in a roster are looked up in. */
export interface Lookups {
  ruleset: Ruleset;
  library: Library;
  /** Those already at the table. */
  sides?: readonly string[];
}

/** The headings that a game knows, and the names that each column's cells may use. */
export class Vocabulary implements Lookups {
  readonly ruleset: Ruleset;
  readonly library: Library;
  readonly columns: Columns;
  readonly spellSide: (side: string) => string;
  private readonly names = new Map<string, Names<unknown>>();

  constructor({ ruleset, library, sides = [] }: Lookups) {
    this.ruleset = ruleset;
    this.library = library;
    this.columns = new Columns(ruleset);
    this.spellSide = sideSpeller(sides);
  }

  /** Only a choice's values may be other than ids. */
  namesIn<Value = string>(column: Column): Names<Value> {
    const names = this.names.get(column.path) ?? new Names(this.optionsOf(column));
    this.names.set(column.path, names);
    return names as Names<Value>;
  }

  private shelf(category = ''): Choice<string>[] {
    const shelf = lookup(this.library.entries, category) ?? {};
    return Object.entries(shelf).map(([value, entry]) => ({ value, label: nameOf(value, entry) }));
  }

  private optionsOf(column: Column): Choice<unknown>[] {
    if (column.path === 'conditions') {
      const own = Object.entries(this.ruleset.conditions).map(([value, { name }]) => ({ value, label: name }));
      return [...own, ...this.shelf(CONDITIONS), { value: HIDDEN, label: HIDDEN }];
    }
    switch (column.kind) {
      case 'choice':
        return [...column.options, ...this.shelf(column.category)];
      case 'counts':
        return [...(column.suggestions ?? []), ...this.shelf(column.path)];
      case 'entries':
        return this.shelf(column.category);
      case 'group':
        return column.members.map(({ path, label }) => ({ value: lastPart(path), label }));
      case 'words':
        // Such as what is in hand.
        return [
          ...(column.suggestions ?? []).map((value) => ({ value, label: value })),
          ...Object.keys(this.library.entries).flatMap((category) => this.shelf(category)),
        ];
      default:
        return [];
    }
  }
}
