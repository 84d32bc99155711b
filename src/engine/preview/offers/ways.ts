// S-11, S-12: the offers to climb, to drop and to take stairs, where there are any within reach.
import { type Climb, climbsFrom, exceeds, MOST_RISE } from '../../../board/index.ts';
import { boardOf } from '../../map/layout.ts';
import { seesExit } from '../../perception/sees.ts';
import { viewerFor } from '../../perception/viewer.ts';
import { heightOf } from '../../rules/moving/edges.ts';
import { exitsAtHand } from '../../rules/moving/exits.ts';
import { bodyOf } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Offer } from '../../ruleset/description.ts';
import type { Situation } from '../../ruleset/situation.ts';

/** `offers` are the game's own: these join the group of its move, and its own climb is kept. */
export function wayOffers(known: Situation, seat: string, character: Character, offers: readonly Offer[]): Offer[] {
  const body = bodyOf(known, character);
  if (!body) return [];
  const actor = character.id;
  const group = offers.find(({ command }) => command.type === 'move')?.group ?? 'Move';
  const viewer = viewerFor(known.records, seat, actor);
  const exits = exitsAtHand(known, character)
    .filter((way) => seesExit(known.records, viewer, way))
    .map(
      ({ id, name }): Offer => ({
        id: `take-exit:${id}`,
        label: `Take the ${name}`,
        group,
        icon: 'move',
        verb: 'exit',
        noun: name.toLowerCase(),
        command: { type: 'take-exit', actor, exit: id },
        inputs: [],
      }),
    );
  const offer = (type: string, label: string, typed: Pick<Offer, 'verb' | 'noun'>, ways: Climb[]): Offer[] => {
    if (ways.length === 0 || offers.some(({ command }) => command.type === type)) return [];
    const least = Math.min(...ways.map(({ rise, drop }) => (exceeds(rise, MOST_RISE) ? rise : drop)));
    const hint = `${heightOf(known, least)} ${known.ruleset.unit.short}`;
    const inputs: Offer['inputs'] = [{ field: 'to', label: 'To', kind: 'cell' }];
    return [{ id: type, label, group, icon: 'jump', hint, ...typed, command: { type, actor }, inputs }];
  };
  const climbs = climbsFrom(boardOf(known.records, known.sceneId), body);
  const drops = climbs.filter(({ rise }) => !exceeds(rise, MOST_RISE));
  return [
    ...exits.filter(({ id }, index) => exits.findIndex((one) => one.id === id) === index),
    ...offer('climb', 'Climb to…', { verb: 'climb' }, climbs),
    ...offer('drop-down', 'Drop down', { verb: 'drop', noun: 'down' }, drops),
  ];
}
