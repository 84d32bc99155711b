// Talk, whispers and free rolls. They need no rules, so the client reads them itself, even with the server away.
import { afterSlash, narrowed } from '../../engine/base/slash.ts';
import type { Meaning } from './meaning.ts';
import { type Company, readWhisper } from './whisper.ts';

const VERB =
  /^(?:(?<roll>r|roll)|(?<secret>sr|secret|gr|gmr|gmroll))(?=[\s\d(]|d[\d%]|$)|^(?:(?<whisper>w|whisper)|say)(?![\p{Script=Latin}\d])/iu;

/** The game's own words are read by the server, which knows what this seat can do. */
export function isAction(line: string): boolean {
  const typed = afterSlash(line);
  return typed !== undefined && !VERB.test(narrowed(typed));
}

/** What a line that is not an action means. `actor` is whose sheet `@dex` reads. */
export function readChat(line: string, company: Company, actor: string | undefined): Meaning {
  const typed = afterSlash(line);
  if (typed === undefined) return { kind: 'command', command: { type: 'say', text: line.trim() }, label: 'Say' };
  const verb = VERB.exec(narrowed(typed));
  const { roll, secret, whisper } = verb?.groups ?? {};
  const rest = typed.slice(verb?.[0].length).trim();
  if (whisper) return readWhisper(rest, company);
  if (roll || secret) {
    const command = { type: 'roll', expression: rest || 'd20', actor: /[@＠]/.test(rest) ? actor : undefined };
    return { kind: 'command', command: secret ? { ...command, secret: true } : command, label: 'Roll' };
  }
  if (!verb || !rest) return { kind: 'error', message: 'Type /say and your message.' };
  return { kind: 'command', command: { type: 'say', text: rest, verbatim: true }, label: 'Say' };
}
