// The JSON Schemas under schemas/, which let an editor complete and check a pack or a mission.

import { z } from 'zod';
import { field } from '../engine/base/fields.ts';
import type { Fields } from '../engine/base/json.ts';
import { commonSheet } from '../engine/compendium/sheets.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import { houseRulesOf } from '../engine/ruleset/shared-rules/house-rules.ts';
import { consequence, cue } from '../engine/state/schemas/triggers.ts';
import type { FileKind } from './files/heading.ts';
import { missionScene, missionSchema } from './mission/schema.ts';
import { writtenStanding } from './mission/standing.ts';
import { borrowing } from './pack/library.ts';
import { missionPart } from './pack/mission-parts.ts';
import { packSchema } from './pack/pack.ts';

function plain(schema: z.core.$ZodType, adjust?: (source: unknown, made: Fields) => void): Fields {
  const { $schema: _, ...made } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // Where a pipe only counts or trims first, its far end says what may be written.
      if (zodSchema instanceof z.ZodPipe) Object.assign(jsonSchema, plain(zodSchema.out, adjust));
      adjust?.(zodSchema, jsonSchema);
    },
  });
  return made;
}

/** No field is required, because a sheet may change one field of something that it borrows. */
function sheetSchema(ruleset: Ruleset, kind: FileKind): Fields {
  const parts = [borrowing, commonSheet, ruleset.sheet, ...(kind === 'mission' ? [writtenStanding] : [])].map((part) =>
    plain(part, (_, made) => delete made.required),
  );
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return { type: ['object', 'null'], properties, additionalProperties: false };
}

export function jsonSchemaOf(ruleset: Ruleset, kind: FileKind): Fields {
  const sheet = z.unknown();
  const sheets = z.record(field.id, sheet).nullish();
  const categories = Object.entries(ruleset.compendium).map(([id, { schema }]) => [
    id,
    z.record(field.id, schema.nullable()).nullish(),
  ]);
  const houseRules = Object.entries(houseRulesOf(ruleset)).map(([name, { schema }]) => [name, schema.optional()]);
  const shared = {
    kind: z.literal(kind),
    ruleset: z.literal(ruleset.id),
    characters: sheets,
    enemies: sheets,
    entries: z.strictObject(Object.fromEntries(categories)).nullish(),
  };
  const schema =
    kind === 'pack'
      ? packSchema.extend({ ...shared, missionParts: z.record(field.id, missionPart).nullish() })
      : missionSchema.extend({
          ...shared,
          spareCharacters: sheets,
          houseRules: z.strictObject(Object.fromEntries(houseRules)).nullish(),
          scenes: z.record(field.id, missionScene.extend({ cast: sheets })),
        });
  // These come up many times in a mission, and are written once.
  const shapes = kind === 'mission' ? { cue, consequence } : { consequence };
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `A Makimono ${kind} for ${ruleset.name}`,
    ...plain(schema, (source, made) => {
      if (source === sheet) made.$ref = '#/$defs/sheet';
      const [name] = Object.entries(shapes).find(([, shape]) => shape === source) ?? [];
      if (name === undefined) return;
      for (const key of Object.keys(made)) delete made[key];
      made.$ref = `#/$defs/${name}`;
    }),
    $defs: {
      sheet: sheetSchema(ruleset, kind),
      ...Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, plain(shape)])),
    },
  };
}
