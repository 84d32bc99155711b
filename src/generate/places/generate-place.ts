// Builds a place of a kind, turns it, and writes it down. The same request always gives the same place.
import { type Cell, facingTowards, type SceneLight } from '../../board/index.ts';
import { Chance } from '../../dice/chance.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { WrittenScene } from '../../engine/state/written-map.ts';
import { compound } from './kinds/compound.ts';
import { harbour } from './kinds/harbour.ts';
import { pass } from './kinds/pass.ts';
import { shrine } from './kinds/shrine.ts';
import { tower } from './kinds/tower.ts';
import { village } from './kinds/village.ts';
import { findSpots, type Nook, type Spots } from './parts/spots.ts';
import type { Lock, Place, PlaceKind, PlaceRequest, PlaceRoom, Post, Spot } from './place.ts';
import type { Draft } from './site/draft.ts';
import { PURPOSES } from './site/purposes.ts';
import { DeadEnd, type Door, needed, type Site, type Watch } from './site/site.ts';
import { type Turn, Turned, writeMap } from './site/write.ts';

const KINDS: Record<PlaceKind, (chance: Chance<string>) => Draft> = { compound, village, shrine, harbour, pass, tower };
const MOST_TRIES = 200;
const HOURS: Record<SceneLight, string> = {
  day: '',
  dusk: ' The lanterns are just being lit.',
  night: ' Away from the lanterns it is quite dark.',
};

function build(kind: PlaceKind, chance: Chance<string>): [Draft, Spots] {
  for (let tries = 1; ; tries++) {
    try {
      const draft = KINDS[kind](chance);
      return [draft, findSpots(draft)];
    } catch (error) {
      if (!(error instanceof DeadEnd) || tries === MOST_TRIES) throw error;
    }
  }
}

/** Gives the sites of one place their ids, and says where their cells lie once they are turned. */
class Atlas {
  readonly sites: Site[];
  private readonly ids: string[];
  private readonly turn: Turn;

  constructor({ site, floors = [] }: Draft, id: string) {
    const { chance } = site;
    this.sites = [site, ...floors.map((floor) => floor.site)];
    this.ids = [id, ...floors.map((floor) => `${id}-${floor.id}`)];
    // Stairs are painted as if they ran up or down the map.
    const hasFlight = site.tiles.some(({ look, level }) => look === 'stairs' && level > 0);
    this.turn = { mirrored: chance.oneIn(2), upsideDown: chance.oneIn(2), transposed: !hasFlight && chance.oneIn(2) };
  }

  scene(site: Site): string {
    return this.ids[this.sites.indexOf(site)] as string;
  }

  turned(site: Site): Turned {
    return new Turned(site, this.turn);
  }

  door(site: Site, door: Door): string {
    return `${this.scene(site)}-door-${site.doors.indexOf(door) + 1}`;
  }

  spot(site: Site, cell: Cell): Spot {
    return { scene: this.scene(site), at: this.turned(site).cell(cell) };
  }

  nook({ site, room, at }: Nook): Spot & { room: string } {
    return { ...this.spot(site, at), room: PURPOSES[room.purpose].name };
  }

  post(site: Site, { at, looksAt }: Watch): Post {
    const spot = this.spot(site, at);
    return { ...spot, facing: facingTowards(spot.at, this.turned(site).cell(looksAt)) ?? 'south' };
  }

  lock({ site, room }: Nook, key: Nook): Lock {
    const { door, outside } = needed(room.lock, 'a lock');
    const { name } = PURPOSES[room.purpose];
    return { door: this.door(site, door), room: name, outside: this.spot(site, outside), key: this.nook(key) };
  }

  room({ site, room: { purpose, rect, lock }, at }: Nook): PlaceRoom {
    const lockedBy = lock && { lockedBy: this.door(site, lock.door) };
    return {
      ...this.spot(site, at),
      purpose,
      name: PURPOSES[purpose].name,
      rect: this.turned(site).rect(rect),
      ...lockedBy,
    };
  }
}

function spotsOf(draft: Draft, spots: Spots, atlas: Atlas): Omit<Place, 'kind' | 'name' | 'scenes'> {
  const { site } = draft;
  const posts = atlas.sites.flatMap((one) => one.posts.map((watch) => atlas.post(one, watch)));
  return {
    entrance: atlas.spot(site, spots.entrance),
    exit: { ...atlas.spot(site, spots.exit), words: draft.exit.words },
    ways: draft.ways.map(({ kind, words, floor = site, ...ends }) => {
      const [outside, inside] = [atlas.spot(site, ends.outside), atlas.spot(floor, ends.inside)];
      return { kind, words: words.replace('SIDE', `${facingTowards(inside.at, outside.at)}`), outside, inside };
    }),
    rooms: spots.rooms.map((nook) => atlas.room(nook)),
    goal: atlas.room(spots.rooms.find(({ room }) => room === draft.goal) as Nook),
    locks: spots.locks.map(({ locked, key }) => atlas.lock(locked, key)),
    posts,
    patrols: atlas.sites.flatMap((one) =>
      one.patrols.map((cells) => ({ scene: atlas.scene(one), cells: cells.map((cell) => atlas.spot(one, cell).at) })),
    ),
    reinforcements: atlas.nook(spots.reinforcements),
    boss: atlas.post(spots.boss.site, spots.boss),
    chests: spots.chests.map((nook) => atlas.nook(nook)),
    prisoner: atlas.nook(spots.prisoner),
    sabotage: { ...atlas.nook(spots.sabotage), thing: `${PURPOSES[spots.sabotage.room.purpose].target}` },
    defend: { ...atlas.spot(site, spots.defend), words: draft.defend.words },
  };
}

export function generatePlace({ unit }: Pick<Ruleset, 'unit'>, request: PlaceRequest): Place {
  const { kind, seed, light = 'night', id = kind, fog = true } = request;
  const [draft, found] = build(kind, new Chance(`${kind} ${seed}`));
  const atlas = new Atlas(draft, id);
  const spots = spotsOf(draft, found, atlas);
  const name = request.name ?? draft.name;
  const sceneOf = (site: Site, words: Pick<WrittenScene, 'name' | 'description' | 'notes'>): [string, WrittenScene] => {
    const exits = (draft.links ?? []).flatMap(({ name, from, to }) =>
      from[0] === site ? { at: atlas.spot(...from).at, to: atlas.spot(...to), name } : [],
    );
    const arrival = draft.links?.find(({ to }) => to[0] === site)?.to;
    const entrance = arrival ? atlas.spot(...arrival).at : spots.entrance.at;
    const map = {
      ...writeMap(site, atlas.turned(site), unit.perCell, (door) => atlas.door(site, door)),
      entrance,
      exits,
    };
    return [atlas.scene(site), { ...words, fog, light, map }];
  };
  const notes = `Ways in. ${spots.ways.map(({ words }) => words).join(' ')}`;
  const scenes = [
    sceneOf(draft.site, { name, description: draft.description + HOURS[light], notes }),
    ...(draft.floors ?? []).map((floor) =>
      sceneOf(floor.site, { name: `${name}, ${floor.name}`, description: floor.description, notes: '' }),
    ),
  ];
  return { kind, name, scenes: Object.fromEntries(scenes), ...spots };
}
