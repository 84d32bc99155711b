import { z } from 'zod';
import { anyFields, field } from '../../engine/base/fields.ts';
import { writtenNote } from '../../engine/commands/notes.ts';
import { writtenTalk } from '../../engine/state/schemas/talks.ts';
import { writtenTrigger } from '../../engine/state/schemas/triggers.ts';
import { sceneSchema } from '../../engine/state/written-map.ts';
import { heading } from '../files/heading.ts';

/** The id of the note that a mission's `briefing` becomes. */
export const BRIEFING = 'briefing';

/** Not counted here: a mission may hold all that a table can, and setting the table holds it to that. */
export const fieldsById = z.record(field.id, anyFields.nullable());

const page = writtenNote
  .omit({ kind: true, prize: true, count: true, limit: true, eachRound: true, alarm: true })
  .extend({
    title: field.name.optional(),
    revealed: z.boolean().optional().describe('Default: true for the briefing and objectives, false for the rest'),
  });

const { count, limit, eachRound, alarm } = writtenNote.shape;
const counter = page.omit({ picture: true }).extend({ count, limit, eachRound, alarm });

const trap = z.strictObject({
  owner: field.id,
  name: field.name,
  at: field.cell.optional(),
  data: anyFields.optional(),
});

export const missionScene = sceneSchema.extend({
  name: field.name.optional(),
  cast: fieldsById.nullish(),
  objects: fieldsById.nullish(),
  traps: z.array(trap).nullish(),
});

export const missionSchema = z.strictObject({
  ...heading,
  houseRules: anyFields.nullish(),
  briefing: page.nullish(),
  characters: fieldsById.nullish().describe("Ready to be picked. Default: the starter pack's"),
  scenes: z.record(field.id, missionScene).nullish(),
  handouts: field.byId(page).nullish(),
  objectives: field.byId(page).nullish(),
  rewards: field.byId(page.extend({ prize: writtenNote.shape.prize })).nullish(),
  counters: field.byId(counter).nullish(),
  triggers: field.byId(writtenTrigger).nullish(),
  triggersOff: z.boolean().nullish().describe('With a GM, no trigger runs until they are switched on'),
  talks: field.byId(writtenTalk).nullish(),
  spareCharacters: fieldsById.nullish().describe('Ready characters for the compendium, who are not put on the table'),
  enemies: fieldsById.nullish(),
  entries: field.byId(fieldsById.nullable()).nullish(),
  missionParts: z.record(field.id, anyFields).nullish(),
});

/** Scenes can be large, so a reader checks each by itself. Triggers and talks are checked as they are put on a table. */
export const missionFrame = missionSchema.extend({
  scenes: z.record(field.id, z.unknown()).nullish(),
  triggers: field.byId(anyFields.nullable()).nullish(),
  talks: field.byId(anyFields.nullable()).nullish(),
});

export type WrittenMission = z.output<typeof missionFrame>;
export type MissionScene = z.output<typeof missionScene>;

export const PAGES = { handouts: 'handout', objectives: 'objective', rewards: 'reward', counters: 'counter' } as const;

/** Whether a table saved the file, in this release or any before: only a table lists every field, empty or not. */
export function wasSaved({ characters, enemies, entries }: WrittenMission, scenes: readonly MissionScene[]): boolean {
  return (
    Boolean(characters && enemies && entries) && scenes.some(({ cast, objects, traps }) => cast && objects && traps)
  );
}
