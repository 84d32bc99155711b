// The wall round a place, and the ways through, under and over it.
import type { Cell } from '../../../board/index.ts';
import type { FloorLook } from '../../../engine/state/written-map.ts';
import type { DraftWay } from '../site/draft.ts';
import { apart, around, cellsOf, EAST, holds, SIDES, SOUTH, sideways, spanning, step } from '../site/shapes.ts';
import { needed, type Site } from '../site/site.ts';
import { light, putNear, type Region, roof, WALL_HEIGHT, woodpile } from './land.ts';
import { pave, post } from './paths.ts';

/** A cell within the wall, and the way out from it. */
type Stretch = { inside: Cell; out: Cell };

function stretchesOf(site: Site, isInside: Region): Stretch[] {
  return site.where(isInside).flatMap((inside) =>
    SIDES.filter((out) => holds(site.bounds, step(inside, out)) && !isInside(step(inside, out))).map((out) => ({
      inside,
      out,
    })),
  );
}

/** Walls a region in, but for where a crag or the sea does. */
export function wallIn(site: Site, isInside: Region): void {
  for (const { inside, out } of stretchesOf(site, isInside)) {
    const cells = [inside, step(inside, out)];
    if (cells.every((cell) => site.isOpen(cell))) site.divide(inside, step(inside, out), WALL_HEIGHT);
  }
}

/** A gate two cells wide in a south wall, lit on both sides and watched from within. `inside` is its west half. */
export function gate(site: Site, inside: Cell, look: FloorLook, words: string): DraftWay {
  const [x, y] = inside;
  site.hang({ between: [inside, step(inside, EAST)].map((cell) => [cell, step(cell, SOUTH)]) });
  pave(site, cellsOf([x, y - 2, 2, 4]), look);
  site.put('lantern', [x - 1, y + 1, 1, 1]);
  site.put('lantern', [x + 2, y + 1, 1, 1]);
  post(site, [x - 1, y - 1], [1, 1]);
  light(site, [x + 2, y], 'brazier');
  return { kind: 'gate', words, inside, outside: step(inside, SOUTH) };
}

/** The stretches of wall that are furthest from the other ways, and straight and bare for a cell on either hand. */
export function quietStretches(site: Site, isInside: Region, others: readonly DraftWay[]): Stretch[] {
  const isBare = ({ inside, out }: Stretch): boolean =>
    [-1, 0, 1].every((shift) => {
      const cell = step(inside, sideways(out), shift);
      return isInside(cell) && site.isOpen(cell) && !site.tile(cell).claimed && !isInside(step(cell, out));
    });
  return stretchesOf(site, isInside)
    .filter(isBare)
    .map((stretch) => {
      const far = Math.min(16, ...others.map(({ inside }) => apart(inside, stretch.inside)));
      return { stretch, far, rank: far + site.chance.between(0, 6) };
    })
    .filter(({ far }) => far > 4)
    .sort((a, b) => b.rank - a.rank)
    .map(({ stretch }) => stretch);
}

/** Each makes its way at a stretch of wall and says so, or finds no room and changes nothing. */
const BREACHES = {
  'back-door'(site: Site, { inside, out }: Stretch): string | undefined {
    site.hang({ between: [[inside, step(inside, out)]] });
    site.paint([inside, step(inside, out)], { look: 'stone' });
    putNear(site, inside, ['barrel', 1, 1]);
    return site.chance.pick([
      'The servants leave a door unbarred in the SIDE wall.',
      'Slops go out by a small door on the SIDE side, which has no lock.',
    ]);
  },
  gap(site: Site, { inside, out }: Stretch): string | undefined {
    const outside = step(inside, out);
    site.divide(inside, outside, undefined);
    site.paint([site.claim(inside), site.claim(outside)], { look: 'earth' });
    site.put('rock', around(step(inside, sideways(out)), 0));
    for (const hand of [-1, 1]) putNear(site, step(outside, sideways(out), hand), ['bush', 1, 1]);
    return site.chance.pick([
      'Part of the SIDE wall has fallen, and bushes hide the gap.',
      'Last winter cracked the SIDE wall wide enough for one to slip through.',
    ]);
  },
  roof(site: Site, { inside, out }: Stretch): string | undefined {
    const [outside, along] = [step(inside, out), sideways(out)];
    const hand = site.chance.pick([-1, 1]);
    const shed = spanning(step(outside, along, -2 * hand), step(step(outside, out), along, hand));
    const pile = step(outside, along, 2 * hand);
    const foot = step(pile, along, hand);
    if (
      ![...cellsOf(shed), pile, foot].every(
        (cell) => site.isSpare(cell) && site.barrier(cell, step(cell, along)) === undefined,
      )
    )
      return undefined;
    roof(site, shed, site.chance.pick(['roof', 'thatch']));
    woodpile(site, pile);
    site.claim(foot);
    return 'A woodpile leads onto a shed against the SIDE wall. It is an easy drop inside, and a climb back.';
  },
  water(site: Site, { inside, out }: Stretch): string | undefined {
    const middle = step(inside, out, -2);
    const pond = cellsOf(around(middle, 1));
    const stream: Cell[] = [];
    for (let at = step(inside, out); holds(site.bounds, at) && !site.tile(at).wet; at = step(at, out)) stream.push(at);
    if (stream.length > 6 || ![inside, ...pond, ...stream].every((cell) => site.isSpare(cell))) return undefined;
    site.divide(inside, step(inside, out), undefined);
    const corner = site.chance.pick([0, 2, 6, 8]);
    site.paint([inside, ...pond.filter((_, index) => index !== corner), ...stream], { wet: true });
    for (const side of SIDES) putNear(site, step(middle, side, 2), ['bush', 1, 1]);
    return 'A stream runs under the SIDE wall into a pond, and its grating has rusted away.';
  },
};

export type Breach = keyof typeof BREACHES;

/** Adds to `ways` so many more, each of another kind. */
export function breach(site: Site, isInside: Region, ways: DraftWay[], kinds: readonly Breach[], count: number): void {
  const wanted = ways.length + count;
  for (const kind of site.chance.shuffled(kinds)) {
    if (ways.length === wanted) return;
    for (const stretch of quietStretches(site, isInside, ways)) {
      const { inside, out } = stretch;
      const outside = step(inside, out);
      const words =
        site.barrier(inside, outside) === WALL_HEIGHT && site.isSpare(outside) && BREACHES[kind](site, stretch);
      if (!words) continue;
      ways.push({ kind, words, inside: site.claim(inside), outside: site.claim(outside) });
      break;
    }
  }
  needed(ways[wanted - 1], 'another way in');
}
