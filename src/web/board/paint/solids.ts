import type { Rect } from '../../../board/index.ts';
import type { SolidLook } from '../../../engine/state/written-map.ts';
import { rectsMeet } from '../geometry.ts';
import { type Brush, disc, slab } from './brush.ts';
import { FURNITURE } from './furniture.ts';
import { areaOn, box, circle, fill, lines, noise, type Palette, type Pen, stroke, TURN } from './ink.ts';

/** A closed, uneven outline: lobed like a crown of leaves, or faceted like a stone. */
function blob({ pen, width, height, luck }: Brush, corners: number, size: number, lobed: boolean): void {
  const at = (step: number, reach: number): [number, number] => [
    width / 2 + Math.cos((step / corners + luck(0)) * TURN) * width * reach,
    height / 2 + Math.sin((step / corners + luck(0)) * TURN) * height * reach,
  ];
  const corner = (i: number): [number, number] => at(i, size * (0.84 + 0.2 * luck(1 + (i % corners))));
  pen.beginPath();
  pen.moveTo(...corner(0));
  for (let i = 1; i <= corners; i++) {
    if (lobed) pen.quadraticCurveTo(...at(i - 0.5, size * 1.3), ...corner(i));
    else pen.lineTo(...corner(i));
  }
  pen.closePath();
}

function foliage(brush: Brush, size: number, outer: string, inner: string): void {
  blob(brush, 8 + 2 * Math.min(4, Math.round(brush.width)), size, true);
  brush.body(outer);
  blob(brush, 7, size * 0.55, true);
  brush.body(inner);
}

const LOOKS: Record<SolidLook, (brush: Brush) => void> = {
  ...FURNITURE,
  block(brush) {
    slab(brush, 0.03, '#a79f90');
    slab(brush, 0.16, '#bdb5a6');
  },
  crate(brush) {
    const { pen, width, height } = brush;
    slab(brush, 0.1, '#c4975c');
    slab(brush, 0.2, '#d9b47c');
    lines(pen, [0.2, 0.2, width - 0.2, height - 0.2], [0.2, height - 0.2, width - 0.2, 0.2]);
    brush.detail();
  },
  barrel(brush) {
    const [x, y] = [brush.width / 2, brush.height / 2];
    disc(brush, 0.4, '#a87c4c');
    disc(brush, 0.31, '#d2ab74');
    lines(brush.pen, [x - 0.1, y - 0.28, x - 0.1, y + 0.28], [x + 0.1, y - 0.28, x + 0.1, y + 0.28]);
    brush.detail();
  },
  table(brush) {
    slab(brush, 0.1, '#96603f');
    slab(brush, 0.18, '#ad7650');
    disc(brush, 0.1, '#f4eee0');
  },
  bed(brush) {
    const { pen, width, height } = brush;
    slab(brush, 0.1, '#f4eee0');
    if (width > height) box(pen, 0.62, 0.1, width - 0.72, height - 0.2, 0.05);
    else box(pen, 0.1, 0.62, width - 0.2, height - 0.72, 0.05);
    brush.body('#7d93b3');
    if (width > height) box(pen, 0.22, height / 2 - 0.22, 0.26, 0.44, 0.1);
    else box(pen, width / 2 - 0.22, 0.22, 0.44, 0.26, 0.1);
    brush.body('#dccfb4');
  },
  pillar(brush) {
    slab(brush, 0.14, '#bdb5a6');
    disc(brush, 0.27, '#bd5a41');
  },
  lantern(brush) {
    const { pen, width, height } = brush;
    for (const glow of [0.6, 0.8, 1, 1.2]) {
      circle(pen, width / 2, height / 2, glow);
      fill(pen, '#f5c451', 0.06);
    }
    slab(brush, 0.22, '#bdb5a6');
    lines(pen, [0.22, 0.22, width - 0.22, height - 0.22], [0.22, height - 0.22, width - 0.22, 0.22]);
    brush.detail();
    circle(pen, width / 2, height / 2, 0.11);
    fill(pen, '#f5c451');
    brush.detail();
  },
  well(brush) {
    const { pen, width, height } = brush;
    disc(brush, 0.44, '#bdb5a6');
    disc(brush, 0.29, '#557f92');
    box(pen, width * 0.02, height * 0.45, width * 0.96, height * 0.1, 0.02);
    brush.body('#a87c4c');
  },
  bell(brush) {
    const { pen, width, height } = brush;
    disc(brush, 0.47, '#7d6a3c');
    disc(brush, 0.39, '#a68c4d');
    disc(brush, 0.24, '#c4ab69');
    box(pen, width * 0.36, height * 0.46, width * 0.28, height * 0.08, 0.1);
    brush.body('#6f8f7a');
  },
  rock(brush) {
    blob(brush, 7, 0.48, false);
    brush.body('#a5a298');
    blob(brush, 5, 0.27, false);
    brush.body('#c2bfb4');
  },
  tree: (brush) => foliage(brush, 0.52, '#789562', '#96af79'),
  blossom: (brush) => foliage(brush, 0.52, '#e3a9b4', '#f3cfd3'),
  pine(brush) {
    const { pen, width, height, luck } = brush;
    for (const [tier, wash] of ['#4f7259', '#658868', '#86a47e'].entries()) {
      pen.beginPath();
      for (let point = 0; point < 22; point++) {
        const [angle, reach] = [(point / 22 + luck(tier)) * TURN, (0.56 - 0.17 * tier) * (point % 2 ? 0.74 : 1)];
        pen.lineTo(width * (0.5 + Math.cos(angle) * reach), height * (0.5 + Math.sin(angle) * reach));
      }
      pen.closePath();
      brush.body(wash);
    }
  },
  bush: (brush) => foliage(brush, 0.38, '#93ab73', '#b1c38d'),
  bamboo(brush) {
    const { pen, luck } = brush;
    for (let stalk = 0; stalk < 4; stalk++) {
      const x = 0.18 + 0.42 * (stalk % 2) + 0.22 * luck(stalk);
      const y = 0.18 + 0.42 * (stalk >> 1) + 0.22 * luck(stalk + 4);
      for (const angle of [luck(stalk + 8) * TURN, luck(stalk + 8) * TURN + 2]) {
        pen.beginPath();
        pen.ellipse(x + Math.cos(angle) * 0.17, y + Math.sin(angle) * 0.17, 0.17, 0.045, angle, 0, TURN);
        brush.body('#789562');
      }
      circle(pen, x, y, 0.08);
      brush.body('#c3cf8a');
    }
  },
};

/** These fill a rectangle one to a cell. The rest stretch over it. */
const REPEATED: readonly SolidLook[] = [
  'crate',
  'barrel',
  'bush',
  'bamboo',
  'pillar',
  'lantern',
  'bales',
  'brazier',
  'grave',
];
/** A large patch of these is many of them. */
const GROWN: readonly SolidLook[] = ['tree', 'pine', 'blossom', 'rock'];
/** A wood or a scree larger than this is many trees or rocks. */
const LARGEST_GROWN = 3;
/** Past this many pieces, a solid is one block. */
const MOST_PIECES = 2_500;
/** Cells that a crown of leaves or a lantern's glow may reach past its piece. */
const OVERHANG = 1;

function paintPiece(pen: Pen, palette: Palette, look: SolidLook, [x, y, width, height]: Rect): void {
  let isFirst = true;
  const detail = (alpha = 0.45): void => stroke(pen, palette.ink, 0.022, alpha);
  const body = (wash: string): void => {
    // The outermost shape casts the shadow: a wide, faint stroke is far cheaper than a blur.
    if (isFirst) stroke(pen, '#000', 0.13, 0.1);
    fill(pen, palette.wash(wash));
    if (isFirst) stroke(pen, palette.ink, 0.035, 0.8);
    else detail(0.35);
    isFirst = false;
  };
  pen.save();
  pen.translate(x, y);
  LOOKS[look]({ pen, width, height, body, detail, luck: (salt) => noise(x, y, salt) });
  pen.restore();
}

export function paintSolid(pen: Pen, palette: Palette, look: SolidLook, rect: Rect): void {
  const [left, top, width, height] = rect;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const isMany = GROWN.includes(look) && (long > LARGEST_GROWN || long >= 2 * short);
  const size = REPEATED.includes(look) ? 1 : isMany ? Math.min(2, short) : long;
  const [columns, rows] = [Math.max(1, Math.round(width / size)), Math.max(1, Math.round(height / size))];
  const area = areaOn(pen);
  if (columns * rows > MOST_PIECES) {
    paintPiece(pen, palette, 'block', rect);
    return;
  }
  const [across, down] = [width / columns, height / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const piece: Rect = [left + column * across, top + row * down, across, down];
      if (rectsMeet(piece, area, OVERHANG)) paintPiece(pen, palette, look, piece);
    }
  }
}
