import type { Colour, Face } from '../../../engine/base/face.ts';

const CLOTH: Record<Colour, string> = {
  indigo: '#34508a',
  vermilion: '#cc4226',
  moss: '#5d7a3c',
  ochre: '#dba338',
  plum: '#713a6b',
  teal: '#27807f',
  charcoal: '#41404a',
  snow: '#f1ead9',
  rose: '#e08b93',
  rust: '#9a5330',
};

const SKIN: Record<Face['skin'], string> = {
  'pale-skin': '#fbe8d6',
  'fair-skin': '#f6d3b2',
  'golden-skin': '#edbf8a',
  'tan-skin': '#d9a06c',
  'brown-skin': '#b97c50',
  'dark-skin': '#8e5a3b',
};

const HAIR: Record<Face['hairColour'], string> = {
  'black-hair': '#2e2a33',
  'brown-hair': '#6b4229',
  'red-hair': '#b5452a',
  'fair-hair': '#dcae5e',
  'blue-hair': '#2f4468',
  'grey-hair': '#9a9a9e',
  'white-hair': '#efebe2',
};

/** The colour that each word for one stands for. */
export const SWATCHES: Record<string, string | undefined> = {
  ...CLOTH,
  ...SKIN,
  ...HAIR,
  ...Object.fromEntries(Object.entries(CLOTH).map(([word, colour]) => [`${word}-trim`, colour])),
};

export interface Colours {
  skin: string;
  hair: string;
  cloth: string;
  trim: string;
}

export function coloursOf({ skin, hairColour, colour, trim }: Face): Colours {
  return { skin: SKIN[skin], hair: HAIR[hairColour], cloth: CLOTH[colour], trim: SWATCHES[trim] ?? CLOTH.snow };
}
