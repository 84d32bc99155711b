import type { ReactElement } from 'react';
import { Dock } from '../actions/dock.tsx';
import { isAsked } from '../characters/cast.ts';
import { TurnOrder } from '../characters/turn-order.tsx';
import { useTable } from '../connection/use-table.ts';
import { UnsentCards } from '../drafts/unsent-cards.tsx';
import { PlayControls } from '../gm/play-controls.tsx';
import { Palette } from '../help/palette.tsx';
import { Tour } from '../help/tour.tsx';
import { usePreviously } from '../journal/use-previously.ts';
import { useBookmark } from '../log/catch-up.ts';
import { Latest } from '../log/latest.tsx';
import { Log } from '../log/log.tsx';
import { Counters } from '../missions/counters.tsx';
import { NotesAtHand } from '../missions/notes-at-hand.tsx';
import { useHandouts } from '../missions/use-handouts.ts';
import { Guide } from '../no-gm/guide.tsx';
import { Summary } from '../no-gm/summary.tsx';
import { FightOver } from '../questions/fight-over.tsx';
import { Questions } from '../questions/questions.tsx';
import { GoOnButton } from '../scenes/go-on-button.tsx';
import { SceneStrip } from '../scenes/scene-strip.tsx';
import { AddressCard } from '../seats/address-card.tsx';
import { BorrowedSeatCard, ClaimCards } from '../seats/seat-cards.tsx';
import { StoryCards } from '../story/story-cards.tsx';
import { Tip, useNewsSince, useTip } from '../story/tip.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { useStore } from '../ui/state/store.ts';
import { useMedia } from '../ui/state/use-media.ts';
import { useUntil } from '../ui/state/use-until.ts';
import { Announcer } from './announcer.tsx';
import { DIALOGS } from './dialogs.ts';
import { Header } from './header.tsx';
import { type Pane, PaneBar } from './pane-bar.tsx';
import { ScreenContext, useScreen, useScreenState } from './screen.ts';
import { panelFolded, SidePanel } from './side-panel.tsx';
import { Stage } from './stage.tsx';
import './table.css';

export function TableScreen(): ReactElement {
  const { view } = useTable();
  const screen = useScreenState();
  const narrow = useMedia('(max-width: 62rem)');
  useBookmark();
  const { dialog, close } = screen;
  useHandouts(screen.open);
  usePreviously(screen);
  const Open = dialog && DIALOGS[dialog.name].component;
  return (
    <ScreenContext value={screen}>
      <div className={narrow ? 'table narrow' : 'table wide'}>
        <Header />
        {narrow ? <Narrow /> : <Wide />}
      </div>
      <Announcer />
      {view.me.role !== 'display' && <Palette />}
      {Open && (
        <Boundary key={`${dialog.name} ${dialog.subject}`}>
          <Open subject={dialog.subject} onClose={close} />
        </Boundary>
      )}
    </ScreenContext>
  );
}

/** All that may be waiting for this seat. */
function Cards({ besideLog }: { besideLog?: boolean }): ReactElement {
  return (
    <>
      <Questions />
      <StoryCards besideLog={besideLog} />
      <FightOver />
      <UnsentCards />
      <ClaimCards />
      <BorrowedSeatCard />
      <AddressCard />
    </>
  );
}

function Wide(): ReactElement {
  const { view } = useTable();
  const folded = useStore(panelFolded);
  return (
    <>
      {!folded && <SidePanel />}
      <main className="middle">
        <Tour />
        <SceneStrip />
        <Counters />
        <Guide />
        <Tip />
        <Stage />
        <Summary />
        {view.me.role !== 'display' && <Dock />}
      </main>
      <Log
        above={
          <>
            <NotesAtHand />
            <GoOnButton />
          </>
        }
      >
        {folded && view.me.role === 'gm' && <PlayControls whenDue />}
        <Cards besideLog />
      </Log>
    </>
  );
}

/** One pane at a time. A question takes the place of the actions in every pane, so that it cannot be missed. */
function Narrow(): ReactElement {
  const { view } = useTable();
  const { draft } = useScreen();
  // Giving up is done in another pane, and the next try is played at the table.
  const [chosen = 'table', setPane] = useUntil<Pane>(`${view.solo?.summary !== undefined}`);
  const pane = draft ? 'table' : chosen;
  const asked = isAsked(view);
  const tip = useTip();
  const hasNews = useNewsSince(tip);
  // With no GM the story has cards of its own, so the log's strip can leave its room to a tip.
  const needsLatest = !view.solo || (!view.solo.summary && (tip === undefined || hasNews || view.combat !== undefined));
  // So can the turn order, since the table keeps the turns and the header says whose it is.
  const needsOrder = view.combat !== undefined && !(view.solo && tip !== undefined);
  const talking = view.story.card !== undefined && !view.combat;
  return (
    <>
      <main className="middle">
        <Tour cramped={draft !== undefined || asked || talking || tip !== undefined} />
        {pane === 'table' && needsOrder && <TurnOrder strip />}
        {pane === 'table' && <SceneStrip />}
        {pane === 'table' && <Counters />}
        {pane === 'table' && !draft && !asked && <Guide />}
        {pane === 'table' && !draft && !asked && <Tip />}
        {pane === 'table' && <Stage />}
        {pane === 'table' && !draft && !asked && needsLatest && <Latest onOpen={() => setPane('log')} />}
        {pane === 'log' && <Log />}
        {pane !== 'tools' && view.me.role === 'gm' && !draft && <PlayControls whenDue />}
        {pane === 'tools' && <SidePanel />}
        <Cards />
        {pane === 'table' && view.me.role !== 'display' && (draft || !(asked || talking)) && <Dock />}
      </main>
      <PaneBar pane={pane} onChange={setPane} />
    </>
  );
}
