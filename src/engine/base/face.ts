// A face is written as words, such as "old samurai topknot scar". No word belongs to two parts, so order is free.

const COLOURS = ['indigo', 'vermilion', 'moss', 'ochre', 'plum', 'teal', 'charcoal', 'snow', 'rose', 'rust'] as const;
export type Colour = (typeof COLOURS)[number];

/** Faces are stored as these words, so none may be renamed or taken away. A word that begins `no-` comes first. */
export const FACE_PARTS = {
  kind: [
    ...['human', 'dog', 'fox', 'cat', 'boar', 'ox', 'rat', 'bird', 'toad', 'snake', 'turtle', 'crab', 'dragon'],
    ...['puppet', 'golem', 'oni', 'ghost', 'kiln', 'lantern'],
  ],
  age: ['young', 'child', 'grown', 'old'],
  build: ['soft', 'slim', 'round', 'square'],
  skin: ['pale-skin', 'fair-skin', 'golden-skin', 'tan-skin', 'brown-skin', 'dark-skin'],
  eyes: ['calm-eyes', 'bright-eyes', 'sharp-eyes', 'lashes', 'sleepy-eyes', 'smiling-eyes', 'wide-eyes'],
  brows: ['level-brows', 'arched-brows', 'stern-brows', 'worried-brows', 'bushy-brows', 'dot-brows', 'browless'],
  mouth: ['smile', 'grin', 'smirk', 'straight-mouth', 'frown', 'shout', 'red-lips'],
  hair: [
    ...['cropped', 'spiky', 'swept', 'bob', 'long', 'ponytail', 'braid', 'bun', 'twin-buns', 'topknot', 'curls'],
    ...['bald'],
  ],
  hairColour: ['black-hair', 'brown-hair', 'red-hair', 'fair-hair', 'blue-hair', 'grey-hair', 'white-hair'],
  beard: ['no-beard', 'stubble', 'moustache', 'goatee', 'full-beard'],
  mask: ['no-mask', 'cloth-mask', 'war-mask', 'fox-mask', 'eye-patch', 'spectacles'],
  band: ['no-band', 'headband', 'plate-band', 'rope-band', 'flower'],
  hat: ['no-hat', 'hood', 'straw-hat', 'war-hat', 'helmet', 'tall-cap', 'kerchief'],
  mark: ['no-mark', 'scar', 'freckles', 'blush', 'paint', 'plaster', 'mole'],
  clothes: ['kimono', 'scarf', 'vest', 'armour', 'cloak', 'robe'],
  colour: COLOURS,
  trim: COLOURS.map((colour) => `${colour}-trim` as const),
} as const;

export type FacePart = keyof typeof FACE_PARTS;
export type Face = { [Part in FacePart]: (typeof FACE_PARTS)[Part][number] };

export const PARTS = Object.keys(FACE_PARTS) as FacePart[];

/** All that can be chosen for one who is not human. The hair's colour is that of its coat. */
const CREATURE_PARTS: readonly FacePart[] = ['kind', 'hairColour', 'colour', 'trim'];

const PART_OF = new Map(PARTS.flatMap((part) => FACE_PARTS[part].map((word): [string, FacePart] => [word, part])));

export function partOf(word: string): FacePart | undefined {
  return PART_OF.get(word);
}

export function partsOf({ kind }: Face): readonly FacePart[] {
  return kind === 'human' ? PARTS : CREATURE_PARTS;
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** Of two words for one part, the later counts. */
export function choicesIn(words: readonly string[]): Partial<Face> {
  return Object.fromEntries(words.flatMap((word) => (PART_OF.has(word) ? [[PART_OF.get(word), word]] : [])));
}

const PLAIN = Object.fromEntries(PARTS.map((part) => [part, FACE_PARTS[part][0]])) as Face;

/** Reads a whole face, as `writeFace` gives it and as views carry it. */
export function readFace(text: string): Face {
  return { ...PLAIN, ...choicesIn(wordsOf(text)) };
}

/** Leaves nothing to be filled in. The one word `plain` stands for all that is not worn. */
export function writeFace(face: Face): string {
  const words = partsOf(face).map((part) => face[part]);
  return words.flatMap((word) => (word === 'human' ? 'plain' : word.startsWith('no-') ? [] : word)).join(' ');
}
