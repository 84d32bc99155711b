// Universal VTT maps (.dd2vtt, .df2vtt, .uvtt). Only a map's size is needed. Anything else that cannot be read is
// left out alone, and named in a warning.

import { partInside, type SceneLight, type Segment, tidy } from '../../board/index.ts';
import { isFields } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { MAP_LIMITS } from '../../engine/state/written-map.ts';
import { ContentError, type Fault, unreadable } from '../files/fault.ts';
import { decode, requireSize, type Source } from '../files/source.ts';
import { fieldOf, flagOf, listOf, numberOf, type Point, pairOf, pointOf, unboxed } from './uvtt-values.ts';

/** A script's `map`, in cells from the picture's top left corner. */
export interface UvttMap {
  width: number;
  height: number;
  walls: Segment[];
  windows?: Segment[];
  doors: { from: Point; to: Point; open: boolean }[];
  lights?: { at: Point; radius: number }[];
}

export interface UvttSource extends Source {
  /** A portal that is not closed is a door left open, as Arkenforge means it, and not a window. */
  openDoors?: boolean;
}

export interface Uvtt {
  map: UvttMap;
  /** For the scene. Absent: day. */
  light?: SceneLight;
  /** It has yet to pass `readPicture`. */
  picture?: Uint8Array;
  warnings: Fault[];
}

/** Room for the largest picture in base64, and the walls. */
export const MAX_UVTT_BYTES = 100 * 2 ** 20;
/** A point is three. A cropped export keeps the walls of the whole drawing, so it may list far more than its map holds. */
const MAX_VALUES = 2_000_000;
const WALL_FIELDS = ['line_of_sight', 'objects_line_of_sight'];
const NOT_A_MAP = 'This is not a Universal VTT map';

/** Each is said once, with how often it happened. */
const WARNINGS = {
  point: 'A point of a wall cannot be read, so the wall has a gap there.',
  portal: 'A door or window has no two ends that can be read, so it was left out, and its place is a gap.',
  closed: 'A door or window does not say clearly which it is, so it became a closed door.',
  origin: "The map's origin cannot be read, so it was taken as 0, 0. Check that the walls lie on the picture.",
  outside: 'All the walls lie off the map, so they were left out.',
  light: 'A light has no place or range that can be read, so it was left out.',
  lights: `The map has more than ${MAP_LIMITS.lights} lights, so the smallest were left out.`,
  ambient: "The map's ambient light cannot be read, so it was taken as day.",
  image: 'The picture cannot be read, so it was left out.',
};

/** Parsing takes time and memory by the number of values, and not by the file's size. */
function requireFewValues(name: string, text: string): void {
  const marks = /[,[{]/g;
  for (let count = 0; marks.test(text); count++) {
    if (count === MAX_VALUES) throw unreadable(name, `The map lists more than ${MAX_VALUES / 1e6} million values.`);
  }
}

function textOf({ name, bytes, encoding }: Source): string {
  try {
    // No words are taken from a map, so any encoding that keeps ASCII reads it rightly.
    return decode({ name, bytes, encoding: encoding ?? 'latin1' });
  } catch (error) {
    throw error instanceof ContentError && !encoding ? unreadable(name, `${NOT_A_MAP}, which is JSON text.`) : error;
  }
}

function parseJson(source: Source): unknown {
  const { name, bytes } = source;
  requireSize(name, bytes.length, MAX_UVTT_BYTES);
  const text = textOf(source);
  if (!/^\s*\{/.test(text)) throw unreadable(name, `${NOT_A_MAP}, which is a JSON object.`);
  requireFewValues(name, text);
  try {
    // Python writes these for a number that it does not have. They are no JSON, but spoil only their own field.
    return JSON.parse(text.replace(/([:,[]\s*)(?:NaN|-?Infinity)\b/g, '$1null'));
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw unreadable(name, 'The map is cut off or is not valid JSON. Export it again.', line);
  }
}

class MapReader {
  private readonly source: UvttSource;
  private readonly json: unknown;
  private readonly size: Point;
  private readonly origin: Point;
  private readonly odd = new Map<keyof typeof WARNINGS, { field: string; count: number }>();

  constructor(source: UvttSource) {
    this.source = source;
    this.json = parseJson(source);
    const resolution = fieldOf(this.json, 'resolution') ?? this.refuse('resolution', `${NOT_A_MAP}: it has no size.`);
    this.size = this.sizeOf(fieldOf(resolution, 'map_size'));
    const origin = pointOf(fieldOf(resolution, 'map_origin') ?? [0, 0]);
    if (!origin) this.warn('origin', 'resolution.map_origin');
    this.origin = origin ?? [0, 0];
  }

  read(): Uvtt {
    const walls = this.walls();
    const { windows, doors } = this.portals();
    this.requireRoom('line_of_sight', walls.length + windows.length, 'walls');
    this.requireRoom('portals', doors.length, 'doors');
    const lights = this.lights();
    const light = this.ambient();
    const picture = this.picture();
    const [width, height] = this.size;
    const warnings = [...this.odd].map(([kind, { field, count }]) => ({
      file: this.source.name,
      field,
      message: count > 1 ? `${WARNINGS[kind]} This happened ${count} times.` : WARNINGS[kind],
    }));
    const map = {
      width,
      height,
      walls,
      ...(windows.length > 0 && { windows }),
      doors,
      ...(lights.length > 0 && { lights }),
    };
    return { map, light, picture, warnings };
  }

  private sizeOf(written: unknown): Point {
    const field = 'resolution.map_size';
    const [x, y] = pairOf(written) ?? this.refuse(field, "The map's size in cells is missing, or is not two numbers.");
    if (Math.min(x, y) < 1) this.refuse(field, 'A map is at least 1 cell a side.');
    if (Math.max(x, y) > LIMITS.coordinate) this.refuse(field, `A map is at most ${LIMITS.coordinate} cells a side.`);
    return [Math.ceil(tidy(x)), Math.ceil(tidy(y))];
  }

  /** The part that lies on the map. */
  private place(from: Point, to: Point): Segment | undefined {
    const [x, y] = this.origin;
    return partInside([tidy(from[0] - x), tidy(from[1] - y), tidy(to[0] - x), tidy(to[1] - y)], [0, 0, ...this.size]);
  }

  private walls(): Segment[] {
    const walls: Segment[] = [];
    let offMap = false;
    for (const field of WALL_FIELDS) {
      const listed = listOf(fieldOf(this.json, field));
      const isOneLine = listed.length > 1 && listed.every((item) => pointOf(item));
      for (const [line, points] of (isOneLine ? [listed] : listed).entries()) {
        let from: Point | undefined;
        for (const [index, written] of listOf(points).entries()) {
          const to = pointOf(written);
          if (!to) this.warn('point', `${field}[${line}][${index}]`);
          const wall = from && to && this.place(from, to);
          if (wall) walls.push(wall);
          else if (from && to) offMap ||= `${from}` !== `${to}`;
          from = to;
        }
      }
    }
    if (offMap && walls.length === 0) this.warn('outside', 'line_of_sight');
    return walls;
  }

  private portals(): Required<Pick<UvttMap, 'windows' | 'doors'>> {
    const windows: Segment[] = [];
    const doors: UvttMap['doors'] = [];
    for (const [index, portal] of listOf(fieldOf(this.json, 'portals')).entries()) {
      const [from, to, ...more] = listOf(unboxed(fieldOf(portal, 'bounds'))).map(pointOf);
      if (!from || !to || more.length > 0) {
        this.warn('portal', `portals[${index}].bounds`);
        continue;
      }
      const segment = this.place(from, to);
      if (!segment) continue;
      const closed = flagOf(fieldOf(portal, 'closed') ?? true);
      if (closed === undefined) this.warn('closed', `portals[${index}].closed`);
      if (closed === false && !this.source.openDoors) windows.push(segment);
      else doors.push({ from: [segment[0], segment[1]], to: [segment[2], segment[3]], open: closed === false });
    }
    return { windows, doors };
  }

  /** A cell keeps the largest of its lights. */
  private lights(): NonNullable<UvttMap['lights']> {
    const byCell = new Map<string, { at: Point; radius: number }>();
    for (const [index, light] of listOf(fieldOf(this.json, 'lights')).entries()) {
      const [position, range] = [pointOf(fieldOf(light, 'position')), numberOf(fieldOf(light, 'range'))];
      if (!position || range === undefined) {
        if (isFields(light)) this.warn('light', `lights[${index}]`);
        continue;
      }
      const at: Point = [
        Math.floor(tidy(position[0] - this.origin[0])),
        Math.floor(tidy(position[1] - this.origin[1])),
      ];
      const isOnMap = at[0] >= 0 && at[1] >= 0 && at[0] < this.size[0] && at[1] < this.size[1];
      const radius = Math.min(LIMITS.lightRadius, Math.round(range * 10) / 10);
      const isLit = numberOf(fieldOf(light, 'intensity')) !== 0;
      if (isOnMap && isLit && radius > (byCell.get(`${at}`)?.radius ?? 0)) byCell.set(`${at}`, { at, radius });
    }
    const lights = [...byCell.values()];
    if (lights.length <= MAP_LIMITS.lights) return lights;
    this.warn('lights', 'lights');
    return lights.sort((a, b) => b.radius - a.radius).slice(0, MAP_LIMITS.lights);
  }

  /** By how bright its colour is, which is written AARRGGBB or RRGGBB. */
  private ambient(): SceneLight | undefined {
    const written = unboxed(fieldOf(fieldOf(this.json, 'environment'), 'ambient_light'));
    if (written === undefined || written === '') return undefined;
    const colour =
      typeof written === 'string' && /^#?(?:[\da-f]{2})?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(written);
    if (!colour) {
      this.warn('ambient', 'environment.ambient_light');
      return undefined;
    }
    const [red = 0, green = 0, blue = 0] = colour.slice(1).map((hex) => Number.parseInt(hex, 16) / 255);
    const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    return brightness < 0.4 ? 'night' : brightness < 0.75 ? 'dusk' : undefined;
  }

  private picture(): Uint8Array | undefined {
    const [image] = listOf(fieldOf(this.json, 'image'));
    if (typeof image === 'string' && image) return Buffer.from(image.replace(/^data:[^,]{0,100},/, ''), 'base64');
    if (image) this.warn('image', 'image');
    return undefined;
  }

  private requireRoom(field: string, count: number, what: string): void {
    const most = MAP_LIMITS.segments;
    if (count > most) this.refuse(field, `The map has ${count} ${what}; the limit is ${most}.`);
  }

  private warn(kind: keyof typeof WARNINGS, field: string): void {
    const first = this.odd.get(kind);
    if (first) first.count++;
    else this.odd.set(kind, { field, count: 1 });
  }

  private refuse(field: string, message: string): never {
    throw new ContentError([{ file: this.source.name, field, message }]);
  }
}

export function readUvtt(source: UvttSource): Uvtt {
  return new MapReader(source).read();
}

/** Hands a map's picture to `take`. One that it cannot read is left out with a warning, and the walls are kept. */
export async function takePicture<T>(
  { picture, warnings }: Uvtt,
  take: (bytes: Uint8Array) => Promise<T>,
): Promise<{ picture?: T; warnings: Fault[] }> {
  try {
    return { picture: picture && (await take(picture)), warnings };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const faults = error.faults.map((fault) => ({
      ...fault,
      field: 'image',
      message: `${WARNINGS.image} ${fault.message}`,
    }));
    return { warnings: [...warnings, ...faults] };
  }
}
