// What a saved mission must keep of the characters. It takes their whole records and names only what may be lost, so a
// new field is compared until somebody decides otherwise.

import { dutyOf } from '../../engine/guards/duty.ts';
import { unsummoned } from '../../engine/rules/summons.ts';
import type { Character } from '../../engine/ruleset/character.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import type { Effect } from '../../engine/state/kinds.ts';
import { throughJson } from '../../rulesets/testing/host.ts';

/** Of any game's tally: what counts in one turn, fight, climb or scene. */
const PASSING_TALLY = [
  ...['main', 'minor', 'reaction', 'moved', 'acted', 'attacked', 'ran', 'staminaSpent', 'reactionsSpent'],
  ...['unready', 'pointRound', 'breathInMelee', 'resisted', 'sealsTried', 'hid', 'stunPause'],
  ...['climb', 'studied', 'recognisedBy'],
];

/** Whether these last turns on a fight, a guard's errand or where the party stands. They have tests of their own. */
const UNSURE = ['flat-footed', 'climbing', 'suspicious', 'alerted', 'dragging', 'dragged', 'held', 'holding'];

function keptOf(one: Character, isSaved: (id: string) => boolean): unknown {
  const isKept = ({ name, rounds, from, by }: Effect): boolean =>
    rounds === undefined && from === undefined && !UNSURE.includes(name) && (name !== 'frightened' || isSaved(`${by}`));
  const effects = one.effects.filter(isKept).map(({ name, by, hiding, ...rest }) => {
    const watched = hiding && { ...hiding, watchers: hiding.watchers?.filter(isSaved) };
    return [name, { ...rest, by: isSaved(`${by}`) ? by : undefined, hiding: watched }] as const;
  });
  const { order: _order, blind: _blind, disguise, ...profile } = one.profile;
  const { oddDiagonal: _odd, counteredIn: _in, testedBy: _by, duty: _duty, found: _found, ...vitals } = one.vitals;
  const { scene: _scene, at: _at, peek: _peek, ...token } = { ...one.token, ...dutyOf(one).post };
  const isDisguised = disguise && effects.some(([name]) => name === 'disguised');
  return {
    ...profile,
    ...vitals,
    ...token,
    sheet: one.sheet,
    disguise: isDisguised ? { ...disguise, fooled: disguise.fooled?.filter(isSaved) } : undefined,
    effects: Object.fromEntries(effects),
    tally: Object.fromEntries(Object.entries(one.tally).filter(([key]) => !PASSING_TALLY.includes(key))),
  };
}

/** By id, and without their places. */
export function charactersKept(table: Situation): unknown {
  const saved = unsummoned(table);
  const isSaved = (id: string): boolean => saved.some((one) => one.id === id);
  return throughJson(Object.fromEntries(saved.map((one) => [one.id, keptOf(one, isSaved)])));
}
