import { toNumber } from './exact.ts';
import { clamp, dropped, explodes, matches, worth } from './modifiers.ts';
import type { Die } from './result.ts';
import type { Modifiers, Selection } from './syntax.ts';

/** The items that the selections drop. Of equal items, the later goes first from the low end. */
export function droppedFrom<Item>(
  items: readonly Item[],
  selections: readonly Selection[],
  order: (a: Item, b: Item) => number,
): Item[] {
  const { lowest, highest } = dropped(selections, items.length);
  if (lowest + highest === 0) return [];
  if (lowest + highest === 1) {
    // Advantage and 4d6kh3 drop one die, which needs no sort.
    return [items.reduce((found, item) => ((lowest ? order(item, found) : order(found, item)) <= 0 ? item : found))];
  }
  return items
    .toReversed()
    .sort(order)
    .toSpliced(lowest, items.length - lowest - highest);
}

const byValue = (a: Die, b: Die): number => a.value - b.value;

/** The dice of one term that has modifiers. */
export class Pool {
  /** Every die drawn, in order. */
  readonly drawn: Die[] = [];
  /** The dice that compete to be kept: not those rerolled, nor those compounded into another. */
  private readonly standing: Die[] = [];
  private readonly modifiers: Modifiers;
  private readonly topFace: number;
  private readonly draw: () => number;

  constructor(modifiers: Modifiers, topFace: number, draw: () => number) {
    this.modifiers = modifiers;
    this.topFace = topFace;
    this.draw = draw;
  }

  roll(count: number): number {
    const { modifiers, standing } = this;
    for (let index = 0; index < count; index++) this.rollChain();
    for (const die of droppedFrom(standing, modifiers.selections, byValue)) die.kept = false;
    if (modifiers.explosion?.style === 'compounding') this.dropCompounded();
    let total = 0;
    for (const die of standing) {
      if (!die.kept) continue;
      const added = toNumber(worth(modifiers, die.value));
      if (modifiers.success.length) die.score = added;
      total += added;
    }
    return total;
  }

  /** One die and all that explode from it. */
  private rollChain(): void {
    const { explosion } = this.modifiers;
    const style = explosion?.style;
    let carried = 0;
    for (let first = true; ; first = false) {
      const die = this.rollDie();
      const again = explosion && (first || style !== 'once') && explodes(explosion, die.face, this.topFace);
      if (again && style === 'compounding') {
        die.next = 'compounded';
        carried += die.face;
        continue;
      }
      die.value = clamp(this.modifiers, carried + die.face - (style === 'penetrating' && !first ? 1 : 0));
      this.standing.push(die);
      if (!again) return;
      die.next = 'exploded';
    }
  }

  private rollDie(): Die {
    const { reroll, rerollOnce } = this.modifiers;
    let onceUsed = false;
    for (;;) {
      const face = this.draw();
      const die: Die = { face, value: face, kept: true };
      this.drawn.push(die);
      if (!matches(reroll, face)) {
        if (onceUsed || !matches(rerollOnce, face)) return die;
        onceUsed = true;
      }
      die.kept = false;
      die.next = 'rerolled';
    }
  }

  /** A compounded die is kept or dropped with the die that ends its chain. */
  private dropCompounded(): void {
    let kept = true;
    for (const die of this.drawn.toReversed()) {
      if (die.next === 'compounded') die.kept = kept;
      else if (!die.next) kept = die.kept;
    }
  }
}
