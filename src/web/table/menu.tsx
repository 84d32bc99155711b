import { Lightbulb, Menu as MenuIcon, Search, SunMoon } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useTable } from '../connection/use-table.ts';
import { openPalette } from '../help/palette.tsx';
import { keysOf, SHORTCUTS, useShortcut } from '../help/shortcuts.ts';
import { startTour } from '../help/tour.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { switchTheme } from '../ui/state/theme.ts';
import { menuFor } from './dialogs.ts';
import { useScreen } from './screen.ts';
import './menu.css';

export function Menu(): ReactElement {
  const { view } = useTable();
  const { open, selected } = useScreen();
  const id = useId();
  useShortcut('rules', () => open('rules'));
  useShortcut('shortcuts', () => open('shortcuts'));
  useShortcut('sheet', selected !== undefined && (() => open('sheet', selected)));
  return (
    <>
      <IconButton icon={MenuIcon} label="Menu" popoverTarget={id} />
      <nav id={id} className="menu" popover="auto" aria-label="Menu">
        <Button className="menu-find" icon={Search} aria-haspopup="dialog" popoverTarget={id} onClick={openPalette}>
          Find anything
          <kbd className="wide-only" aria-hidden>
            {keysOf(SHORTCUTS.palette)}
          </kbd>
        </Button>
        {menuFor(view).map(({ title, items }) => (
          <div key={title} className="menu-group">
            <p className="eyebrow">{title}</p>
            {items.map(({ name, label, icon }) => (
              <Button
                key={name}
                look="quiet"
                icon={icon}
                aria-haspopup="dialog"
                popoverTarget={id}
                onClick={() => open(name)}
              >
                {label}
              </Button>
            ))}
          </div>
        ))}
        <div className="menu-group">
          <Button look="quiet" icon={SunMoon} onClick={switchTheme}>
            Light or dark
          </Button>
          <Button look="quiet" icon={Lightbulb} popoverTarget={id} onClick={startTour}>
            Take the tour
          </Button>
        </div>
      </nav>
    </>
  );
}
