// S-8 to S-10: the offers of a sneak, and the GM's for a guard.
import { cellsAlong, FACINGS } from '../../../board/index.ts';
import { GUARD_STATES, isGuard } from '../../guards/duty.ts';
import { bodyDraggedBy, bodyGivingWay } from '../../rules/moving/dragging.ts';
import { bodyOf, reachesAny } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Offer } from '../../ruleset/description.ts';
import { titled } from '../../ruleset/forms/choices.ts';
import { hintOf, MORE } from '../../ruleset/offer-parts.ts';
import { DRAGGING } from '../../ruleset/shared-rules/guards.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { bodiesAtHand, handlingCost } from './belongings.ts';

type Ungrouped = Omit<Offer, 'group'> & { group?: string };

function lureOffers(table: Situation, { id: actor, at }: Character): Ungrouped[] {
  const { pebbleNoise, shoutNoise } = table.houseRules;
  const heard = (reach: number): string | undefined => at && `heard ${table.length(reach)}`;
  return [
    {
      id: 'pebble',
      label: 'Throw a pebble',
      icon: 'throw',
      hint: hintOf(heard(pebbleNoise), handlingCost(table)),
      verb: 'pebble',
      command: { type: 'throw-pebble', actor },
      inputs: at ? [{ field: 'at', label: 'Where it lands', kind: 'cell' }] : [],
    },
    {
      id: 'shout',
      label: 'Shout',
      group: MORE,
      icon: 'talk',
      hint: heard(shoutNoise),
      verb: 'shout',
      command: { type: 'shout', actor },
      inputs: [],
      confirm: true,
    },
  ];
}

function peekOffers(table: Situation, peeker: Character): Ungrouped[] {
  const from = bodyOf(table, peeker);
  if (!from || table.sceneId === undefined) return [];
  const doors = [...table.records.inScene('door', table.sceneId)]
    .filter(([, { state, segment }]) => state !== 'open' && reachesAny(table, from, cellsAlong(segment)))
    .map(([id]) => id)
    .sort();
  return doors.map((door, index) => ({
    id: `peek:${door}`,
    label: `Peek through ${doors.length > 1 ? `door ${index + 1}` : 'the door'}`,
    icon: 'eye',
    hint: handlingCost(table),
    verb: 'peek',
    noun: doors.length > 1 ? `door ${index + 1}` : undefined,
    command: { type: 'peek', actor: peeker.id, door },
    inputs: [],
  }));
}

function dragOffers(table: Situation, dragger: Character): Ungrouped[] {
  const actor = dragger.id;
  if (dragger.effect(DRAGGING)) {
    const label = `Let go of ${bodyDraggedBy(table, dragger)?.name ?? 'the body'}`;
    const command = { type: 'let-go', actor };
    const letGo: Ungrouped = { id: 'let-go', label, icon: 'hand', verb: 'let-go', command, inputs: [], primary: true };
    const to = bodyGivingWay(table, dragger)?.at;
    if (!to) return [letGo];
    const step = { type: 'move', actor, to };
    return [letGo, { ...letGo, id: 'change-places', label: 'Change places', verb: 'change-places', command: step }];
  }
  return bodiesAtHand(table, dragger).map(({ id, name }) => ({
    id: `drag:${id}`,
    label: `Drag ${name}`,
    icon: 'hand',
    hint: hintOf('half speed', handlingCost(table)),
    verb: 'drag',
    noun: name.toLowerCase(),
    command: { type: 'drag', actor, target: id },
    inputs: [],
    on: { body: id },
  }));
}

function directingOffers(table: Situation, guard: Character): Ungrouped[] {
  if (!isGuard(table, guard)) return [];
  const shared = {
    group: MORE,
    icon: 'eye',
    gmOnly: true,
    command: { type: 'direct-guard', target: guard.id },
  } as const;
  const state: Ungrouped = {
    ...shared,
    id: 'direct-guard',
    label: 'Direct this guard',
    verb: 'guard',
    inputs: [
      { field: 'state', label: 'State', kind: 'choice', options: titled(GUARD_STATES), optional: true },
      { field: 'facing', label: 'Facing', kind: 'choice', options: titled(FACINGS), optional: true },
      { field: 'stay', label: 'Make this their post', kind: 'toggle', optional: true },
    ],
  };
  const inputs = [{ field: 'to', label: 'Where to look', kind: 'cell' } as const];
  return guard.at ? [state, { ...shared, id: 'send-guard', label: 'Send to look', verb: 'send', inputs }] : [state];
}

/** They are there with no guard in sight too, or they would tell of one who is not. */
export function guardOffers(table: Situation, character: Character): Offer[] {
  const group = table.ruleset.scrutiny?.group ?? 'Stealth';
  return [lureOffers, peekOffers, dragOffers, directingOffers]
    .flatMap((offersOf) => offersOf(table, character))
    .map((offer) => ({ group, ...offer }));
}
