// What an action's inputs start at: what was chosen last time, and the likeliest target.

import { type Fields, isEqual } from '../../engine/base/json.ts';
import type { Target } from '../../engine/preview/candidates.ts';
import type { Input, Offer } from '../../engine/ruleset/description.ts';
import type { View } from '../../engine/view/types.ts';
import { actorOf, changesIn, type Draft, firstValue, targetsIn } from './draft.ts';

/** What the user changed when each character last did each action, and whom they last aimed it at. */
const lastTime = new Map<string, { values: Fields; targets: string[] }>();
const keyOf = ({ id, command }: Offer): string => `${command.actor} ${id}`;

/** A bonus, a tick or whatever is folded away belongs to one roll, and would be carried over unnoticed. */
function carriedOver(input: Input, value: unknown): unknown {
  if (input.advanced) return undefined;
  if (input.kind === 'choice') return input.options.find((option) => isEqual(option.value, value))?.value;
  if (input.kind !== 'number' || typeof value !== 'number' || firstValue(input) === undefined) return undefined;
  return Math.min(input.max, Math.max(input.min, value));
}

export function remember(draft: Draft): void {
  lastTime.set(keyOf(draft.offer), { values: changesIn(draft), targets: targetsIn(draft) });
}

export function recalled(draft: Draft): Draft {
  const last = lastTime.get(keyOf(draft.offer))?.values ?? {};
  const values = draft.offer.inputs.map((input) => [
    input.field,
    carriedOver(input, last[input.field]) ?? draft.values[input.field],
  ]);
  return { ...draft, values: Object.fromEntries(values) };
}

/** In a fight: the last target or else the nearest foe, and one within reach before either. `targets` are nearest first. */
export function likeliestOf(draft: Draft, targets: Target[], { combat, characters, order }: View): string | undefined {
  const side = characters[actorOf(draft) ?? '']?.side;
  if (!combat || side === undefined) return undefined;
  const isFoe = ({ id }: Target): boolean => characters[id]?.side !== side && order.some((one) => one.id === id);
  const last = lastTime.get(keyOf(draft.offer))?.targets ?? [];
  const standing = targets.filter(({ id }) => characters[id]?.health !== 'out');
  const { attack } = draft.offer;
  const again = standing.filter(({ id }) => last.includes(id) && !(attack && characters[id]?.side === side));
  const likely = [...again, ...(attack ? standing.filter(isFoe) : [])];
  return (likely.find(({ refusal }) => !refusal) ?? likely[0])?.id;
}
