import type { Json } from '../../engine/base/json.ts';
import type { DecisionText } from '../../engine/ruleset/description.ts';
import type { Choice } from '../../engine/state/kinds.ts';

const NEVER: Choice = { value: false, label: "don't ask again" };

/**
 * The standing answers that a card offers in one tap, each with a no. Where "always" is on offer too, as for a defence,
 * "never" is seldom what is wanted, so the card has the whole list instead.
 */
export function quieterAnswers(decision: DecisionText | undefined, standing: Json | undefined): Choice[] {
  const { usual, standing: offered = [] } = decision ?? {};
  const never = offered.some(({ value }) => value === false) && (usual || offered.length === 1) ? [NEVER] : [];
  return usual && standing === undefined ? [usual, ...never] : never;
}
