import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { DiceError } from './error.ts';
import { FATE_OFFSET } from './modifiers.ts';

/** Gives a face from 1 to `sides`. A Fate die asks for 3 sides. */
export type FaceSource = (sides: number) => number;

/** A source that may also want to know when the die is a Fate die. */
export type Draw = (sides: number, fate?: true) => number;

const block = new Int32Array(4096);
let used = block.length;
const LARGEST = 0x3fffffff;

export const cryptoFaces: FaceSource = (sides) => {
  for (;;) {
    if (used === block.length) {
      crypto.getRandomValues(block);
      used = 0;
    }
    const random = (block[used++] ?? 0) & LARGEST;
    const face = random % sides;
    // The last, incomplete run of faces would favour the low ones.
    if (random - face <= LARGEST - sides + 1) return face + 1;
  }
};

/** One word of a generator's state. Seeds that differ by a digit must not give related dice. */
function hash(text: string, lane: number): number {
  let word = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index <= text.length; index++) {
    word ^= text.charCodeAt(index) || 0;
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    word ^= word >>> 16;
  }
  return word;
}

/** The seeds 7 and '7' are the same. */
export function seededFaces(seed: number | string): FaceSource {
  const text = String(seed);
  const generator = xoroshiro128plusFromState([hash(text, 1), hash(text, 2), hash(text, 3), hash(text, 4)]);
  return (sides) => uniformInt(generator, 1, sides);
}

/** Draws the faces in order. Those of a Fate die are listed as they show: -1, 0 or 1. */
export function listedFaces(faces: readonly number[]): Draw {
  let drawn = 0;
  return (sides, fate) => {
    const face = faces[drawn++];
    const die = fate ? 'dF' : `d${sides}`;
    if (face === undefined) throw new DiceError('faces', `The faces ran out: die ${drawn}, a ${die}, has none`);
    const side = fate ? face + FATE_OFFSET : face;
    if (!Number.isInteger(face) || side < 1 || side > sides) {
      throw new DiceError('faces', `Die ${drawn} is a ${die}, which cannot show ${face}`);
    }
    return side;
  };
}
