import type { Face } from '../../../engine/base/face.ts';
import { both, brush, darker, lighter, oval, shape, WHITE, whole } from './brush.ts';
import type { Colours } from './colours.ts';

interface Hair {
  /** Behind the head and shoulders. */
  back?: string;
  /** Over the brow. Its shadow is cast from this outline. */
  fringe: string;
  /** Strokes of light on the fringe. */
  shine: string;
  /** Over everything but a hat. */
  front?: string;
}

const COMBED = '47 25 38 27 30 36, 46 20 35 22 28 32, 54 25 62 27 70 36, 55 19.5 64 21 71 30';
const PARTED =
  'M25 56 C18 28 32 12.5 50 12.5 C68 12.5 82 28 75 56 Q71 47 69.5 39 Q60 37 55 27 Q48 39 31.5 41.5 Q29 48 25 56Z';
const PARTED_SHINE = '51 20 44 31 32 35, 46 18 36 22 29 31, 59 21 63 30 70 33';

/** A ring of scallops about the head. */
function curls(): string {
  const at = (step: number, radius: number): string => {
    const angle = Math.PI * (0.84 + (step * 1.32) / 11);
    return `${50 + radius * Math.cos(angle)} ${40 + radius * 0.95 * Math.sin(angle)}`;
  };
  const ring = Array.from({ length: 11 }, (_, step) => `Q${at(step + 0.5, 37.5)} ${at(step + 1, 29.5)}`).join('');
  return `M${at(0, 29.5)}${ring}Q70 50 71 43 Q64 43 64 36 Q57 41 53 34 Q47 41 42 35 Q38 42 32 39 Q32 44 29 45 Q30 51 ${at(0, 29.5)}Z`;
}

export function hairOf({ hair: style, age }: Face, { hair, trim, skin }: Colours): Hair {
  const under = darker(hair, 0.22);
  const light = lighter(hair, 0.28);
  switch (style) {
    case 'cropped':
      return {
        fringe:
          'M26 51 Q22 40 24 31 L22.5 28 L27 25 L27 20.5 L33 19 L35 14.5 L41 15 L45 11.5 L50 13.5 L56 11.5 L59 15 L66 15 L67.5 19 L73 21 L73 25 L77.5 29 L76 32 Q78 40 74 51 L71 50 Q71 41 67 35 L62 33 L60 35.5 L55 32 L52 35 L47 32 L43 35 L40 32.5 L33 35 Q29 41 29 50Z',
        shine: '33 28 34 24 37 21, 40 26 41 22 44 19, 48 25 49 21 51 18, 57 26 58 22 60 20',
      };
    case 'spiky':
      return {
        fringe:
          'M26 53 Q21 47 15 45 Q20 42 21 38 Q17 32 11 30 Q19 27 24 27 Q22 20 19 14 Q28 15 34 18 Q35 10 39 4 Q45 9 48 14 Q54 6 63 3 Q62 10 63 16 Q71 12 81 13 Q76 19 75 25 Q82 26 89 31 Q82 34 79 38 Q81 43 85 46 Q78 48 74 53 Q71 46 69 37 L64 42 Q62 36 59 32 Q56 39 50 44 Q49 37 46 32 Q42 38 37 42 L35 34 Q29 42 26 53Z',
        shine: '26 20 33 23 37 28, 40 11 43 17 44 24, 58 10 54 16 53 24, 73 18 66 22 63 27',
      };
    case 'swept':
      return {
        back: shape('M24 40 Q24 58 18 65 L26 64 L26 71 L36 66 L64 66 L74 71 L74 64 L82 64 Q76 56 76 40Z', under),
        fringe:
          'M25 56 Q20 48 21 38 L16 39 Q22 31 24 24 Q34 9 54 12 Q58 7 65 7 Q62 10 62 13.5 C77 18 81 35 74.5 54 Q71 44 66 32 Q62 40 53 44 Q56 39 56 35 Q47 44 36 45 Q40 42 42 38 Q36 42 30 44 Q28 49 25 56Z',
        shine: '59 20 49 31 33 35, 53 17 40 19 29 29, 67 22 73 29 73.5 39',
      };
    case 'bob':
      return {
        back: shape(whole('M50 20 L26 30 Q15 54 21 70 Q32 75 50 72'), under),
        fringe:
          'M29 71 Q23 71 20 68 C14 34 27 12.5 50 12.5 C73 12.5 86 34 80 68 Q77 71 71 71 Q72.5 55 69.5 41 L60 41 L58.5 34 L57 41 L41 41 L39.5 36 L38.5 41 L30.5 41 Q27.5 55 29 71Z',
        shine:
          '29 30 31 25 35 22, 36 29 37 24 41 20.5, 44 28 44.5 24 46 20, 56 28 55.5 24 54 20, 64 29 63 24 60 21, 23.5 44 22.5 54 24 64',
      };
    case 'long':
      return {
        back: shape(whole('M50 20 L26 28 Q16 50 17 72 Q16 84 11 94 L50 94'), under),
        fringe:
          'M28 90 Q19 78 20 58 C17 28 30 12.5 50 12.5 C70 12.5 83 28 80 58 Q81 78 72 90 Q74 66 69.5 46 Q55 40 50 27 Q45 40 30.5 46 Q26 66 28 90Z',
        shine:
          '45 21 39 33 28 39, 41 18.5 30 23 25 35, 55 21 61 33 72 39, 24 50 22.5 64 24.5 77, 76 50 77.5 64 75.5 77',
      };
    case 'ponytail':
      return {
        back:
          shape('M58 17 C60 1 82 1 87 20 Q90 36 86 47 Q87 55 92 60 Q84 60 81 54 Q80 62 82 68 Q70 58 72 36Z', hair) +
          brush('68 10 85 12 82 42', 1.3, light) +
          shape(oval(64, 14.5, 5, 4), trim, 0.7),
        fringe:
          'M27.5 65 Q23 56 24 46 C20 26 32 13.5 50 13.5 C68 13.5 80 26 76 46 Q77 56 72.5 65 Q72 48 67 37 Q58 36 52 28 Q50 37 43 43 Q44 38 43 34 Q38 39 32.5 40 Q28 50 27.5 65Z',
        shine: '47 20 37 23 30 33, 56 21 64 25 70 33',
      };
    case 'braid':
      return {
        fringe: PARTED,
        shine: PARTED_SHINE,
        front:
          shape('M70 88 Q65 94 67 100 L71 97 L75 100 Q78 93 74 88Z', hair, 0.8) +
          [82, 75.5, 69, 62.5]
            .map(
              (y, index) =>
                shape(oval(73 + index * 0.7 + (index % 2), y, 4.6, 4.8), hair, 0.8) +
                brush(`71.5 ${y + 2} 75 ${y + 1.5} 77 ${y - 2}`, 0.8, light),
            )
            .join('') +
          shape(oval(72.5, 87.5, 3.6, 1.8), trim, 0.6),
      };
    case 'bun':
      return {
        back:
          brush('29 14 50 9 73 4', 2.6) +
          shape(oval(50, 12, 11.5, 9), hair) +
          brush('43 10 47 4.5 55 7', 1.1, light) +
          shape(oval(71, 4.8, 2.3), trim, 0.6) +
          shape(oval(50, 15.5, 9, 3.5), trim, 0.6),
        fringe: whole('M50 15 C28 14 16 32 24.5 50 L28.5 53 Q29 43 34 38 Q44 36 50 29'),
        shine: COMBED,
      };
    case 'twin-buns':
      return {
        back: both(
          shape('M24 26 Q15 30 13 40 L18 37 L20 41 Q21 33 27 30Z', trim, 0.7),
          shape(oval(26, 19, 9.5), hair),
          brush('20 20 20 13 27 13', 1.2, light),
          shape(oval(30, 23.5, 6.5, 6), trim, 0.7),
        ),
        fringe:
          'M26.5 60 C16 30 31 14 50 14 C69 14 84 30 73.5 60 Q72 47 68 38 Q65 41 60 41.5 Q58 37 57.5 33 Q55 40 49 42 Q45 38 44 33 Q42 39 38 41.5 Q34 40 32 38 Q28 47 26.5 60Z',
        shine: '32 30 34 25 39 22, 42 27 43 23 46 20, 58 27 57 23 54 20, 68 30 66 25 61 22',
      };
    case 'topknot':
      return {
        back:
          shape('M46 16 L46 10 Q40 7 41 3 L45 4.5 L47 1.5 L50.5 4 L55 1.5 L56 4.5 L60 4 Q59 8 54 10 L54 16Z', hair) +
          shape('M45.5 9.5 L54.5 9.5 L54.5 14 L45.5 14Z', WHITE, 0.6),
        fringe: whole('M50 14 C32 14 22 27 25.5 50 L29 54 Q29 44 33 39 Q32 32 36 29 Q44 28 50 32'),
        shine: '47 27 46 22 48 17, 39 25 40 20 44 17.5, 29 34 30 25 37 20, 54 27 55 22 53 17, 62 25 61 21 57 17.5',
      };
    case 'curls':
      return {
        fringe: curls(),
        shine: '27 31 26 24 33 24, 38 23 39 16 46 19, 52 21 57 14 61 21, 65 29 71 24 73 32, 44 30 48 24 52 28',
      };
    case 'bald':
      return {
        fringe: '',
        shine: '',
        front:
          brush('35 29 38 23 46 22', 2.2, lighter(skin, 0.6)) +
          (age === 'old'
            ? both(shape('M28 37 Q22 36 19 39 L22 41 L18 45 L22 46 L21 50 L28.5 50 Q30 43 28 37Z', hair, 0.7))
            : ''),
      };
  }
}
