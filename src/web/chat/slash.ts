import type { Suggestion } from '../../text/typed/meaning.ts';

const OWN: Suggestion[] = [
  { text: '/r ', label: '/r 2d6+1', hint: 'Roll dice' },
  { text: '/sr ', label: '/sr d20', hint: 'Roll in secret' },
  { text: '/w ', label: '/w ‹name› ‹message›', hint: 'Whisper' },
  { text: '/help', label: '/help', hint: 'All that you can type' },
];

export function ownSuggestions(line: string): Suggestion[] {
  const typed = line.trimStart().normalize('NFKC').toLowerCase();
  return typed === '' ? [] : OWN.filter(({ text }) => text.startsWith(typed) && text !== typed);
}
