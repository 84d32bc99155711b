// The benchmark's tables. They are played into a data folder before the server starts, which saves minutes.
import { randomUUID } from 'node:crypto';
import { openingOf } from '../../src/content/mission/shipped.ts';
import type { Fields } from '../../src/engine/base/json.ts';
import { EngineTable } from '../../src/engine/pipeline/table.ts';
import type { Ruleset } from '../../src/engine/ruleset/ruleset.ts';
import { GM } from '../../src/engine/state/kinds.ts';
import type { Commit } from '../../src/engine/state/log.ts';
import { rulesetFor } from '../../src/rulesets/index.ts';
import { issueToken, newContext, newId } from '../../src/server/base/secrets.ts';
import { NewTable } from '../../src/server/tables/new-table.ts';
import { type Location, openStore } from '../../src/store/open.ts';
import { SEATS } from './load.ts';

export interface Plan {
  tokens: number;
  /** The log is filled with attacks up to this many entries. */
  entries?: number;
  fog?: boolean;
}

export interface Seeded {
  id: string;
  /** The GM's comes first. */
  seatTokens: string[];
}

const PLAYERS = SEATS - 1;
const PLAYER_SEATS = Array.from({ length: PLAYERS }, newId);
const SIDE = 100;
/** Enough to be hit all through a run. */
const HP = 1_000_000;

/** The GM's guard cuts at a player's ninja, so that every seat is sent the new hit points. Only a 1 misses. */
export function attack(n: number): Fields {
  return { type: 'attack', actor: `token-${PLAYERS + (n % PLAYERS)}`, target: `token-${n % PLAYERS}`, weapon: 'sword' };
}

export function setNumber(n: number): Fields {
  return { type: 'set', target: 'token-0', sheet: { hp: HP / 2 + n } };
}

/** A player's ninja steps up and back. */
export function step(n: number): Fields {
  return { type: 'move', actor: 'token-0', to: [0, n % 2] };
}

/** The party stands in the second row, and the guards fill the rows behind. */
function addToken(index: number): Fields {
  const guard = index - PLAYERS;
  const who =
    guard < 0
      ? { name: `Ninja ${index}`, at: [index, 1] }
      : { name: `Guard ${guard}`, side: 'enemies', at: [guard % SIDE, 2 + Math.floor(guard / SIDE)] };
  const sheet = { ...who, hp: HP, level: 8, baseAttack: 8, actionPoints: 0, weapons: { sword: { damage: '1d4' } } };
  return { type: 'add-character', character: `token-${index}`, sheet };
}

function playOut({ tokens, entries = 0, fog = false }: Plan): { ruleset: Ruleset; commits: Commit[] } {
  const ruleset = rulesetFor('naruto-wars');
  const table = new EngineTable(ruleset);
  const commits: Commit[] = [];
  const keep = (commit: Commit): void => {
    table.apply(commit);
    commits.push(commit);
  };
  const send = (command: Fields): void => keep(table.prepare(GM, command, newContext()).commit);
  keep(table.prepareOpening('Benchmark', newContext()));
  for (const command of openingOf(ruleset)) send(command);
  send({ type: 'add-scene', scene: 'field', name: 'Field', fog, map: { width: SIDE, height: SIDE } });
  send({ type: 'enter-scene', scene: 'field' });
  send({ type: 'batch', commands: Array.from({ length: tokens }, (_, index) => addToken(index)) });
  for (const [index, seat] of PLAYER_SEATS.entries()) {
    keep(table.prepareSeat(seat, `Player ${index}`, 'player', newContext()));
    send({ type: 'assign', target: `token-${index}`, seat });
  }
  while (table.seq < entries) send(attack(table.seq));
  return { ruleset, commits };
}

/** Stores `copies` tables that have the same past. */
export async function seed(location: Location, plan: Plan, copies = 1): Promise<Seeded[]> {
  const { ruleset, commits } = playOut(plan);
  const store = await openStore(location);
  const seeded: Seeded[] = [];
  while (seeded.length < copies) {
    const newTable = new NewTable(ruleset);
    for (const commit of commits) newTable.add(commit, { command: randomUUID(), reply: {} });
    const { id, token } = await newTable.save(store);
    const playerTokens = await Promise.all(PLAYER_SEATS.map((seat) => issueToken(store, id, seat)));
    seeded.push({ id, seatTokens: [token, ...playerTokens] });
  }
  await store.close();
  return seeded;
}
