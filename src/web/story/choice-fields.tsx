import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Choice } from '../../engine/state/kinds.ts';
import type { Amount, TalkChoice, TalkResult } from '../../engine/state/schemas/talks.ts';
import { useTable } from '../connection/use-table.ts';
import { Fold } from '../forms/fold.tsx';
import { IconButton } from '../ui/button.tsx';
import { Counter } from '../ui/inputs/counter.tsx';
import { Select, TextField, Toggle } from '../ui/inputs/field.tsx';
import { Conditions, Consequences } from './clause-fields.tsx';
import { FaultsAt, useHasFault } from './faults.tsx';
import { useCatalogue } from './use-catalogue.ts';

interface PartProps<Value> {
  path: string;
  scene: string | undefined;
  /** Where it can lead. */
  steps: Choice<string | undefined>[];
  value: Value;
  onChange(value: Value): void;
}

function ResultFields({
  lead,
  path,
  scene,
  steps,
  value,
  onChange,
}: PartProps<TalkResult> & { lead: string }): ReactElement {
  const change = (fields: TalkResult): void => onChange({ ...value, ...fields });
  return (
    <fieldset className="stack whole">
      <legend className="eyebrow">{lead}</legend>
      <TextField label="The answer" value={value.says ?? ''} onChange={(says) => change({ says: says || undefined })} />
      <Consequences
        label="Add what happens"
        path={`${path}.then`}
        scene={scene}
        value={value.then}
        onChange={(then) => change({ then })}
      />
      <Select label="It leads to" options={steps} value={value.goto} onChange={(goto) => change({ goto })} />
      <FaultsAt path={path} labels={{ says: 'The answer', goto: 'It leads to' }} />
    </fieldset>
  );
}

interface AmountFieldsProps {
  label: string;
  value: Amount | undefined;
  onChange(value: Amount | undefined): void;
}

function AmountFields({ label, value, onChange }: AmountFieldsProps): ReactElement {
  const options = [{ value: undefined, label: 'Nothing' }, ...useCatalogue().optionsOf('item')];
  return (
    <>
      <Select
        label={label}
        options={options}
        value={value?.item}
        onChange={(item) => onChange(item === undefined ? item : { ...value, item })}
      />
      {value && (
        <Counter
          label="How many"
          min={1}
          max={99_999}
          value={value.count}
          onChange={(count) => onChange({ ...value, count })}
        />
      )}
    </>
  );
}

const LABELS = { text: 'The players say or do', check: 'Check', needs: 'They must have', price: 'They pay' };

export function ChoiceFields({ onRemove, ...props }: PartProps<TalkChoice> & { onRemove(): void }): ReactElement {
  const { path, scene, value, onChange } = props;
  const { checks } = useTable().ruleset;
  const characters = useCatalogue().optionsOf('character');
  const { text, check, failure = {} } = value;
  const change = (fields: Partial<TalkChoice>): void => onChange({ ...value, ...fields });
  const isOpposed = (skill: string): boolean => checks.some((one) => one.value === skill && one.opposed);
  const pickCheck = (skill: string | undefined): void =>
    change(
      skill === undefined
        ? { check: undefined, failure: undefined }
        : { check: { skill, dc: isOpposed(skill) ? undefined : (check?.dc ?? 10) }, failure },
    );
  return (
    <Fold summary={text || 'A new choice'} open={useHasFault(path) || !text} stays>
      <div className="clause">
        <div className="row whole">
          <TextField label={LABELS.text} required maxLength={300} value={text} onChange={(text) => change({ text })} />
          <IconButton icon={Trash2} label="Remove this choice" onClick={onRemove} />
        </div>
        <Select
          label={LABELS.check}
          options={[{ value: undefined, label: 'None' }, ...checks]}
          value={check?.skill}
          onChange={pickCheck}
        />
        {check && !isOpposed(check.skill) && (
          <Counter
            label="To reach"
            min={0}
            max={99}
            value={check.dc}
            onChange={(dc) => change({ check: { ...check, dc } })}
          />
        )}
        {check && isOpposed(check.skill) && (
          <Select
            label="Against"
            options={[{ value: undefined, label: 'The speaker' }, ...characters]}
            value={check.against}
            onChange={(against) => change({ check: { ...check, against } })}
          />
        )}
        <AmountFields label={LABELS.needs} value={value.needs} onChange={(needs) => change({ needs })} />
        <AmountFields label={LABELS.price} value={value.price} onChange={(price) => change({ price })} />
        <Toggle
          label="It can be tried again"
          checked={value.again ?? false}
          onChange={(on) => change({ again: on || undefined })}
        />
        <FaultsAt path={path} labels={LABELS} />
        <div className="stack whole">
          <Conditions
            label="Show it only if"
            path={`${path}.if`}
            scene={scene}
            value={value.if}
            onChange={(all) => change({ if: all })}
          />
        </div>
        <ResultFields {...props} lead={check ? 'On a success' : 'What comes of it'} onChange={change} />
        {check && (
          <ResultFields
            {...props}
            lead="On a failure"
            path={`${path}.failure`}
            value={failure}
            onChange={(failure) => change({ failure })}
          />
        )}
      </div>
    </Fold>
  );
}
