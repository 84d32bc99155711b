import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import type { Consequence, Cue } from '../../engine/state/schemas/triggers.ts';
import { IconButton } from '../ui/button.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { type ClauseForm, CONSEQUENCES, CUES, NEGATION } from './clauses.ts';
import { FaultsAt } from './faults.tsx';
import { SlotField } from './slot-field.tsx';

type Clause = Cue | Consequence;
type Forms = Record<string, ClauseForm>;

const { chooses: _onlyAsCause, ...lasting } = CUES;
const CONDITIONS: Forms = Object.fromEntries(
  Object.entries(lasting).map(([type, form]) => [type, { ...form, slots: [...form.slots, NEGATION] }]),
);

function typesOf(forms: Forms): { value: string; label: string }[] {
  return Object.entries(forms).map(([value, { label }]) => ({ value, label }));
}

interface Part {
  /** Where it is in the trigger or talk, dotted. */
  path: string;
  /** Whose map its places are on. */
  scene: string | undefined;
}

interface ClauseProps<Value> extends Part {
  forms: Forms;
  value: Value;
  onChange(value: Value): void;
  /** Its heading. */
  children: ReactNode;
}

function ClauseFields<Value extends Clause>({
  forms,
  path,
  scene,
  value,
  onChange,
  children,
}: ClauseProps<Value>): ReactElement {
  const { label, slots } = forms[value.type] ?? { label: '', slots: [] };
  const labels = Object.fromEntries([['', label], ...slots.map((slot) => [slot.key, slot.label])]);
  return (
    <div className="clause">
      <div className="row whole">{children}</div>
      {slots.map((slot) => (
        <SlotField
          key={`${value.type} ${slot.key}`}
          slot={slot}
          scene={scene}
          afterCause={forms === CONSEQUENCES}
          value={(value as Fields)[slot.key]}
          onChange={(own) => onChange({ ...value, [slot.key]: own })}
        />
      ))}
      <FaultsAt path={path} labels={labels} />
    </div>
  );
}

export function Cause({ value, onChange, ...part }: Part & Pick<ClauseProps<Cue>, 'value' | 'onChange'>): ReactElement {
  return (
    <ClauseFields forms={CUES} value={value} onChange={onChange} {...part}>
      <Select label="When" options={typesOf(CUES)} value={value.type} onChange={(type) => onChange({ type } as Cue)} />
    </ClauseFields>
  );
}

interface ListProps<Value> extends Part {
  /** Of the picker that adds one. */
  label: string;
  value: Value[] | undefined;
  onChange(value: Value[]): void;
}

function Clauses<Value extends Clause>(props: ListProps<Value> & { forms: Forms; lead: string }): ReactElement {
  const { forms, lead, label, path, value: all = [], onChange } = props;
  const sceneAt = (index: number): string | undefined =>
    all.slice(0, index).reduce((scene, one) => (one.type === 'go' ? one.scene : scene), props.scene);
  return (
    <>
      {all.map((one, index) => {
        const name = forms[one.type]?.label;
        const others = all.toSpliced(index, 1);
        return (
          <ClauseFields
            // biome-ignore lint/suspicious/noArrayIndexKey: a clause is known only by its place in the list
            key={index}
            forms={forms}
            path={`${path}.${index}`}
            scene={sceneAt(index)}
            value={one}
            onChange={(changed) => onChange(all.with(index, changed))}
          >
            <p className="grow">
              <span className="eyebrow">{lead}</span> <b>{name}</b>
            </p>
            {index > 0 && forms === CONSEQUENCES && (
              <IconButton
                icon={ArrowUp}
                label={`Do sooner: ${name}`}
                onClick={() => onChange(others.toSpliced(index - 1, 0, one))}
              />
            )}
            <IconButton icon={Trash2} label={`Remove: ${name}`} onClick={() => onChange(others)} />
          </ClauseFields>
        );
      })}
      <Select
        label={label}
        options={typesOf(forms)}
        value={undefined}
        onChange={(type) => onChange([...all, { type } as Value])}
      />
    </>
  );
}

export function Conditions(props: ListProps<Cue>): ReactElement {
  return <Clauses forms={CONDITIONS} lead="Only if" {...props} />;
}

export function Consequences(props: ListProps<Consequence>): ReactElement {
  return <Clauses forms={CONSEQUENCES} lead="Then" {...props} />;
}
