// What a move or a noisy action would risk, drawn on the map before it is made.

import { cellsOfRuns } from '../../../board/index.ts';
import type { Sketch } from '../../../engine/ruleset/description.ts';
import { centreOf } from '../geometry.ts';
import type { Guide } from '../paint/guides.ts';
import type { BoardContext } from './mode.ts';

export function isRisky(sketch: Sketch | undefined): boolean {
  return Boolean(sketch?.noise || sketch?.tests?.length || sketch?.seenBy?.length);
}

/** An eye wherever somebody would look, with a line back to them, and ripples as far as the noise goes. */
export function riskGuides({ table, layout, props }: BoardContext, sketch: Sketch | undefined): Guide[] {
  const { characters, stealthy } = layout;
  const { noise, tests = [], seenBy = [] } = sketch ?? {};
  const looks = [...tests, ...seenBy];
  const gazes = looks.flatMap(({ at, watcher }): Guide[] => {
    const from = characters.find(({ id }) => id === watcher);
    const points = from?.at && [...centreOf(from.at, from.size), ...centreOf(at)];
    return points ? [{ kind: 'line', tone: 'accent', points, dashed: true }] : [];
  });
  // In a fight, or over an area, the rings would hide what is being aimed.
  const faint = !stealthy || table.view.combat !== undefined || props.aiming?.kind === 'area';
  const ripples: Guide[] = noise
    ? [
        {
          kind: 'ripples',
          tone: 'noise',
          at: noise.at,
          cells: cellsOfRuns(noise.cells),
          faint,
        },
      ]
    : [];
  const hearers = characters.flatMap(({ id, at, size }): Guide[] =>
    at && noise?.heardBy.includes(id) ? [{ kind: 'ring', tone: 'noise', at, size, radius: 0.66 }] : [],
  );
  return [...ripples, ...hearers, ...gazes, ...looks.map(({ at }): Guide => ({ kind: 'eye', tone: 'accent', at }))];
}
