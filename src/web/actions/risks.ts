import type { Sketch } from '../../engine/ruleset/description.ts';
import type { View } from '../../engine/view/types.ts';

/** Such as "Sentry (dim light, cover)". */
export function withSteps(name: string, steps: readonly string[]): string {
  return steps.length ? `${name} (${steps.join(', ').toLowerCase()})` : name;
}

/** Who would see or hear a command, a sentence for each kind of risk. */
export function risksOf({ characters, combat }: View, sketch: Sketch | undefined): string[] {
  const { noise, tests = [], seenBy = [] } = sketch ?? {};
  const nameOf = (id: string): string => characters[id]?.name ?? 'somebody';
  const testers = tests.map(({ watcher, steps }) =>
    withSteps(nameOf(watcher), steps.length ? steps : ['in full view']),
  );
  const hearers = noise?.heardBy.length ? ` and reaches ${noise.heardBy.map(nameOf).join(', ')}` : '';
  return [
    testers.length > 0 && `Tested by ${testers.join(', ')}.`,
    seenBy.length > 0 && `Seen by ${seenBy.map(({ watcher }) => nameOf(watcher)).join(', ')}.`,
    // A fight is loud anyway, so there it is news only if it reaches somebody.
    noise && (hearers !== '' || !combat) && `Noise carries ${noise.label}${hearers}.`,
  ].filter((risk) => typeof risk === 'string');
}
