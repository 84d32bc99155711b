// What the table does next by itself. It is a function of the records alone, so any host can drive a table, after a
// restart too.

import { sees } from '../perception/sees.ts';
import { sideViewer } from '../perception/viewer.ts';
import type { Command } from '../ruleset/description.ts';
import type { Situation } from '../ruleset/situation.ts';
import { type OpenQuestion, PARTY, type Pending } from '../state/kinds.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { standingSides } from '../tactics/progress.ts';
import { isAutomatic } from '../turns/who-plays.ts';
import { hasBegun } from './party.ts';

/** A roll that the GM has called for holds nothing up until it is begun. */
export function holdsUp({ called, recording }: Pending): boolean {
  return !called || Object.keys(recording.faces).length > 0;
}

function isPlayedByTable(table: Situation, id: string): boolean {
  return isAutomatic(table, id) || (table.settings.solo !== undefined && table.playerOf(id) === undefined);
}

/** Most such questions are answered as they are put. These were put before the table took their subject over. */
function isLeftToTable(table: Situation, { subjects, closer }: OpenQuestion): boolean {
  const { records, settings } = table;
  // Players are not shown a poll about somebody unseen.
  const isVeiled = closer !== undefined && !sees(records, sideViewer(PARTY, sceneOfCharacter(records, closer)), closer);
  if (settings.solo && (subjects.length === 0 || isVeiled)) return true;
  return subjects.length > 0 && subjects.every((id) => isPlayedByTable(table, id));
}

/** The command to send from the GM's seat. Undefined while the table waits for a person. */
export function nextAutomatic(table: Situation): Command | undefined {
  const { records, combat, settings } = table;
  if (combat?.run === 'held') return undefined;
  const waiting = [...records.all('pending')].sort(([a], [b]) => (a < b ? -1 : 1));
  const [id, left] = waiting.find(([, { question }]) => isLeftToTable(table, question)) ?? [];
  if (left) return { type: 'answer', pending: id, question: left.question.key };
  if (combat?.turn === undefined || waiting.some(([, pending]) => holdsUp(pending))) return undefined;

  const { turn: actor, round, run, played } = combat;
  const step = { type: 'play-turn', step: true, actor, round };
  if (settings.solo)
    return hasBegun(records) && (isPlayedByTable(table, actor) || table.isBeaten(table.character(actor)))
      ? step
      : undefined;
  if (!run && !isAutomatic(table, actor)) return undefined;
  if (run === 'turn' || played || standingSides(table).length > 1) return step;
  // Only the GM knows whether more are on the way.
  return run && { type: 'stop-playing' };
}
