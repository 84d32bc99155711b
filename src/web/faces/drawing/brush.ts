// The marks that faces are drawn with, as SVG in a square of 100. Paths use only absolute M, L, Q, C and Z.

export const INK = '#231a17';
export const WHITE = '#fdf8ec';
export const GOLD = '#e2b04a';
export const IRON = '#45444d';
export const RED = '#c73a22';

/** A filled shape with an ink edge. The ink is laid twice, a little apart, so the edge swells and thins like a brush's. */
export function shape(path: string, fill: string, weight = 1): string {
  const under = `<path d="${path}" transform="translate(${0.35 * weight} ${0.45 * weight})" fill="${INK}" stroke="${INK}" stroke-width="${1.5 * weight}"/>`;
  return `${under}<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="${0.8 * weight}"/>`;
}

/** Colour with no edge. */
export function wash(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}" opacity="${opacity}"/>`;
}

type Curve = [x1: number, y1: number, bendX: number, bendY: number, x2: number, y2: number];

/** Strokes that taper to both ends. Each is a start, a bend and an end; commas part them. */
export function brush(curves: string, width = 1.2, colour = INK, opacity = 1): string {
  const outlines = curves.split(',').map((curve) => {
    const [x1, y1, x, y, x2, y2] = curve.trim().split(/\s+/).map(Number) as Curve;
    const across = (width * 0.8) / Math.hypot(x2 - x1, y2 - y1);
    const [dx, dy] = [(y1 - y2) * across, (x2 - x1) * across];
    return `M${x1} ${y1}Q${x + dx} ${y + dy} ${x2} ${y2}Q${x - dx} ${y - dy} ${x1} ${y1}Z`;
  });
  return `<path d="${outlines.join('')}" fill="${colour}" stroke="${colour}" stroke-width="${width * 0.22}" opacity="${opacity}"/>`;
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function dot(x: number, y: number, radius: number, colour = INK): string {
  return wash(oval(x, y, radius), colour);
}

/** What is drawn on the left, and its mirror image. */
export function both(...marks: string[]): string {
  const left = marks.join('');
  return `${left}<g transform="matrix(-1 0 0 1 100 0)">${left}</g>`;
}

/** Closes the left half of an outline, which starts and ends on the middle line, with its mirror image. */
export function whole(half: string): string {
  const steps = half.match(/[MLQC][^MLQC]+/g) ?? [];
  const points = steps.flatMap((step) => step.match(/-?[\d.]+ -?[\d.]+/g) ?? []).slice(0, -1);
  const mirrored = points.reverse().map((point) => point.replace(/^\S+/, (x) => `${100 - Number(x)}`));
  const back = steps
    .slice(1)
    .reverse()
    .map(([kind = 'L']) => kind + mirrored.splice(0, 'LQC'.indexOf(kind) + 1).join(' '));
  return `${half}${back.join('')}Z`;
}

/** Marks that stay inside an outline. `name` must be the only one in its drawing. */
export function within(name: string, outline: string, ...marks: string[]): string {
  return `<clipPath id="${name}"><path d="${outline}"/></clipPath><g clip-path="url(#${name})">${marks.join('')}</g>`;
}

export function moved(transform: string, ...marks: string[]): string {
  return `<g transform="${transform}">${marks.join('')}</g>`;
}

/** `share` of the way from one six-digit colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a = 0, b = 0] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const darker = (colour: string, share = 0.25): string => mix(colour, '#2a1520', share);
export const lighter = (colour: string, share = 0.3): string => mix(colour, WHITE, share);
