// What a line typed in the chat box means.
import type { Command } from '../../engine/description.ts';
import type { View } from '../../engine/view/types.ts';
import type { Suggestion } from '../../text/typed.ts';

const OWN: Suggestion[] = [
  { text: '/r ', label: '/r 2d6+1', hint: 'Roll dice' },
  { text: '/sr ', label: '/sr d20', hint: 'Roll in secret' },
  { text: '/w ', label: '/w ‹name› ‹message›', hint: 'Whisper' },
  { text: '/help', label: '/help', hint: 'All that you can type' },
];

export function ownSuggestions(line: string): Suggestion[] {
  return line === '' ? [] : OWN.filter(({ text }) => text.startsWith(line) && text !== line);
}

/** The game's own words are read by the server, which knows what this seat can do. */
export function isAction(line: string): boolean {
  return /^\/(?!(r|roll|sr|secret|w|whisper)\s|(r|sr)$)/i.test(line);
}

function whisper(rest: string, seats: View['seats']): Command | string {
  const names = Object.entries(seats).flatMap(([id, { name, role }]) =>
    role === 'display' ? [] : [name, ...(role === 'gm' ? ['gm'] : [])].map((one) => ({ id, name: one.toLowerCase() })),
  );
  const [to] = names
    .filter(({ name }) => rest.toLowerCase().startsWith(`${name} `))
    .sort((a, b) => b.name.length - a.name.length);
  if (!to) return 'Type /w, the name of someone at the table, and your message.';
  return { type: 'say', to: [to.id], text: rest.slice(to.name.length).trim() };
}

/** The command for a line that is not an action, or what is wrong with it. `actor` is whose sheet `@dex` reads. */
export function readLine(line: string, seats: View['seats'], actor: string | undefined): Command | string {
  const [, verb, rest = ''] = /^\/(\S*)\s*(.*)$/s.exec(line.trimEnd()) ?? [];
  if (verb === undefined) return { type: 'say', text: line.trim() };
  const roll = { type: 'roll', expression: rest || 'd20', actor: rest.includes('@') ? actor : undefined };
  switch (verb.toLowerCase()) {
    case 'r':
    case 'roll':
      return roll;
    case 'sr':
    case 'secret':
      return { ...roll, secret: true };
    default:
      return whisper(rest, seats);
  }
}
