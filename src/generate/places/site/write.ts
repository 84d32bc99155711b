// A finished site, turned and written down as a scene's map.
import { type Cell, joinSegments, type Rect, type Segment } from '../../../board/index.ts';
import type { WrittenScene } from '../../../engine/state/written-map.ts';
import { PURPOSES } from './purposes.ts';
import { cellsOf, sideBetween } from './shapes.ts';
import type { Barrier, Door, Site, Tile } from './site.ts';

export type WrittenMap = NonNullable<WrittenScene['map']>;

export interface Turn {
  mirrored: boolean;
  upsideDown: boolean;
  /** Across and down change places. */
  transposed: boolean;
}

const FLAME_RADIUS = 2;

/** Where the things of a site come to lie once it is turned. */
export class Turned {
  private readonly site: Site;
  private readonly turn: Turn;

  constructor(site: Site, turn: Turn) {
    this.site = site;
    this.turn = turn;
  }

  point([x, y]: Cell): Cell {
    const { mirrored, upsideDown, transposed } = this.turn;
    const [across, down] = [mirrored ? this.site.width - x : x, upsideDown ? this.site.height - y : y];
    return transposed ? [down, across] : [across, down];
  }

  rect([x, y, width, height]: Rect): Rect {
    const [[x1, y1], [x2, y2]] = [this.point([x, y]), this.point([x + width, y + height])];
    return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
  }

  cell([x, y]: Cell): Cell {
    const [left, top] = this.rect([x, y, 1, 1]);
    return [left, top];
  }

  /** The lines between pairs of neighbours, joined up. */
  sides(pairs: readonly [Cell, Cell][]): Segment[] {
    return joinSegments(pairs.map(([a, b]) => sideBetween(this.cell(a), this.cell(b))));
  }
}

/** The tiles in rectangles that do not overlap, so that nothing depends on which lies on top. */
function patchesOf(site: Site): { rect: Rect; tile: Tile }[] {
  const done = new Set<Tile>();
  return site.tiles.flatMap((tile) => {
    if (done.has(tile) || (!tile.wet && tile.level === 0 && (tile.look ?? site.ground) === site.ground)) return [];
    const isAlike = (cell: Cell): boolean => {
      const other = site.tile(cell);
      if (cell[0] >= site.width || cell[1] >= site.height || done.has(other)) return false;
      if (tile.wet || other.wet) return tile.wet === other.wet;
      return other.look === tile.look && other.level === tile.level && other.piece === tile.piece;
    };
    const [x, y] = tile.at;
    let [width, height] = [1, 1];
    while (isAlike([x + width, y])) width++;
    while (cellsOf([x, y + height, width, 1]).every(isAlike)) height++;
    const rect: Rect = [x, y, width, height];
    for (const cell of cellsOf(rect)) done.add(site.tile(cell));
    return { rect, tile };
  });
}

function featuresOf(site: Site, turned: Turned, perCell: number): WrittenMap['features'] {
  type Feature = WrittenMap['features'][number];
  return [
    ...patchesOf(site).map(({ rect, tile: { wet, look = site.ground, level } }): Feature => {
      if (wet) return { kind: 'water', rect: turned.rect(rect) };
      return { kind: 'floor', rect: turned.rect(rect), look, ...(level !== 0 && { height: level * perCell }) };
    }),
    ...site.solids.map(({ look, rect }): Feature => ({ kind: 'solid', rect: turned.rect(rect), look })),
    ...site.marks.map(
      ({ points, colour }): Feature => ({ kind: 'mark', points: points.flatMap((one) => turned.point(one)), colour }),
    ),
    ...site.rooms.map(({ purpose, rect: [x, y, width, height] }): Feature => {
      return { kind: 'label', at: turned.point([x + width / 2, y + height / 2]), text: PURPOSES[purpose].name };
    }),
  ];
}

/** `perCell` is a cell's length in the game's unit. The exits and the entrance are left to the caller. */
export function writeMap(site: Site, turned: Turned, perCell: number, idOf: (door: Door) => string): WrittenMap {
  const barriers = [...site.barriers.values()];
  const linesOf = (kind: Barrier): Segment[] =>
    turned.sides(barriers.filter(({ barrier }) => barrier === kind).map(({ between }) => between));
  const levels = new Set(barriers.flatMap(({ barrier }) => (typeof barrier === 'number' ? barrier : [])));
  const ends = ([x1, y1, x2, y2]: Segment): { from: Cell; to: Cell } => ({ from: [x1, y1], to: [x2, y2] });
  const [, , width, height] = turned.rect(site.bounds);
  return {
    width,
    height,
    ground: site.ground,
    walls: linesOf('wall'),
    lowWalls: [...levels].flatMap((level) =>
      linesOf(level).map((line) => ({ ...ends(line), height: level * perCell })),
    ),
    windows: linesOf('window'),
    doors: site.doors.flatMap((door) =>
      turned
        .sides(door.between)
        .map((line) => ({ id: idOf(door), ...ends(line), open: false, ...(door.locked && { locked: true }) })),
    ),
    rooms: [],
    features: featuresOf(site, turned, perCell),
    lights: site.flames.map((at) => ({ at: turned.cell(at), radius: FLAME_RADIUS })),
    exits: [],
  };
}
