// A generated place for the GM to look at, and the commands that would put it on the table.
import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { invalidField } from '../../engine/base/refusal.ts';
import { GM } from '../../engine/state/kinds.ts';
import { sceneLight } from '../../engine/state/schemas/lights.ts';
import { compendiumOf } from '../../engine/view/compendium.ts';
import type { ReadableTable } from '../../engine/view/part.ts';
import { placeCommands } from '../../generate/places/commands.ts';
import { generatePlace } from '../../generate/places/generate-place.ts';
import { type Place, placeKind } from '../../generate/places/place.ts';
import type { Queries } from '../base/protocol.ts';

export const placeSchema = z.object({
  kind: placeKind,
  seed: field.integer,
  light: sceneLight.optional(),
  /** Short enough to have a floor's name added. */
  name: field.name.pipe(z.string().max(60)).optional(),
  fog: z.boolean().optional(),
  guard: field.id.optional().describe('An enemy of the compendium, to put on every post and patrol'),
});

export function offerPlace(
  table: ReadableTable,
  { guard, ...request }: Queries['place']['args'],
): { place: Place; commands: Fields[] } {
  const enemy =
    guard === undefined
      ? undefined
      : (lookup(compendiumOf(table, GM).shelves.enemies, guard) ??
        invalidField('guard', `there is no enemy "${guard}".`));
  // A floor may outlast the scene that it was made with.
  const taken = [
    ...table.records.all('scene').keys(),
    ...table.records.all('object').keys(),
    ...table.records.all('trigger').keys(),
  ];
  let count = 1;
  while (taken.some((id) => `${id}-`.startsWith(`${request.kind}-${count}-`))) count++;
  const place = generatePlace(table.ruleset, { ...request, id: `${request.kind}-${count}` });
  return { place, commands: placeCommands(table.ruleset, place, enemy?.fields) };
}
