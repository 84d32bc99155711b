import { z } from 'zod';
import { writtenNote } from '../engine/commands/notes.ts';
import { anyFields, field } from '../engine/fields.ts';
import { sceneSchema } from '../engine/written-map.ts';
import { heading } from './heading.ts';
import { fieldsById, shelves } from './pack.ts';

const page = writtenNote.omit({ kind: true, prize: true, count: true, limit: true, eachRound: true }).extend({
  title: field.name.optional(),
  revealed: z.boolean().optional().describe('Default: true for the briefing and objectives, false for the rest'),
});

const { count, limit, eachRound } = writtenNote.shape;
const counter = page.omit({ picture: true }).extend({ count, limit, eachRound });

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
  traps: z.array(trap).max(100).nullish(),
});

export const missionSchema = z.strictObject({
  ...heading,
  houseRules: anyFields.nullish(),
  briefing: page.nullish(),
  characters: fieldsById.nullish().describe("Ready to be picked. Default: the starter pack's"),
  scenes: field.byId(missionScene).nullish(),
  handouts: field.byId(page).nullish(),
  objectives: field.byId(page).nullish(),
  rewards: field.byId(page.extend({ prize: writtenNote.shape.prize })).nullish(),
  counters: field.byId(counter).nullish(),
  ...shelves,
});

export type WrittenMission = z.output<typeof missionSchema>;
export type MissionScene = z.output<typeof missionScene>;

export const PAGES = { handouts: 'handout', objectives: 'objective', rewards: 'reward', counters: 'counter' } as const;
