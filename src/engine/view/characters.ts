import type { Character } from '../character.ts';
import { fullSheet } from '../sheets.ts';
import { tokensBetween } from '../sight.ts';
import type { Situation } from '../situation.ts';
import { knows, sees, type Viewer } from '../viewer.ts';
import type { Collection } from './part.ts';
import type { CharacterView, Health } from './types.ts';

function healthOf({ hp, maxHp, isOut }: Character): Health {
  if (isOut || hp <= 0) return 'out';
  if (hp >= maxHp) return 'unhurt';
  return hp * 2 > maxHp ? 'hurt' : 'badly hurt';
}

/** The conditions that another side can see. */
export function plainConditions({ ruleset }: Situation, character: Character): string[] {
  return character.conditions.filter((name) => !ruleset.secretConditions?.includes(name));
}

/** What anyone who can see a character is shown. */
function outside(table: Situation, character: Character, conditions: string[]): CharacterView {
  const { id, profile, effects } = character;
  const timed = effects.filter((effect) => effect.rounds !== undefined && conditions.includes(effect.name));
  return {
    name: profile.name,
    side: profile.side,
    portrait: profile.portrait,
    at: character.at,
    health: healthOf(character),
    conditions,
    player: table.playerOf(id),
    open: table.records.get('control', id)?.open,
    roundsLeft: timed.length ? Object.fromEntries(timed.map(({ name, rounds = 0 }) => [name, rounds])) : undefined,
  };
}

function forAllies(table: Situation, character: Character): CharacterView {
  const shown = outside(table, character, character.conditions);
  return {
    standing: undefined,
    ...fullSheet(table, character),
    ...shown,
    // Any player could pick an open character and read them.
    notes: shown.open ? character.profile.notes : undefined,
    scene: character.token.scene,
    oddDiagonal: character.vitals.oddDiagonal,
  };
}

/** A character is shown in one of three ways. Each is made once, and shared by the seats that are due it. */
interface Versions {
  forStrangers?: CharacterView;
  forAllies?: CharacterView;
  forOwner?: CharacterView;
}

function versionsOf({ records }: Situation, id: string): Versions {
  const all = records.memo('characterViews', 'any', () => new Map<string, Versions>());
  const versions = all.get(id) ?? {};
  all.set(id, versions);
  return versions;
}

function show(table: Situation, viewer: Viewer, id: string): CharacterView | undefined {
  const { records } = table;
  const known = knows(records, viewer, id);
  if (!known && !sees(records, viewer, id)) return undefined;
  const character = table.character(id);
  const versions = versionsOf(table, id);
  if (!known) {
    versions.forStrangers ??= outside(table, character, plainConditions(table, character));
    return versions.forStrangers;
  }
  versions.forAllies ??= forAllies(table, character);
  const { player } = versions.forAllies;
  if (!viewer.gm && (player === undefined || player !== viewer.seat)) return versions.forAllies;
  versions.forOwner ??= {
    ...versions.forAllies,
    notes: character.profile.notes,
    standing: records.get('standing', `character:${id}`),
  };
  return versions.forOwner;
}

export const characters: Collection<CharacterView> = {
  kind: 'profile',
  altered({ kind, id, before, after }) {
    if (kind === 'profile' || kind === 'sheet' || kind === 'vitals' || kind === 'token') return [id];
    if (kind === 'standing' && id.startsWith('character:')) return [id.slice('character:'.length)];
    return kind === 'combat' && !(before && after) ? 'all' : [];
  },
  visible: ({ records }, viewer, id) => sees(records, viewer, id),
  exposed: ({ records }, before, after) => tokensBetween(records, before, after),
  show,
};
