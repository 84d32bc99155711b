import { z } from 'zod';
import { field, LIMITS, parseFields, titleOf } from '../fields.ts';
import { applyPatch } from '../json.ts';
import type { Note } from '../kinds.ts';
import type { Play } from '../play.ts';
import { invalid } from '../refusal.ts';
import { actionsOf, type Game } from '../ruleset.ts';

const action = actionsOf<Game>();

/** A note as missions write it. */
export const writtenNote = z.strictObject({
  kind: z.enum(['briefing', 'handout', 'objective', 'reward']),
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
      commands: z
        .array(z.looseObject({ type: field.id }))
        .max(20)
        .optional()
        .describe("The game's own commands; the character is filled in"),
    })
    .optional(),
});

export function noteAt(play: Play, id: string): Note {
  return play.records.get('note', id) ?? invalid(`note: there is no note "${id}".`);
}

export function announce(play: Play, { kind, title, text }: Note): void {
  play.title(`${titleOf(kind)}: ${title}`);
  if (text) play.tell(text);
}

export const noteCommands = [
  action({
    type: 'put-note',
    summary: 'Writes a briefing, handout, objective or reward, or merges `fields` into one.',
    by: 'gm',
    fields: { note: field.id.optional(), fields: z.record(z.string(), z.unknown()) },
    run(play, { note: id = play.newId(), fields }) {
      const { records } = play;
      const all = [...records.all('note').values()];
      const old = records.get('note', id);
      if (!old && all.length >= LIMITS.entries) invalid(`A table holds at most ${LIMITS.entries} notes.`);
      const { order = 1 + Math.max(0, ...all.map((one) => one.order)), outcome, given, ...before } = old ?? {};
      const note = { ...parseFields(writtenNote, applyPatch(before, fields), 'fields'), order, outcome, given };
      if (fields.scene && !records.get('scene', `${note.scene}`))
        invalid(`fields.scene: there is no scene "${note.scene}".`);
      records.put('note', id, note);
      if (note.revealed && !old?.revealed) announce(play, note);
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
    summary: 'Shows a note to the players, or with `revealed: false` takes it away again.',
    by: 'gm',
    fields: { note: field.id, revealed: z.boolean().default(true) },
    run(play, { note: id, revealed }) {
      const note = noteAt(play, id);
      play.records.update('note', id, { revealed });
      if (revealed) announce(play, note);
      else play.tell(`The ${note.kind} ${note.title} is put away.`, { to: 'gm' });
    },
  }),
  action({
    type: 'settle-objective',
    summary: 'Marks an objective done or failed, or open again. Players hear of it only if it is revealed.',
    by: 'gm',
    fields: { note: field.id, outcome: z.enum(['done', 'failed', 'open']).default('done') },
    run(play, { note: id, outcome }) {
      const { kind, title, revealed } = noteAt(play, id);
      if (kind !== 'objective') invalid(`note: ${title} is not an objective.`);
      play.records.update('note', id, { outcome: outcome === 'open' ? undefined : outcome });
      play.tell(`Objective ${outcome === 'open' ? 'open again' : outcome}: ${title}`, revealed ? {} : { to: 'gm' });
    },
  }),
];
