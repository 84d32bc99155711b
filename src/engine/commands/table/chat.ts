import { z } from 'zod';
import { expressionOf } from '../../base/expressions.ts';
import { field } from '../../base/fields.ts';
import { forbid, invalid } from '../../base/refusal.ts';
import { afterSlash } from '../../base/slash.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';
import { GM } from '../../state/kinds.ts';
import { seatOf } from './seats.ts';

export const chatCommands = [
  action({
    type: 'say',
    summary: 'Chat. With `to`, a whisper that only those seats read; with `actor`, spoken in character.',
    by: 'anyone',
    permanent: true,
    fields: {
      text: field.text.refine((text) => text.trim() !== '', 'is empty'),
      to: z.array(field.id).min(1).max(50).optional(),
      actor: field.character.optional(),
      reveal: z
        .boolean()
        .optional()
        .describe("The GM's: those who cannot see `actor` hear it too, with the name and face"),
      verbatim: z.boolean().optional().describe('Say it aloud although it looks like a command'),
    },
    run(play, { text, to, actor, reveal, verbatim }) {
      if (reveal && !play.byGm) forbid(`reveal: only the ${play.ruleset.terms.gm} speaks for somebody unseen.`);
      if (!to && !verbatim && afterSlash(text) !== undefined) {
        invalid(
          'text: looks like a command, so it was not said. Whisper with `to`, or set `verbatim` to say it aloud.',
        );
      }
      const seats = to?.map((id) => seatOf(play, id, 'to'));
      if (seats?.some(({ role }) => role === 'display')) invalid('to: a shared display is read by everyone.');
      const names = seats?.map(({ name }) => name);
      const speaker = actor === undefined ? undefined : { character: play.character(actor), revealed: reveal };
      const said = speaker ? words`(as ${speaker.character}) ${text}` : text;
      play.entryKind = to ? 'whisper' : 'chat';
      const spoken = to || actor !== undefined ? text.length : undefined;
      if (to && names)
        play.tell(words`(to ${names.join(', ')}) ${said}`, {
          spoken,
          speaker,
          to: { seats: [play.seat, ...to], only: true },
        });
      else play.tell(said, { spoken, speaker });
    },
  }),
  action({
    type: 'roll',
    summary: 'A free roll. A secret one is seen by the roller and the GM. With `actor`, `@dex` reads that sheet.',
    by: 'anyone',
    ownDice: true,
    fields: { expression: field.dice, secret: z.boolean().default(false), actor: field.character.optional() },
    run(play, { expression, secret, actor }) {
      const roller = actor === undefined ? undefined : play.character(actor);
      const label = expressionOf(expression).comment ?? 'Roll';
      const roll = play.roll(roller ?? 'gm', secret ? `${label} (secret)` : label, expression, [], {
        variables: roller && play.ruleset.variables(roller),
        open: !roller,
        to: secret ? { seats: [play.seat, GM] } : undefined,
      });
      return { total: roll.total };
    },
  }),
];
