import type { Face } from '../../../engine/base/face.ts';
import {
  both,
  brush,
  darker,
  dot,
  GOLD,
  IRON,
  lighter,
  oval,
  RED,
  shape,
  WHITE,
  wash,
  whole,
  within,
} from './brush.ts';
import type { Colours } from './colours.ts';
import { headOutline } from './features.ts';

const STRAW = '#dfba6e';

interface Hat {
  back?: string;
  front?: string;
  /** The outline within which hair still shows. */
  hair?: string;
}

const BELOW_BRIM = 'M18 34 L82 34 L100 60 L100 100 L0 100 L0 60Z';
const OPENING = whole('M50 31 Q33 32 29 46 Q26 64 38 74 Q45 80 50 80');

export function hat(face: Face, { cloth, trim }: Colours): Hat {
  const shadow = within('brim', headOutline(face), wash('M20 20 L80 20 L80 45 Q50 41 20 47Z', '#4a1d14', 0.25));
  const knot = both(shape('M50 80.5 Q43 78 42 82 Q44 85 50 80.5Z', WHITE, 0.5), brush('49.5 81 46 85 46 90', 1.4));
  switch (face.hat) {
    case 'hood': {
      const outer = whole('M50 12.5 C32 12.5 21.5 25 21.5 46 Q20 64 30 76 Q40 86 50 86');
      const crown = 'M21.5 48 C20 25 32 12.5 50 12.5 Q66 12.5 73 23 Q44 26 21.5 48Z';
      const brow = 'M78.5 48 C80 30 72 17 60 14 Q44 14 33 22 Q62 27 78.5 48Z';
      return {
        hair: OPENING,
        back:
          shape('M70 22 Q76 10 88 9 Q87 20 76 27Z', darker(cloth, 0.2), 0.8) +
          shape('M74 25 Q86 22 94 30 Q84 36 75 31Z', cloth, 0.8),
        front: [
          shadow,
          `<g fill-rule="evenodd">${shape(outer + OPENING, darker(cloth, 0.18))}</g>`,
          shape(brow, darker(cloth, 0.06), 0.8),
          shape(crown, cloth, 0.8),
          brush('28 32 38 19 58 17.5', 1.5, lighter(cloth, 0.3)),
          brush('25 54 26 68 36 77, 75 54 74 68 64 77', 1.1, darker(cloth, 0.65)),
        ].join(''),
      };
    }
    case 'straw-hat':
      return {
        hair: BELOW_BRIM,
        back: shape(oval(50, 39, 44, 8), darker(STRAW, 0.45)),
        front:
          shadow +
          knot +
          shape(whole('M50 7 Q28 18 5 38 Q26 35 50 37.5'), STRAW) +
          wash('M50 8 Q72 19 93 37 Q78 35 64 36.5Z', '#8a5a1e', 0.25) +
          both(brush('48 10 32 22 17 35, 48.5 11 38 23 30 35, 49.5 12 45 24 43 36', 0.7, darker(STRAW, 0.5))) +
          brush('24 25 50 29 76 25', 1.8, darker(STRAW, 0.45)),
      };
    case 'war-hat':
      return {
        hair: BELOW_BRIM,
        back: both(shape('M24 36 L16 68 Q24 72 34 69 L34 36Z', darker(cloth, 0.15))),
        front:
          shadow +
          knot +
          shape(whole('M50 10 Q34 24 10 34 L10 37 Q28 39.5 50 39.5'), IRON) +
          brush('11 35.5 50 40 89 35.5', 1.8, cloth) +
          brush('46 17 35 27 22 32', 1.8, lighter(IRON)) +
          wash(whole('M50 20.5 L44 27 L50 33.5'), GOLD) +
          dot(50, 27, 1.6, IRON),
      };
    case 'helmet':
      return {
        hair: OPENING,
        back: [66, 57, 48]
          .map(
            (y, row) =>
              shape(
                whole(`M50 ${y - 14} L${21 + row * 2} ${y - 14} L${10 + row * 3.5} ${y + 3} Q26 ${y + 9} 50 ${y + 6}`),
                cloth,
              ) + both(brush(`${17 + row * 3} ${y - 2} ${16 + row * 3} ${y} ${15.3 + row * 3} ${y + 3}`, 1.6, trim)),
          )
          .join(''),
        front:
          shadow +
          knot +
          shape(whole('M50 13 C33 13 24 23 24 38 L50 38'), IRON) +
          both(brush('46 15 33 20 31 35, 48 15 41 22 40 34', 0.8, lighter(IRON))) +
          shape(whole('M50 33 Q36 32 24 36 L23 41 Q38 38.5 50 42'), darker(IRON)) +
          both(
            shape('M28 34 L15 29 Q12 38 17 46 L28 43Z', cloth),
            dot(20.5, 38, 2, GOLD),
            shape('M49 33 Q33 29 30 16 Q29 9 32 3 Q34 20 50 25Z', GOLD, 0.8),
          ) +
          shape(oval(50, 29.5, 4.6), GOLD, 0.8) +
          dot(50, 29.5, 1.9, RED),
      };
    case 'tall-cap':
      return {
        hair: 'M0 22 L100 22 L100 100 L0 100Z',
        front:
          shape('M29 30 Q31 12 42 4 Q54 -2 64 4 Q62 8 66 13 Q71 21 71 30 Q50 24 29 30Z', '#33303a') +
          brush('36 22 38 12 46 7, 63 5 54 9 52 17', 1.1, lighter(IRON)) +
          shape('M28.5 27 Q50 21 71.5 27 L72 31.5 Q50 25.5 28 31.5Z', trim, 0.6),
      };
    case 'kerchief': {
      const spots = [
        [33, 27],
        [41, 20],
        [43, 29],
        [52, 17],
        [53, 26],
        [62, 21],
        [63, 30],
        [70, 30],
      ].map(([x = 0, y = 0]) => dot(x, y, 1.3, cloth));
      return {
        hair: BELOW_BRIM,
        back:
          shape('M73 36 Q82 26 91 29 Q87 38 76 40Z', trim, 0.8) +
          shape('M74 38 Q86 41 87 53 Q77 51 73 42Z', darker(trim, 0.15), 0.8),
        front:
          shape(whole('M50 11.5 C31 11.5 20 26 23.5 44 Q34 34 50 34'), trim) +
          spots.join('') +
          brush('26 38 44 27 73 37', 0.8, darker(trim, 0.45)),
      };
    }
    default:
      return {};
  }
}
