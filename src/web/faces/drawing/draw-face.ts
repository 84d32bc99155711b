import { type Face, readFace } from '../../../engine/base/face.ts';
import { bird, boar, cat, crab, dog, dragon, fox, ox, rat, snake, toad, turtle } from './beasts.ts';
import { brush, lighter, mix, wash } from './brush.ts';
import { type Colours, coloursOf } from './colours.ts';
import { person } from './person.ts';
import { ghost, golem, kiln, lantern, oni, puppet } from './spirits.ts';

const CREATURES: Record<Exclude<Face['kind'], 'human'>, (colours: Colours) => string> = {
  ...{ dog, fox, cat, boar, ox, rat, bird, toad, snake, turtle, crab, dragon },
  ...{ puppet, golem, oni, ghost, kiln, lantern },
};

const PAPER = '#f4e9d0';

/** A ring in one sweep of a wide brush, which runs dry towards its end. */
function ring(colour: string): string {
  const body = wash('M24 90 C-6 62 4 10 46 5 C80 2 102 34 93 64 C96 36 78 11 49 14 C18 17 6 56 30 86Z', colour, 0.55);
  return (
    body +
    brush('90 36 97 62 80 84, 86 38 92 58 82 76, 60 4 88 10 96 40', 1.1, colour, 0.5) +
    brush('12 56 8 22 42 10, 30 12 56 2 80 22', 0.7, PAPER, 0.7)
  );
}

/** A whole face as an SVG document. It stands on its own paper, which is light in both themes so that ink shows. */
export function drawFace(words: string, close = false): string {
  const face = readFace(words);
  const colours = coloursOf(face);
  const tint = face.colour === 'snow' ? colours.trim : colours.cloth;
  const ground = wash('M0 0H100V100H0Z', mix(PAPER, tint, close ? 0.28 : 0.1)) + (close ? '' : ring(tint));
  // Ink would be lost on a black coat.
  const figure =
    face.kind === 'human'
      ? person(face, colours)
      : CREATURES[face.kind]({ ...colours, hair: lighter(colours.hair, 0.14) });
  const box = !close ? '1 0 98 98' : face.kind === 'human' ? '11 11 78 78' : '7 7 86 86';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="${box}" stroke-linejoin="round">${ground}${figure}</svg>`;
}
