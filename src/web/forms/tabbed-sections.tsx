import type { ReactElement, ReactNode } from 'react';
import type { FormSection } from '../../engine/description.ts';
import type { Fields } from '../../engine/json.ts';
import { Tabs } from '../ui/tabs.tsx';
import { SectionFields } from './section-fields.tsx';

interface TabbedSectionsProps {
  sections: FormSection[];
  /** The place of the one that is open. */
  step: number;
  onStep(step: number): void;
  value: Fields;
  onChange(value: Fields): void;
  /** Goes below the fields. */
  children?: ReactNode;
}

/** A sheet, one part at a time. */
export function TabbedSections({ sections, step, onStep, children, ...fields }: TabbedSectionsProps): ReactElement {
  const titles = sections.map(({ title }) => title);
  const section = sections[step];
  return (
    <>
      {section && titles.length > 1 && (
        <Tabs
          label="Parts of the sheet"
          names={titles}
          current={section.title}
          onChange={(title) => onStep(titles.indexOf(title))}
        />
      )}
      <div className="step stack">
        {section && <SectionFields key={step} section={section} {...fields} />}
        {children}
      </div>
    </>
  );
}
