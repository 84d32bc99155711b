/** A value for each of some cells. Tiles of 8 x 8 are made as needed, so that neighbours rarely cost a hash lookup. */
export class CellMap<T> {
  private readonly tiles = new Map<number, (T | undefined)[]>();
  /** No tile has this key. */
  private lastKey = 2 ** 29;
  private lastTile: (T | undefined)[] = [];

  get(x: number, y: number): T | undefined {
    return this.tileOf(x, y)[slotOf(x, y)];
  }

  set(x: number, y: number, value: T): void {
    this.tileOf(x, y)[slotOf(x, y)] = value;
  }

  private tileOf(x: number, y: number): (T | undefined)[] {
    const key = ((y >> 3) << 16) + (x >> 3);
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

function slotOf(x: number, y: number): number {
  return (y & 7) * 8 + (x & 7);
}
