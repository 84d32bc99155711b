import type { ReactElement } from 'react';
import { PileList } from '../belongings/pile-list.tsx';
import { hasMap } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { GmPanel } from '../gm/gm-panel.tsx';
import { MissionPanel } from '../missions/mission-panel.tsx';
import { PartyPanel } from '../no-gm/party-panel.tsx';
import { ObjectList } from '../objects/object-list.tsx';
import { Presence } from '../seats/presence.tsx';
import { preference } from '../ui/state/preference.ts';
import { CastLists } from './cast-lists.tsx';

/** On a wide screen, the panel is put away to leave the map more room. */
export const panelFolded = preference('panel-folded', false);

export function SidePanel(): ReactElement {
  const { view, gm } = useTable();
  if (gm) return <GmPanel />;
  return (
    <aside className="side-panel" aria-label="Turn order and tools">
      {!view.combat && <MissionPanel />}
      <CastLists />
      {view.combat && <MissionPanel />}
      {hasMap(view, view.me.scene) && <ObjectList />}
      {hasMap(view, view.me.scene) && <PileList />}
      <PartyPanel />
      <Presence />
    </aside>
  );
}
