import { type ReactElement, useEffect, useRef } from 'react';

interface TabsProps {
  label: string;
  names: readonly string[];
  current: string;
  onChange(name: string): void;
}

/** One stop for the Tab key; the arrows move within it. */
export function Tabs({ label, names, current, onChange }: TabsProps): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const place = names.indexOf(current);
  // Centred, the chosen tab also brings its neighbours into reach.
  useEffect(() => {
    const tab = strip.current?.children[place];
    if (!(tab instanceof HTMLElement) || !strip.current) return;
    strip.current.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.current.clientWidth) / 2;
  }, [place]);
  return (
    <div ref={strip} className="tabs" role="tablist" aria-label={label}>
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
