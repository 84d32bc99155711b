// Version 1 of `vitals` kept a game's own numbers on an effect as untyped `data`.

import type { Effect, Vitals } from './kinds.ts';
import type { Traits } from './schemas/effects.ts';

/** Every key that `data` ever had. No two games used one key for different things. */
type OldData = Pick<Traits, 'bonus' | 'bonusTo' | 'prevents'> &
  NonNullable<Effect['hiding']> & {
    penalty?: number;
    noSneakAttack?: boolean;
    damage?: number | string;
    cp?: number | string;
    total?: number;
    turns?: number;
  };

type OldEffect = Effect & { data?: OldData };

/** Undefined when nothing is left. */
function present<T extends object>(fields: T): T | undefined {
  const kept = Object.entries(fields).filter(([, value]) => value !== undefined);
  return kept.length > 0 ? (Object.fromEntries(kept) as T) : undefined;
}

function typed({ data = {}, ...effect }: OldEffect): Effect {
  const { bonus, bonusTo, prevents, penalty, noSneakAttack, damage, cp, total, turns } = data;
  const { spot, listen, watchers, bySight } = data;
  const does = present<Traits>({
    bonus: penalty === undefined ? bonus : { attack: 0 - penalty, defense: 0 - penalty },
    bonusTo,
    prevents: noSneakAttack === undefined ? prevents : noSneakAttack ? ['sneak-attacks'] : [],
    eachTurn: present({ damage, damageType: damage === undefined ? undefined : effect.name, restore: cp }),
  });
  const save = present({ against: total, turns });
  return { ...effect, ...present({ does, save, hiding: present({ spot, listen, watchers, bySight }) }) };
}

export function withTypedEffects(old: unknown): unknown {
  const vitals = old as Vitals;
  // A damaged record is left for the check of records to name.
  return Array.isArray(vitals?.effects) ? { ...vitals, effects: vitals.effects.map(typed) } : old;
}
