import type { Character } from '../character.ts';
import { fullSheet } from '../sheets.ts';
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

function show(table: Situation, viewer: Viewer, id: string): CharacterView | undefined {
  const { records } = table;
  if (!sees(records, viewer, id)) return undefined;
  const character = table.character(id);
  const known = knows(records, viewer, id);
  const { name, side, portrait } = character.profile;
  const conditions = known ? character.conditions : plainConditions(table, character);
  const timed = character.effects.filter((effect) => effect.rounds !== undefined && conditions.includes(effect.name));
  const player = table.playerOf(id);
  const outside: CharacterView = {
    name,
    side,
    portrait,
    at: character.at,
    health: healthOf(character),
    conditions,
    player,
    open: records.get('control', id)?.open,
    roundsLeft: timed.length ? Object.fromEntries(timed.map(({ name, rounds = 0 }) => [name, rounds])) : undefined,
  };
  if (!known) return outside;
  const own = viewer.gm || (player !== undefined && player === viewer.seat);
  return Object.assign(fullSheet(table, character), outside, {
    // Any player could pick an open character and read them.
    notes: own || outside.open ? character.profile.notes : undefined,
    standing: own ? records.get('standing', `character:${id}`) : undefined,
    scene: character.token.scene,
    oddDiagonal: character.vitals.oddDiagonal,
  });
}

export const characters: Collection<CharacterView> = {
  kind: 'profile',
  altered({ kind, id, before, after }) {
    if (kind === 'profile' || kind === 'sheet' || kind === 'vitals' || kind === 'token') return [id];
    if (kind === 'standing' && id.startsWith('character:')) return [id.slice('character:'.length)];
    return kind === 'combat' && !(before && after) ? 'all' : [];
  },
  visible: ({ records }, viewer, id) => sees(records, viewer, id),
  show,
};
