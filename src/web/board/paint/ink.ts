// Everything is painted in cells: one unit is one cell, whatever the zoom.
import type { Rect } from '../../../board/index.ts';
import type { Ink } from '../../../engine/state/written-map.ts';

export type Pen = CanvasRenderingContext2D;

export interface Palette {
  dark: boolean;
  paper: string;
  ink: string;
  accent: string;
  good: string;
  ally: string;
  /** What a guard watches, and how far a noise goes. */
  danger: string;
  noise: string;
  /** A wash as it looks on this paper: in the dark theme it is dimmed. */
  wash(colour: string): string;
}

/** The same in both themes. */
export const BLACK = '#1c1815';
export const WHITE = '#fffaf0';
export const VERMILION = '#d6401f';

export const TURN = 2 * Math.PI;
/** Browsers lay out tiny type badly, so it is set large and scaled down. */
const TYPE_SIZE = 32;
const NIGHT = [16, 19, 26];

function dimmed(colour: string): string {
  const channels = NIGHT.map((night, i) => 0.6 * night + 0.4 * Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16));
  return `rgb(${channels.join(' ')})`;
}

/** Of either theme, whichever the page is in. */
export function readPalette(dark: boolean): Palette {
  const sample = document.body.appendChild(document.createElement('div'));
  sample.className = dark ? 'dark-colours' : 'light-colours';
  const style = getComputedStyle(sample);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  const palette: Palette = {
    dark,
    paper: token('paper-raised'),
    ink: token('ink'),
    accent: token('accent-ink'),
    good: token('good'),
    ally: token('ally'),
    danger: dark ? '#ff5a3c' : token('accent'),
    noise: dark ? '#8fe0d8' : '#1c6b68',
    wash: dark ? dimmed : (colour) => colour,
  };
  sample.remove();
  return palette;
}

export function inkOf(palette: Palette, ink: Ink): string {
  return { black: palette.ink, red: palette.accent, blue: palette.ally, green: palette.good }[ink];
}

/** From 0 to 1, and always the same for the same place, so that a map looks alike on every screen. */
export function noise(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function fill(pen: Pen, colour: string | CanvasPattern, alpha = 1): void {
  const before = pen.globalAlpha;
  pen.globalAlpha *= alpha;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = before;
}

export function stroke(pen: Pen, colour: string, width: number, alpha = 1, dash: number[] = []): void {
  const before = pen.globalAlpha;
  pen.globalAlpha *= alpha;
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.setLineDash(dash);
  pen.stroke();
  pen.globalAlpha = before;
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

/** Adds a line through x and y in turn to the path. */
export function trace(pen: Pen, points: readonly number[]): void {
  for (let i = 0; i < points.length; i += 2) pen[i ? 'lineTo' : 'moveTo'](points[i] ?? 0, points[i + 1] ?? 0);
}

export function lines(pen: Pen, ...all: (readonly number[])[]): void {
  pen.beginPath();
  for (const points of all) trace(pen, points);
}

interface Lettering {
  size: number;
  colour: string;
  serif?: boolean;
  /** A rim that lifts it off the map. */
  halo?: string;
  /** A plate behind it. */
  plate?: string;
}

/** A plate's height, as a multiple of its letters' size. */
export const PLATE_HEIGHT = 41 / TYPE_SIZE;
const PLATE_PADDING = 22;

function fontOf(serif = false): string {
  return `600 ${TYPE_SIZE}px ${serif ? 'Fraunces, serif' : '"Source Sans 3", sans-serif'}`;
}

/** Likewise its width. */
export function plateWidth(pen: Pen, text: string): number {
  pen.font = fontOf();
  return (pen.measureText(text).width + PLATE_PADDING) / TYPE_SIZE;
}

export function write(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(style.size / TYPE_SIZE, style.size / TYPE_SIZE);
  pen.font = fontOf(style.serif);
  // Between these marks, a name runs in the direction of its first letter.
  const isolated = `\u2068${text}\u2069`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (style.plate) {
    const width = pen.measureText(text).width + PLATE_PADDING;
    box(pen, -width / 2, -21, width, 41, 14);
    fill(pen, style.plate, 0.92);
  }
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = 7;
    pen.lineJoin = 'round';
    pen.setLineDash([]);
    pen.strokeText(isolated, 0, 0);
  }
  pen.fillStyle = style.colour;
  pen.fillText(isolated, 0, 0);
  pen.restore();
}

/** Pixels to a cell on the canvas. */
export function resolutionOf(pen: Pen): number {
  return pen.getTransform().a;
}

/** The part of the map that the pen's canvas holds. */
export function areaOn(pen: Pen): Rect {
  const { a, d, e, f } = pen.getTransform();
  return [-e / a, -f / d, pen.canvas.width / a, pen.canvas.height / d];
}
