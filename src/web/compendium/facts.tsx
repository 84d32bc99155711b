import type { ReactElement } from 'react';
import { type Fields, isFields, readPath } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { isShared } from '../builder/groups.ts';
import { useReadBack } from '../builder/use-read-back.ts';
import { useTable } from '../connection/use-table.ts';
import { factsOf, formulasInWords } from './shelves.ts';
import './facts.css';

interface FactsProps {
  fields: readonly FormField[];
  entry: Fields;
}

export function Facts({ fields, entry }: FactsProps): ReactElement {
  const { form } = useTable().ruleset;
  return (
    <dl className="facts">
      {factsOf(fields, entry).map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt> <dd>{formulasInWords(text, form)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The engine's own words for an entry where it has any, and then the fields that those leave unsaid. */
export function Explained({ fields, entry, sentences = [] }: FactsProps & { sentences?: string[] }): ReactElement {
  const { form } = useTable().ruleset;
  if (sentences.length === 0) return <Facts fields={fields} entry={entry} />;
  return (
    <>
      <p className="in-words">{formulasInWords(sentences.join(' '), form)}</p>
      <Facts fields={fields.filter(({ path }) => !isShared(path))} entry={entry} />
    </>
  );
}

/** The weapons, techniques and so on that `entry` holds, each in full. */
export function HeldEntries({ fields, entry }: FactsProps): ReactElement[] {
  return fields.flatMap((field) => {
    const held = readPath(entry, field.path);
    if (field.kind !== 'entries' || !isFields(held) || Object.keys(held).length === 0) return [];
    return <Held key={field.path} field={field} held={held as Record<string, Fields>} />;
  });
}

function Held({ field, held }: { field: FormField & { kind: 'entries' }; held: Record<string, Fields> }): ReactElement {
  const read = useReadBack(field.category, Object.values(held));
  return (
    <section className="held">
      <h3 className="eyebrow">{field.label}</h3>
      <ul>
        {Object.entries(held).map(([id, one], index) => (
          <li key={id}>
            <b>{nameOf(id, one)}</b>
            <div>
              <Explained fields={field.fields} entry={one} sentences={read?.[index]?.sentences} />
              {typeof one.description === 'string' && (
                <p className="soft" dir="auto">
                  {one.description}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
