import type { ReactElement } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import type { Place, Who } from '../../engine/state/schemas/triggers.ts';
import { gmFields, hpField, maxHpField } from '../characters/identity-fields.ts';
import { listed, useCompendium } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { Fold } from '../forms/fold.tsx';
import { FormFields } from '../forms/form-fields.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { Counter } from '../ui/inputs/counter.tsx';
import { Select, TextArea, TextField, Toggle } from '../ui/inputs/field.tsx';
import type { Slot } from './clauses.ts';
import { Several, WhoField } from './pickers.tsx';
import { PlaceField } from './place-field.tsx';
import { useCatalogue } from './use-catalogue.ts';

interface Changing<Value> {
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

/** What a new phase writes on a sheet. An empty box changes nothing. */
function SheetChanges({ value = {}, onChange }: Changing<Fields>): ReactElement {
  const { view, ruleset } = useTable();
  const conduct = gmFields(view).filter(({ path }) => path === 'temper');
  const numbers = sheetFields(ruleset.form).filter(({ kind }) => kind === 'number');
  return (
    <div className="stack whole">
      <FormFields fields={[...conduct, hpField(ruleset), maxHpField(ruleset)]} value={value} onChange={onChange} />
      <Fold summary="Other numbers on the sheet">
        <FormFields fields={numbers} value={value} onChange={onChange} />
      </Fold>
    </div>
  );
}

function Gifts({ label, value = {}, onChange }: Changing<Record<string, string[]>> & { label: string }): ReactElement {
  const { ruleset } = useTable();
  const compendium = useCompendium();
  const entries = Object.entries(ruleset.compendium).flatMap(([category, { carried }]) =>
    carried ? listed(compendium, category) : [],
  );
  const keyOf = (category: string, id: string): string => `${category}/${id}`;
  function change(keys: string[]): void {
    const learnt: Record<string, string[]> = {};
    for (const { category, id } of entries)
      if (keys.includes(keyOf(category, id))) learnt[category] = [...(learnt[category] ?? []), id];
    onChange(learnt);
  }
  return (
    <Several
      label={label}
      options={entries.map(({ category, id, name }) => ({ value: keyOf(category, id), label: name }))}
      chosen={Object.entries(value).flatMap(([category, ids]) => ids.map((id) => keyOf(category, id)))}
      onChange={change}
    />
  );
}

interface SlotFieldProps extends Changing<unknown> {
  slot: Slot;
  scene: string | undefined;
  afterCause: boolean;
}

/** One field of a cue or a consequence. */
export function SlotField({ slot, scene, afterCause, value, onChange }: SlotFieldProps): ReactElement {
  const { view } = useTable();
  const { optionsOf } = useCatalogue();
  const { label, optional = false } = slot;
  const text = {
    label,
    value: `${value ?? ''}`,
    required: !optional,
    onChange: (typed: string) => onChange(typed || undefined),
  };
  const none = optional ? [{ value: undefined, label: 'None' }] : [];
  switch (slot.kind) {
    case 'name':
      return <TextField {...text} maxLength={80} />;
    case 'text':
      return (
        <div className="whole">
          <TextArea {...text} rows={2} />
        </div>
      );
    case 'amount':
      return <TextField {...text} onChange={(typed) => onChange(/^\d{1,6}$/.test(typed) ? Number(typed) : typed)} />;
    case 'toggle':
      return <Toggle label={label} checked={value === true} onChange={(on) => onChange(on || undefined)} />;
    case 'number':
      return <Counter label={label} min={slot.min ?? 1} max={9999} value={value as number} onChange={onChange} />;
    case 'choice':
      return (
        <Select label={label} options={slot.options} value={value ?? slot.options[0]?.value} onChange={onChange} />
      );
    case 'who': {
      const who = (value ?? slot.usual) as Who | undefined;
      const mayBeNobody = optional && !slot.usual;
      return <WhoField label={label} value={who} optional={mayBeNobody} afterCause={afterCause} onChange={onChange} />;
    }
    case 'place':
    case 'cell': {
      const area = slot.kind === 'place';
      return <PlaceField {...{ label, scene, area, optional, onChange }} value={value as Place | undefined} />;
    }
    case 'conditions':
      return (
        <Several
          label={label}
          options={optionsOf('condition')}
          chosen={(value ?? []) as string[]}
          onChange={onChange}
        />
      );
    case 'sheet':
      return <SheetChanges value={value as Fields | undefined} onChange={onChange} />;
    case 'learn':
      return <Gifts label={label} value={value as Record<string, string[]> | undefined} onChange={onChange} />;
    case 'note': {
      const notes = optionsOf('note').filter((one) => !slot.of || view.notes[one.value]?.kind === slot.of);
      return <Select<unknown> label={label} options={[...none, ...notes]} value={value} onChange={onChange} />;
    }
    default: {
      const here = optionsOf(slot.kind, scene);
      const options = here.some((one) => one.value === value) || value === undefined ? here : optionsOf(slot.kind);
      return <Select<unknown> label={label} options={[...none, ...options]} value={value} onChange={onChange} />;
    }
  }
}
