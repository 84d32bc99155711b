// What travels between the server and a client. Types only: the client imports this file.

import type { Cell, SceneLight } from '../../board/index.ts';
import type { FileQuestion } from '../../content/files/fault.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Reason } from '../../engine/base/refusal.ts';
import type { Reply } from '../../engine/pipeline/request.ts';
import type { Approach } from '../../engine/preview/approach.ts';
import type { Between } from '../../engine/preview/between.ts';
import type { Target } from '../../engine/preview/candidates.ts';
import type { Preview } from '../../engine/preview/dry-run.ts';
import type { ReadBack } from '../../engine/preview/read-back.ts';
import type { ItemGroup } from '../../engine/preview/sheet-items.ts';
import type { Panel, RulesetDescription, TablePanel } from '../../engine/ruleset/description.ts';
import type { Feature, Role, SceneMap, Wall } from '../../engine/state/kinds.ts';
import type { Entry } from '../../engine/state/log.ts';
import type { Compendium } from '../../engine/view/compendium.ts';
import type { Journal } from '../../engine/view/journal.ts';
import type { Update } from '../../engine/view/seat-view.ts';
import type { DoorView, View } from '../../engine/view/types.ts';
import type { Briefing } from '../../generate/missions/order.ts';
import type { Place, PlaceRequest } from '../../generate/places/place.ts';
import type { ActionOdds } from '../../simulate/odds/action-odds.ts';
import type { HeldOdds } from '../../simulate/odds/held-odds.ts';
import type { Difficulty, Report } from '../../simulate/report.ts';
import type { WrittenSetup } from '../../simulate/setup.ts';
import type { Excerpt } from '../../text/log/excerpt.ts';
import type { Format } from '../../text/log/markup.ts';
import type { Span } from '../../text/log/transcript.ts';
import type { Meaning, Suggestion } from '../../text/typed/meaning.ts';

/** The engine's four codes, and the server's own. */
export interface Failure extends Omit<Reason, 'code'> {
  code: Reason['code'] | 'unauthorized' | 'not-found' | 'too-large' | 'too-many' | 'unavailable' | 'internal';
  /** Seconds until it is worth trying again. */
  retryAfter?: number;
  /** How to read the file that was sent. */
  question?: FileQuestion;
}

/** Questions that change nothing. Each is sent as `{ query: NAME, ...args }`. */
export interface Queries {
  panel: { args: { character: string }; result: Panel };
  'sheet-items': { args: { character: string }; result: ItemGroup[] };
  'table-panel': { args: object; result: TablePanel };
  preview: { args: { command: Fields }; result: Preview };
  approach: { args: { command: Fields; target: string }; result: Approach | null };
  targets: {
    args: { command: Fields; field: string; among: 'foes' | 'allies' | 'others' | 'anyone'; many: boolean };
    result: Target[];
  };
  /** The GM looks through a player's eyes; with no `seat`, through the party's. */
  'view-as': { args: { seat?: string }; result: View };
  /** `actor` is the selected character. */
  interpret: { args: { text: string; actor?: string }; result: Meaning };
  complete: { args: { text: string; actor?: string }; result: Suggestion[] };
  /** Without `secrets`, it holds only what the seat's whole side was told; for the GM, what the party was. */
  transcript: { args: { format: Format; span: Span; secrets: boolean; discord: boolean }; result: string[] };
  /** Empty when the action rolls nothing, would be refused, or the GM has turned odds off. */
  odds: { args: { command: Fields }; result: ActionOdds };
  'held-odds': { args: { pending: string }; result: HeldOdds };
  /** The GM starts a simulation, then asks after it until it is done. One that nobody asks after stops. */
  simulate: { args: { setup?: WrittenSetup; fights?: number; seed?: number }; result: { run: string } };
  simulation: { args: { run: string; cancel?: boolean }; result: Progress };
  /** Empty for a scene with no fight in it. */
  difficulty: { args: { scene: string }; result: Rating };
  /** `commands`, sent as one `batch`, put it on the table. */
  place: {
    args: Omit<PlaceRequest, 'id' | 'seed'> & { seed: number; guard?: string };
    result: { place: Place; commands: Fields[] };
  };
  compendium: { args: object; result: Compendium };
  /** For each entry, saved or not: what it does in plain words, or what is wrong with it. */
  'read-back': { args: { category: string; entries: Fields[] }; result: ReadBack[] };
  /** A new character's sheet, with what follows from it filled in. */
  'starting-sheet': { args: { sheet: Fields; from?: number }; result: Fields };
  between: { args: { character: string }; result: Between };
  /** The page of the log before an entry, oldest first. */
  earlier: { args: { before: string }; result: LogTail };
  around: { args: { entry: string }; result: Entry[] };
  search: { args: { text: string }; result: Found };
  journal: { args: { page?: string }; result: Journal };
}

export interface Hit extends Excerpt {
  source: 'journal' | 'note' | 'log';
  /** Of the page, the note or the entry. */
  id: string;
  title?: string;
  at?: number;
  /** The entry has been struck out. */
  undone?: boolean;
}

export interface Found {
  /** Pages, then notes, then the log from its newest entry. */
  hits: Hit[];
  more: boolean;
}

export interface LogTail {
  entries: Entry[];
  /** There are older ones. */
  more: boolean;
}

/** A place on the board that somebody points at. It is not stored. */
export interface Ping {
  scene: string;
  at: [number, number];
}

export type ServerMessage =
  | { type: 'welcome'; view: View; ruleset: RulesetDescription; log: LogTail; online: string[] }
  | ({ type: 'update' } & Update)
  | { type: 'reply'; id: string; reply: Reply }
  | { type: 'result'; id: string; result: unknown }
  | { type: 'refused'; id?: string; error: Failure }
  | { type: 'presence'; online: string[] }
  /** To the GM: after a welcome if there are any, and whenever claims, links or the invitation change. */
  | { type: 'claims'; claims: Claim[] }
  | ({ type: 'ping'; seat: string } & Ping)
  /** Sent now and then, so that a client can tell a quiet table from a dead line. */
  | { type: 'heartbeat' };

/** A client does not reconnect after these. */
export type FinalCloseCode =
  /** The token is wrong or has been ended, or the seat was removed. */
  | 4401
  /** The table does not exist, or was deleted. */
  | 4404;

/** How the tunnel of `--share` stands. `silent`: it has an address, which does not answer the server's own check. */
export type ShareState = 'opening' | 'open' | 'silent' | 'closed';

/** `GET /api/server`. */
export interface ServerInfo {
  version: string;
  /** Making or importing a table needs the `X-Host-Key` header. */
  needsHostKey: boolean;
  /** Where other devices reach this server, if it knows: for invitations made on the GM's own machine. */
  publicUrl?: string;
  /** With this, `publicUrl` lasts only until the tunnel is next opened. */
  share?: ShareState;
}

/** After `deleted` and `no-channel`, posting has stopped. A `refused` message is left out. */
export type DiscordTrouble = 'deleted' | 'no-channel' | 'refused' | 'unreachable';

/** `GET /api/tables/:id/discord`. */
export interface DiscordStatus {
  posting: boolean;
  /** This seat's own Discord id. */
  user?: string;
  /** The rest is for whoever may set the webhook. */
  trouble?: DiscordTrouble;
  postedAt?: number;
  /** What a mention links to. */
  link?: string;
}

/** `GET /api/rulesets` gives a list of these, and `GET /api/rulesets/:id` a whole `RulesetDescription`. */
export type RulesetSummary = Pick<RulesetDescription, 'id' | 'name' | 'summary' | 'terms' | 'houseRules'>;

/** What `POST /api/tables/:id/mission` did not take from the mission. */
export interface MissionBegun {
  /** The names of house rules that it sets otherwise than the table already had. */
  keptHouseRules: string[];
  /** Pictures that the file names but does not hold. */
  missingPictures?: string[];
}

/** How far a generated mission has come, from 0 to 1. Once it is made, its briefing is all that is sent of it. */
export interface Making {
  progress: number;
  briefing?: Briefing;
}

/** `GET /api/missions` gives a list of these. */
export interface MissionSummary {
  id: string;
  name: string;
  ruleset: string;
  description: string;
  /** The names of the house rules that it sets. */
  houseRules: string[];
}

/** `GET /api/mission-covers` gives a list of these. */
export interface MissionCover {
  ruleset: string;
  mission: string;
  /** Its ready characters. */
  heroes: { name: string; face: string }[];
  /** The first scene, as far as the party sees it on arrival. */
  place?: {
    map: SceneMap;
    light: SceneLight;
    features: Feature[];
    walls: Wall[];
    doors: DoorView[];
    lights: { at: Cell; radius: number }[];
    explored?: string;
  };
}

/** `POST /api/tables/:id/roster` with a file. */
export interface RosterPreview {
  characters: { id: string; sheet: Fields }[];
  warnings: string[];
}

/** The room that a table takes, in bytes. `history` is what only undo needs. */
export type Storage = Record<'limit' | 'records' | 'pictures' | 'log' | 'history', number>;

/** `POST /api/tables`, and `POST /api/tables/import`. */
export interface CreatedTable {
  id: string;
  /** The GM's, or with no GM that of the player in `seat`. */
  token: string;
  invite: string;
  seat?: string;
}

/** `GET /api/tables/:id/summary`: what the home page shows of one of my tables. */
export interface TableSummary {
  name: string;
  ruleset: string;
  myTurn: boolean;
  /** How many questions wait for this seat. For the GM, claims on seats count too. */
  waiting: number;
}

/** `POST /api/tables/:id/invitation` with `{ invite }`: what a guest is shown before giving a name. */
export interface Invitation {
  name: string;
  ruleset: string;
  /** The party's characters who wait for a player, if there are any. */
  heroes?: { name: string; face: string }[];
}

/** `POST /api/tables/:id/players` gives a list of these. */
export interface PlayerSeat {
  seat: string;
  name: string;
}

/** Somebody is asking for this seat back. They are shown the same `code`, which tells them from a pretender. */
export interface Claim {
  id: string;
  seat: string;
  code: string;
}

/** `POST /api/tables/:id/claims`. */
export interface MadeClaim {
  token: string;
  code: string;
}

export type ClaimState = 'waiting' | 'granted' | 'ended';

/** `POST /api/tables/:id/remembered` gives a list of these. `name` is the table's. */
export interface RememberedSeat {
  seat: string;
  token: string;
  role: Role;
  name: string;
  /** The seat's name. */
  player: string;
}

export interface Progress {
  done: boolean;
  /** The report on the fights that have finished so far. */
  report?: Report;
  /** Why there can be none. */
  problem?: string;
}

export interface Rating {
  difficulty?: Difficulty | undefined;
  /** The party's chance to win. */
  wins?: number | undefined;
}
