// A head and what grows on it below the hair. The eyes are at a height of 53, the nose 61 and the mouth 68.
import type { Face } from '../../../engine/base/face.ts';
import {
  both,
  brush,
  darker,
  dot,
  INK,
  lighter,
  mix,
  moved,
  oval,
  RED,
  shape,
  WHITE,
  wash,
  whole,
  within,
} from './brush.ts';
import type { Colours } from './colours.ts';

const JAWS: Record<Face['build'], string> = {
  soft: 'C26 56 28 64 35 70.5 Q43 77.5 50 77.5',
  slim: 'C27 55 30 62 37 70 Q45.5 79 50 79',
  round: 'C27 50 23 56 24.5 63 C27 75 40 78.5 50 78.5',
  square: 'L27.5 62 Q28 68 33 71.5 L41 77.5 Q45 79 50 79',
};

export function headOutline({ build }: Face): string {
  return whole(`M50 18 C35 18 27 28 27 43 ${JAWS[build]}`);
}

export const shadeOf = (skin: string): string => mix(skin, '#8c3a2c', 0.3);

export function ears({ skin }: Colours): string {
  return both(
    shape('M28 50 C22 45 20 52 22.5 57 Q24.5 62 29 61Z', skin),
    brush('26 52 23 52 25.5 58', 0.9, darker(skin, 0.5)),
  );
}

/** The left eye's opening: the heights of its corners, and of the bends of its lids. */
interface Lids {
  outer: number;
  inner: number;
  top: number;
  bottom: number;
  iris: number;
}

const LIDS: Record<Exclude<Face['eyes'], 'smiling-eyes'>, Lids> = {
  'calm-eyes': { outer: 53.5, inner: 54, top: 47.5, bottom: 58.5, iris: 2.9 },
  'bright-eyes': { outer: 54, inner: 54.5, top: 44, bottom: 60.5, iris: 3.6 },
  'sharp-eyes': { outer: 50.8, inner: 55, top: 49.2, bottom: 58.5, iris: 2.6 },
  lashes: { outer: 52, inner: 54.8, top: 45.8, bottom: 60, iris: 3.3 },
  'sleepy-eyes': { outer: 53.5, inner: 52.8, top: 51, bottom: 59.5, iris: 2.9 },
  'wide-eyes': { outer: 53.5, inner: 54, top: 44, bottom: 62, iris: 2 },
};

export function eyes({ eyes: kind }: Face, { skin, hair }: Colours): string {
  if (kind === 'smiling-eyes')
    return both(brush('33.5 55 39 47.5 45 54.5', 2.3), brush('36 57.5 39 56.5 42 57.5', 0.6, shadeOf(skin)));
  const { outer, inner, top, bottom, iris } = LIDS[kind];
  const opening = (from: number, to: number): string =>
    `M${from} ${outer}Q${(from + to) / 2} ${top} ${to} ${inner}Q${(from + to) / 2} ${bottom} ${from} ${outer}Z`;
  const openings = opening(33.3, 45.3) + opening(66.7, 54.7);
  const ball = (x: number): string =>
    wash(oval(x, 53.2, iris, iris * 1.15), mix(hair, '#35200f', 0.72)) +
    dot(x, 53, iris * 0.58) +
    dot(x - iris * 0.38, 52.9 - iris * 0.2, iris * 0.3, '#fff');
  return [
    wash(openings, WHITE),
    within('eyes', openings, ball(40.2), ball(60.6)),
    both(
      brush(`32.5 ${outer + 0.2} 39.3 ${top - 0.6} 45.7 ${inner + 0.2}`, 2),
      brush(`33.3 ${outer} 39.3 ${bottom} 45.3 ${inner}`, 0.5, INK, 0.7),
      kind === 'lashes' ? brush('36 50.8 32.5 52 30.3 49.3, 37 49.8 34.5 49.8 33.3 47.8', 1.3) : '',
      kind === 'sleepy-eyes' ? brush('34 51 39 48 44.5 50.3, 35 58 39 60 43.5 57.8', 0.6, darker(skin, 0.5)) : '',
    ),
  ].join('');
}

export function brows({ brows: kind, mouth }: Face, { hair, skin }: Colours): string {
  const colour = darker(hair, 0.35);
  const left = {
    'level-brows': brush('32.5 45.5 39 43 45.5 45', 2.1, colour),
    'arched-brows': brush('32.5 46 38 40.5 45 44.5', 1.6, colour),
    'stern-brows': brush('32 43 39 43 47 48', 2.7, colour),
    'worried-brows': brush('32.5 47 40 46 45.5 42', 2, colour),
    'bushy-brows': shape('M30 46 L32.5 44.5 L31.5 43 Q39 40 46 44 L46 47 Q39 44.5 30 46Z', hair, 0.6),
    'dot-brows': wash(oval(41, 43.5, 2.8, 1.7), colour),
    browless: brush('35 46 39 44.5 44 46', 0.6, shadeOf(skin)),
  }[kind];
  // A smirk lifts one brow.
  return left + moved(`matrix(-1 0 0 1 100 ${mouth === 'smirk' ? -1.5 : 0})`, left);
}

export function nose({ build, age }: Face, { skin }: Colours): string {
  const line = darker(skin, 0.7);
  if (age === 'child') return brush('49 61 50.5 62.8 52 61', 1, line);
  const side = wash('M51 53 Q52 58 54 61 L50.5 62.8 Q52 59 51 53Z', shadeOf(skin), 0.8);
  if (build === 'round' || build === 'square')
    return side + brush('46.5 61.5 50 64.8 54 61.5, 46.8 59.5 45 61 46.5 62.3, 53.8 59.5 55.5 61 54 62.3', 1, line);
  return side + brush('51.8 57.5 55 62.5 49 62.8', 1.1, line);
}

const OPEN = '#6d1f1c';

export function mouth({ mouth: kind }: Face, { skin }: Colours): string {
  const lip = brush('47.5 72 50 73 53 72', 1.1, shadeOf(skin));
  const grin = 'M41.5 66 Q50 68.5 59 65.5 Q57 73.5 50 73.5 Q44 73.5 41.5 66Z';
  const shout = 'M44.5 67 Q50 65 56 66.8 Q56 74.5 50 74.5 Q45 74.5 44.5 67Z';
  const teeth = wash('M40 60 L60 60 L60 68 Q50 70 40 68Z', WHITE);
  return {
    smile: brush('43 66.8 50 72 57.5 66.5', 1.4) + lip,
    grin: shape(grin, WHITE, 0.7) + within('mouth', grin, wash('M40 69 Q50 73 60 68.5 L60 76 L40 76Z', OPEN)),
    smirk: brush('44.5 68.5 52 70.5 57.5 65.8', 1.4) + brush('56.5 65 58.3 65.3 58.6 67', 0.7) + lip,
    'straight-mouth': brush('44.5 68.5 50 68.2 56 68.5', 1.4) + lip,
    frown: brush('43.5 70 50 65.8 57 70', 1.6) + lip,
    shout:
      shape(shout, OPEN, 0.7) + within('mouth', shout, dot(50.5, 75.5, 4, '#df7468'), moved('translate(0 -.8)', teeth)),
    'red-lips':
      wash(whole('M50 66.8 Q48 65.3 44.5 68 Q47 71.8 50 71.8'), '#bd2c2a') + brush('43.5 67.5 50 70 56.5 67.5', 0.9),
  }[kind];
}

export function wrinkles({ age, build }: Face, { skin }: Colours): string {
  const line = darker(skin, 0.45);
  if (age === 'grown' && build === 'square') return both(brush('44 62 42 64 41.5 66', 0.6, line, 0.6));
  if (age !== 'old') return '';
  return (
    both(
      brush('44.5 61 39 65 40 71, 34.5 58.5 39 61 43 58.5, 32 55 30.5 56 29.5 57.5, 33 63 33.5 66 35.5 68', 0.8, line),
    ) + brush('41 38.5 50 36.5 59 38.5, 44 35.5 50 34 56 35.5', 0.8, line)
  );
}

export function mark({ mark: kind, age }: Face, { skin }: Colours): string {
  const cheeks = both(wash(oval(34.5, 62, 4.6, 2.8), '#e4553f', kind === 'blush' || age === 'child' ? 0.4 : 0.13));
  const fleck = darker(skin, 0.42);
  return (
    cheeks +
    {
      'no-mark': '',
      scar:
        brush('64.5 41 63.5 55 59.5 67', 1.7, mix(skin, '#8a2320', 0.6)) +
        brush('59 60.5 62 61 64.5 62, 58.5 63.5 60.5 64 63 65', 0.7),
      freckles: both(
        dot(34, 60.5, 0.6, fleck),
        dot(37, 62.3, 0.65, fleck),
        dot(39.5, 60, 0.55, fleck),
        dot(42.5, 60.8, 0.5, fleck),
        dot(33.8, 63.3, 0.5, fleck),
      ),
      blush: both(brush('33 60.8 32.5 62 32 63.2, 35.5 60.8 35 62 34.5 63.2, 38 60.8 37.5 62 37 63.2', 0.5, RED)),
      paint:
        both(wash('M45 52 Q38 46 28 45.5 Q31 57 38 57.5 Q43 57.5 45 52Z', RED, 0.8)) +
        wash(whole('M50 38 L48.2 42 L50 46'), RED),
      plaster: moved(
        'rotate(-22 64 63)',
        shape('M58.5 60.8 L69 60.8 L69 65 L58.5 65Z', WHITE, 0.5),
        wash('M62 61.2 L65.5 61.2 L65.5 64.6 L62 64.6Z', '#d9c39c'),
      ),
      mole: dot(61.5, 64, 0.85),
    }[kind]
  );
}

/** What lies under the mouth, and what hangs over it. */
export function beard(face: Face, { hair }: Colours): { under?: string; over?: string } {
  const moustache = both(shape('M50 63.8 Q44 62.5 41.5 66 Q40 68.5 36.5 68 Q43 72 50 66.3Z', hair, 0.6));
  const strands = (curves: string): string => brush(curves, 0.7, lighter(hair));
  switch (face.beard) {
    case 'stubble':
      return {
        under: within(
          'jaw',
          headOutline(face),
          wash(whole('M50 64 Q43 63.5 39 66 Q30 66 24 56 L20 84 L50 84'), darker(hair, 0.5), 0.2),
        ),
      };
    case 'moustache':
      return { over: moustache };
    case 'goatee':
      return {
        under:
          shape('M44.5 74 Q50 75.5 55.5 74 Q57 82 49 91 Q49 86 46 83 Q43.5 79 44.5 74Z', hair, 0.7) +
          strands('50 77 52 81 50.5 86'),
        over: both(brush('48.5 64.8 39 64 39.5 76', 2, darker(hair, 0.2))),
      };
    case 'full-beard':
      return {
        under:
          shape(
            whole(
              'M50 73 Q42 73 40.5 65.5 Q31 65 27 53 Q22 64 26 72 L24.5 74.5 Q29 76 31 81 L34 80 Q38 86 43 86.5 L44 85 L50 89',
            ),
            hair,
          ) + both(strands('31 68 32 74 36 78, 41 77 42 80 45 83')),
        over: moustache,
      };
    default:
      return {};
  }
}
