import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Sketch } from '../../engine/ruleset/description.ts';
import { useTable } from '../connection/use-table.ts';
import { actorOf, type Draft, targetsIn } from './draft.ts';
import { risksOf } from './risks.ts';

export function FriendlyFire({ draft }: { draft: Draft }): ReactElement | undefined {
  const { characters } = useTable().view;
  if (!draft.offer.inputs.some(({ kind }) => kind === 'area')) return undefined;
  const side = characters[actorOf(draft) ?? '']?.side;
  const allies = targetsIn(draft).flatMap((id) => (characters[id]?.side === side ? [characters[id]?.name] : []));
  if (allies.length === 0) return undefined;
  return (
    <p className="problem row">
      <TriangleAlert /> This also catches {allies.join(', ')}, on your own side.
    </p>
  );
}

/** The notes that the board draws, for a screen reader, and for a phone whose map is too small to hold them. */
export function SketchNotes({ sketch }: { sketch: Sketch | undefined }): ReactElement | undefined {
  const { view } = useTable();
  const ends = sketch?.paths.flatMap(({ character, note }) =>
    note ? `${view.characters[character]?.name}: ${note}` : [],
  );
  const notes = [...(ends ?? []), ...risksOf(view, sketch)];
  return notes.length ? <p className="soft">{notes.join(' · ')}</p> : undefined;
}
