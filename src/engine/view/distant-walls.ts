// A commit that sets or clears a campaign is mostly walls of scenes where the party is not. Only the GM is shown
// those, and nothing else in a view depends on them, so they can follow in parts.

import { type Fields, makePatch } from '../base/json.ts';
import type { Change } from '../state/kinds.ts';
import type { Commit } from '../state/log.ts';
import type { Records } from '../state/records.ts';
import { partyScene } from '../state/whereabouts.ts';
import type { ViewPatch } from './types.ts';

const WALLS_A_PATCH = 5_000;

function* patchesOf(walls: readonly Change[]): Iterable<ViewPatch> {
  for (let from = 0; from < walls.length; from += WALLS_A_PATCH) {
    const patch: Fields = {};
    for (const { id, before, after } of walls.slice(from, from + WALLS_A_PATCH)) patch[id] = makePatch(before, after);
    yield { walls: patch };
  }
}

/** A commit without its distant walls, if it has many, and the GM's patches for them. `records` has had it applied. */
export function splitDistantWalls(records: Records, commit: Commit): { rest: Commit; later: Iterable<ViewPatch> } {
  const { changes } = commit;
  if (changes.length <= WALLS_A_PATCH) return { rest: commit, later: [] };
  const here = partyScene(records);
  const left = changes.find((change) => change.kind === 'settings')?.before?.scene;
  const isDistant = (change: Change): boolean => {
    const scene = change.kind === 'wall' ? (change.after ?? change.before)?.scene : undefined;
    return scene !== undefined && scene !== here && scene !== left;
  };
  return {
    rest: { ...commit, changes: changes.filter((one) => !isDistant(one)) },
    later: patchesOf(changes.filter(isDistant)),
  };
}
