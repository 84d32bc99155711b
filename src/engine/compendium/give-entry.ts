// Putting a pack's entry on a character's sheet.

import { type Fields, isEqual, lookup } from '../base/json.ts';
import { nameOf } from '../base/names.ts';
import { invalidField } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import type { Thing } from '../state/kinds.ts';
import { patchToGive } from './entries.ts';
import { gain, thingFromPack, thingText } from './inventory.ts';
import { entriesAt, uncounted } from './pockets.ts';
import { writtenSheet } from './sheets.ts';
import { rewriteCharacter } from './store-character.ts';

/** E-13. Whoever has counted gear of that id gets more of their own. */
function giveThing(play: Play, target: Character, category: string, thing: Thing): void {
  const more = lookup(play.ruleset.compendium, category)?.countField !== undefined;
  const own = more ? lookup(entriesAt(target.sheet as Fields, thing.pocket), thing.id) : undefined;
  gain(play, target, own ? { ...thing, entry: uncounted(own) } : thing);
  play.tell(words`${target} gains ${thingText(thing)}.`, { to: { side: target } });
}

export function giveEntry(play: Play, target: Character, category: string, id: string): void {
  const entry =
    lookup(play.entries(category), id) ?? invalidField('entry', `there is no "${id}" among the ${category}.`);
  const thing = thingFromPack(play, category, id);
  if (thing) {
    giveThing(play, target, category, thing);
    return;
  }
  const before = writtenSheet(target);
  const patch = patchToGive(play.ruleset, before, { category, id, entry });
  rewriteCharacter(play, target, patch ?? invalidField('category', `a sheet has no place for ${category}.`));
  const outcome = isEqual(before, writtenSheet(target)) ? 'already has' : 'gains';
  play.tell(words`${target} ${outcome} ${nameOf(id, entry)}.`, { to: { side: target } });
}
