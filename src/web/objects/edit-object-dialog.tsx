import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { FormField } from '../../engine/description.ts';
import { type Fields, makePatch } from '../../engine/json.ts';
import { NAME } from '../characters/identity-fields.ts';
import { useTable } from '../connection/use-table.ts';
import { FormFields } from '../forms/form-fields.tsx';
import type { TableDialogProps } from '../table/dialogs.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useBusy } from '../ui/use-busy.ts';

const STATE: FormField[] = [
  { path: 'open', label: 'Open', kind: 'toggle' },
  { path: 'gmOnly', label: 'Hidden from players', kind: 'toggle' },
];

/** With no subject, it adds an object to the scene. */
export default function EditObjectDialog({ subject: object, onClose }: TableDialogProps): ReactElement {
  const { view, ruleset, send } = useTable();
  const { scene } = useScreen();
  const [original] = useState<Fields>(view.objects[object ?? ''] ?? {});
  const [fields, setFields] = useState<Fields>(object === undefined ? { name: 'Chest', scene } : original);
  const [busy, run] = useBusy();
  const finish = (type: string, more?: Fields): void =>
    run(async () => (await send({ type, object, ...more })) && onClose());
  return (
    <Dialog
      title={object === undefined ? 'Add an object' : `Edit ${original.name}`}
      onClose={onClose}
      onSubmit={() => finish('put-object', { fields: makePatch(original, fields) })}
      footer={
        <>
          {object !== undefined && (
            <Button look="danger" icon={Trash2} onClick={() => finish('remove-object')}>
              Remove
            </Button>
          )}
          <Button type="submit" look="primary" disabled={busy || !fields.name}>
            Save
          </Button>
        </>
      }
    >
      <FormFields fields={[NAME, ...(ruleset.objectFields ?? []), ...STATE]} value={fields} onChange={setFields} />
    </Dialog>
  );
}
