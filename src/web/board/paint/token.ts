// Each is painted about the centre of its cells.

import { lampOf, stepOfFacing } from '../../../board/index.ts';
import type { CharacterView, ObjectView } from '../../../engine/view/types.ts';
import { initialsOf, numberOf } from '../../characters/avatar.tsx';
import { alertnessOf, colourOfSide } from '../../characters/cast.ts';
import { acts, conditionIcon } from '../../characters/conditions.tsx';
import { healthShare } from '../../characters/health-share.ts';
import type { Outlines } from '../../icons/outlines.ts';
import { paintIcon } from './icon.ts';
import { BLACK, box, circle, fill, lines, type Palette, type Pen, stroke, WHITE, write } from './ink.ts';
import { paintPadlock } from './map.ts';
import { paintAlertness, paintCarriedLantern, paintFacing } from './night-marks.ts';
import { stampOf } from './stamps.ts';
import { inked, placed, star } from './strokes.ts';

interface TokenLook {
  character: CharacterView;
  /** Allies are round; other sides are square, and a colour each. */
  ally: boolean;
  /** An uploaded picture, or else the drawn face. */
  portrait?: HTMLImageElement;
  selected: boolean;
  hasTurn: boolean;
  outlines: Outlines;
}

const RADIUS = 0.41;

const ALLY = '#2f5379';
/** Pixels to a cell, below which words cannot be read. */
export const LEGIBLE = 26;

/** How many times larger a body is painted. It grows a little faster than its square, to keep the margin narrow. */
export function scaleOf(size = 1): number {
  return 1 + (size - 1) * 1.05;
}

function outline(pen: Pen, ally: boolean, radius: number): void {
  if (ally) circle(pen, 0, 0, radius);
  else box(pen, 0.03 - radius, 0.03 - radius, 2 * radius - 0.06, 2 * radius - 0.06, 0.12);
}

function colourOf({ ally, character: { side, health } }: TokenLook): string {
  if (health === 'out') return '#6f6a63';
  return ally ? ALLY : colourOfSide(side);
}

function paintFace(pen: Pen, palette: Palette, { character, ally, portrait }: TokenLook, zoom: number): void {
  if (!portrait) {
    if (zoom >= LEGIBLE / 2) write(pen, initialsOf(character.name), 0, 0.03, { size: 0.4, colour: WHITE, serif: true });
    return;
  }
  // The rim that is left has the side's colour.
  const reach = RADIUS - (ally ? 0.055 : 0.085);
  const alpha = pen.globalAlpha;
  if (character.health === 'out' || isUnseen(character)) pen.globalAlpha *= 0.55;
  pen.drawImage(stampOf(portrait, ally, 2 * reach * zoom * devicePixelRatio), -reach, -reach, 2 * reach, 2 * reach);
  pen.globalAlpha = alpha;
  const number = zoom >= LEGIBLE && numberOf(character.name);
  if (number) write(pen, number, -0.3, 0.14, { size: 0.24, colour: palette.paper, plate: palette.ink });
}

function isUnseen({ gmOnly, conditions }: CharacterView): boolean {
  return gmOnly || conditions.includes('hidden');
}

function paintHealth(pen: Pen, palette: Palette, character: CharacterView): void {
  const { health } = character;
  if (health === 'unhurt') return;
  if (health === 'out') {
    lines(pen, [-0.28, -0.28, 0.28, 0.28], [-0.28, 0.28, 0.28, -0.28]);
    stroke(pen, BLACK, 0.08, 0.85);
    return;
  }
  box(pen, -0.34, 0.27, 0.68, 0.13, 0.06);
  fill(pen, BLACK);
  stroke(pen, palette.paper, 0.02);
  box(pen, -0.31, 0.3, 0.62 * healthShare(character), 0.07, 0.03);
  fill(pen, health === 'hurt' ? '#9bd08f' : '#ff8566');
}

/** A spark. Its rounds are on its card: a second number here would be read as the clone's own. */
function paintSummoned(pen: Pen): void {
  placed(pen, [-0.34, -0.34], 1, 0, () => {
    star(pen, 4, 0.19, 0.07);
    inked(pen, WHITE, BLACK, 0.05);
  });
}

export function paintToken(pen: Pen, palette: Palette, look: TokenLook, cellZoom: number): void {
  const { character, ally, selected, hasTurn } = look;
  const scale = scaleOf(character.size);
  const zoom = cellZoom * scale;
  pen.scale(scale, scale);
  const unseen = isUnseen(character);
  if (selected || hasTurn) {
    outline(pen, ally, RADIUS + 0.09);
    fill(pen, palette.paper, 0.8);
    stroke(pen, hasTurn ? palette.accent : palette.ink, selected ? 0.07 : 0.04);
  }
  const isUp = character.health !== 'out';
  if (character.facing && isUp) paintFacing(pen, stepOfFacing(character.facing), colourOf(look));
  outline(pen, ally, RADIUS);
  if (!unseen) stroke(pen, '#000', 0.13, 0.25);
  fill(pen, colourOf(look), unseen ? 0.55 : 1);
  stroke(pen, unseen ? palette.ink : WHITE, unseen ? 0.045 : 0.025, 1, unseen ? [0.08, 0.11] : []);
  paintFace(pen, palette, look, zoom);
  paintHealth(pen, palette, character);
  if (hasTurn) {
    lines(pen, [-0.17, -0.72, 0.17, -0.72, 0, -0.48, -0.17, -0.72]);
    stroke(pen, palette.paper, 0.07);
    fill(pen, palette.accent);
  }
  if (character.summoner !== undefined) paintSummoned(pen);
  if (lampOf(character)) paintCarriedLantern(pen);
  const alertness = isUp ? alertnessOf(character) : 'calm';
  if (alertness !== 'calm') paintAlertness(pen, alertness, zoom);
  // The cross, the dashed edge and that mark already say the rest.
  const conditions = isUp ? character.conditions.filter((name) => name !== 'hidden' && name !== alertness) : [];
  // On a large body the dots grow less than it does.
  const dot = 1 / Math.sqrt(scale);
  for (const [index, name] of conditions.slice(0, 3).entries()) {
    const [x, y] = [0.36, -0.34 + 0.3 * dot * (alertness === 'calm' ? index : index + 1)];
    circle(pen, x, y, 0.16 * dot);
    fill(pen, acts(character, name) ? '#f5c451' : WHITE);
    stroke(pen, BLACK, 0.02 * dot);
    if (zoom < LEGIBLE) continue;
    if (index === 2 && conditions.length > 3) write(pen, '+', x, y + 0.01, { size: 0.24 * dot, colour: BLACK });
    else paintIcon(pen, look.outlines[conditionIcon(character, name)], [x, y], 0.26 * dot, BLACK);
  }
}

export function paintObject(pen: Pen, palette: Palette, { open, gmOnly }: ObjectView): void {
  if (gmOnly) pen.globalAlpha = 0.55;
  box(pen, -0.34, -0.24, 0.68, 0.5, 0.06);
  stroke(pen, palette.paper, 0.11);
  fill(pen, open ? '#3a2c20' : '#c9913f');
  stroke(pen, BLACK, 0.04);
  box(pen, -0.34, open ? -0.38 : -0.24, 0.68, 0.18, 0.06);
  fill(pen, '#e2b06b');
  stroke(pen, BLACK, 0.04);
  if (!open) paintPadlock(pen, BLACK, 0, 0.06);
}

/** A tied bundle. */
export function paintPile(pen: Pen, palette: Palette): void {
  box(pen, -0.25, -0.1, 0.5, 0.38, 0.17);
  stroke(pen, palette.paper, 0.11);
  fill(pen, '#5f7fa6');
  stroke(pen, BLACK, 0.04);
  lines(pen, [0, -0.08, -0.2, -0.2, -0.09, -0.3, 0, -0.08, 0.09, -0.3, 0.2, -0.2, 0, -0.08]);
  fill(pen, '#9db6d4');
  stroke(pen, BLACK, 0.035);
}

export function paintTrap(pen: Pen, palette: Palette): void {
  star(pen, 8, 0.34, 0.17);
  fill(pen, palette.paper, 0.85);
  stroke(pen, palette.accent, 0.04);
  write(pen, '!', 0, 0.02, { size: 0.28, colour: palette.accent });
}
