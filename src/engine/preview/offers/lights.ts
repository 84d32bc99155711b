// S-1: what a character can do about the lights around them.
import { bodyDistance } from '../../../board/index.ts';
import { ambientOf, carriedLamps, fixedLights } from '../../map/lights.ts';
import { bodyOf, reachesAny } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Offer } from '../../ruleset/description.ts';
import { hintOf } from '../../ruleset/offer-parts.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { handlingCost } from './belongings.ts';

/** By day a light changes nothing, so there are none. `table` holds only what the seat knows. */
export function lightOffers(table: Situation, actor: Character): Offer[] {
  const { records, sceneId, combat, ruleset, houseRules } = table;
  if (ambientOf(records, sceneId) === 'day') return [];
  const cost = handlingCost(table);
  const group = ruleset.scrutiny?.group ?? 'Stealth';
  const shared = { group, icon: 'flame', hint: cost, inputs: [] } satisfies Partial<Offer>;
  const toggle = (isOut: boolean | undefined, noun: string, called: string, fields = {}): Offer => ({
    ...shared,
    id: `${isOut ? 'relight' : 'put-out'}:${noun}`,
    label: `${isOut ? 'Light' : 'Put out'} ${called}`,
    verb: isOut ? 'relight' : 'douse',
    noun,
    command: { type: isOut ? 'relight' : 'put-out', actor: actor.id, ...fields },
  });
  const offers = actor.token.light ? [toggle(actor.token.lightOut, 'mine', 'my light')] : [];
  const from = bodyOf(table, actor);
  if (!from) return offers;

  // A light that the seat cannot see is kept in its copy with no radius.
  const lights = [...fixedLights(records, sceneId).values()].filter(({ radius, out }) => radius > 0 || !out);
  for (const isOut of [false, true]) {
    const atHand = lights.find(({ at, out = false }) => out === isOut && reachesAny(table, from, [at]));
    const noun = atHand?.lantern ? 'lantern' : 'light';
    if (atHand) offers.push({ ...toggle(isOut, noun, `the ${noun}`, { at: atHand.at }), primary: !isOut && !combat });
  }
  const burning = [
    ...lights.filter(({ out }) => !out),
    ...[...carriedLamps(records, sceneId)].flatMap(([id, lamp]) => (id === actor.id ? [] : lamp)),
  ];
  if (burning.some((lamp) => bodyDistance(from, lamp, houseRules.diagonals) <= houseRules.throwAtLight)) {
    offers.push({
      ...shared,
      id: 'put-out',
      label: 'Throw at a light',
      icon: 'throw',
      hint: hintOf(table.length(houseRules.throwAtLight), cost),
      verb: 'snuff',
      command: { type: 'put-out', actor: actor.id },
      inputs: [{ field: 'at', label: 'Which light', kind: 'cell' }],
    });
  }
  return offers;
}
