// S-1: what a seat knows of a scene's lights. One that is out of sight shows only by the cells that it lights.
import { boundsOfLamp, type Cell, cellsLitBy, type Glow, type Lamp, runsOf } from '../../board/index.ts';
import { ambientOf, carriedLamps, type FixedLight, fixedLights } from '../map/lights.ts';
import type { Records } from '../state/records.ts';
import { cellKey } from '../state/tokens-by-cell.ts';
import { surroundingsOf } from './perceive.ts';
import { sees, seesCell } from './sees.ts';
import { cellsOfSides, sightOf } from './sight.ts';
import type { Viewer } from './viewer.ts';

/** A light is known only while its cell is in sight, so that nobody learns from afar that it has gone out. */
export function lightsSeenBy(records: Records, viewer: Viewer): [string, FixedLight][] {
  return [...fixedLights(records, viewer.scene)].filter(([, { at }]) => seesCell(records, viewer, at));
}

function unseenLamps(records: Records, viewer: Viewer): Lamp[] {
  const fixed = [...fixedLights(records, viewer.scene).values()];
  return [
    ...fixed.filter(({ at, out }) => !out && !seesCell(records, viewer, at)),
    ...[...carriedLamps(records, viewer.scene)].flatMap(([id, lamp]) => (sees(records, viewer, id) ? [] : lamp)),
  ];
}

/** The cells in sight that are lit by what the viewer does not see, all run together. Undefined when there are none. */
export function glowSeenBy(records: Records, viewer: Viewer): Glow | undefined {
  const ambient = ambientOf(records, viewer.scene);
  if (viewer.gm || ambient === 'day') return undefined;
  const { board, lighting } = surroundingsOf(records, viewer.scene);
  const sight = cellsOfSides(records, viewer, sightOf);
  const glows = unseenLamps(records, viewer)
    .filter((lamp) => sight?.meets(boundsOfLamp(lamp, lighting.dimReach)) ?? true)
    .map((lamp) => cellsLitBy(board, lamp, lighting.dimReach));
  const taken = new Set<number>();
  const gather = (level: keyof Glow): Glow['bright'] => {
    const cells: Cell[] = [];
    for (const glow of glows) {
      for (const run of glow[level]) {
        const y = run[1];
        for (let x = run[0]; x < run[0] + run[2]; x++) {
          if ((sight && !sight.has(x, y)) || taken.has(cellKey(x, y))) continue;
          taken.add(cellKey(x, y));
          cells.push([x, y]);
        }
      }
    }
    return runsOf(cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
  };
  const bright = gather('bright');
  const dim = ambient === 'dusk' ? [] : gather('dim');
  return bright.length + dim.length > 0 ? { bright, dim } : undefined;
}
