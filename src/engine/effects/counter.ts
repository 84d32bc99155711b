// E-5: undoing a hit.

import { bodyOf } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { DecisionText } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { isFreeToReact } from '../ruleset/traits.ts';
import { words } from '../ruleset/words.ts';
import { obstaclesTo, payFor } from './paying.ts';
import { takeEffect } from './pipeline.ts';
import { poolOf } from './pool.ts';
import { techniqueOf } from './read-technique.ts';
import { findUse, type TechniqueKind, type Use } from './use.ts';

const rule = 'E-5';
const CHEAPEST = 'cheapest';

export const COUNTER_DECISION: DecisionText = {
  label: 'Countering a hit',
  standing: [
    { value: CHEAPEST, label: 'Always, with my cheapest' },
    { value: false, label: 'Never' },
  ],
};

function costOf<G extends Game, Entry>({ technique }: Use<G, Entry>): number {
  return technique.cost ?? 0;
}

function usableCounters<G extends Game, Entry>(
  play: Play<G>,
  kind: TechniqueKind<G, Entry>,
  owner: Character<G>,
): Use<G, Entry>[] {
  const known = Object.entries(kind.entriesOf(play, owner)).filter(([, entry]) => techniqueOf(kind, entry).negate);
  if (known.length === 0 || (play.combat && owner.vitals.counteredIn === play.combat.round)) return [];
  if (!isFreeToReact(play, owner) || kind.hasReaction?.(play, owner) === false) {
    return [];
  }
  return known.map(([id]) => findUse(play, kind, owner, id)).filter((use) => obstaclesTo(play, use).length === 0);
}

/**
 * A game calls this for each target that is hit, before damage is rolled. If true, the hit does nothing to them.
 * Several `kinds` are offered in one decision.
 */
export function counters<G extends Game, Entry>(
  play: Play<G>,
  kinds: TechniqueKind<G, Entry> | readonly TechniqueKind<G, Entry>[],
  attacker: Character<G>,
  target: Character<G>,
  /** What hits, where the attacker must not be named. */
  by?: string,
): boolean {
  const all = target === attacker ? [] : [kinds].flat().flatMap((kind) => usableCounters(play, kind, target));
  if (all.length === 0) return false;
  // An answer is an id, so of two that share one only the first is offered.
  const usable = all.filter((use) => all.find(({ id }) => id === use.id) === use);
  const pool = poolOf(play, target);
  const priced = (use: Use<G, Entry>): string => (costOf(use) ? `${use.name} (${costOf(use)} ${pool.name})` : use.name);
  const cheapest = usable.reduce((best, use) => (costOf(use) < costOf(best) ? use : best));
  const answer = play.ask<string | false>({
    decision: 'counter',
    rule,
    subject: target,
    prompt: words`${by ?? attacker} hits ${target}. Counter it?`,
    options: [...usable.map((use) => ({ value: use.id, label: priced(use) })), { value: false, label: 'Take the hit' }],
    fallback: false,
    standing: (value) => (value === CHEAPEST ? cheapest.id : undefined),
  });
  const use = usable.find(({ id }) => id === answer);
  if (!use) return false;
  play.tell(words`${target} counters with ${use.called}, and the hit does nothing.`, { rule, row: target });
  play.stage({ kind: 'counter', who: target, from: bodyOf(play, target) });
  payFor(play, use, true);
  if (play.combat) target.setVitals({ counteredIn: play.combat.round });
  takeEffect(play, use, { outcome: {}, affected: [target] }, { reacting: true });
  return true;
}
