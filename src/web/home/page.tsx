import { SunMoon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconCredit } from '../icons/icon-credit.tsx';
import { IconButton } from '../ui/button.tsx';
import { switchTheme } from '../ui/state/theme.ts';
import './home.css';

/** The frame of every page but the table itself. */
export function Page({ narrow, children }: { narrow?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className="page">
      <header className="row">
        <a className="brand" href="/">
          <img src="/icon.svg" alt="" /> Makimono
        </a>
        <span className="grow" />
        <a href="/odds">Dice odds</a>
        <IconButton icon={SunMoon} label="Light or dark" onClick={switchTheme} />
      </header>
      <main className={narrow ? 'narrow' : undefined}>{children}</main>
      <footer className="soft">
        An unofficial fan tool. No accounts: this browser remembers your seats. <IconCredit />
      </footer>
    </div>
  );
}
