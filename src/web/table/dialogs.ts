// Every dialog of the table. To add one, default-export a component, name it in `dialog-types.ts` and list it here.

import {
  Archive,
  ArrowDownUp,
  BookOpen,
  ChartSpline,
  ClipboardCopy,
  Dices,
  Gauge,
  Keyboard,
  Library,
  Link,
  type LucideIcon,
  MessagesSquare,
  MonitorSmartphone,
  NotebookPen,
  Scale,
  ScrollText,
  Settings,
  Tent,
  TextSearch,
  UserPlus,
  Users,
  UsersRound,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Role } from '../../engine/state/kinds.ts';
import type { View } from '../../engine/view/types.ts';
import { isKeeper } from '../characters/cast.ts';
import type { DialogName, TableDialogProps } from './dialog-types.ts';

interface Listing {
  component: ComponentType<TableDialogProps>;
  /** Its line in the table's menu. */
  menu?: { label: string; icon: LucideIcon; roles: readonly Rank[] };
}

type Load = () => Promise<{ default: ComponentType<TableDialogProps> }>;

/** The keeper is the GM, or with no GM whoever opened the table. */
type Rank = Role | 'keeper';

const GM: Rank[] = ['gm'];
const KEEPER: Rank[] = ['keeper'];
const SEATED: Rank[] = ['gm', 'player'];

const unlisted = (load: Load): Listing => ({ component: lazy(load) });
const listed = (label: string, icon: LucideIcon, roles: Rank[], load: Load): Listing => ({
  component: lazy(load),
  menu: { label, icon, roles },
});

const PLAY = {
  mission: listed('Mission', ScrollText, SEATED, () => import('../missions/mission-dialog.tsx')),
  journal: listed('Journal', NotebookPen, SEATED, () => import('../journal/journal-dialog.tsx')),
  between: listed('Between missions', Tent, SEATED, () => import('../between/between-dialog.tsx')),
  character: listed('New character', UserPlus, SEATED, () => import('../new-character/new-character-dialog.tsx')),
  extras: listed('Add enemies', UsersRound, GM, () => import('../gm/extras-dialog.tsx')),
  call: listed('Call for a roll', Dices, GM, () => import('../gm/call-dialog.tsx')),
};

const LOOK_UP = {
  search: listed('Search the log', TextSearch, SEATED, () => import('../journal/search-dialog.tsx')),
  rules: listed('Rules', BookOpen, SEATED, () => import('../rules/rules-dialog.tsx')),
  houseRules: listed('House rules', Scale, SEATED, () => import('../rules/house-rules-dialog.tsx')),
  compendium: listed('Compendium', Library, SEATED, () => import('../compendium/compendium-dialog.tsx')),
  odds: listed('Dice odds', ChartSpline, SEATED, () => import('../odds/odds-dialog.tsx')),
  simulator: listed('Simulate the fight', Gauge, GM, () => import('../simulator/simulator-dialog.tsx')),
  shortcuts: listed('Keyboard shortcuts', Keyboard, SEATED, () => import('../help/shortcuts-dialog.tsx')),
};

const TABLE = {
  invite: listed('Invite players', Link, KEEPER, () => import('../seats/invite-dialog.tsx')),
  seats: listed('Seats', Users, SEATED, () => import('../seats/seats-dialog.tsx')),
  discord: listed('Discord', MessagesSquare, SEATED, () => import('../seats/discord-dialog.tsx')),
  settings: listed('Settings', Settings, SEATED, () => import('./settings-dialog.tsx')),
  move: listed('Move to another device', MonitorSmartphone, SEATED, () => import('../seats/move-dialog.tsx')),
  roster: listed('Characters in and out', ArrowDownUp, SEATED, () => import('../rosters/roster-dialog.tsx')),
  copy: listed('Copy the log', ClipboardCopy, SEATED, () => import('../log/copy-dialog.tsx')),
  saveOrDelete: listed('Save or delete the table', Archive, KEEPER, () => import('./save-or-delete-dialog.tsx')),
};

export const DIALOGS = {
  ...PLAY,
  ...LOOK_UP,
  ...TABLE,
  note: unlisted(() => import('../missions/note-dialog.tsx')),
  counter: unlisted(() => import('../missions/counter-dialog.tsx')),
  print: unlisted(() => import('../sheet/print-dialog.tsx')),
  sheet: unlisted(() => import('../sheet/sheet-dialog.tsx')),
  vitals: unlisted(() => import('../gm/vitals-dialog.tsx')),
  combat: unlisted(() => import('../gm/combat-dialog.tsx')),
  object: unlisted(() => import('../objects/object-dialog.tsx')),
  belongings: unlisted(() => import('../belongings/belongings-dialog.tsx')),
  pile: unlisted(() => import('../belongings/pile-dialog.tsx')),
  editObject: unlisted(() => import('../objects/edit-object-dialog.tsx')),
} satisfies Record<DialogName, Listing>;

interface MenuItem {
  name: DialogName;
  label: string;
  icon: LucideIcon;
}

export function menuFor(view: View): { title: string; items: MenuItem[] }[] {
  const isMine = (rank: Rank): boolean => (rank === 'keeper' ? isKeeper(view) : rank === view.me.role);
  return Object.entries({ Play: PLAY, 'Look up': LOOK_UP, Table: TABLE }).map(([title, listings]) => ({
    title,
    items: Object.entries<Listing>(listings).flatMap(([name, { menu }]) =>
      menu?.roles.some(isMine) ? [{ name: name as DialogName, label: menu.label, icon: menu.icon }] : [],
    ),
  }));
}
