// Going on to another mission at the same table.

import { type Fields, isEqual, lookup } from '../../engine/base/json.ts';
import { withOthersRenamed } from '../../engine/commands/standing.ts';
import { freeId } from '../../engine/compendium/free-id.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { ONLY } from '../../engine/state/kinds.ts';
import { HOMEBREW, packsOf, STARTER } from '../../engine/state/packs.ts';
import { withCastRenamed } from '../../engine/state/schemas/triggers.ts';
import { outlastsScene } from '../../engine/turns/arrival.ts';
import { beyond, type Library, libraryOf, libraryWhere } from '../pack/library.ts';
import { isEmpty } from '../pack/pack.ts';
import { type Mission, packsAfter } from './mission.ts';
import { BRIEFING } from './schema.ts';

/** Those of the mission's house rules that the table has already set otherwise. The table's own stand. */
export function overruled({ records }: Situation, { setup }: Mission): string[] {
  const own = records.get('houseRules', ONLY);
  return setup.flatMap(({ type, name, value }) => {
    const held = type === 'house-rule' ? lookup(own, `${name}`) : undefined;
    return held === undefined || isEqual(held, value) ? [] : `${name}`;
  });
}

/** Whether they have different entries under one id. */
function differ(one: Library, other: Library): boolean {
  return !isEmpty(libraryWhere(one, other, (_, entry, rival) => rival !== undefined && !isEqual(entry, rival)));
}

/** A mission's pack never replaces one of the table's: it comes after it, unless it would bring nothing new. */
function packsBeside({ records }: Situation, mission: Mission): Fields[] {
  const all = packsOf(records);
  const compendiums = [all, all.filter(([key]) => key !== HOMEBREW)].map((some) => some.map(([, pack]) => pack));
  if (compendiums.some((held) => isEmpty(beyond(libraryOf(held), mission.library)))) return [];
  // Packs win in order of id, so it is named after the last one that would otherwise hide an entry of its own.
  const rivals = all.filter(([key, pack]) => key !== HOMEBREW && key !== STARTER && differ(pack, mission.library));
  const [last = ''] = rivals.at(-1) ?? [];
  return packsAfter(
    all.map(([key]) => key),
    last > mission.id ? { ...mission, id: last.replace(/-\d\d$/, '') } : mission,
  );
}

/** A table that is named after its mission takes the next one's name. */
function renaming({ records, settings }: Situation, { name }: Mission): Fields[] {
  return records.get('note', BRIEFING)?.title === settings.name && name !== settings.name
    ? [{ type: 'configure', name }]
    : [];
}

/** One command that clears a table and sets a mission for its party. With no party, the ready characters come too. */
export function sequelCommand(table: Situation, mission: Mission): { type: 'batch'; commands: Fields[] } {
  const { ready, setup } = mission;
  const party = new Set(table.everyone().flatMap((character) => (outlastsScene(table, character) ? character.id : [])));
  const cast = new Set(setup.map(({ character }) => character));
  const present = new Set<unknown>(
    party.size ? [...party, ...cast] : [...cast, ...ready.map(({ character }) => character)],
  );
  const kept = overruled(table, mission);
  // The party keeps its ids, so one of the cast who shares an id gives way.
  const own = (id: unknown): unknown =>
    cast.has(id) && party.has(`${id}`) ? freeId(`${`${id}`.slice(0, 72)}-cast`, (other) => present.has(other)) : id;
  // What is said of a ready character is not true of a member of the party who has the same id.
  const isNew = (id: unknown): boolean => party.size === 0 || cast.has(id);
  const commands = setup.flatMap<Fields>((command) => {
    switch (command.type) {
      case 'house-rule':
        return kept.includes(`${command.name}`) ? [] : command;
      case 'add-character':
        return { ...withCastRenamed(command, own), character: own(command.character) };
      case 'put-trap':
        return present.has(command.owner) ? { ...command, owner: own(command.owner) } : [];
      case 'restore-character': {
        const renamed = withOthersRenamed(table.ruleset, command, (id) => (isNew(id) ? `${own(id)}` : undefined));
        return isNew(command.target) ? { ...renamed, target: own(command.target) } : [];
      }
      case 'put-trigger':
      case 'put-talk':
        return withCastRenamed(command, own);
      case 'place':
        return party.size ? [] : command;
      case 'switch-triggers':
        // With no GM, nobody could switch them on again.
        return table.settings.solo ? [] : command;
      default:
        return command;
    }
  });
  return {
    type: 'batch',
    commands: [
      { type: 'clear-mission' },
      ...packsBeside(table, mission),
      ...(party.size ? [] : ready),
      ...commands,
      ...renaming(table, mission),
    ],
  };
}
