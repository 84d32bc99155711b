// Drawing walls, windows and doors. What is drawn over something that was there before changes it, and never lies
// stacked on it. The things of one drawing are kept as they are written, so a saved map comes back as it was.
import { nearAny, partsBeside, type Segment, SegmentIndex, segmentLength, spanningAll } from '../../../board/index.ts';
import { invalid } from '../../base/refusal.ts';
import { setDoorState } from '../../rules/doors.ts';
import type { Door, Wall } from '../../state/kinds.ts';
import type { Records } from '../../state/records.ts';
import type { WrittenDrawing } from '../../state/written-map.ts';

type WrittenDoor = WrittenDrawing['doors'][number];
type Drawn = { id: string; segment: Segment };

/** An id made from the thing itself: drawing it twice gives one, and no id counts what a player has not seen. */
export function drawnId(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
    low = Math.imul((low ^ (low >>> 15)) + text.charCodeAt(i), 0x85ebca6b);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

/** Puts down a wall or a window like `wall`, at another place. */
export function putWall(
  records: Records,
  { scene, window, height, level }: Omit<Wall, 'segment'>,
  segment: Segment,
): void {
  if (height !== undefined) records.put('wall', drawnId(scene, segment, height), { scene, segment, height, level });
  else if (window) records.put('wall', drawnId(scene, segment, 'window'), { scene, segment, window });
  else records.put('wall', drawnId(scene, segment), { scene, segment });
}

const segmentsOf = (things: readonly Drawn[]): Segment[] => things.map(({ segment }) => segment);

function indexOf<T extends Wall>(all: ReadonlyMap<string, T>, fits: (thing: T) => boolean): SegmentIndex<Drawn> {
  const things: Drawn[] = [];
  for (const [id, thing] of all) if (fits(thing)) things.push({ id, segment: thing.segment });
  return new SegmentIndex(things);
}

/** A stroke on a door means that door. A longer one, or one over several, takes in all that it touches. */
function placeOver(segment: Segment, doors: readonly Drawn[]): Segment {
  const [first, second] = doors;
  if (!first) return segment;
  const isOnIt = !second && segmentLength(segment) <= segmentLength(first.segment) + 0.05;
  return isOnIt ? first.segment : spanningAll(segment, segmentsOf(doors));
}

/** Locking a secret door does not give it away, and hiding a locked one does not unlock it. */
function doorOver(old: Door | undefined, { open, locked, secret }: WrittenDoor): Pick<Door, 'state' | 'secret'> {
  const isLocked = locked ?? (secret && old?.state === 'locked');
  return { state: open ? 'open' : isLocked ? 'locked' : 'closed', secret: secret ?? Boolean(locked && old?.secret) };
}

/** One drawing on one scene. Call `finish` last. */
export class LineDrawing {
  private readonly records: Records;
  private readonly scene: string;
  /** What was there before. */
  private readonly walls: SegmentIndex<Drawn>;
  private readonly lowWalls: SegmentIndex<Drawn>;
  private readonly windows: SegmentIndex<Drawn>;
  private readonly doors: SegmentIndex<Drawn>;
  /** By the id of a wall or a window, the stretches that have been drawn over. */
  private readonly covered = new Map<string, Segment[]>();

  /** `strokes` are all that will be drawn. */
  constructor(records: Records, scene: string, strokes: readonly Segment[]) {
    this.records = records;
    this.scene = scene;
    const doors = records.inScene('door', scene);
    const isTouched = nearAny(strokes);
    // What is drawn over a door takes the whole door's place.
    const touched = [...doors.values()].map(({ segment }) => segment).filter(isTouched);
    const isNear = nearAny(strokes.concat(touched));
    const walls = records.inScene('wall', scene);
    this.walls = indexOf(walls, ({ window, height, segment }) => !window && height === undefined && isNear(segment));
    this.lowWalls = indexOf(walls, ({ height, segment }) => height !== undefined && isNear(segment));
    this.windows = indexOf(walls, ({ window, segment }) => window === true && isNear(segment));
    this.doors = indexOf(doors, ({ segment }) => isTouched(segment));
  }

  /** A wall runs under the doors and windows along it. One that is drawn on nothing else walls them up. */
  wall(segment: Segment): void {
    this.cover(segment, this.lowWalls.inLineWith(segment));
    const doors = this.doorsUnder(segment);
    const openings = segmentsOf([...doors, ...this.windows.under(segment)]);
    const wallsUp = openings.length > 0 && partsBeside(segment, openings).length === 0;
    if (wallsUp) this.cover(segment);
    this.roomWall(wallsUp ? this.replaceDoors(segment, doors) : segment);
  }

  /** Only the stretches that have no wall yet are added. */
  roomWall(segment: Segment): void {
    const parts = partsBeside(segment, segmentsOf(this.walls.inLineWith(segment)));
    for (const part of parts) putWall(this.records, { scene: this.scene }, part);
  }

  /** S-11: it takes the place of the wall under it, whatever height that had. Doors and windows stay. */
  lowWall(segment: Segment, height: number, level: number): void {
    const under = [...this.walls.inLineWith(segment), ...this.lowWalls.inLineWith(segment)];
    const alike = under.filter(({ id }) => this.records.get('wall', id)?.height === height);
    this.cover(
      segment,
      under.filter((wall) => !alike.includes(wall)),
    );
    for (const part of partsBeside(segment, segmentsOf(alike)))
      putWall(this.records, { scene: this.scene, height, level }, part);
  }

  window(segment: Segment): void {
    const place = this.replaceDoors(segment, this.doorsUnder(segment));
    const parts = partsBeside(place, segmentsOf(this.windows.under(place)));
    for (const part of parts) putWall(this.records, { scene: this.scene, window: true }, part);
  }

  /** It keeps the id of a door under it, unless it has its own, and the locks of all such doors. */
  door(written: WrittenDoor): void {
    const { records, scene } = this;
    if (written.id !== undefined && records.get('door', written.id)) {
      invalid(`doors: "${written.id}" is already at the table.`);
    }
    const stroke: Segment = [...written.from, ...written.to];
    const under = this.doorsUnder(stroke);
    const old = under[0] && records.get('door', under[0].id);
    const segment = this.replaceDoors(stroke, under);
    const id = written.id ?? under[0]?.id ?? drawnId(scene, segment);
    const door = { scene, segment, ...doorOver(old, written) };
    records.put('door', id, door);
    this.cover(segment);
    if (!old) return;
    for (const [object, { door: lockOf }] of [...records.all('object')]) {
      if (under.some((one) => one.id === lockOf)) records.update('object', object, { door: id });
    }
    if (door.state !== old.state) setDoorState(records, id, door.state);
  }

  finish(): void {
    for (const [id, covers] of this.covered) {
      const old = this.records.get('wall', id);
      if (!old) continue;
      this.records.remove('wall', id);
      for (const part of partsBeside(old.segment, covers)) putWall(this.records, old, part);
    }
  }

  private doorsUnder(segment: Segment): Drawn[] {
    const doors = this.doors.under(segment).filter(({ id }) => this.records.get('door', id));
    return doors.sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** Takes the doors away, and returns the place of what is drawn in their stead. */
  private replaceDoors(segment: Segment, doors: readonly Drawn[]): Segment {
    for (const { id } of doors) this.records.remove('door', id);
    return placeOver(segment, doors);
  }

  private cover(segment: Segment, old: readonly Drawn[] = this.windows.under(segment)): void {
    for (const { id } of old) this.covered.set(id, [...(this.covered.get(id) ?? []), segment]);
  }
}
