import type { ReactElement } from 'react';
import { ICON_GROUPS, type IconName } from '../../engine/base/icons.ts';
import { titleOf } from '../../engine/base/names.ts';
import { Fold } from '../forms/fold.tsx';
import { Button } from '../ui/button.tsx';
import { EntryIcon } from './entry-icon.tsx';
import { IconCredit } from './icon-credit.tsx';

interface IconPickerProps {
  /** Undefined: it follows the entry. */
  chosen: IconName | undefined;
  /** The one that it has with none chosen. */
  fitting: IconName;
  onChange(icon: IconName | undefined): void;
}

export function IconPicker({ chosen, fitting, onChange }: IconPickerProps): ReactElement {
  const shown = chosen ?? fitting;
  const summary = (
    <>
      <EntryIcon icon={shown} />
      <span>
        <b>Icon: {titleOf(shown)}</b> {!chosen && <small className="soft">chosen for you</small>}
      </span>
    </>
  );
  return (
    <Fold className="icon-picker" summary={summary}>
      <div className="stack">
        {Object.entries(ICON_GROUPS).map(([title, group]) => (
          <fieldset key={title}>
            <legend className="eyebrow">{title}</legend>
            {(Object.keys(group) as IconName[]).map((icon) => (
              <button
                key={icon}
                type="button"
                title={titleOf(icon)}
                aria-label={titleOf(icon)}
                aria-pressed={icon === shown}
                onClick={() => onChange(icon)}
              >
                <EntryIcon icon={icon} />
              </button>
            ))}
          </fieldset>
        ))}
        <div className="row">
          <Button disabled={!chosen} onClick={() => onChange(undefined)}>
            Choose for me
          </Button>
          <IconCredit />
        </div>
      </div>
    </Fold>
  );
}
