import type { ReactElement } from 'react';

interface TabsProps {
  label: string;
  names: readonly string[];
  current: string;
  onChange(name: string): void;
}

/** One stop for the Tab key; the arrows move within it. It wraps, since a tab that is scrolled away is never found. */
export function Tabs({ label, names, current, onChange }: TabsProps): ReactElement {
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {names.map((name, index) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChange(name)}
          onKeyDown={({ key, currentTarget }) => {
            const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
            const next = currentTarget.parentElement?.children[(index + step + names.length) % names.length];
            if (step === 0 || !(next instanceof HTMLElement)) return;
            next.focus();
            next.click();
          }}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
