import {
  type Board,
  type CellRuns,
  cellsOfHazard,
  cellsOfRuns,
  type Hazard,
  runsOf,
  type Segment,
} from '../../../board/index.ts';
import type { TerrainView } from '../../../engine/view/types.ts';
import { terrainLeft, terrainName } from '../terrain.ts';
import { outlineOf } from './guides.ts';
import { fill, lines, type Palette, type Pen, stroke, write } from './ink.ts';

function paintZone(pen: Pen, palette: Palette, patch: CellRuns, obscures: boolean): void {
  const colour = obscures ? palette.ink : palette.accent;
  pen.beginPath();
  for (const run of patch) pen.rect(...run);
  if (obscures) fill(pen, palette.paper, 0.5);
  fill(pen, colour, obscures ? 0.2 : 0.24);
  lines(pen, ...outlineOf(cellsOfRuns(patch)));
  stroke(pen, colour, 0.05, 0.8, obscures ? [0.02, 0.14] : [0.2, 0.13]);
}

/** Thicker than a drawn wall, and jointed, so that it reads as a thing that can be broken. */
function paintBarrier(pen: Pen, palette: Palette, segments: readonly Segment[]): void {
  lines(pen, ...segments);
  stroke(pen, palette.ink, 0.32);
  stroke(pen, palette.good, 0.24);
  stroke(pen, palette.paper, 0.06, 0.9, [0.2, 0.3]);
}

export function paintTerrain(pen: Pen, palette: Palette, terrain: readonly TerrainView[]): void {
  for (const { zone } of terrain) if (zone) paintZone(pen, palette, zone.cells, zone.obscures ?? false);
  for (const { barrier } of terrain) if (barrier) paintBarrier(pen, palette, barrier.segments);
}

/** The ground on which a step springs a wide trap. */
export function paintHazards(pen: Pen, palette: Palette, board: Board, hazards: readonly Hazard[]): void {
  for (const hazard of hazards) if (hazard.radius) paintZone(pen, palette, runsOf(cellsOfHazard(board, hazard)), false);
}

/** Each one's name and what is left of it, at its top. */
export function paintTerrainNames(pen: Pen, palette: Palette, terrain: readonly TerrainView[], zoom: number): void {
  for (const one of terrain) {
    const [segment] = one.barrier?.segments ?? [];
    const [run] = one.zone?.cells ?? [];
    const top = segment ?? (run && [run[0], run[1], run[0] + run[2], run[1]]);
    if (!top) continue;
    const text = [terrainName(one), ...terrainLeft(one)].join(' · ');
    const style = { size: 12 / zoom, colour: palette.ink, plate: palette.paper };
    write(pen, text, (top[0] + top[2]) / 2, Math.min(top[1], top[3]) - 10 / zoom, style);
  }
}
