// A player may name the id of their new character. Refusing one that somebody unseen has would give that somebody
// away, so the unseen character gives the id up.

import { type Fields, isFields } from '../base/json.ts';
import { CHARACTER_KINDS } from '../compendium/store-character.ts';
import { sees } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Play } from '../ruleset/play.ts';
import { ONLY } from '../state/kinds.ts';
import { withCastRenamed } from '../state/schemas/triggers.ts';

function changeId({ records, ruleset }: Play, from: string, to: string): void {
  const swap = <Value>(value: Value): Value | string => (value === from ? to : value);
  const swapField = (value: unknown): unknown => {
    if (isFields(value) && value.actor === from) return { ...value, actor: to };
    return Array.isArray(value) ? value.map(swap) : swap(value);
  };
  const swapKeys = (fields: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [swap(key), value]));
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
      zone: zone && { ...zone, spared: zone.spared?.map(swap), caught: zone.caught?.map(swap) },
    });
  }
  for (const [id, { summoned, disguise, ward }] of records.all('profile')) {
    records.update('profile', id, {
      summoned: summoned && { ...summoned, by: swap(summoned.by), root: swap(summoned.root) },
      disguise: disguise && { ...disguise, fooled: disguise.fooled?.map(swap) },
      ward: swap(ward),
    });
  }
  for (const [id, { effects, testedBy, tally }] of records.all('vitals')) {
    const opinions = ruleset.opinions && tally[ruleset.opinions];
    records.update('vitals', id, {
      effects: effects.map(({ by, hiding, ...effect }) => ({
        ...effect,
        by: swap(by),
        hiding: hiding && { ...hiding, watchers: hiding.watchers?.map(swap) },
      })),
      testedBy: testedBy?.map(swap),
      tally: isFields(opinions) ? { ...tally, [`${ruleset.opinions}`]: swapKeys(opinions) } : tally,
    });
  }
  for (const [seat, { character }] of records.all('following'))
    if (character === from) records.update('following', seat, { character: to });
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
  changeId(play, id, fresh);
  play.tell(`A player has taken the id "${id}", so that of ${name} is now "${fresh}".`, { to: 'gm' });
}
