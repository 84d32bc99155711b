// A player may name the id of their new character. Refusing one that somebody unseen has would give that somebody
// away, so the unseen character gives the id up.

import { CHARACTER_KINDS } from '../compendium/sheets.ts';
import { sees, viewerOf } from '../perception/viewer.ts';
import type { Play } from '../ruleset/play.ts';
import { ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { withCastRenamed } from '../state/triggers.ts';

function changeId(records: Records, from: string, to: string): void {
  const swap = <Value>(value: Value): Value | string => (value === from ? to : value);
  const swapField = (value: unknown): unknown => (Array.isArray(value) ? value.map(swap) : swap(value));
  for (const kind of CHARACTER_KINDS) {
    records.put(kind, to, records.get(kind, from));
    records.remove(kind, from);
  }
  records.put('standing', `character:${to}`, records.get('standing', `character:${from}`));
  records.remove('standing', `character:${from}`);
  if (records.get('combat', ONLY)?.turn === from) records.update('combat', ONLY, { turn: to });
  for (const [id, { owner }] of records.all('trap')) if (owner === from) records.update('trap', id, { owner: to });
  for (const [id, { user, bearers, zone }] of records.all('lasting')) {
    records.update('lasting', id, {
      user: swap(user),
      bearers: bearers?.map(swap),
      zone: zone && { ...zone, spared: zone.spared?.map(swap) },
    });
  }
  for (const [id, { summoned }] of records.all('profile')) {
    if (!summoned) continue;
    records.update('profile', id, { summoned: { ...summoned, by: swap(summoned.by), root: swap(summoned.root) } });
  }
  for (const [id, { effects }] of records.all('vitals')) {
    if (!effects.some(({ by }) => by === from)) continue;
    records.update('vitals', id, { effects: effects.map((one) => (one.by === from ? { ...one, by: to } : one)) });
  }
  for (const [id, { ward }] of records.all('profile')) if (ward === from) records.update('profile', id, { ward: to });
  for (const [id, { testedBy }] of records.all('vitals'))
    if (testedBy) records.update('vitals', id, { testedBy: testedBy.map(swap) });
  for (const [id, { given }] of records.all('note')) if (given) records.update('note', id, { given: given.map(swap) });
  for (const kind of ['trigger', 'talk'] as const)
    for (const [id, written] of records.all(kind)) records.put(kind, id, withCastRenamed(written, swap));
  for (const [id, { input, question }] of records.all('pending')) {
    const named = Object.entries(input).map(([key, value]) => [key, key === 'type' ? value : swapField(value)]);
    records.update('pending', id, {
      input: Object.fromEntries(named),
      question: { ...question, subjects: question.subjects.map(swap), closer: swap(question.closer) },
    });
  }
}

export function freeUnseenId(play: Play, id: string): void {
  const { records } = play;
  // Taking it back would depend on what the GM has done to the other character since.
  play.irrevocable = true;
  const name = records.get('profile', id)?.name;
  if (name === undefined || sees(records, viewerOf(records, play.seat), id)) return;
  const fresh = play.newId();
  changeId(records, id, fresh);
  play.tell(`A player has taken the id "${id}", so that of ${name} is now "${fresh}".`, { to: 'gm' });
}
