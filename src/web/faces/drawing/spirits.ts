// Puppets, spirits, and things that have got up.
import {
  both,
  brush,
  darker,
  dot,
  GOLD,
  INK,
  lighter,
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

const FIRE = '#f6a531';
const CLAY = '#c47f4e';

export function puppet({ hair, cloth, trim }: Colours): string {
  const wood = '#e3bd84';
  return [
    both(brush('20 -4 19 40 18 90, 36 -4 36 10 36 24', 0.6)),
    shape(whole('M50 83 L38 82 Q12 86 8 104 L50 104'), cloth),
    shape('M45 70 L55 70 L55 86 L45 86Z', darker(wood)),
    shape(whole('M50 91 L38 80 L33 84 L50 100'), trim, 0.8),
    moved(
      'rotate(-8 50 70)',
      both(shape(oval(25.5, 54, 3.6), darker(wood))),
      shape(whole('M50 18 C33 18 26 30 26.5 48 Q27 68 40 74 L50 75'), wood),
      brush('31 44 29 54 34 65, 68 46 70 56 65 66, 65 58 64 62 62 65, 46 38 45 42 46 46', 0.6, darker(wood, 0.4)),
      shape('M42 65.5 Q50 68 58 65.5 L57.5 76.5 Q50 79.5 42.5 76.5Z', darker(wood, 0.08), 0.7),
      shape('M42 65.5 Q50 68 58 65.5 L58 67.5 Q50 71.5 42 67.5Z', '#8e251d', 0.5),
      both(
        shape(oval(38.5, 51, 5.4), WHITE, 0.7),
        dot(38.5, 51, 3),
        dot(38.5, 51, 0.9, GOLD),
        wash(oval(33.5, 61.5, 3.2), RED, 0.7),
        dot(38, 70, 0.9),
        wash(oval(40, 41.5, 2.8, 1.5), INK),
      ),
      shape('M50 52 L53 60 L47 60Z', darker(wood, 0.12), 0.5),
      shape(whole('M50 14 C30 14 21 28 24 47 L29 46 L31 35 L50 35'), hair),
      brush('36 32 37 24 41 19, 46 32 46 24 47 18, 56 32 56 24 54 18, 65 32 64 25 60 20', 0.8, lighter(hair)),
    ),
  ].join('');
}

export function golem({ trim }: Colours): string {
  return [
    shape(whole('M50 72 L32 72 Q10 78 6 104 L50 104'), darker(CLAY, 0.15)),
    shape(whole('M50 17 Q27 17 25 36 L24 64 Q25 80 50 81'), CLAY),
    wash('M66 22 Q75 28 75 40 L75.5 64 Q74 78 54 80.5 Q72 70 66 22Z', '#5a2a14', 0.25),
    shape(whole('M50 28 Q34 28 22 32 L22 38 Q34 34 50 34'), lighter(CLAY, 0.15), 0.8),
    both(shape(oval(38, 51, 5.2, 4.2), INK, 0.5), dot(38.5, 51.5, 1.9, FIRE)),
    shape('M48 46 L52 46 L54 61 L46 61Z', lighter(CLAY, 0.15), 0.6),
    shape(oval(50, 69.5, 4.6, 3.6), INK, 0.5),
    brush('68 38 66 42 69 45, 69 45 71 50 68 56, 26 62 30 63 31 68, 31 68 34 69 35 73, 74 86 70 90 72 96', 1),
    ...[26, 34, 42, 50, 58, 66, 74].map((x) => shape(oval(x, 90 - (x - 50) ** 2 / 65, 3.8), trim, 0.6)),
    moved(
      'rotate(7 50 20)',
      shape('M45 14 L55 14 L55 39 L45 39Z', WHITE, 0.6),
      brush('47 19 50 18.5 53 19, 50 16.5 50.5 25 49 35, 47 24 50 26 53 23, 47 30 51 28 53 33', 1.1, RED),
    ),
  ].join('');
}

export function oni({ hair, cloth }: Colours): string {
  const skin = lighter(cloth, 0.12);
  return [
    shape(whole('M50 70 L30 72 Q8 80 3 104 L50 104'), darker(skin, 0.15)),
    shape(whole('M50 12 L42 16 L24 17 L24 24 L12 28 L17 36 L8 46 L16 51 L11 64 L21 64 L22 75 L50 70'), hair),
    both(shape('M28 48 L16 42 Q17 58 28 61Z', skin)),
    shape(whole('M50 30 L44 26 L40 31 Q27 30 26 46 L24 64 Q26 82 50 83'), skin),
    both(shape('M31 33 Q23 20 29 5 Q32 19 40 28 Q37 34 31 33Z', '#f3e2b8'), brush('29 24 32 25 35 22', 0.8)),
    both(
      shape(oval(38, 51, 5.8, 4.6), GOLD, 0.7),
      dot(39, 51.5, 2.1),
      shape('M48 50 Q38 46 29 47 L27 39 Q40 39 48 50Z', hair, 0.7),
    ),
    shape(whole('M50 55 Q43 55 43 60 Q46 63 50 63'), darker(skin, 0.15), 0.7),
    shape(whole('M50 67 Q40 67 33 64 Q33 77 50 77'), WHITE, 0.8),
    brush('35 70 50 73.5 65 70, 45 67.5 45 72 45 76, 55 67.5 55 72 55 76, 50 68 50 72 50 77', 0.7),
    both(shape('M35 73 Q31 66 33 58 Q36 66 41 73Z', WHITE, 0.6)),
  ].join('');
}

export function ghost(): string {
  const [pale, hair] = ['#e9f0ee', '#27293a'];
  const flame =
    shape('M14 50 Q5 46 9 37 Q14 32 13 25 Q23 36 20 45 Q19 50 14 50Z', '#8fd0d6', 0.6) +
    wash(oval(14.5, 44, 2.6, 3.6), WHITE);
  return [
    flame,
    moved('translate(72 16)', flame),
    shape('M50 13 C26 13 22 36 23 56 Q24 76 14 92 L84 94 Q76 76 77 56 C78 36 74 13 50 13Z', hair),
    shape('M38 76 Q22 86 20 104 L80 104 Q78 86 62 76Z', pale),
    brush('40 77 46 92 60 102, 60 77 56 86 50 92', 1.3),
    shape(whole('M50 24 Q30 26 30 48 Q31 66 42 75 Q47 79 50 79'), pale),
    both(
      wash(oval(40, 54, 6.5, 6), '#6f7fa8', 0.45),
      shape(oval(40, 53, 4.2, 3.2), INK, 0.4),
      dot(40.5, 53, 1.1, '#8fd0d6'),
    ),
    shape(oval(50, 69.5, 2.4, 3.2), '#3d3558', 0.4),
    shape('M50 20 Q48 40 33 47 Q29 66 33 92 Q22 70 25 40 Q30 18 50 20Z', hair),
    shape('M50 20 Q52 42 60 54 Q66 70 62 94 Q78 72 75 40 Q70 18 50 20Z', hair),
    brush('60 34 70 54 67 78, 38 32 27 44 28 66', 0.9, lighter(hair)),
    shape('M50 15 L60 32 Q50 30 40 32Z', WHITE, 0.7),
  ].join('');
}

export function kiln({ cloth }: Colours): string {
  const brick = darker(lighter(cloth, 0.3), 0.05);
  const dome = whole('M50 23 C24 23 13 46 11 72 L9 104 L50 104');
  const door = whole('M50 62 Q31 62 30 80 L30 96 L50 96');
  return [
    shape('M62 14 Q54 8 61 3 Q66 -3 73 2 Q83 0 83 8 Q82 14 73 13Z', '#cfc8bd', 0.6),
    shape('M57 30 L58 13 L71 13 L73 36Z', darker(brick, 0.2)),
    shape(dome, brick),
    within(
      'dome',
      dome,
      brush(
        '20 36 50 31 80 36, 8 58 50 54 92 58, 6 72 18 70 32 70, 68 70 82 70 94 72, 6 86 18 85 30 85, 70 85 82 85 94 86, 42 24 41 28 41 33, 58 25 59 29 59 33, 50 34 50 38 50 42, 22 58 21 64 21 70, 78 58 79 64 79 70, 17 72 16 78 16 85, 83 72 84 78 84 85',
        1,
        darker(brick, 0.55),
      ),
    ),
    both(
      shape('M26 41 L44 48 Q42 56 34 55 Q26 53 26 41Z', FIRE, 0.9),
      dot(36, 50, 2.2, WHITE),
      brush('22 38 34 41 47 48', 3.2),
    ),
    shape(door, '#3a1410'),
    within(
      'door',
      door,
      wash('M30 98 Q28 84 36 76 Q37 83 41 84 Q41 74 50 68 Q49 78 55 82 Q60 79 61 73 Q72 84 70 98Z', '#e2542a'),
      wash('M38 98 Q38 90 43 87 L46 91 Q46 84 51 80 Q53 90 59 88 Q63 92 62 98Z', '#fbd05c'),
      both(shape('M35 62 L43 60 L42 70 L37 71Z', WHITE, 0.5)),
      shape('M46 60 L54 60 L53 68 L47 68Z', WHITE, 0.5),
    ),
  ].join('');
}

export function lantern({ cloth }: Colours): string {
  const paper = whole('M50 19 L35 19 Q19 30 19 52 Q19 74 35 85 L50 85');
  const ribs = [27, 35, 43, 51, 59, 75].map((y) => `14 ${y} 50 ${y + 6} 86 ${y}`);
  return [
    brush('38 14 50 -6 62 14', 1.8),
    shape(paper, '#f7dc9c'),
    within(
      'paper',
      paper,
      both(wash('M36 16 Q18 52 36 88 L10 88 L10 16Z', cloth, 0.85)),
      brush(ribs.join(','), 0.6, darker(CLAY)),
    ),
    shape('M34 12 L66 12 L67 20 L33 20Z', '#33303a'),
    shape('M33 84 L67 84 L66 92 L34 92Z', '#33303a'),
    shape('M35 43 Q50 24 65 43 Q50 57 35 43Z', WHITE),
    dot(51, 41.5, 6),
    dot(49, 39.5, 1.8, '#fff'),
    shape('M25 60 L34 64 L39 61 L46 65 L54 62 L61 65 L75 59 Q68 77 50 77 Q32 77 25 60Z', '#4a1512', 0.8),
    shape('M43 69 Q51 66 59 69 Q58 82 66 90 Q58 97 50 89 Q43 81 43 69Z', '#dd5a4e', 0.8),
    brush('51 71 51 81 57 88', 0.9),
  ].join('');
}
