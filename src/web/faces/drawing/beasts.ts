import {
  both,
  brush,
  darker,
  dot,
  GOLD,
  INK,
  lighter,
  mix,
  oval,
  RED,
  shape,
  WHITE,
  wash,
  whole,
  within,
} from './brush.ts';
import type { Colours } from './colours.ts';

const CREAM = '#f7ead0';
const PINK = '#e09a8c';

const chest = (coat: string): string => shape(whole('M50 60 L30 62 Q18 80 14 104 L50 104'), darker(coat, 0.12));

const collar = (colour: string): string =>
  shape(whole('M50 80 Q36 79 26 71 L23 79 Q34 89 50 89'), colour, 0.8) +
  shape(oval(50, 90, 4.6), GOLD, 0.8) +
  brush('50 90 50 92 50 94.5', 1.3);

function roundEyes(x: number, y: number, radius: number, iris = '#7a4a1c'): string {
  const glint = (at: number): string => dot(at - radius * 0.3, y - radius * 0.35, radius * 0.3, '#fff');
  return both(shape(oval(x, y, radius), iris, 0.6), dot(x + 0.2, y, radius * 0.66)) + glint(x) + glint(100 - x);
}

/** The left one, with a slit for a pupil. */
function slantEye(x: number, y: number, iris = GOLD): string {
  return (
    shape(
      `M${x - 6.5} ${y - 3.5} Q${x + 3} ${y - 5} ${x + 6} ${y + 3} Q${x - 4} ${y + 6} ${x - 6.5} ${y - 3.5}Z`,
      iris,
      0.6,
    ) +
    wash(oval(x, y, 1.4, 3.3), INK) +
    brush(`${x - 8.5} ${y - 4.5} ${x + 2} ${y - 5.5} ${x + 7} ${y + 3.5}`, 1.9)
  );
}

const snout = (y: number): string =>
  shape(whole(`M50 ${y} Q44 ${y} 44.5 ${y + 2.5} Q46 ${y + 6} 50 ${y + 6.5}`), '#35292a', 0.6) +
  brush(`46.5 ${y + 2} 48 ${y + 1} 51 ${y + 1.5}`, 0.9, WHITE, 0.7);

export function dog({ hair: coat, cloth }: Colours): string {
  const head = whole('M50 23 Q32 23 25 38 Q21 46 17 54 L21 55 L18 61 L23 62 Q30 79 50 80');
  return [
    chest(coat),
    collar(cloth),
    both(shape('M24 42 Q18 24 24 10 Q37 15 43 28Z', coat), wash('M27 33 Q24 24 26.5 17 Q33 21 36 27Z', PINK)),
    shape(head, coat),
    within('head', head, wash(whole('M50 44 Q46 46 44 53 Q32 51 20 62 L24 84 L50 84'), CREAM)),
    both(wash(oval(39, 37.5, 3.2, 2.1), CREAM)),
    roundEyes(37.5, 46, 3.7),
    shape(whole('M50 66 L41 67 Q44 75 50 75'), '#6d1f1c', 0.6),
    shape('M46 69.5 Q50 68 54.5 69.5 Q56 79 50.5 79 Q45 79 46 69.5Z', '#e2766c', 0.6),
    both(wash('M50 62 L50 65 Q45 70 39 66Z', CREAM), brush('50 64 45 71 37 64', 1.6)),
    brush('50 60 50 62 50 65, 50.3 70.5 50.5 73 50.3 75', 1),
    snout(55),
  ].join('');
}

export function fox({ cloth }: Colours): string {
  const coat = '#dd7a33';
  const head = whole('M50 27 Q32 27 25 42 Q20 52 11 57 L18 59 L15 64 Q34 66 43 77 Q47 81 50 81');
  return [
    chest(coat),
    shape(whole('M50 70 L29 70 Q32 92 50 101'), cloth),
    both(shape('M24 46 Q14 26 20 6 Q36 14 44 31Z', coat), wash('M27 37 Q21 26 23 14 Q33 21 37 30Z', '#4a2a22')),
    shape(head, coat),
    within('head', head, both(wash('M8 54 Q36 48 47 70 L50 72 L50 84 L8 84Z', CREAM))),
    both(
      slantEye(37, 49),
      brush('43 41 41 38 37 37.5', 2.4, CREAM),
      brush('50 77 43 77 38 69', 1.1),
      brush('34 64 26 64 19 68', 0.6),
    ),
    snout(68),
  ].join('');
}

export function cat({ hair: coat, cloth }: Colours): string {
  return [
    chest(coat),
    collar(cloth),
    both(shape('M22 46 Q17 28 22 13 Q35 17 43 30Z', coat), wash('M25.5 36 Q23 27 25 20 Q32 23 36 30Z', PINK)),
    shape(whole('M50 26 Q28 26 22 44 Q19 52 15 57 L20 58 L18 64 L23 64 Q31 79 50 79'), coat),
    wash(whole('M50 48 Q46 57 38 62 Q34 76 50 78'), CREAM),
    brush('50 28 50 34 50 41, 43 29 43.5 33 45 38, 57 29 56.5 33 55 38', 2.4, darker(coat, 0.5)),
    both(
      slantEye(36, 51, '#c5d060'),
      brush('50 65 46 71 41 66.5', 1.2),
      brush('37 63 24 60 9 62, 37 66 24 66 11 71', 0.7),
    ),
    shape(whole('M50 60 L46.5 60.5 L50 64.5'), PINK, 0.6),
  ].join('');
}

export function boar({ hair: coat }: Colours): string {
  return [
    shape(whole('M50 30 L22 44 Q8 70 6 104 L50 104'), darker(coat, 0.2)),
    both(shape('M28 38 Q14 34 11 18 Q27 17 37 28Z', coat), wash('M27 32 Q19 29 16 22 Q26 23 31 28Z', PINK)),
    shape(whole('M50 21 Q30 22 24 42 Q20 52 15 60 L20 61 L17 69 L24 69 Q32 86 50 86'), coat),
    shape('M39 27 L38 15 L44 18 L47 7 L52 15 L58 9 L58 18 L64 16 L61 27 L50 39Z', darker(coat, 0.45)),
    roundEyes(36, 48, 2.9, RED),
    both(brush('28 41 37 42 43 49', 3)),
    brush('43 54 50 50 57 54, 35 76 50 83 65 76', 1.3),
    shape(oval(50, 66, 13, 10), mix(PINK, coat, 0.25)),
    both(wash(oval(45, 66, 2.4, 3.6), INK), shape('M37 78 Q23 75 24 55 Q29 68 38 71Z', WHITE, 0.8)),
  ].join('');
}

export function ox({ hair: coat, trim }: Colours): string {
  return [
    shape(whole('M50 40 L26 50 Q8 70 4 104 L50 104'), darker(coat, 0.18)),
    shape(whole('M50 90 Q32 88 19 68 L14 77 Q28 98 50 98'), trim, 0.8),
    both(
      shape('M35 34 Q11 34 12 19 Q13 11 20 6 Q18 22 38 24Z', CREAM),
      brush('26 23 24 27 25 32', 0.8),
      shape('M30 38 Q17 35 9 44 Q19 53 30 47Z', coat),
      wash('M27 41 Q20 40 15 44 Q21 48 27 45Z', PINK),
    ),
    shape(whole('M50 22 Q30 22 28 38 Q26 52 33 66 L50 74'), coat),
    wash(whole('M50 26 L43 30 Q48 44 44 62 L50 62'), CREAM, 0.85),
    shape('M39 24 Q44 15 51 18 Q58 16 62 24 L57 31 L54 27 L49 34 L46 28 L41 31Z', darker(coat, 0.4), 0.8),
    roundEyes(36.5, 47, 3.3),
    both(brush('30 42.5 37 40.5 42 45', 2.2)),
    shape(whole('M50 59 Q31 59 30 71 Q31 83 50 83'), mix(PINK, CREAM, 0.45)),
    both(brush('39 65 40 71 45 70', 3.4)),
    brush('36 76 50 81 64 76', 1.1),
    `<g fill-rule="evenodd">${shape(oval(50, 77, 7) + oval(50, 77, 4.4), GOLD, 0.6)}</g>`,
  ].join('');
}

export function rat({ hair: coat, cloth }: Colours): string {
  return [
    chest(coat),
    shape(whole('M50 70 L28 68 Q30 90 50 99'), cloth),
    both(shape(oval(25, 29, 14, 15), coat), wash(oval(26, 30, 9, 10), PINK)),
    shape(whole('M50 27 Q30 28 26 48 Q25 60 36 68 Q44 79 50 79'), coat),
    wash(whole('M50 54 Q44 62 37 67 Q44 78 50 78'), CREAM, 0.8),
    roundEyes(38, 50, 3.7, INK),
    both(
      brush('32 42 39 41 44 46', 1.7),
      brush('41 67 28 62 12 64, 41 69 28 69 15 75', 0.7),
      shape('M46.5 75 L50 74 L50 83 L47 82.5Z', WHITE, 0.5),
      brush('50 73 45 77 40 71', 1.2),
    ),
    shape(oval(50, 68.5, 4, 3), PINK, 0.6),
  ].join('');
}

export function bird({ hair: coat, trim }: Colours): string {
  return [
    shape('M30 60 Q16 80 12 104 L80 104 Q76 80 66 62Z', darker(coat, 0.15)),
    shape(
      'M62 30 Q50 14 34 20 L22 15 L26 24 L14 25 L22 32 L13 38 L21 41 Q18 58 22 76 L29 72 L32 83 L39 76 L46 86 L51 77 L60 83 L61 74 L68 76 Q64 64 70 50Z',
      coat,
    ),
    brush(
      '29 31 38 23 50 26, 27 50 27 58 30 65, 36 60 36 66 39 70, 48 64 48 69 50 72, 26 88 28 94 27 100, 62 89 64 95 63 100',
      1.4,
      lighter(coat),
    ),
    shape('M61 52 L90 55 Q76 63 62 61 L56 55Z', darker(GOLD)),
    shape('M63 36 Q86 37 95 56 Q76 51 55 55 Q62 47 63 36Z', GOLD),
    brush('67 43 70 43 73 45', 1.5),
    shape(oval(47, 43, 6), lighter(trim, 0.5), 0.7),
    dot(48, 43, 3.4),
    dot(46.7, 41.7, 1.1, '#fff'),
    brush('37 36 48 35 57 42', 2.8),
  ].join('');
}

export function toad({ cloth }: Colours): string {
  const skin = '#869a4a';
  const head = whole('M50 32 L42 32 Q38 20 28 22 Q17 25 20 40 Q8 52 11 66 Q16 86 50 87');
  return [
    shape(whole('M50 70 L18 72 Q6 86 4 104 L50 104'), cloth),
    shape(head, skin),
    within('head', head, wash('M6 60 Q50 72 94 60 L94 90 L6 90Z', '#efdfa8')),
    both(
      shape(oval(30.5, 34, 7.5), GOLD, 0.7),
      wash(oval(31, 35.5, 4.6, 2), INK),
      shape('M22.5 33 Q24 24.5 31 25.5 Q38 26 38.5 33.5Z', darker(skin, 0.15), 0.7),
    ),
    both(
      dot(45, 50, 1.2),
      ...[
        [21, 52, 2.2],
        [28, 48, 1.5],
        [29, 56, 1.8],
        [45, 39, 1.4],
      ].map(([x = 0, y = 0, radius = 0]) => dot(x, y, radius, darker(skin, 0.3))),
    ),
    brush('13 60 50 73 87 60', 2.4),
    brush('32 76 50 82 68 76', 0.9, darker(skin)),
  ].join('');
}

export function snake({ cloth }: Colours): string {
  const skin = mix(cloth, '#8fb070', 0.55);
  return [
    shape(oval(50, 99, 44, 15), darker(skin, 0.2)),
    shape('M34 54 Q46 76 30 102 L62 102 Q74 76 66 54Z', skin),
    shape('M43 60 Q54 78 39 102 L54 102 Q66 78 58 60Z', CREAM, 0.6),
    brush('47 78 53 80 60 78, 46 85 52 87 59 86, 43 92 49 94 57 93', 0.8),
    shape(whole('M50 50 L31 52 Q34 78 50 79'), skin),
    shape(whole('M50 56 L35 56 Q38 74 50 74.5'), '#6d1f1c', 0.6),
    brush('50 66 47 76 50 84, 50 83 48 87 44 90, 50 83 53 86 54 91', 2, RED),
    both(shape('M38.5 60 L42 71 L45 63Z', WHITE, 0.5)),
    shape(whole('M50 16 Q30 16 22 34 Q18 46 31 56 Q38 66 50 66'), skin),
    wash(whole('M50 19 L43 27 L50 35') + whole('M50 37 L46 42 L50 47'), darker(skin, 0.4)),
    both(slantEye(34, 40), brush('44 54 45 56 47 56.5', 1.4)),
  ].join('');
}

export function turtle(): string {
  const [skin, shell] = ['#94a066', '#5b5230'];
  const dome = whole('M50 14 C20 14 2 42 0 78 L10 90 L50 90');
  return [
    shape(dome, shell),
    within(
      'shell',
      dome,
      both(
        shape('M38 24 L28 12 L4 34 L20 44 L34 38Z', lighter(shell, 0.15), 0.6),
        shape('M19 47 L2 38 L-6 62 L14 68 L24 60Z', lighter(shell, 0.15), 0.6),
      ),
      shape(whole('M50 8 L34 10 L41 23 L38 36 L50 40'), lighter(shell, 0.25), 0.6),
    ),
    shape(whole('M50 86 L24 84 L8 82 Q2 92 4 104 L50 104'), '#e3cf92'),
    shape(whole('M50 52 Q22 52 14 70 L0 72 L-2 82 L20 82 Q28 66 50 66'), lighter(shell, 0.35)),
    both(brush('8 72 8 77 7 81, 16 69 19 72 22 76, 22 92 14 94 6 93', 0.9)),
    shape(whole('M50 60 L30 62 Q30 84 22 104 L50 104'), darker(skin, 0.15)),
    brush('32 86 50 93 68 86, 30 94 50 101 70 94', 1.1),
    shape(whole('M50 30 Q28 30 24 50 Q21 64 30 73 Q38 84 50 84'), skin),
    shape(whole('M50 64 L28 64 Q37 78 50 78'), '#6d1f1c', 0.7),
    wash(whole('M50 44 L26 52 L24 63 Q34 67 45 65.5 L50 72'), skin),
    brush('24 62 34 67 45 65.5, 76 62 66 67 55 65.5, 44.5 65 48 68 50 72.5, 55.5 65 52 68 50 72.5', 1.6),
    roundEyes(33.5, 50, 3.8, GOLD),
    both(
      brush('27 44 36 42 43 49', 3),
      dot(47.5, 59, 0.9),
      dot(43, 37, 1.7, darker(skin)),
      dot(36, 38, 1.1, darker(skin)),
    ),
  ].join('');
}

export function crab(): string {
  const shell = '#cf5a34';
  return [
    both(
      shape('M24 70 L8 76 L5 92 L12 81 L26 78Z', darker(shell)),
      shape('M28 78 L18 86 L19 100 L24 89 L34 84Z', darker(shell)),
      shape('M26 66 Q12 62 13 48 L21 47 Q22 56 30 58Z', darker(shell, 0.15)),
    ),
    both(shape('M38 52 L37 36 L42 36 L44 52Z', shell, 0.8)),
    shape(whole('M50 46 Q36 45 28 51 L22 51 L23 57 L17 61 L21 66 Q26 87 50 87'), shell),
    wash(whole('M50 72 Q36 72 25 68 Q31 85 50 86'), CREAM, 0.8),
    both(
      shape('M18 52 Q4 46 7 30 Q10 18 21 14 Q17 25 19 34 Q25 31 27 22 Q36 44 18 52Z', shell),
      brush('11 38 10 28 15 22', 1.6, lighter(shell, 0.5)),
      dot(34, 58, 1.5, lighter(shell)),
      dot(41, 54, 1.1, lighter(shell)),
    ),
    both(shape(oval(40, 34, 5.6), WHITE, 0.8), dot(41, 35, 2.8), brush('33 26.5 41 28 47 33', 2.8)),
    brush('40 70 50 63 60 70', 1.9),
    brush('43 76 43 80 44 84, 57 76 57 80 56 84', 0.8),
  ].join('');
}

export function dragon({ cloth, trim }: Colours): string {
  return [
    shape(
      whole('M50 18 L36 20 L22 24 L24 31 L9 35 L17 43 L4 54 L16 58 L8 73 L21 72 L20 88 L33 83 L38 98 L50 92'),
      trim,
    ),
    both(shape('M38 28 Q31 22 29 16 L20 15 L19 10 L27 11 L26 3 L31 3 Q33 17 44 23Z', CREAM, 0.8)),
    shape(whole('M50 62 L31 62 Q32 86 50 87'), cloth),
    shape(whole('M50 64 L35 64 Q37 81 50 81'), '#5a1716', 0.6),
    both(shape('M36 68 L39.5 77 L43 69Z', WHITE, 0.5), wash('M44 80 L46 75 L49 81Z', WHITE)),
    shape(whole('M50 22 Q30 22 25 38 Q21 50 29 57 Q27 68 38 69 Q45 68 50 70'), cloth),
    both(
      shape(oval(37, 44, 6, 5.2), WHITE, 0.7),
      dot(38.5, 44.5, 2.7),
      shape('M47 43 Q38 39 28 41 L22 32 L30 34 L30 28 Q42 33 47 43Z', WHITE, 0.7),
    ),
    shape(whole('M50 54 Q46 51 41 53 Q35 56 39 62 Q44 65 50 64'), lighter(cloth, 0.25), 0.8),
    both(wash(oval(43.5, 58.5, 2.2, 1.7), INK), brush('36 61 20 56 17 68, 17 67 15 80 5 80', 1.9, WHITE)),
    shape(oval(50, 31, 3.2), GOLD, 0.6),
  ].join('');
}
