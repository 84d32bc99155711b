import type { ReactElement } from 'react';
import type { WrittenTrigger } from '../../engine/state/schemas/triggers.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Select, TextField, Toggle } from '../ui/inputs/field.tsx';
import { Cause, Conditions, Consequences } from './clause-fields.tsx';
import { FaultsAt } from './faults.tsx';
import { StoryEditor } from './story-editor.tsx';
import { useCatalogue } from './use-catalogue.ts';

export function TriggerEditor({ id, onClose }: { id?: string; onClose(): void }): ReactElement {
  const { view } = useTable();
  const shown = useScreen().scene;
  const scenes = [{ value: undefined, label: 'Wherever the party is' }, ...useCatalogue().optionsOf('scene')];
  const blank = { scene: shown, when: { type: 'reaches' }, then: [] } as unknown as WrittenTrigger;
  return (
    <StoryEditor<WrittenTrigger> kind="trigger" id={id} initial={view.triggers[id ?? ''] ?? blank} onClose={onClose}>
      {({ scene, when, if: conditions, then, repeats = false, hint = '' }, change) => (
        <>
          <Select label="Scene" options={scenes} value={scene} onChange={(scene) => change({ scene })} />
          <FaultsAt path="" labels={{ name: 'Name', scene: 'Scene', hint: 'Hint' }} />
          <Cause path="when" scene={scene} value={when} onChange={(when) => change({ when })} />
          <Conditions
            label="Add a condition"
            path="if"
            scene={scene}
            value={conditions}
            onChange={(all) => change({ if: all })}
          />
          <Consequences
            label="Add what happens"
            path="then"
            scene={scene}
            value={then}
            onChange={(then) => change({ then })}
          />
          <Toggle
            label="Every time"
            help="Otherwise it fires once. If all is true already, it fires as you save it."
            checked={repeats}
            onChange={(on) => change({ repeats: on || undefined })}
          />
          <TextField
            label="Hint, if this is the way forward"
            help="Players can read it under “What now?”. With no GM, the map also marks its place."
            value={hint}
            onChange={(hint) => change({ hint: hint || undefined })}
          />
        </>
      )}
    </StoryEditor>
  );
}
