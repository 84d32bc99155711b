import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ObjectView } from '../../engine/view/types.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';

/** How an object stands, and the GM's way to change it. */
export function ObjectState({ id, object }: { id: string; object: ObjectView }): ReactElement {
  const { gm } = useTable();
  const { open } = useScreen();
  return (
    <>
      {object.gmOnly && <span className="tag">hidden</span>}
      <span className="tag">{object.open ? 'open' : 'shut'}</span>
      {gm && <IconButton icon={Pencil} label={`Edit ${object.name}`} onClick={() => open('editObject', id)} />}
    </>
  );
}
