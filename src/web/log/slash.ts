// What a line typed in the chat box means.
import type { Command } from '../../engine/description.ts';
import type { View } from '../../engine/view/types.ts';

export const SLASH_HELP = 'Try /r 2d6+1 to roll, /sr for a secret roll, or /w NAME to whisper.';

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

/** The command for a line, or what is wrong with it. `actor` is whose sheet `@dex` reads. */
export function readLine(line: string, seats: View['seats'], actor: string | undefined): Command | string {
  const [, verb, rest = ''] = /^\/(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (verb === undefined) return { type: 'say', text: line.trim() };
  const roll = { type: 'roll', expression: rest || 'd20', actor: rest.includes('@') ? actor : undefined };
  switch (verb.toLowerCase()) {
    case 'r':
    case 'roll':
      return roll;
    case 'sr':
    case 'secret':
      return { ...roll, secret: true };
    case 'w':
    case 'whisper':
      return whisper(rest, seats);
    default:
      return `There is no /${verb}. ${SLASH_HELP}`;
  }
}
