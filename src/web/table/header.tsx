import { Link, NotebookPen, PanelLeftClose, PanelLeftOpen, Search, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { isKeeper, isMyTurn } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { openPalette } from '../help/palette.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { useStore } from '../ui/state/store.ts';
import { Menu } from './menu.tsx';
import { useScreen } from './screen.ts';
import { panelFolded } from './side-panel.tsx';
import { UndoButtons } from './undo-buttons.tsx';

export function Header(): ReactElement {
  const { view, ruleset } = useTable();
  const { open } = useScreen();
  const status = useStore(useConnection().status);
  const folded = useStore(panelFolded);
  return (
    <header className="table-header">
      <a className="brand" href="/" aria-label="My tables">
        <img src="/icon.svg" alt="" />
      </a>
      <IconButton
        className="wide-only"
        icon={folded ? PanelLeftOpen : PanelLeftClose}
        label={folded ? 'Unfold the side panel' : 'Fold the side panel'}
        onClick={() => panelFolded.set(!folded)}
      />
      <div className="table-name">
        <h1>{view.table.name}</h1>
        <p className="soft">{ruleset.name}</p>
      </div>
      <TurnBanner />
      <div className="header-tools">
        {isKeeper(view) && (
          <Button className="wide-only invite" look="quiet" icon={Link} onClick={() => open('invite')}>
            Invite
          </Button>
        )}
        {view.me.role !== 'display' && (
          <>
            <IconButton className="wide-only" icon={Search} label="Find anything" onClick={openPalette} />
            <IconButton
              className="wide-only"
              icon={NotebookPen}
              label="Open the journal"
              onClick={() => open('journal')}
            />
            <UndoButtons />
            <Menu />
          </>
        )}
      </div>
      {status === 'offline' && (
        <p className="offline" role="alert">
          <WifiOff /> Offline. Reconnecting; what you do now is sent then.
        </p>
      )}
    </header>
  );
}

function TurnBanner(): ReactElement | undefined {
  const { view, ruleset } = useTable();
  if (!view.combat) return undefined;
  const name = view.characters[view.combat.turn ?? '']?.name;
  const mine = isMyTurn(view);
  return (
    <p className={mine ? 'turn-banner mine' : 'turn-banner'}>
      <span>Round {view.combat.round}</span>{' '}
      <strong>
        {mine && view.me.role === 'player' ? 'Your' : `${name ?? 'Someone'}'s`} {ruleset.terms.turn}
      </strong>
    </p>
  );
}
