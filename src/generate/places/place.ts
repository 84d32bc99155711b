// What a generated place is: its scenes, and the spots in them that a mission fills.
import type { z } from 'zod';
import type { Cell, Facing, Rect, SceneLight } from '../../board/index.ts';
import { placeKind } from '../../content/pack/mission-parts.ts';
import type { WrittenScene } from '../../engine/state/written-map.ts';
import type { Purpose } from './site/purposes.ts';
import type { WayKind } from './site/site.ts';

export { placeKind };
export type PlaceKind = z.output<typeof placeKind>;

export interface PlaceRequest {
  kind: PlaceKind;
  seed: number | string;
  /** Default: night. It changes nothing but the scenes' `light`, and a line of their description. */
  light?: SceneLight;
  /** The first scene's id, with which every other id begins. Default: the kind. */
  id?: string;
  /** In place of the one that it is given. */
  name?: string;
  /** Default: true. */
  fog?: boolean;
}

/** A free cell, which can be walked to from the entrance. Apart from the ends of ways, no two spots share one. */
export interface Spot {
  scene: string;
  at: Cell;
}

export interface Post extends Spot {
  facing: Facing;
}

export interface PlaceRoom extends Spot {
  purpose: Purpose;
  name: string;
  rect: Rect;
  /** The id of the door that shuts it off. */
  lockedBy?: string;
}

export interface Way {
  kind: WayKind;
  /** A sentence for a briefing. */
  words: string;
  outside: Spot;
  inside: Spot;
}

export interface Lock {
  door: string;
  /** The name of the room behind it. */
  room: string;
  /** The cell before the door. */
  outside: Spot;
  /** It can be reached with every lock shut. */
  key: Spot & { room: string };
}

export interface Place {
  kind: PlaceKind;
  name: string;
  /** By id. The party comes into the first. */
  scenes: Record<string, WrittenScene>;
  /** No post or patrol sees it, even by day. */
  entrance: Spot;
  /** A way off the map, far from the entrance. */
  exit: Spot & { words: string };
  /** The first is the front gate. None but a `climb` needs a roll or a key. */
  ways: Way[];
  rooms: PlaceRoom[];
  /** One of `rooms`, and locked. Its `at` is for the prize. */
  goal: PlaceRoom;
  /** The goal's, then the prisoner's. */
  locks: Lock[];
  /** The gate's is the first. */
  posts: Post[];
  /** Each is a loop, and its walker starts on its first cell. */
  patrols: { scene: string; cells: Cell[] }[];
  reinforcements: Spot & { room: string };
  /** Outside every lock. */
  boss: Post;
  chests: (Spot & { room: string })[];
  prisoner: Spot & { room: string };
  /** Beside the `thing`, such as "the powder kegs". */
  sabotage: Spot & { room: string; thing: string };
  defend: Spot & { words: string };
}
