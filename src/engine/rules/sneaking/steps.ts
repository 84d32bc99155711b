// S-5: the steps that a sneaker has against each watcher.

import { z } from 'zod';
import { type Cell, type Perception, sneakStepsOf } from '../../../board/index.ts';
import { signed } from '../../base/numbers-in-words.ts';
import { forbid } from '../../base/refusal.ts';
import { ambientOf } from '../../map/lights.ts';
import { ALERTED, perceives } from '../../perception/perceive.ts';
import type { Character } from '../../ruleset/character.ts';
import type { DecisionText, Input } from '../../ruleset/description.ts';
import type { WatchIn } from '../../ruleset/features/stealth.ts';
import { choicesOf } from '../../ruleset/forms/choices.ts';
import type { Game } from '../../ruleset/game.ts';
import { modifier } from '../../ruleset/modifiers.ts';
import { INPUTS } from '../../ruleset/offer-parts.ts';
import type { Play } from '../../ruleset/play.ts';
import { DEFAULT_ANSWER } from '../../ruleset/question.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { words } from '../../ruleset/words.ts';
import type { Modifier } from '../../state/schemas/lines.ts';
import { cellOf } from '../space.ts';

export type Watch<G extends Game = Game> = WatchIn<Character<G>>;

const TICKS = { dark: 'Dim or dark', cover: 'Cover', flank: 'On the flank' };
export type Tick = keyof typeof TICKS;

/** The GM's own list of steps, which stands in for what the map would say. */
export const stepsField = z
  .array(z.enum(['dark', 'cover', 'flank']))
  .max(3)
  .optional();

/** For the offer of a command that takes `watchers` and `steps`. */
export const SNEAKING_INPUTS: Input[] = [
  INPUTS.watchers,
  {
    field: 'steps',
    label: 'Steps',
    kind: 'choices',
    options: choicesOf(TICKS),
    optional: true,
    advanced: true,
    gmOnly: true,
  },
];

export const SNEAKING_DECISIONS: Record<string, DecisionText> = {
  watchers: { label: 'Who watches a sneaker', standing: [{ value: DEFAULT_ANSWER, label: 'Always everybody' }] },
  steps: { label: "A sneaker's steps", standing: [{ value: DEFAULT_ANSWER, label: "Always by the scene's light" }] },
};

/** Those that the GM gave with the command, or ticks now. Undefined leaves them to the map, or the scene's light. */
export function ticksFor<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  given: Tick[] | undefined,
): Tick[] | undefined {
  if (given && !play.byGm) forbid(`steps: only the ${play.ruleset.terms.gm} gives these.`);
  if (given || cellOf(play, sneaker) || !play.houseRules.askSteps) return given;
  return play.tickOptions({
    decision: 'steps',
    prompt: words`What helps ${sneaker} to hide?`,
    rule: 'S-5',
    options: choicesOf(TICKS),
    ticked: ambientOf(play.records, play.sceneId) === 'day' ? [] : ['dark'],
  });
}

function perceptionOf(ticks: readonly Tick[]): Perception {
  const arc = ticks.includes('flank') ? 'flank' : 'watched';
  return { arc, light: ticks.includes('dark') ? 'dark' : 'bright', cover: ticks.includes('cover') };
}

export function watchFrom<G extends Game>(
  table: Situation<G>,
  sneaker: Character<G>,
  watcher: Character<G>,
  perception: Perception,
  at: Cell | undefined,
): Watch<G> {
  const cover = perception.cover && !table.ruleset.stealth?.ownCover?.(table, sneaker);
  const steps = sneakStepsOf({ arc: perception.arc, light: perception.light, cover }, watcher.has(ALERTED));
  return { watcher, at, steps: steps.map(({ label, count }) => modifier(label, count * table.houseRules.stealthStep)) };
}

/** The steps against each watcher. Light and cover give none against one whom the GM names, and who sees nothing. */
export function watchesOn<G extends Game>(
  table: Situation<G>,
  sneaker: Character<G>,
  watchers: readonly Character<G>[],
  ticks?: readonly Tick[],
): Watch<G>[] {
  const { records } = table;
  return watchers.map((watcher) => {
    const perception = (ticks ? undefined : perceives(records, watcher.id, sneaker.id)) ?? perceptionOf(ticks ?? []);
    return watchFrom(table, sneaker, watcher, perception, cellOf(table, sneaker));
  });
}

/** The end of a watcher's verdict, such as " (+1 Cover, +1 Flank)". Every reader of the roll is told it. */
export function stepsInWords(steps: readonly Modifier[]): string {
  return steps.length === 0 ? '' : ` (${steps.map(({ label, value }) => `${signed(value)} ${label}`).join(', ')})`;
}
