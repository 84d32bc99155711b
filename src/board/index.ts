export { type Area, areaCells, inArea } from './area.ts';
export { type Board, type BoardPlan, canStep, isBlocked, isOnBoard, isSolid, makeBoard, OPEN_PLAIN } from './board.ts';
export { type Cell, cellDistance, DIRECTIONS, type Diagonals, directionAway, type Rect, sameCell } from './cell.ts';
export { CellSet } from './cell-set.ts';
export { partInside, partsOutside, tidy } from './clip.ts';
export type { Segment } from './line.ts';
export { cellsAlong, joinSegments, stretchesAlong, withoutWall } from './outline.ts';
export { findPath, type Path, reachableCells, type WalkOptions } from './path.ts';
export { visibleCells } from './sight.ts';
