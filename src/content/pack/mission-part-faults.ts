// What is wrong with a mission part: its shape, and whatever it names that the game and its packs lack.
import { type Fields, lookup } from '../../engine/base/json.ts';
import { faultsOf } from '../../engine/base/parse-fields.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { checkEntry } from '../../engine/compendium/entries.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { under } from '../files/document.ts';
import type { Library } from './library.ts';
import { type MissionPart, missionPart, type PartChoice } from './mission-parts.ts';

function rollFaults({ checks = {}, name }: Ruleset, { skill, dc }: { skill: string; dc?: number }): FieldFault[] {
  const own = lookup(checks, skill);
  if (!own) return [{ path: ['skill'], message: `${name} has only ${Object.keys(checks).join(', ') || 'none'}.` }];
  return !own.opposed && dc === undefined ? [{ path: ['dc'], message: 'is needed.' }] : [];
}

function* choiceFaults(ruleset: Ruleset, choices: readonly PartChoice[] = []): Iterable<FieldFault> {
  for (const [index, { text, check, failure }] of choices.entries()) {
    const path = ['choices', index];
    if (typeof check === 'object') yield* under([...path, 'check'], rollFaults(ruleset, check));
    if (Boolean(check) !== Boolean(failure))
      yield { path, message: 'needs both a `check` and a `failure`, or neither.' };
    if (choices.findIndex((other) => other.text === text) < index)
      yield { path: [...path, 'text'], message: 'another choice here says the same.' };
  }
}

function* entryFaults(
  { entries }: Library,
  path: string[],
  named: Record<string, string[]> = {},
): Iterable<FieldFault> {
  for (const [category, ids] of Object.entries(named)) {
    for (const id of ids.filter((one) => !lookup(lookup(entries, category), one)))
      yield { path: [...path, category], message: `There is no "${id}" among the ${category}.` };
  }
}

function* namedFaults(ruleset: Ruleset, library: Library, part: MissionPart): Iterable<FieldFault> {
  if ('face' in part) yield* checkEntry(ruleset, 'characters', { face: part.face }).faults;
  if ('choices' in part) yield* choiceFaults(ruleset, part.choices);
  if (part.part === 'check') yield* rollFaults(ruleset, part);
  if (part.part === 'reward') yield* entryFaults(library, ['prize', 'take'], part.prize?.take);
  if (part.part === 'troop') {
    if (!lookup(library.enemies, part.enemy)) yield { path: ['enemy'], message: `There is no enemy "${part.enemy}".` };
    yield* entryFaults(library, ['phase', 'learn'], part.phase?.learn);
  }
  if (part.part === 'ground') {
    const [x, y] = part.foesAt;
    const { width = 0, height = 0, entrance } = part.map ?? {};
    if (x < 0 || y < 0 || x >= width || y >= height) yield { path: ['foesAt'], message: 'is off the map.' };
    if (!entrance) yield { path: ['map', 'entrance'], message: 'is needed, to say where the party stands.' };
  }
}

export function partFaults(ruleset: Ruleset, library: Library, written: Fields): FieldFault[] {
  const { data, error } = missionPart.safeParse(written);
  return error ? faultsOf(error) : [...namedFaults(ruleset, library, data)];
}
