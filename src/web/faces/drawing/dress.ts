// What a person wears below a hat: clothes, a mask and a band.
import type { Face } from '../../../engine/base/face.ts';
import {
  both,
  brush,
  darker,
  dot,
  GOLD,
  INK,
  IRON,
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
import { headOutline, shadeOf } from './features.ts';

const STEEL = '#b9c0c4';

export function clothes({ clothes: kind, build }: Face, { cloth, trim, skin }: Colours): string {
  const body = whole('M50 78 L39 77 Q30 83 19 86 Q8 90 5 104 L50 104');
  const neck =
    shape(whole('M50 66 L41 66 L40.5 79 L37 82 L50 98'), skin) +
    wash('M41.5 68 L58.5 68 L59 78 Q50 86 41 79Z', shadeOf(skin));
  const collar = (colour: string): string =>
    shape('M40 76 L35 80 Q41 92 54 102 L60 98 Q46 89 40 76Z', colour, 0.8) +
    shape('M60 76 L65.5 80 Q58 94 42 106 L36 102 Q54 90 60 76Z', colour, 0.8);
  const folds = both(brush('24 90 27 95 26 102', 1.1, darker(cloth, 0.55)));
  const flowers = [
    [20, 94],
    [30, 88],
    [33, 98],
  ].map(([x = 0, y = 0]) => wash(oval(x, y, 2.6, 1) + oval(x, y, 1, 2.6), trim));
  const drawn = {
    kimono: shape(body, cloth) + folds + neck + collar(trim),
    robe:
      shape(body, cloth) +
      both(...flowers) +
      neck +
      moved('translate(0 3.5) translate(50 0) scale(1.3 1) translate(-50 0)', collar(trim)) +
      collar(WHITE),
    scarf:
      shape(body, cloth) +
      folds +
      shape('M62 80 Q76 70 92 75 L86 79 L91 84 Q77 80 66 87Z', darker(trim, 0.15)) +
      shape('M35 72 Q50 78 65 72 Q71 77 69 83 Q64 93 50 94 Q35 93 31 83 Q29 77 35 72Z', trim) +
      brush('34 79 46 90 66 80, 38 87 46 91 56 89.5', 1.2, darker(trim, 0.5)),
    vest:
      shape(body, skin) +
      neck +
      wash('M36 81 L64 81 L60 104 L40 104Z', skin) +
      wash('M41 79 Q50 86 59 78 L58 76 L42 76Z', shadeOf(skin)) +
      both(brush('41 87 45 87 48 89.5', 0.8)) +
      shape('M36 93 Q50 98 64 93 L64 104 L36 104Z', darker(cloth, 0.5), 0.7) +
      both(
        shape('M39 77.5 L22 84.5 Q26 94 23 104 L44 104 Q43 88 39 77.5Z', cloth),
        shape('M39.5 77 L35 79 Q39 91 39.5 104 L44.5 104 Q43.5 88 39.5 77Z', trim, 0.7),
      ),
    armour:
      shape(body, IRON) +
      neck +
      shape(whole('M50 84 Q42 83 38 77 L33 81 Q38 91 50 91'), trim, 0.8) +
      shape(whole('M50 92 L32 90 L31 104 L50 104'), cloth) +
      brush('32 97 50 99 68 97', 1) +
      both(
        ...[94, 88, 82].map(
          (y, row) =>
            shape(
              `M${27 + row * 2} ${y - 1} Q${14 + row * 2} ${y} ${4 + row * 3} ${y + 7} L${5 + row * 3} ${y + 13} Q${17 + row * 2} ${y + 6} ${28 + row * 2} ${y + 6}Z`,
              cloth,
              0.8,
            ) +
            brush(
              `${22 + row * 2} ${y + 1} ${22.3 + row * 2} ${y + 3} ${22.6 + row * 2} ${y + 5}, ${16 + row * 2} ${y + 2.5} ${16.3 + row * 2} ${y + 4.5} ${17 + row * 2} ${y + 6.5}`,
              1.4,
              trim,
            ),
        ),
      ),
    cloak:
      shape(body, cloth) +
      folds +
      shape(whole('M50 72 L27 67 L33 86 L50 92'), trim) +
      neck +
      both(shape('M25 68 Q36 78 50 88 L50 94 Q38 92 30 86 Q29 77 25 68Z', cloth)) +
      brush('50 92 50 98 50 104', 1.2) +
      shape(oval(50, 91, 3), GOLD, 0.7),
  }[kind];
  const breadth = { slim: 0.92, soft: 0.97, round: 1.14, square: 1.18 }[build];
  return moved(`translate(50 0) scale(${breadth} 1) translate(-50 0)`, drawn);
}

export function mask(face: Face, { cloth, trim }: Colours): string {
  switch (face.mask) {
    case 'cloth-mask': {
      const dark = darker(cloth, 0.2);
      const cover = shape('M20 56 Q36 62.5 50 57.5 Q64 62.5 80 56 L80 90 L20 90Z', dark, 0.8);
      const head = headOutline(face);
      const edge = `<path d="${head}" fill="none" stroke="${INK}" stroke-width=".8"/>`;
      return (
        within(
          'mask',
          head,
          cover,
          brush('50 59 52 63 50.5 66', 1, lighter(dark, 0.25)),
          brush('31 64 38 69 46 68.5, 69 64 63 70 54 71, 40 73 46 76 53 75', 1, darker(dark, 0.55)),
        ) + edge
      );
    }
    case 'war-mask':
      return (
        shape(whole('M50 56 L45 59.5 Q35 61 26 56 Q25 69 36 76 Q42 82 50 82'), '#a52c22') +
        shape(whole('M50 67.5 Q44 66 39.5 67.5 Q40 73 43 74 Q47 72.5 50 73'), INK, 0.5) +
        both(
          wash('M41.5 68 L50 68.3 L50 70.3 L45 70 L43.5 73Z', GOLD),
          brush('44 62 36 64 36 72, 30 61 31 66 33 68', 1.1),
          brush('49 64.5 43 62.5 37 65', 2, WHITE),
        )
      );
    case 'fox-mask':
      return (
        both(shape('M28 38 Q24 24 28 13 Q38 18 43 28Z', WHITE), wash('M30.5 31 Q29 24 30.5 19 Q36 23 38 28Z', RED)) +
        shape(whole('M50 26 Q30 26 26.5 44 Q24 58 34 67 Q43 79 50 79'), WHITE) +
        both(
          brush('31 47 37 57 46 55', 4.5, RED),
          brush('33 49.5 39 51 45 55', 2.6),
          brush('44 45 41 40 36 39', 3, RED),
          brush('29 59 34 61 39 61.5, 33 64.5 37 65 40 64.5', 1.4, RED),
          brush('50 72 45 75 41.5 69.5', 1),
        ) +
        brush('50 29 50 35 50 42', 3, GOLD) +
        wash(whole('M50 66.5 L46.5 67 L50 71'), INK)
      );
    case 'eye-patch':
      return (
        brush('30 35 52 45 74 55', 1.8) +
        shape('M54 49 Q61 47 67.5 51 Q67 60 60.5 59.5 Q54 58.5 54 49Z', IRON, 0.7) +
        dot(60.5, 53.5, 1.2, trim)
      );
    case 'spectacles':
      return (
        both(
          `<path d="${oval(39.3, 53.5, 7.6, 7)}" fill="#fff" fill-opacity=".2" stroke="${INK}" stroke-width="1.2"/>`,
          brush('32 52 29 51 26.5 50.5', 1.2),
        ) + brush('46.5 52.5 50 50 53.5 52.5', 1.3)
      );
    default:
      return '';
  }
}

/** A knot's ends fly behind the head. */
export function band({ band: kind }: Face, { trim, cloth }: Colours): { back?: string; front?: string } {
  const strip = 'M25.5 33 Q50 26 74.5 33 L75.5 41 Q50 34.5 24.5 41Z';
  const ends = (colour: string): string =>
    shape('M26 36 Q16 28 6 34 L11 36.5 L8 41 Q17 36 26 39Z', colour, 0.8) +
    shape('M26 37 Q15 41 11 55 L16 52 L18 57 Q19 46 27 41Z', darker(colour, 0.15), 0.8);
  switch (kind) {
    case 'headband':
      return {
        back: ends(trim),
        front: shape(strip, trim, 0.8) + brush('27 37 36 33.5 46 33.5, 60 35 67 35.5 73 38', 0.7, darker(trim, 0.45)),
      };
    case 'plate-band':
      return {
        back: ends(darker(cloth, 0.1)),
        // Three scales of plain iron, sewn on.
        front:
          shape(strip, darker(cloth, 0.1), 0.8) +
          both(shape('M34.5 31.5 L43 30 L43 37.5 L35 38.5Z', darker(STEEL, 0.15), 0.6), dot(38.7, 34.3, 0.8)) +
          shape(whole('M50 27 L42.5 29.5 L43 37.5 L50 40.5'), STEEL, 0.7) +
          wash('M50 28 L43.5 30 L44 37 L50 39.5Z', WHITE, 0.55) +
          dot(50, 33.7, 1.1),
      };
    case 'rope-band': {
      const twists = Array.from({ length: 10 }, (_, step) => {
        const x = 27 + step * 5.1;
        const y = 32.5 + (x - 50) ** 2 / 130;
        return moved(
          `rotate(${-38 + (x - 50) * 0.8} ${x} ${y})`,
          shape(oval(x, y, 4.2, 2.3), step % 2 ? trim : WHITE, 0.6),
        );
      });
      return {
        front:
          shape('M72 35 Q73 26 79 22 L82 26 Q77 29 75 36Z', WHITE, 0.7) +
          shape('M73 36 Q80 31 86 33 L84 37 Q79 36 74 39Z', trim, 0.7) +
          twists.join(''),
      };
    }
    case 'flower': {
      const petals = [0, 72, 144, 216, 288].map((turn) =>
        moved(`rotate(${turn} 29 30)`, shape(oval(29, 25.8, 3.1, 3.6), lighter(trim, 0.25), 0.55)),
      );
      return {
        front:
          brush('25 34 23 42 23.5 49, 28 35 27 41 27.5 45', 0.8, GOLD) +
          dot(23.5, 49, 1.4, RED) +
          petals.join('') +
          shape(oval(29, 30, 1.8), GOLD, 0.4),
      };
    }
    default:
      return {};
  }
}
