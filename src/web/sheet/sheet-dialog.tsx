import { IdCard, Pencil, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loot } from '../belongings/loot.tsx';
import { plays } from '../characters/cast.ts';
import { ConditionTag, conditionText } from '../characters/conditions.tsx';
import { Meters } from '../characters/meters.tsx';
import { useTable } from '../connection/use-table.ts';
import { CardDialog } from '../new-character/card-dialog.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useCloseWhen } from '../ui/state/use-close-when.ts';
import { Portrait } from './portrait.tsx';
import { SheetBody } from './sheet-body.tsx';
import { SheetEditor } from './sheet-editor.tsx';
import { useSheet } from './use-sheet.ts';

export default function SheetDialog({ subject: id = '', onClose }: TableDialogProps): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const { open, panel: acting } = useScreen();
  const character = view.characters[id];
  const sheet = useSheet(character?.hp === undefined ? undefined : id);
  const panel = sheet?.panel;
  const [editing, setEditing] = useState(false);
  const [showsCard, setShowsCard] = useState(false);
  useCloseWhen(!character, onClose);
  if (!character) return undefined;
  const isFallen = character.health === 'out' || acting?.offers.some(({ on }) => on?.body === id);
  if (showsCard) return <CardDialog id={id} onClose={() => setShowsCard(false)} />;
  if (editing) return <SheetEditor id={id} character={character} onClose={() => setEditing(false)} />;
  return (
    <Dialog title={character.name} wide={character.hp !== undefined} onClose={onClose}>
      <div className="sheet-head">
        <Portrait character={character} />
        <div className="sheet-who">
          {character.hp === undefined && (
            <p>{character.health === 'out' ? 'Has fallen' : `Looks ${character.health}`}.</p>
          )}
          {panel?.tagline && <p className="tagline">{panel.tagline}</p>}
          {character.notes && <p className="prose">{character.notes}</p>}
        </div>
        {sheet && <Meters meters={sheet.meters} />}
        <div className="sheet-tools row">
          {panel && <IconButton icon={IdCard} label="Card" onClick={() => setShowsCard(true)} />}
          {panel && <IconButton icon={Printer} label="Print" onClick={() => open('print', id)} />}
          {character.open && view.me.role === 'player' && (
            <Button look="primary" onClick={() => send({ type: 'pick', target: id })}>
              Play {character.name}
            </Button>
          )}
          {plays(view, id) && (
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
        </div>
      </div>
      {character.conditions.map((name) => (
        <p key={name} className="soft">
          <ConditionTag character={character} id={name} /> {conditionText(character, name)}
        </p>
      ))}
      {ruleset.hasBelongings && isFallen && <Loot body={id} />}
      {sheet && <SheetBody sheet={sheet} />}
    </Dialog>
  );
}
