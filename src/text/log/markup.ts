// Whatever people typed stays text: it cannot become a tag, a link or a mention.

export type Format = 'bbcode' | 'markdown';

export interface Markup {
  text(typed: string): string;
  /** These take text that is already safe. */
  bold(text: string): string;
  italic(text: string): string;
  struck(text: string): string;
  /** Between the lines of one entry. */
  newline: string;
}

/** A zero-width space. Forums share no tag that turns markup off, but none reads a tag or a link through this. */
const BREAK = '\u200b';

function inert(typed: string): string {
  return typed
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/@|:(?=\/\/)|(?<=[\p{L}\p{N}])\.(?=[\p{L}]{2})/gu, `$&${BREAK}`);
}

/** Brackets that hold only dice, such as `[14, (3)]`, are no tag anywhere and stay as they are. */
const OPENING_BRACKET = /\[(?!\(?-?\d[\d\s,()!+-]*\](?![(:[]))/g;

export const MARKUP: Record<Format, Markup> = {
  bbcode: {
    text: (typed) =>
      inert(typed)
        .replace(OPENING_BRACKET, `[${BREAK}`)
        .replace(/<(?=\S)/g, `<${BREAK}`),
    bold: (text) => `[b]${text}[/b]`,
    italic: (text) => `[i]${text}[/i]`,
    struck: (text) => `[s]${text}[/s]`,
    newline: '\n',
  },
  markdown: {
    text: (typed) =>
      inert(typed)
        .trim()
        .replace(/[\\*_~`|<>#&]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
        .replace(OPENING_BRACKET, '\\[')
        .replace(/\](?=[(:])/g, `]${BREAK}`)
        .replace(/<(?=\S)/g, `<${BREAK}`),
    bold: (text) => `**${text}**`,
    italic: (text) => `*${text}*`,
    struck: (text) => `~~${text}~~`,
    newline: '  \n',
  },
};
