// What any game's weapon, technique or tool may say of itself.

import { z } from 'zod';
import { field } from '../../base/fields.ts';
import { ICON_NAMES } from '../../base/icons.ts';
import { labelled } from './form-of.ts';

/** `manual` is told in the log on use, for the GM to apply: it covers whatever a game's vocabulary cannot. */
export const wording = {
  name: field.name.optional(),
  description: field.text.optional(),
  icon: z.enum(ICON_NAMES, 'is not the name of an icon').optional(),
  manual: labelled(field.text.optional(), 'Other effects', {
    help: 'Told in the log on use, to be applied by hand.',
    last: true,
  }),
};
