import { type ReactElement, useState } from 'react';
import { presentIn } from '../characters/cast.ts';
import { CharacterChips } from '../characters/character-chips.tsx';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { FormDialog } from '../ui/form-dialog.tsx';

export default function CombatDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, send } = useTable();
  const [actors, setActors] = useState(() =>
    presentIn(view, view.me.scene).filter((id) => !view.characters[id]?.bystander),
  );
  const start = async (): Promise<unknown> => (await send({ type: 'start-combat', actors })) && onClose();
  return (
    <FormDialog
      title="Start combat"
      onClose={onClose}
      action="Roll initiative"
      disabled={actors.length === 0}
      onSubmit={start}
    >
      <CharacterChips label="Who fights" chosen={actors} onChange={setActors} />
      <p className="soft">The others can join later.</p>
    </FormDialog>
  );
}
