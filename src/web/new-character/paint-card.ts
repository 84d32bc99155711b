// The card is a picture to keep, so it is ink on paper whatever the theme.

import { darker, INK, RED, WHITE } from '../faces/drawing/brush.ts';
import { SWATCHES } from '../faces/drawing/colours.ts';
import { penOn, portraitSquare } from '../faces/images.ts';
import { ICON_SIZE } from '../icons/outlines.ts';

export interface Card {
  name: string;
  /** Its way of fighting and its level. */
  calling: string;
  /** `crest` is an icon's outline. */
  village?: { name: string; colour: unknown; crest?: string };
  numbers: { label: string; value: string }[];
  kit: { label: string; names: string[] }[];
  game: string;
}

const [WIDTH, HEIGHT, MARGIN] = [750, 1125, 56];
const INNER = WIDTH - 2 * MARGIN;
const PICTURE = 540;
const KIT_LINES = 4;
const SOFT = '#5d5449';
const serif = (size: number): string => `650 ${size}px Fraunces, Georgia, serif`;
const sans = (size: number, weight = 400): string => `${weight} ${size}px "Source Sans 3", sans-serif`;

export function sealColour(colour: unknown): string {
  return darker(SWATCHES[`${colour}`] ?? RED, colour === 'snow' ? 0.55 : 0.15);
}

/** How many of `names` fit on a line: one at the least. */
function fitting(pen: CanvasRenderingContext2D, names: string[], width: number): number {
  let count = Math.min(names.length, 12);
  while (count > 1 && pen.measureText(names.slice(0, count).join(', ')).width > width) count--;
  return count;
}

export async function paintCard(card: Card, picture: HTMLImageElement): Promise<CanvasRenderingContext2D> {
  await Promise.allSettled([serif(20), sans(20)].map((font) => document.fonts.load(font)));
  const pen = penOn(WIDTH, HEIGHT);
  const write = (text: string, x: number, y: number, font: string, colour: string, width = INNER): void => {
    Object.assign(pen, { font, fillStyle: colour }).fillText(text, x, y, width);
  };
  const block = (colour: string, ...box: [number, number, number, number]): void =>
    Object.assign(pen, { fillStyle: colour }).fillRect(...box);

  block(INK, 0, 0, WIDTH, HEIGHT);
  block('#f6eedc', 14, 14, WIDTH - 28, HEIGHT - 28);
  Object.assign(pen, { strokeStyle: RED, lineWidth: 2, textAlign: 'center' }).strokeRect(
    26,
    26,
    WIDTH - 52,
    HEIGHT - 52,
  );

  const [left, top, side] = portraitSquare(picture);
  const [x, scale] = [(WIDTH - PICTURE) / 2, PICTURE / side];
  block(INK, x - 5, MARGIN - 5, PICTURE + 10, PICTURE + 10);
  pen.save();
  pen.rect(x, MARGIN, PICTURE, PICTURE);
  pen.clip();
  pen.drawImage(picture, x - left * scale, MARGIN - top * scale, picture.width * scale, picture.height * scale);
  pen.restore();

  if (card.village) {
    pen.save();
    pen.translate(x + PICTURE - 6, MARGIN + 62);
    pen.rotate(0.1);
    block(sealColour(card.village.colour), -48, -48, 96, 96);
    Object.assign(pen, { strokeStyle: WHITE, lineWidth: 3 }).strokeRect(-39, -39, 78, 78);
    pen.translate(-32, -32);
    pen.scale(64 / ICON_SIZE, 64 / ICON_SIZE);
    Object.assign(pen, { fillStyle: WHITE }).fill(new Path2D(card.village.crest));
    pen.restore();
  }

  write(card.name, WIDTH / 2, 682, serif(card.name.length > 16 ? 48 : 74), INK);
  write([card.calling, card.village?.name].filter(Boolean).join(' · '), WIDTH / 2, 730, sans(29, 600), RED);
  const cell = INNER / Math.max(1, card.numbers.length);
  block(INK, MARGIN, 756, INNER, 2);
  for (const [index, { label, value }] of card.numbers.entries()) {
    write(value, MARGIN + cell * (index + 0.5), 816, serif(46), INK, cell - 12);
    write(label, MARGIN + cell * (index + 0.5), 846, sans(21), SOFT, cell - 12);
  }
  block(INK, MARGIN, 868, INNER, 2);
  write(card.game, WIDTH / 2, HEIGHT - 44, sans(19), SOFT);

  pen.textAlign = 'left';
  const kit = card.kit.slice(0, KIT_LINES);
  let [y, spare] = [914, KIT_LINES - kit.length];
  for (const { label, names } of kit) {
    write(label, MARGIN, y, sans(23, 650), RED, 130);
    pen.font = sans(25);
    // A long list runs on while there are lines to spare.
    for (let left = names; left.length > 0; y += 40) {
      const isLast = spare === 0;
      const count = fitting(pen, left, INNER - 190);
      const rest = left.length - count;
      const more = rest === 0 ? '' : isLast ? ` +${rest}` : ',';
      write(left.slice(0, count).join(', ') + more, MARGIN + 140, y, sans(25), INK, INNER - 140);
      left = isLast ? [] : left.slice(count);
      if (left.length > 0) spare--;
    }
  }
  return pen;
}
