import { type ComponentType, type ReactElement, useState } from 'react';
import { iconFor } from '../../engine/base/icon-for.ts';
import type { IconName } from '../../engine/base/icons.ts';
import { type Fields, lookup, readPath } from '../../engine/base/json.ts';
import type { ReadBack } from '../../engine/preview/read-back.ts';
import type { Pattern } from '../../engine/ruleset/description.ts';
import { NAME } from '../characters/identity-fields.ts';
import { DESCRIPTION, formulasInWords } from '../compendium/shelves.ts';
import { listed, useCompendium } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { type Faults, holdsFault, inPlainWords, placed } from '../forms/faults.ts';
import { Fold } from '../forms/fold.tsx';
import type { FormFieldsProps } from '../forms/form-props.ts';
import { sortOf } from '../icons/entry-icon.tsx';
import { IconPicker } from '../icons/icon-picker.tsx';
import { inLonghand, pickedByName, summonedFields, withChange } from './fields.ts';
import { hasEffects, isFilled, layOut, usualPaths } from './groups.ts';
import { PatternPicker } from './pattern-picker.tsx';
import { useReadBack } from './use-read-back.ts';
import './builder.css';

/** A sheet's form leaves these out. */
const WORDING = [{ ...NAME, required: false }, DESCRIPTION];

interface BuilderProps extends FormFieldsProps {
  /** Draws the fields. It is handed in because a form may hold builders, and a builder holds forms. */
  Form: ComponentType<FormFieldsProps>;
  category: string | undefined;
}

/** The editor of one entry, in the compendium or on a sheet. One that can have no effects is a plain form. */
export function Builder({ Form, category, ...form }: BuilderProps): ReactElement {
  return hasEffects({ category, fields: form.fields }) ? (
    <EffectsBuilder Form={Form} category={category} {...form} />
  ) : (
    <>
      <Form {...form} />
      {category !== undefined && <IconField category={category} {...form} />}
    </>
  );
}

function IconField({ category, value, onChange }: Pick<BuilderProps, 'category' | 'value' | 'onChange'>): ReactElement {
  const { ruleset } = useTable();
  const { icon, ...entry } = value;
  return (
    <IconPicker
      chosen={icon as IconName | undefined}
      fitting={iconFor(sortOf(ruleset, category), `${entry.name ?? ''}`, entry)}
      onChange={(picked) => onChange({ ...value, icon: picked })}
    />
  );
}

function EffectsBuilder({ Form, category, fields: own, value, faults = {}, onChange }: BuilderProps): ReactElement {
  const { ruleset, gm } = useTable();
  const compendium = useCompendium();
  const patterns = lookup(ruleset.compendium, category ?? '')?.patterns ?? [];
  const entry = inLonghand(value, own);
  const read = useReadBack(category, [value])?.[0];

  const unasked = WORDING.filter((field) => !own.some(({ path }) => path === field.path));
  const hasCreatures = listed(compendium, 'enemies').length > 0 || readPath(entry, 'summon.from') !== undefined;
  const all = [...unasked, ...own, ...summonedFields(ruleset, own)]
    .filter(({ path }) => path !== 'summon.from' || hasCreatures)
    .map((field) => pickedByName(field, ruleset, compendium));
  const heading = all.filter(({ path }) => path === 'name' || (gm && path === 'gmOnly'));
  const prose = all.filter(({ path }) => path === 'description');
  const rest = all.filter((field) => !heading.includes(field) && !prose.includes(field));

  // Settled when it opens and when a pattern is picked, so that no field moves while it is typed in.
  const [usual] = useState(() => usualPaths(rest, entry, patterns[0]?.asks[0]));
  const [isNew] = useState(() => !rest.some(({ path }) => isFilled(readPath(entry, path))));
  const [pattern, setPattern] = useState<Pattern>();
  const { inSight, folded } = layOut(rest, pattern?.asks ?? usual);

  function startFrom(picked: Pattern): void {
    const { name, description, icon, gmOnly } = entry;
    const isNamed = name !== undefined && name !== pattern?.label;
    setPattern(picked);
    onChange({ ...picked.fields, name: isNamed ? name : picked.label, description, icon, gmOnly });
  }

  const found = read?.faults.map((fault) => ({ ...fault, path: ['entry', ...fault.path] })) ?? [];
  const doubts: Faults = Object.assign({}, ...found.map((fault) => placed(all, [fault])));
  const form = { value: entry, faults, doubts, onChange: (next: Fields) => onChange(withChange(value, entry, next)) };
  return (
    <div className="builder stack">
      {patterns.length > 0 && (
        <Fold className="builder-start" open={isNew} summary={`Start ${isNew ? '' : 'again '}from a pattern`}>
          <PatternPicker patterns={patterns} chosen={pattern} onPick={startFrom} />
        </Fold>
      )}
      <Form fields={heading} {...form} />
      <Form key={pattern?.id} fields={inSight} {...form} />
      <Form fields={prose} {...form} />
      <IconField category={category} value={value} onChange={onChange} />
      <div>
        {folded.map(({ title, fields }) => (
          <Fold
            key={title}
            className="builder-group"
            stays
            open={fields.some(({ path }) => holdsFault({ ...doubts, ...faults }, path))}
            summary={title}
          >
            <Form fields={fields} {...form} />
          </Fold>
        ))}
      </div>
      {read && <Reading read={read} doubts={doubts} />}
    </div>
  );
}

function Reading({
  read: { sentences, faults },
  doubts,
}: {
  read: ReadBack;
  doubts: Faults;
}): ReactElement | undefined {
  const { form } = useTable().ruleset;
  if (sentences.length + faults.length === 0) return undefined;
  const fault = Object.values(doubts)[0] ?? inPlainWords({ message: '', faults });
  return (
    <output className="reading" aria-label="What it does">
      <span className="eyebrow">{faults.length ? 'Not ready yet' : 'What it does'}</span>
      <span>{faults.length ? fault : formulasInWords(sentences.join(' '), form)}</span>
    </output>
  );
}
