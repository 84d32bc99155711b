// Where a new character may come from. No rule reads it: a sheet keeps only the name.
import { z } from 'zod';
import { FACE_PARTS } from '../base/face.ts';
import type { Category } from '../ruleset/contract.ts';
import { formOf, labelled } from '../ruleset/forms/form-of.ts';
import { wording } from '../ruleset/forms/wording.ts';

const schema = z.strictObject({
  ...wording,
  colour: labelled(z.enum(FACE_PARTS.colour).optional(), 'Colour', { help: 'Of its seal, on a character’s card.' }),
});

export const villages: Category = { label: 'Villages', noun: 'village', schema, fields: formOf(schema) };
