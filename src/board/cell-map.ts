import type { Cell } from './cell.ts';

/** A value for each of some cells. Tiles of 8 x 8 are made as needed, so that neighbours rarely cost a hash lookup. */
export class CellMap<T> {
  private readonly tiles = new Map<number, (T | undefined)[]>();
  private lastKey = Number.NaN;
  private lastTile: (T | undefined)[] = [];

  get(cell: Cell): T | undefined {
    return this.tileOf(cell)[slotOf(cell)];
  }

  set(cell: Cell, value: T): void {
    this.tileOf(cell)[slotOf(cell)] = value;
  }

  private tileOf(cell: Cell): (T | undefined)[] {
    const key = (cell[1] >> 3) * 2 ** 16 + (cell[0] >> 3);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastTile = this.tiles.get(key) ?? this.addTile(key);
    }
    return this.lastTile;
  }

  private addTile(key: number): (T | undefined)[] {
    const tile = new Array<T | undefined>(64);
    this.tiles.set(key, tile);
    return tile;
  }
}

function slotOf(cell: Cell): number {
  return (cell[1] & 7) * 8 + (cell[0] & 7);
}
