// Refuses an entry that makes no sense, by field. Whatever an earlier release accepted must still pass.
import type { z } from 'zod';
import type { Traits } from '../state/schemas/effects.ts';
import { hasTraits, isLasting } from './intent.ts';
import type { Technique } from './vocabulary.ts';

type Fault = [path: string, message: string];

function report(context: z.RefinementCtx, faults: (Fault | false | undefined)[]): void {
  for (const fault of faults) {
    if (fault) context.addIssue({ code: 'custom', path: fault[0].split('.'), message: fault[1] });
  }
}

export function checkTraits({ bonus, bonusTo, eachTurn }: Traits, context: z.RefinementCtx): void {
  const aimless = typeof bonus === 'number' && bonus !== 0 && !bonusTo?.length;
  report(context, [
    aimless && ['bonusTo', 'must say what the bonus is added to'],
    eachTurn?.damageType !== undefined && eachTurn.damage === undefined && ['eachTurn.damage', 'is needed with a type'],
  ]);
}

/** Takes an entry as the game reads it: `.superRefine((entry, context) => checkTechnique(read(entry), context))`. */
export function checkTechnique(technique: Technique, context: z.RefinementCtx): void {
  const { summon, zone, negate, upkeep, endsOn, conditions, damage, area, barrier, manual } = technique;
  const stays = hasTraits(technique) || Boolean(conditions?.length);
  const emptyZone = zone && !zone.damage && !zone.conditions?.length && !zone.obscures && !manual;
  checkTraits(technique, context);
  report(context, [
    Boolean(endsOn?.length) && !stays && ['endsOn', 'needs a condition or a bonus to end'],
    summon && !summon.copy && !summon.from && !summon.sheet && ['summon.from', 'must say who is summoned'],
    summon?.copy && summon.from !== undefined && ['summon.from', 'cannot be given for copies of the user'],
    emptyZone && ['zone.damage', 'a zone needs damage or conditions, or must block sight'],
    zone?.damageType !== undefined && zone.damage === undefined && ['zone.damage', 'is needed with a type'],
    negate && Boolean(damage) && ['damage', 'a counter undoes a hit, and deals none'],
    negate && area && ['area', 'a counter works on its user alone'],
    negate && barrier && ['barrier.length', 'a counter is not aimed, so it cannot raise a barrier'],
    upkeep && !stays && !isLasting(technique) && !manual && ['upkeep.cost', 'needs something that lasts to keep up'],
  ]);
}
