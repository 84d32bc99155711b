import { Menu as MenuIcon, SunMoon } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useTable } from '../connection/use-table.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { switchTheme } from '../ui/theme.ts';
import { DIALOGS, type DialogName } from './dialogs.ts';
import { useScreen } from './screen.ts';

export function Menu(): ReactElement {
  const { view } = useTable();
  const { open } = useScreen();
  const id = useId();
  return (
    <>
      <IconButton icon={MenuIcon} label="Menu" popoverTarget={id} />
      <nav id={id} className="menu" popover="auto" aria-label="Menu">
        {Object.entries(DIALOGS).map(
          ([name, { menu }]) =>
            menu?.roles.includes(view.me.role) && (
              <Button
                key={name}
                look="quiet"
                icon={menu.icon}
                popoverTarget={id}
                onClick={() => open(name as DialogName)}
              >
                {menu.label}
              </Button>
            ),
        )}
        <Button look="quiet" icon={SunMoon} onClick={switchTheme}>
          Light or dark
        </Button>
      </nav>
    </>
  );
}
