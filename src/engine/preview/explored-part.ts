// The known table has the true walls, so a sketch that went on into the unexplored would be a map of them.
import { type Cell, cellsOfBody } from '../../board/index.ts';
import { remembersCell } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Sketch } from '../ruleset/description.ts';
import type { Situation } from '../ruleset/situation.ts';

export function exploredPartOf({ records }: Situation, seat: string, sketch: Sketch): Sketch {
  const viewer = viewerOf(records, seat);
  const isExplored = (cell: Cell): boolean => remembersCell(records, viewer, cell);
  const paths = sketch.paths.map((path) => {
    const end = path.cells.findIndex((cell, index) => index > 0 && !isExplored(cell));
    return end < 0 ? path : { character: path.character, cells: path.cells.slice(0, end) };
  });
  const arrivals = sketch.arrivals?.filter((body) => cellsOfBody(body).every(isExplored));
  return { ...sketch, paths, ...(arrivals && { arrivals }) };
}
