import { z } from 'zod';
import { anyFields, field } from '../base/fields.ts';
import { applyPatch } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { titleOf } from '../base/names.ts';
import { nextOrder } from '../base/order.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalid, invalidField } from '../base/refusal.ts';
import { sceneOf } from '../map/layout.ts';
import { countText, readersOf, stepCounter, tellCount } from '../notes/counters.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { secret, words } from '../ruleset/words.ts';
import type { Note } from '../state/kinds.ts';
import { MOST_LEVELS } from './between.ts';
import { seatOf } from './table/seats.ts';

/** A note as missions write it. */
export const writtenNote = z.strictObject({
  kind: z.enum(['briefing', 'handout', 'objective', 'reward', 'counter']),
  title: field.name,
  text: field.text.default('').describe('What the players read once it is revealed'),
  notes: field.text.default('').describe("The GM's alone"),
  revealed: z.boolean().default(false),
  scene: field.id.optional().describe('Where it is likely to come up'),
  picture: field.id.optional(),
  prize: z
    .strictObject({
      add: z.record(field.id, field.integer).optional().describe('Amounts to add to numbers on the sheet'),
      take: z.record(field.id, z.array(field.id).max(50)).optional().describe('Compendium entries, by category'),
      levels: field.count
        .min(1)
        .max(MOST_LEVELS)
        .optional()
        .describe('Levels to grant, whose choices the player makes'),
      commands: z
        .array(z.looseObject({ type: field.id }))
        .max(20)
        .optional()
        .describe("The game's own commands; the character is filled in"),
    })
    .optional(),
  count: field.count.optional().describe('Where a counter stands. Default: 0'),
  limit: field.count.min(1).optional().describe('The most that it can reach'),
  eachRound: z.boolean().optional().describe('It steps up at each new round of a fight; with a `scene`, only there'),
  alarm: z.boolean().optional().describe('It steps up when guards are alerted. Default: if its title is Alarm'),
});

export function noteAt(play: Play, id: string): Note {
  return play.records.get('note', id) ?? invalidField('note', `there is no note "${id}".`);
}

/** The count that a note starts from, if it is a counter. */
function checkedCount({ kind, count, limit, eachRound, alarm }: z.output<typeof writtenNote>): number | undefined {
  if (kind !== 'counter') {
    if (alarm !== undefined) invalidField('fields.alarm', 'only a counter can be an alarm.');
    if ((count ?? limit ?? eachRound) !== undefined)
      invalidField('fields', 'only a counter has count, limit or eachRound.');
    return undefined;
  }
  if (count && limit && count > limit) invalidField('fields.count', `${count} is past the limit of ${limit}.`);
  return count ?? 0;
}

/** Shows a note to the seats in `to`, or to all, and reads it out to them. */
export function revealNote(play: Play, id: string, to?: string[]): void {
  const names = to?.map((seat) => seatOf(play, seat, 'to').name);
  const note = { ...noteAt(play, id), revealed: true, to };
  play.records.put('note', id, note);
  const readers = names ? secret(` (shown to ${names.join(', ')})`, undefined, ' (not shown to everyone)') : '';
  const standing = note.kind === 'counter' ? `, ${countText(note)}` : '';
  play.tell(words`${titleOf(note.kind)}: ${note.title}${standing}${readers}`, { ...readersOf(note), kind: 'title' });
  if (note.text) play.tell(note.text, { ...readersOf(note), kind: 'story' });
}

export const noteCommands = [
  action({
    type: 'put-note',
    summary:
      'Writes a briefing, handout, objective, reward or counter, or merges `fields` into one. With `fields.kind: journal`, a page of the journal, which a player may write too.',
    by: 'gm',
    fields: { note: field.id.optional(), fields: anyFields },
    run(play, { note: id = play.newId(), fields }) {
      const { records } = play;
      const all = records.all('note');
      const old = records.get('note', id);
      if (fields.kind === 'journal')
        invalidField(
          'fields.kind',
          old ? `${old.title} is not a page of the journal.` : 'a batch cannot write the journal.',
        );
      if (!old && all.size >= LIMITS.entries) invalid(`A table holds at most ${LIMITS.entries} notes.`);
      const { order = nextOrder(all), outcome, given, to, ...before } = old ?? {};
      const written = parseFields(writtenNote, applyPatch(before, fields), 'fields');
      const note = {
        ...written,
        count: checkedCount(written),
        order,
        outcome,
        given,
        to: written.revealed ? to : undefined,
      };
      if (fields.scene) sceneOf(records, `${note.scene}`, 'fields.scene');
      records.put('note', id, note);
      if (note.revealed && !old?.revealed) revealNote(play, id);
      else if (old && note.kind === 'counter' && countText(note) !== countText(old)) tellCount(play, note);
      else play.tell(`The ${note.kind} ${note.title} is ${old ? 'changed' : 'written'}.`, { to: 'gm' });
      return { made: id };
    },
  }),
  action({
    type: 'remove-note',
    summary: 'Removes a note.',
    by: 'gm',
    fields: { note: field.id },
    run(play, { note }) {
      const { kind, title } = noteAt(play, note);
      play.tell(`The ${kind} ${title} is removed.`, { to: 'gm' });
      play.records.remove('note', note);
    },
  }),
  action({
    type: 'reveal-note',
    summary: 'Shows a note to all players, or to the seats in `to` alone. `revealed: false` takes it away again.',
    by: 'gm',
    fields: { note: field.id, revealed: z.boolean().default(true), to: z.array(field.id).min(1).max(100).optional() },
    run(play, { note: id, revealed, to }) {
      if (revealed) return revealNote(play, id, to && [...new Set(to)]);
      if (to) invalidField('to', 'a note is put away for everyone. Reveal it again to those who are to keep it.');
      const { kind, title } = noteAt(play, id);
      play.records.update('note', id, { revealed, to: undefined });
      play.tell(`The ${kind} ${title} is put away.`, { to: 'gm' });
    },
  }),
  action({
    type: 'settle-objective',
    summary: 'Marks an objective done or failed, or open again. Only those that it is revealed to hear of it.',
    by: 'gm',
    fields: { note: field.id, outcome: z.enum(['done', 'failed', 'open']).default('done') },
    run(play, { note: id, outcome }) {
      const note = noteAt(play, id);
      const { kind, title } = note;
      if (kind !== 'objective') invalidField('note', `${title} is not an objective.`);
      play.records.update('note', id, { outcome: outcome === 'open' ? undefined : outcome });
      play.tell(`Objective ${outcome === 'open' ? 'open again' : outcome}: ${title}`, readersOf(note));
    },
  }),
  action({
    type: 'step-counter',
    summary: 'Steps a counter up or down, between 0 and its limit. Only those that it is revealed to hear of it.',
    by: 'gm',
    fields: { note: field.id, by: field.integer.default(1) },
    run(play, { note: id, by }) {
      const note = noteAt(play, id);
      if (note.kind !== 'counter') invalidField('note', `${note.title} is not a counter.`);
      if (!stepCounter(play, id, note, by)) invalidField('by', `${note.title} stays at ${countText(note)}.`);
    },
  }),
];
