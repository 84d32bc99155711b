// ER-11. The geometry is apart from the dice, so that the preview and the real push cannot differ.
import { type Cell, canBodyStep, directionAway, landingBeyond, nearestCells, overlaps } from '../../../board/index.ts';
import { firstDieSides } from '../../../dice/internal.ts';
import {
  boardOf,
  bodyOf,
  crossingTo,
  distanceBetween,
  expressionOf,
  fallFrom,
  freePlacesNear,
  meetZones,
  noteWalk,
  othersAt,
  place,
  type Sketch,
  secret,
  signed,
  words,
} from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';
import { ABILITY_NAMES } from '../sheet.ts';
import { type Casting, dcOf } from './casting.ts';
import { rollSave } from './d20.ts';
import { dealDamage } from './damage.ts';

/** What happens along a push. A path begins at the cell that the body left. */
interface PushEvents {
  began?(body: Ninja): void;
  slid(body: Ninja, path: Cell[], following: boolean): void;
  hitWall(body: Ninja, into: Cell): void;
  fell(body: Ninja, height: number): void;
  /** Returns whether the other gives way. */
  hitBody(body: Ninja, other: Ninja): boolean;
}

interface Slide {
  path: Cell[];
  stoppedBy?: Ninja | 'wall' | undefined;
  /** S-11: it ended over an edge this high. */
  fell?: number | undefined;
}

function slide(play: Play, body: Ninja, from: Cell, [dx, dy]: Cell, cells: number): Slide {
  const board = boardOf(play.records, play.sceneId);
  // Two whom a ruling put on top of each other would crash into one another for ever.
  const stacked = othersAt(play, body, from);
  const isApart = (other: Ninja): boolean => !stacked.includes(other);
  const path = [from];
  let at = from;
  let stoppedBy: Slide['stoppedBy'];
  while (path.length <= cells) {
    const next: Cell = [at[0] + dx, at[1] + dy];
    const landing = landingBeyond(board, { at, size: body.size }, [dx, dy]);
    if (landing) {
      place(play, body, at);
      const fell = crossingTo(play, body, landing)?.drop;
      // Whoever is below is not fallen on.
      const isTaken = othersAt(play, body, landing).length > 0;
      const end = (isTaken && freePlacesNear(play.records, play.sceneId, landing, [body.size])[0]) || landing;
      place(play, body, end);
      return { path: [...path, end], fell };
    }
    stoppedBy = canBodyStep(board, { at, size: body.size }, next) ? othersAt(play, body, next).find(isApart) : 'wall';
    if (stoppedBy) break;
    path.push(next);
    at = next;
  }
  place(play, body, at);
  return { path, stoppedBy };
}

function shove(play: Play, body: Ninja, direction: Cell, cells: number, events: PushEvents): void {
  const { at } = body;
  if (!at) return;
  const { path, stoppedBy, fell } = slide(play, body, at, direction, cells);
  const [x, y] = path.at(-1) ?? at;
  events.slid(body, path, false);
  if (fell) events.fell(body, fell);
  else if (stoppedBy === 'wall') events.hitWall(body, [x + direction[0], y + direction[1]]);
  else if (stoppedBy && events.hitBody(body, stoppedBy)) {
    const left = cells - (path.length - 1);
    shove(play, stoppedBy, direction, left, events);
    const onward = slide(play, body, path.at(-1) ?? at, direction, left);
    events.slid(body, onward.path, true);
    if (onward.fell) events.fell(body, onward.fell);
  }
}

/** The farthest target moves first. Nothing is "away from the user" in the user's own cell. */
function shoveAll(play: Play, { user, entry }: Casting, targets: readonly Ninja[], events: PushEvents): void {
  const from = bodyOf(play, user);
  const cells = Math.floor(play.cells(entry.push));
  if (!from || cells === 0) return;
  const distance = (target: Ninja): number => distanceBetween(play, user, target) ?? 0;
  for (const target of [...targets].sort((a, b) => distance(b) - distance(a))) {
    const body = bodyOf(play, target);
    if (!body || overlaps(from, body)) continue;
    events.began?.(target);
    shove(play, target, directionAway(...nearestCells(from, body)), cells, events);
  }
}

function chooseSave(play: Play, body: Ninja, other: Ninja): 'dex' | 'pow' {
  const { abilities } = other.sheet;
  return play.ask({
    decision: 'collision-save',
    rule: 'ER-11',
    subject: other,
    prompt: words`${body} is pushed into ${other}. Which save?`,
    options: (['dex', 'pow'] as const).map((value) => ({
      value,
      label: `${ABILITY_NAMES[value]} ${signed(abilities[value])}`,
    })),
    fallback: abilities.pow > abilities.dex ? 'pow' : 'dex',
  });
}

export function push(play: Play, casting: Casting, targets: readonly Ninja[]): void {
  const { user, entry } = casting;
  if (entry.push === 0) return;
  const rule = 'ER-11';
  const sides = typeof entry.damage === 'string' ? firstDieSides(expressionOf(entry.damage)) : undefined;
  const dice = `1d${sides ?? 6}`;
  const bruise = (target: Ninja): void =>
    dealDamage(play, user, [{ target }], { dice, kind: entry, rule, label: 'Collision', row: target });

  for (const target of targets) {
    if (target === user || distanceBetween(play, user, target) !== undefined) continue;
    play.tell(words`${target} is pushed ${entry.push} ft; the GM says into what.`, { rule, row: target });
  }
  const zonesMet = new Map<Ninja, Set<string>>();
  shoveAll(play, casting, targets, {
    began: (body) => play.tell(words`${user} drives ${body} back.`, { rule }),
    slid(body, path, following) {
      if (path.length === 1) return;
      // Another side may have seen only a part of the way.
      const far = secret(` ${play.length(path.length - 1)}`, body);
      const show = { character: body, path };
      play.tell(words`${body} ${following ? 'follows' : 'is pushed'}${far}.`, { rule, row: body, show });
      noteWalk(play, body, path.slice(1));
      zonesMet.set(body, zonesMet.get(body) ?? new Set());
      meetZones(play, body, path.slice(1), zonesMet.get(body));
    },
    fell: (body, height) => fallFrom(play, body, height),
    hitWall(body, into) {
      play.slams.push({ character: body.id, into });
      play.tell(words`${body} slams into something solid and stops.`, { rule, row: body });
      bruise(body);
    },
    hitBody(body, other) {
      play.tell(words`${body} crashes into ${other}.`, { rule, row: body });
      bruise(body);
      const ability = chooseSave(play, body, other);
      if (play.apart(() => rollSave(play, other, ability, dcOf(play, casting), user, rule))) return false;
      bruise(other);
      return true;
    },
  });
}

/** The furthest that the pushes could go: every target is hit, and every collision save fails. */
export function sketchPush(play: Play, casting: Casting, targets: readonly Ninja[]): Sketch {
  const paths = new Map<Ninja, Sketch['paths'][number]>();
  const note = (body: Ninja, text: string): void => {
    const path = paths.get(body);
    if (path) path.note = text;
  };
  shoveAll(play, casting, targets, {
    slid(body, path) {
      const known = paths.get(body);
      if (known) known.cells.push(...path.slice(1));
      else paths.set(body, { character: body.id, cells: path });
    },
    fell: (body, height) => note(body, `Falls ${height} ft`),
    hitWall: (body) => note(body, 'Hits something solid'),
    hitBody(body, other) {
      note(body, `Hits ${other.name}`);
      return true;
    },
  });
  return { paths: [...paths.values()] };
}
