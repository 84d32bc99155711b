import type { ReactElement } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import type { CharacterView, View } from '../../engine/view/types.ts';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';

const named = new WeakMap<View['characters'], Map<string, CharacterView | undefined>>();

/** A name that two different faces go by says nothing of which it was. */
function byName(characters: View['characters']): Map<string, CharacterView | undefined> {
  const old = named.get(characters);
  if (old) return old;
  const all = new Map<string, CharacterView | undefined>();
  for (const one of Object.values(characters))
    all.set(one.name, !all.has(one.name) || all.get(one.name)?.face === one.face ? one : undefined);
  named.set(characters, all);
  return all;
}

/** Whoever an entry opens with. It goes by the name that this seat was told, so it tells no more than the entry does. */
export function ActorFace({ line }: { line: Line }): ReactElement | undefined {
  const all = byName(useTable().view.characters);
  const opening = line.text.slice(0, 81);
  const starts = [...opening.matchAll(/[ ':]/g)].map(({ index }) => opening.slice(0, index));
  const character = all.get(line.roll?.who ?? starts.findLast((start) => all.has(start)) ?? '');
  return character && <Avatar character={character} />;
}
