// One scene while it is being built: a grid of tiles, what stands between them, and the spots found so far.
// Every site is built with its front to the south, and turned when it is written.
import { type Cell, MOST_DROP, MOST_RISE, type Rect } from '../../../board/index.ts';
import type { Chance } from '../../../dice/chance.ts';
import type { FloorLook, Ink, SolidLook } from '../../../engine/state/written-map.ts';
import type { Purpose } from './purposes.ts';
import { cellsOf, holds, ringOf, SIDES, step } from './shapes.ts';

export interface Surface {
  look?: FloorLook;
  /** Its height, in cells. */
  level?: number;
  wet?: boolean;
  /** A roof, a crag or the like: nothing else is built on it. */
  built?: boolean;
  /** Nothing is put on it. */
  kept?: boolean;
  /** Other paths join it. */
  path?: boolean;
  room?: Room;
}

export interface Tile extends Surface {
  readonly at: Cell;
  level: number;
  solid?: boolean;
  /** A spot or a doorstep: it must stay in reach, and is given to nobody else. */
  claimed?: boolean;
  /** Floors that were laid apart are written apart, so that two roofs do not become one. */
  piece?: number;
}

export interface Door {
  /** A cell on each side, for each cell of its width. */
  between: [Cell, Cell][];
  locked?: boolean;
}

export interface Room {
  purpose: Purpose;
  rect: Rect;
  /** The cell inside each of its doors. */
  doorsteps: Cell[];
  lock?: { door: Door; outside: Cell };
}

/** A number is a wall of that height, in cells. */
export type Barrier = 'wall' | 'window' | number;
export type WayKind = 'gate' | 'back-door' | 'gap' | 'roof' | 'water' | 'climb' | 'ledge';

export interface Watch {
  at: Cell;
  looksAt: Cell;
}

/** The choices so far leave no room for something that is needed, so the place is begun again. */
export class DeadEnd extends Error {}

export function needed<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new DeadEnd(`no room for ${what}`);
  return found;
}

const FLAMES: readonly SolidLook[] = ['hearth', 'brazier'];

export class Site {
  readonly chance: Chance<string>;
  readonly width: number;
  readonly height: number;
  readonly ground: FloorLook;
  readonly tiles: readonly Tile[];
  readonly barriers = new Map<number, { between: [Cell, Cell]; barrier: Barrier }>();
  readonly doors: Door[] = [];
  readonly solids: { look: SolidLook; rect: Rect }[] = [];
  readonly marks: { points: Cell[]; colour: Ink }[] = [];
  readonly flames: Cell[] = [];
  readonly rooms: Room[] = [];
  readonly posts: Watch[] = [];
  /** Each is a loop. */
  readonly patrols: Cell[][] = [];
  private readonly doorways = new Set<number>();
  private pieces = 0;

  constructor(chance: Chance<string>, width: number, height: number, ground: FloorLook) {
    this.chance = chance;
    this.width = width;
    this.height = height;
    this.ground = ground;
    this.tiles = cellsOf([0, 0, width, height]).map((at) => ({ at, level: 0 }));
  }

  get bounds(): Rect {
    return [0, 0, this.width, this.height];
  }

  /** Off the map all is solid, and what is done there is lost. */
  tile(at: Cell): Tile {
    const isOn = at[0] >= 0 && at[0] < this.width;
    return (isOn && this.tiles[at[1] * this.width + at[0]]) || { at, level: 0, solid: true };
  }

  where(test: (cell: Cell) => boolean): Cell[] {
    return this.tiles.map(({ at }) => at).filter(test);
  }

  paint(cells: readonly Cell[], surface: Surface): void {
    const piece = surface.look && { piece: undefined, wet: false };
    for (const cell of cells) Object.assign(this.tile(cell), piece, surface);
  }

  /** Paints a rectangle that is to stay one thing. */
  lay(rect: Rect, surface: Surface): void {
    this.pieces++;
    for (const cell of cellsOf(rect)) Object.assign(this.tile(cell), { wet: false, piece: this.pieces }, surface);
  }

  /** Dry ground out of doors, with nothing on it. */
  isOpen(cell: Cell): boolean {
    const { solid, wet, built, room } = this.tile(cell);
    return !solid && !wet && !built && !room;
  }

  /** Open, and wanted for nothing. */
  isSpare(cell: Cell): boolean {
    return this.isOpen(cell) && !this.tile(cell).kept;
  }

  /** Somebody or something could still be given it, indoors or out. */
  isFree(cell: Cell): boolean {
    return !this.tile(cell).solid && !this.tile(cell).claimed;
  }

  mark(colour: Ink, ...points: Cell[]): void {
    this.marks.push({ points, colour });
  }

  claim(cell: Cell): Cell {
    Object.assign(this.tile(cell), { kept: true, claimed: true });
    return cell;
  }

  private sideId(a: Cell, b: Cell): number {
    return (a[1] + b[1] + 2) * 1024 + a[0] + b[0] + 2;
  }

  barrier(a: Cell, b: Cell): Barrier | undefined {
    return this.barriers.get(this.sideId(a, b))?.barrier;
  }

  divide(a: Cell, b: Cell, barrier: Barrier | undefined): void {
    if (barrier === undefined) this.barriers.delete(this.sideId(a, b));
    else this.barriers.set(this.sideId(a, b), { between: [a, b], barrier });
  }

  hang(door: Door): Door {
    this.doors.push(door);
    for (const [a, b] of door.between) this.doorways.add(this.sideId(this.claim(a), this.claim(b)));
    return door;
  }

  hasDoor(a: Cell, b: Cell): boolean {
    return this.doorways.has(this.sideId(a, b));
  }

  /** Whether a step across or down can be taken with no roll, once every door is open. */
  canStep(from: Cell, to: Cell): boolean {
    const { solid, level } = this.tile(to);
    if (solid) return false;
    const barrier = this.hasDoor(from, to) ? undefined : this.barrier(from, to);
    if (typeof barrier === 'string') return false;
    const start = this.tile(from).level;
    const crest = Math.max(start, level, barrier ?? level);
    return crest - start <= MOST_RISE && crest - level <= MOST_DROP;
  }

  /** The tiles that can be walked to, nearest first. */
  *reach(from: Cell, allows: (tile: Tile) => boolean = () => true): Generator<Tile> {
    const reached = new Set([this.tile(from)]);
    for (const tile of reached) {
      yield tile;
      for (const side of SIDES) {
        const next = this.tile(step(tile.at, side));
        if (!reached.has(next) && allows(next) && this.canStep(tile.at, next.at)) reached.add(next);
      }
    }
  }

  /** Whether all who could step into a rectangle can still get round it, close by. */
  private leavesWayRound(rect: Rect): boolean {
    const ring = ringOf(rect);
    const joins = (a: Cell, b: Cell): boolean => this.canStep(a, b) && this.canStep(b, a);
    const arcs = new Set<number>();
    let arc = 0;
    for (const [index, cell] of ring.entries()) {
      if (SIDES.some((side) => holds(rect, step(cell, side)) && joins(cell, step(cell, side)))) arcs.add(arc);
      if (!joins(cell, ring[(index + 1) % ring.length] as Cell)) arc++;
      // The last arc runs on into the first.
      else if (index === ring.length - 1 && arcs.delete(arc)) arcs.add(0);
    }
    return arcs.size <= 1;
  }

  /** Puts a thing down if it stands level, on cells that nobody needs, and cuts off no way. */
  put(look: SolidLook, rect: Rect): boolean {
    const first = this.tile([rect[0], rect[1]]);
    const fits = cellsOf(rect).every((cell) => {
      const { solid, kept, wet, level, room } = this.tile(cell);
      const isWhole = SIDES.every((side) => !holds(rect, step(cell, side)) || !this.barrier(cell, step(cell, side)));
      return !solid && !kept && !wet === (look !== 'boat') && level === first.level && room === first.room && isWhole;
    });
    if (!fits || !this.leavesWayRound(rect)) return false;
    this.fill(look, rect);
    return true;
  }

  /** Puts a thing down, whatever it blocks. */
  fill(look: SolidLook, rect: Rect): void {
    this.solids.push({ look, rect });
    for (const cell of cellsOf(rect)) this.tile(cell).solid = true;
    if (FLAMES.includes(look)) this.flames.push([rect[0], rect[1]]);
  }
}
