// S-10: what guards notice with their eyes. Whoever is hidden is left to the contest of S-5 and S-6.
import {
  type Body,
  type Cell,
  isPlaced,
  type Lamp,
  lampOf,
  lightAt,
  perceive,
  type Surroundings,
  sameCell,
  type Watcher,
} from '../../board/index.ts';
import { inIdOrder } from '../base/order.ts';
import { cellsOfObject } from '../map/layout.ts';
import { surroundingsOf } from '../perception/perceive.ts';
import { isConcealed } from '../perception/sees.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { guardsOnWatch, stateOf } from './duty.ts';
import { type Alert, makeSuspicious } from './states.ts';

interface Suspect {
  character: Character;
  body: Body;
  fallen: boolean;
}

export interface Sighted extends Alert {
  at: Cell;
  suspect: Suspect;
}

/** A door that a side has left open, and where it is seen. */
export interface OpenDoor {
  id: string;
  at: Cell;
}

/** A scene as it stands at one moment, with those in it whose sight would alert a guard. */
export class Lookout {
  private readonly around: Surroundings;
  private readonly suspects: Map<string, Suspect>;
  private readonly openDoors: (OpenDoor & { openedBy: string })[];
  private readonly bySide = new Map<string, Suspect[]>();

  constructor(table: Situation) {
    const { records, sceneId } = table;
    this.around = surroundingsOf(records, sceneId);
    const doors = sceneId === undefined ? [] : [...records.inScene('door', sceneId)].filter(([, one]) => one.openedBy);
    this.openDoors = inIdOrder(doors).flatMap(([id, { openedBy = '' }]) =>
      cellsOfObject(records, { door: id }).map((at) => ({ id, at, openedBy })),
    );
    const suspects = table.present().flatMap((character): Suspect[] => {
      const { id, token, profile, vitals } = character;
      if (!isPlaced(token) || profile.gmOnly || isConcealed(table.records, id)) return [];
      const fallen = table.isBeaten(character);
      return (fallen ? vitals.found : profile.bystander || profile.disguise)
        ? []
        : [{ character, body: token, fallen }];
    });
    // A living enemy matters more than a body.
    suspects.sort((a, b) => Number(a.fallen) - Number(b.fallen));
    this.suspects = new Map(suspects.map((suspect) => [suspect.character.id, suspect]));
  }

  private suspectsOf({ side, profile }: Character): Suspect[] {
    if (profile.blind) return [];
    const suspects =
      this.bySide.get(side) ??
      [...this.suspects.values()].filter(({ fallen, character }) => fallen || character.side !== side);
    this.bySide.set(side, suspects);
    return suspects;
  }

  /** A lantern goes where its bearer goes. */
  private withLampOf({ token }: Character, at: Cell): Surroundings {
    const { around } = this;
    const lamp = lampOf({ ...token, at });
    if (!lamp) return around;
    const { lamps } = around.lighting;
    const left = lamps.findIndex((one) => token.at && sameCell(one.at, token.at) && one.radius === lamp.radius);
    const others = lamps.filter((_, index) => index !== left);
    return { ...around, lighting: { ...around.lighting, lamps: [lamp, ...others] } };
  }

  /** The first door that would make a calm guard suspicious, seen from `eyes`. */
  openDoorFrom(guard: Character, eyes: Watcher): OpenDoor | undefined {
    if (this.openDoors.length === 0 || guard.profile.blind || stateOf(guard) !== 'calm') return undefined;
    const around = this.withLampOf(guard, eyes.at);
    return this.openDoors.find(({ at, openedBy }) => openedBy !== guard.side && perceive(around, eyes, { at }));
  }

  /** Whether any guard of these sides would mind seeing a character. */
  minds(sides: ReadonlySet<string>, id: string): boolean {
    const suspect = this.suspects.get(id);
    return suspect !== undefined && (suspect.fallen || [...sides].some((side) => side !== suspect.character.side));
  }

  /** What a guard would see from `eyes`. */
  lookFrom(guard: Character, eyes: Watcher): Sighted[] {
    const suspects = this.suspectsOf(guard);
    if (suspects.length === 0) return [];
    const around = this.withLampOf(guard, eyes.at);
    return suspects
      .filter(({ body }) => perceive(around, eyes, body))
      .map((suspect) => this.sighted(guard, suspect, suspect.body.at));
  }

  look(guard: Character): Sighted[] {
    return isPlaced(guard.token) ? this.lookFrom(guard, guard.token) : [];
  }

  /** The first of `cells` on which a guard would see somebody pass. */
  lookAlong(guard: Character, mover: string, cells: readonly Cell[]): Sighted | undefined {
    const { token } = guard;
    const suspect = this.suspectsOf(guard).find(({ character }) => character.id === mover);
    if (!suspect || !isPlaced(token)) return undefined;
    const { character } = suspect;
    const at = cells.find((at) => perceive(this.withLampOf(character, at), token, { at, size: character.size }));
    return at && this.sighted(guard, suspect, at);
  }

  private sighted(guard: Character, suspect: Suspect, at: Cell): Sighted {
    return { guard, suspect, at, why: `saw ${suspect.fallen ? 'the body of ' : ''}${suspect.character.name}` };
  }
}

/** Each guard's first sighting. A body alerts only those who find it first. */
export function alertsFrom(sightings: readonly Sighted[]): Alert[] {
  const first = new Map<Character, Alert>();
  for (const sighted of sightings) {
    const { character, fallen } = sighted.suspect;
    if (fallen && !character.vitals.found) character.setVitals({ found: true });
    if (!first.has(sighted.guard)) first.set(sighted.guard, sighted);
  }
  return [...first.values()];
}

/** Call it while the light still burns. It is noticed by those who have it in view, or stand in its glow. */
export function noticeLightGoingOut(play: Play, lamp: Lamp, by: Character): void {
  const around = surroundingsOf(play.records, play.sceneId);
  const alone = { ...around.lighting, ambient: 'night', lamps: [lamp] } as const;
  for (const guard of guardsOnWatch(play)) {
    const { token, profile, side } = guard;
    if (side === by.side || profile.blind || !isPlaced(token)) continue;
    if (perceive(around, token, lamp) || lightAt(around.board, alone, token.at) !== 'dark')
      makeSuspicious(play, guard, lamp.at, 'a light went out');
  }
}

/** The guard goes to shut it, and nobody is drawn by it again. */
export function noticeDoor(play: Play, guard: Character, { id, at }: OpenDoor): void {
  makeSuspicious(play, guard, at, 'a door was left open', id);
  play.records.update('door', id, { openedBy: undefined });
}

/** As a round passes, a calm guard who sees a door that another side has left open goes to shut it. */
export function noticeOpenDoors(play: Play, guards: readonly Character[]): void {
  const lookout = new Lookout(play);
  for (const guard of guards) {
    const door = isPlaced(guard.token) && lookout.openDoorFrom(guard, guard.token);
    if (door) noticeDoor(play, guard, door);
  }
}
