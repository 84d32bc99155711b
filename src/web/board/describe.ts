// The map in words, for the token list and for screen readers.

import {
  type Body,
  type Cell,
  canStep,
  cellDistance,
  crossingOf,
  exceeds,
  FACINGS,
  isImpassable,
  isInRuns,
  isOnBoard,
  isPlaced,
  isSteepFor,
  lightAt,
  MOST_RISE,
  nearestCells,
  type Segment,
  sameCell,
} from '../../board/index.ts';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { pileName } from '../belongings/pile-name.ts';
import { alertnessOf, isFriend, isGuard } from '../characters/cast.ts';
import { conditionName } from '../characters/conditions.tsx';
import type { ConnectedTable } from '../connection/use-table.ts';
import { wayName, waysIn } from './exits.ts';
import { cellAt, centreOf, distanceTo, isInside, nearestOn, thingAt } from './geometry.ts';
import { heightAt, lengthOf } from './lengths.ts';
import { describeDoor } from './modes/doors.ts';
import { lanternState } from './modes/lanterns.ts';
import { type BoardContext, diagonalsOf } from './modes/mode.ts';
import { terrainName } from './terrain.ts';
import { watchersIn, watchersOf } from './watch.ts';

const SIDES: [string, number, number][] = [
  ['north', 0, -1],
  ['east', 1, 0],
  ['south', 0, 1],
  ['west', -1, 0],
];

/** Counted from 0, as typed commands and scripts count. */
function nameOf([x, y]: Cell): string {
  return `column ${x}, row ${y}`;
}

/** Such as "15 ft north-east of Aki", or by column and row when nobody is selected. */
export function whereIs({ table, layout, props }: BoardContext, at: Cell | undefined, size = 1): string {
  if (!at) return 'off the map';
  const from = layout.characters.find(({ id }) => id === props.selected);
  const height = heightAt(table.ruleset.unit, layout, at);
  const above = height ? `, ${height}` : '';
  if (!isPlaced(from)) return nameOf(at) + above;
  const [here, there] = nearestCells(from, { at, size });
  const cells = cellDistance(here, there, diagonalsOf(table));
  if (!cells) return nameOf(at) + above;
  const way = FACINGS.at(Math.round(Math.atan2(there[1] - here[1], there[0] - here[0]) / (Math.PI / 4)));
  return `${lengthOf(table.ruleset.unit, cells)} ${way} of ${from.name}${above}`;
}

export function stateOf({ ruleset }: ConnectedTable, character: CharacterView): string {
  const { side, health, conditions, gmOnly, size = 1, facing, patrol, light, lightOut } = character;
  const isUp = health !== 'out';
  const names = conditions.map((id) => conditionName(ruleset, id, character));
  return [
    side,
    ...(size > 1 ? [`${size} by ${size} cells`] : []),
    health,
    ...(isUp && isGuard(character) && alertnessOf(character) === 'calm' ? ['calm'] : []),
    ...names,
    ...(isUp && facing ? [`faces ${facing}`] : []),
    ...(isUp && patrol?.length ? [`patrols ${counted(patrol.length, 'stop')}`] : []),
    ...(light ? [lightOut ? 'carries a light that is out' : 'carries a light'] : []),
    ...(gmOnly ? ['unseen by players'] : []),
  ].join(', ');
}

const LIGHT_WORDS = { bright: 'in bright light', dim: 'in dim light', dark: 'in the dark' };

function lightOn({ layout: { board, surroundings, sight } }: BoardContext, cell: Cell): string[] {
  const isKnown = surroundings.lighting.ambient !== 'day' && (!sight || sight.visible.has(...cell));
  return isKnown ? [LIGHT_WORDS[lightAt(board, surroundings.lighting, cell)]] : [];
}

function eyesOn({ table, layout }: BoardContext, body: Body): string[] {
  const watchers = watchersOf(layout.surroundings, watchersIn(table.view, layout), body);
  return watchers.length ? [`in view of ${watchers.join(', ')}`] : [];
}

/** The light on a character, and for an ally who would perceive them, as clauses to add to their row. */
export function watchOn(around: BoardContext, character: CharacterView): string {
  if (!isPlaced(character)) return '';
  const eyes = isFriend(around.table.view, character.side) ? eyesOn(around, character) : [];
  return [...lightOn(around, character.at), ...eyes].map((clause) => `; ${clause}`).join('');
}

/** S-11: the raised floors and low walls, each at its cell that is nearest, nearest first. */
export function heightsNear({ table, layout }: BoardContext, from: Cell): { id: string; name: string; at: Cell }[] {
  const floors = layout.features.flatMap((floor) => {
    if (floor.kind !== 'floor' || !floor.level) return [];
    const [x, y, width, height] = floor.rect;
    const at = cellAt([Math.max(x, Math.min(x + width - 1, from[0])), Math.max(y, Math.min(y + height - 1, from[1]))]);
    return { id: floor.id, name: floor.level < 0 ? 'Pit' : floor.look === 'roof' ? 'Roof' : 'Raised floor', at };
  });
  const walls = layout.walls.flatMap(({ id, segment, level }) =>
    level === undefined
      ? []
      : {
          id,
          name: `Wall of ${lengthOf(table.ruleset.unit, level)}`,
          at: cellAt(nearestOn(centreOf(from), segment, 0.01)),
        },
  );
  return [...floors, ...walls].sort((a, b) => cellDistance(from, a.at, 'one') - cellDistance(from, b.at, 'one'));
}

export function describeCell(around: BoardContext, cell: Cell): string {
  const { table, layout } = around;
  const { board, sight } = layout;
  const [x, y] = cell;
  if (sight && !sight.explored.has(x, y)) return `${nameOf(cell)}: unexplored`;
  const character = thingAt(layout.characters, cell);
  const features = layout.features.flatMap((feature) => {
    if (feature.kind === 'mark') return [];
    if (feature.kind === 'label') return sameCell(cellAt(feature.at), cell) ? feature.text : [];
    if (!isInside(cell, feature.rect)) return [];
    return feature.kind === 'water' ? 'water' : feature.look;
  });
  const sides = SIDES.flatMap(([way, across, down]) => {
    const next: Cell = [x + across, y + down];
    const isBetween = ({ segment }: { segment: Segment }): boolean =>
      distanceTo(centreOf([x + across / 2, y + down / 2]), segment) < 0.3;
    const wall = layout.terrain.find(({ barrier }) => barrier?.segments.some((segment) => isBetween({ segment })));
    if (wall) return [`${terrainName(wall)} ${way}`];
    const door = layout.doors.find(isBetween);
    if (door) return [`${describeDoor(door)} ${way}`];
    if (layout.walls.some((wall) => wall.window && isBetween(wall))) return [`window ${way}`];
    const crossing =
      isOnBoard(board, next) &&
      !isImpassable(board, cell, next) &&
      isSteepFor(board, { at: cell }, next) &&
      crossingOf(board, { at: cell }, next);
    if (crossing)
      return [
        `${exceeds(crossing.rise, MOST_RISE) ? 'climb' : 'drop'} of ${lengthOf(table.ruleset.unit, Math.max(crossing.rise, crossing.drop))} ${way}`,
      ];
    return isOnBoard(board, next) && !canStep(board, cell, next) ? [`blocked ${way}`] : [];
  });
  const pile = thingAt(layout.piles, cell);
  const things = [pile && pileName(pile), thingAt(layout.objects, cell)?.name, thingAt(layout.traps, cell)?.name];
  const lantern = thingAt(layout.lights, cell);
  const zones = layout.terrain.filter(({ zone }) => zone && isInRuns(zone.cells, cell)).map(terrainName);
  const all = [
    character && `${character.name} (${stateOf(table, character)})`,
    ...things,
    lantern && `lantern (${lanternState(table.ruleset.unit, lantern)})`,
    ...zones,
    ...waysIn(table.view.exits, layout.scene).flatMap((way) =>
      sameCell(way.at, cell) ? wayName(table.view, way) : [],
    ),
    ...features,
    heightAt(table.ruleset.unit, layout, cell),
    ...sides,
    ...lightOn(around, cell),
    ...(character && !isFriend(table.view, character.side) ? [] : eyesOn(around, { at: cell })),
  ];
  return `${nameOf(cell)}: ${all.filter(Boolean).join(', ') || 'clear'}`;
}
