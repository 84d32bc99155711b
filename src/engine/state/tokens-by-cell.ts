import { cellsOfBody, isPlaced } from '../../board/index.ts';
import type { Token } from './kinds.ts';

const NOBODY: readonly string[] = [];

/** One number for each cell. */
export const cellKey = (x: number, y: number): number => x * 32_768 + y;

/** Ids by cell, so that asking who stands somewhere costs the same in a crowd. Lists are never changed in place. */
export class TokensByCell {
  private readonly ids = new Map<number, readonly string[]>();

  at(x: number, y: number): readonly string[] {
    return this.ids.get(cellKey(x, y)) ?? NOBODY;
  }

  /** E-12: a large token is on each of its cells. */
  move(id: string, from: Token | undefined, to: Token | undefined): void {
    if (isPlaced(from)) for (const [x, y] of cellsOfBody(from)) this.leave(id, x, y);
    if (isPlaced(to)) for (const [x, y] of cellsOfBody(to)) this.ids.set(cellKey(x, y), [...this.at(x, y), id]);
  }

  private leave(id: string, x: number, y: number): void {
    const others = this.at(x, y).filter((other) => other !== id);
    if (others.length > 0) this.ids.set(cellKey(x, y), others);
    else this.ids.delete(cellKey(x, y));
  }
}
