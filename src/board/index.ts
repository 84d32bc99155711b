export { type Area, areaCells, inArea } from './area.ts';
export { cellsBehind, wallAcross } from './barrier.ts';
export {
  type Board,
  type BoardPlan,
  canStep,
  isBlocked,
  isImpassable,
  isOnBoard,
  isSolid,
  levelAt,
  makeBoard,
  OPEN_PLAIN,
  plainWith,
  withMists,
} from './board.ts';
export {
  areaCatches,
  type Body,
  bodyDistance,
  bodyFits,
  bodyReaches,
  bodySees,
  canBodyStep,
  cellsOfBody,
  cellsSwept,
  covers,
  crossingOf,
  isAllOnBoard,
  isCutByWall,
  isOutOfArmsReach,
  isPlaced,
  isSteepFor,
  isWalledOff,
  isWithinReach,
  LARGEST_BODY,
  landingBeyond,
  nearestCell,
  nearestCells,
  overlaps,
  placesBeside,
  placesCovering,
  someCellOf,
} from './body.ts';
export {
  type Cell,
  cellDistance,
  DIRECTIONS,
  type Diagonals,
  directionAway,
  type Rect,
  sameCell,
  straightDistance,
} from './cell.ts';
export { type CellRuns, cellsOfRuns, isInRuns, runsOf } from './cell-runs.ts';
export { CellSet } from './cell-set.ts';
export { Earshot } from './earshot.ts';
export {
  areaOfPixels,
  areaOfTile,
  cellsUnder,
  exploredUnder,
  hasTile,
  type LaidPicture,
  type Size,
  TILE_PIXELS,
  type Tile,
  tilesFor,
  topLevel,
  UNSEEN_COLOUR,
} from './picture-tiles.ts';
export { boardPlanOf, floorsAmong, poolsAmong, type Walls, wallsAndWindows } from './plan.ts';
export { type Crossing, exceeds, MOST_DROP, MOST_RISE, RELIEF_SIDE } from './relief.ts';
export { hasCover } from './seeing/cover.ts';
export { type Arc, arcOf, FACINGS, type Facing, facingTowards, stepOfFacing } from './seeing/facing.ts';
export {
  boundsOfLamp,
  cellsLitBy,
  type Glow,
  type Lamp,
  lampOf,
  lightAt,
  SCENE_LIGHTS,
  type SceneLight,
} from './seeing/light.ts';
export { lookAlong, lookFromAll } from './seeing/lookouts.ts';
export {
  cellsPerceivedBy,
  lookAhead,
  type Perception,
  perceive,
  type Surroundings,
  sneakStepsOf,
  type Watcher,
} from './seeing/perceive.ts';
export { visibleCells } from './seeing/sight.ts';
export { barredTo } from './walking/barred.ts';
export { type Climb, climbsFrom, climbTowards } from './walking/climbs.ts';
export { cellsOfHazard, findPathRound, type Hazard, reachableRound, touchesHazard } from './walking/hazards.ts';
export { Heap } from './walking/heap.ts';
export { Pacer } from './walking/pacer.ts';
export { findPath, reachableCells, type WalkOptions } from './walking/path.ts';
export { placesNear, roomNear } from './walking/room.ts';
export { partInside, partsOutside } from './walls/clip.ts';
export { distanceTo as distanceToLine, nearestPointOf, type Segment, segmentLength, tidy } from './walls/line.ts';
export { cellsAlong, joinSegments, stretchesAlong, withoutWall } from './walls/outline.ts';
export { nearAny, nearPairs, partsBeside, SegmentIndex, spanningAll } from './walls/overlap.ts';
export { canSwimAt, isWet, poolCutBy } from './water.ts';
