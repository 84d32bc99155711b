// What the leader of an automatic party does outside a fight. It knows the mission, as somebody who has played it
// before does, but acts only by a seat's commands.
import { type Cell, cellDistance, DIRECTIONS, findPath, isWithinReach, sameCell } from '../../../board/index.ts';
import { readPath } from '../../../engine/base/json.ts';
import { guardsOnWatch } from '../../../engine/guards/duty.ts';
import { linkedScenes } from '../../../engine/map/exits.ts';
import { cellsOfObject } from '../../../engine/map/layout.ts';
import { HIDDEN, remembersCell } from '../../../engine/perception/sees.ts';
import { sideViewer } from '../../../engine/perception/viewer.ts';
import { bodyDraggedBy, bodyGivingWay, walkingMoveOf } from '../../../engine/rules/moving/dragging.ts';
import { canTouch } from '../../../engine/rules/objects.ts';
import type { Character } from '../../../engine/ruleset/character.ts';
import type { Command, Offer } from '../../../engine/ruleset/description.ts';
import type { Situation } from '../../../engine/ruleset/situation.ts';
import { sceneOfCharacter } from '../../../engine/state/split-party.ts';
import { type SceneId, whereIs } from '../../../engine/state/whereabouts.ts';
import { countCarried, isAt } from '../../../engine/story/cast.ts';
import { type Errand, fetching } from './next-steps.ts';
import { Ground, type Hop, wayTo } from './ways.ts';

/** How often it tries to hide in a scene, waits for a patrol at one spot, and tries a lock before seeking its key. */
const PATIENCE = { hide: 3, patrol: 4, lock: 3 };
/** How many cells longer than its own way the table's route for one walk may be. */
const MOST_DETOUR = 2;

/** How often each thing has been tried, by a name for it. */
export type Tries = Map<string, number>;

/** A command to send, and the name under which it counts as a try if it is taken. */
export interface Idea {
  command: Command;
  counts?: string;
}

type Ideas = Generator<Idea>;

/** Each method gives commands in the order that they are wanted, since the rules may refuse any. */
export class Leader {
  private readonly table: Situation;
  private readonly me: Character;
  private readonly tries: Tries;
  private readonly isCareful: boolean;
  private readonly grounds = new Map<SceneId, Ground>();
  /** The locks whose keys are being sought, since one may be behind its own lock. */
  private readonly seeking = new Set<string>();

  constructor(table: Situation, me: Character, tries: Tries, isCareful: boolean) {
    this.table = table;
    this.me = me;
    this.tries = tries;
    this.isCareful = isCareful;
  }

  private readonly groundOf = (scene: SceneId): Ground => {
    const ground = this.grounds.get(scene) ?? new Ground(this.table, scene, this.me, this.isCareful);
    this.grounds.set(scene, ground);
    return ground;
  };

  private tried(name: string): number {
    return this.tries.get(name) ?? 0;
  }

  private offersOf(who: Character): Offer[] {
    return this.table.ruleset.panel(this.table, who, { gm: false, plays: true }).offers ?? [];
  }

  private order(type: string, fields: object = {}, counts?: string): Idea {
    return { command: { type, actor: this.me.id, ...fields }, counts };
  }

  wait(counts?: string): Idea {
    return this.order('wait', {}, counts);
  }

  private *hide(): Ideas {
    const { table, me } = this;
    const counts = `hide in ${table.sceneId}`;
    if (!this.isCareful || me.has(HIDDEN) || this.tried(counts) >= PATIENCE.hide) return;
    if (guardsOnWatch(table).length === 0) return;
    const offer = this.offersOf(me).find(({ id }) => id === 'sneak' || id === 'hide');
    if (offer) yield { command: offer.command, counts };
  }

  /** One round's walk along `cells`, or as much of it as the table's own route would take no more riskily. */
  private *walk(from: Cell, cells: Cell[]): Ideas {
    const { table, me } = this;
    const ground = this.groundOf(table.sceneId);
    const riskOf = (some: readonly Cell[]): number => some.reduce((sum, cell) => sum + ground.dangerAt(cell), 0);
    const stride = cells.slice(0, Math.max(1, walkingMoveOf(table, me)));
    const waiting = `wait at ${table.sceneId} ${from}`;
    const isPatrolled = guardsOnWatch(table).some(({ profile }) => profile.patrol);
    if (isPatrolled && riskOf(stride) > 0 && riskOf([from]) === 0 && this.tried(waiting) < PATIENCE.patrol)
      yield this.wait(waiting);
    const { diagonals } = table.houseRules;
    // Further on comes last, for when allies stand on all of the near cells.
    const ends = [...stride.toReversed(), ...cells.slice(stride.length, stride.length + 4)];
    const viewer = sideViewer(me.side, table.sceneId);
    const isSeen = (cell: Cell): boolean => remembersCell(table.records, viewer, cell);
    const isBarred = (x: number, y: number): boolean => !isSeen([x, y]);
    for (const to of ends.filter(isSeen)) {
      const meant = cells.slice(0, cells.indexOf(to) + 1);
      // The table keeps to ground that has been seen, and so may go a long way round.
      const taken = findPath(ground.board, from, to, { diagonals, size: me.size, isBarred })?.cells ?? [];
      if (taken.length <= meant.length + MOST_DETOUR && riskOf(taken) <= riskOf(meant))
        yield this.order('move', { to });
    }
    // A diagonal step can pass a corner that hides where it leads, so it is taken as two.
    const [next] = cells;
    if (!next || isSeen(next)) return;
    yield this.order('move', { to: [next[0], from[1]] });
    yield this.order('move', { to: [from[0], next[1]] });
  }

  /** Changes places with the body that it holds, or else takes it a few cells off, another way each time. Then lets go. */
  private *haul([x, y]: Cell, next: Cell | undefined): Ideas {
    const drags = this.tried('drag');
    const { board } = this.groundOf(this.table.sceneId);
    if (this.tried(`haul ${drags}`) === 0) {
      const body = bodyGivingWay(this.table, this.me)?.at;
      if (body && next && sameCell(body, next)) yield this.order('move', { to: body }, `haul ${drags}`);
      const turn = drags % DIRECTIONS.length;
      for (const far of [3, 2, 1]) {
        for (const [across, down] of [...DIRECTIONS.slice(turn), ...DIRECTIONS.slice(0, turn)]) {
          const to: Cell = [x + across * far, y + down * far];
          if (findPath(board, [x, y], to, { diagonals: 'one', limit: far }))
            yield this.order('move', { to }, `haul ${drags}`);
        }
      }
    }
    yield this.order('let-go');
  }

  private *follow(from: Cell, way: Hop[]): Ideas {
    const { table } = this;
    const [first] = way;
    if (bodyDraggedBy(table, this.me)) return yield* this.haul(from, first?.to);
    if (!first) return;
    yield* this.hide();
    const ground = this.groundOf(table.sceneId);
    // A walk can pass over a fallen ally.
    const isBarred = (at: Cell): boolean => ground.blockersAt(at).some(({ side }) => side !== this.me.side);
    const stop = way.findIndex(({ by, to }) => by !== 'step' || isBarred(to));
    const steps = way.slice(0, stop < 0 ? undefined : stop).map(({ to }) => to);
    const next = way[steps.length];
    // Stairs and doors can be used from beside them, where an ally may be standing in the way.
    if (next?.by === 'exit' && steps.length <= 1) yield this.order('take-exit', { exit: next.id });
    yield* this.walk(from, steps);
    if (next?.by === 'door') yield* this.openDoor(`${next.id}`);
    if (next?.by === 'climb') yield this.order('climb', { to: next.to });
    if (first.by === 'exit') return;
    for (const one of ground.blockersAt(first.to)) {
      if (table.isBeaten(one)) yield this.order('drag', { target: one.id }, 'drag');
      else if (one.side !== this.me.side && !one.profile.bystander) yield* this.strike(one);
    }
  }

  private *goTo(scene: SceneId, isThere: (at: Cell) => boolean): Ideas {
    const { at } = this.me;
    const isGoal = (there: SceneId, cell: Cell): boolean => there === scene && isThere(cell);
    const way = at && wayTo(this.groundOf, { scene: this.table.sceneId, at }, isGoal);
    if (at && way) yield* this.follow(at, way);
  }

  private goBeside(scene: SceneId, cells: readonly Cell[]): Ideas {
    const ground = this.groundOf(scene);
    const { size } = this.me;
    return this.goTo(
      scene,
      (at) => isWithinReach(ground.board, { at, size }, cells) && ground.blockersAt(at).length === 0,
    );
  }

  private *goToCharacter({ id, at }: Character): Ideas {
    if (at) yield* this.goBeside(sceneOfCharacter(this.table.records, id), [at]);
  }

  private *strike(foe: Character): Ideas {
    if (this.table.isBeaten(foe)) return;
    for (const { attack, command, inputs } of this.offersOf(this.me)) {
      const aim = attack && inputs.find(({ kind }) => kind === 'character' || kind === 'characters');
      if (aim) yield { command: { ...command, [aim.field]: aim.kind === 'character' ? foe.id : [foe.id] } };
    }
  }

  private *beat(foe: Character): Ideas {
    yield* this.goToCharacter(foe);
    yield* this.strike(foe);
  }

  private *loot(holder: Character): Ideas {
    if (!this.table.isBeaten(holder)) return yield* this.beat(holder);
    yield this.order('take', { from: holder.id });
    yield this.order('search', { target: holder.id });
    yield* this.goToCharacter(holder);
  }

  private *openDoor(door: string): Ideas {
    const { table } = this;
    const lock = [...table.records.all('object')].find(([, object]) => object.door === door && !object.open);
    if (lock) return yield* this.openLock(lock[0]);
    if (table.records.get('door', door)?.state === 'closed') yield this.order('door', { door, state: 'open' });
    const scene = table.records.get('door', door)?.scene;
    yield* this.goBeside(scene, cellsOfObject(table.records, { door }));
  }

  private *openLock(id: string): Ideas {
    const { table, me } = this;
    if (this.seeking.has(id)) return;
    this.seeking.add(id);
    const object = table.object(id);
    const key = readPath(object.data, 'key');
    const counts = `open ${id}`;
    const isStubborn = this.tried(counts) >= PATIENCE.lock;
    if (typeof key === 'string' && isStubborn && countCarried(table, [me], key) === 0)
      yield* this.errand({ aim: 'take', ...fetching(table, key) });
    if (table.isHere(object) && canTouch(table, me, object)) {
      const offers = this.offersOf(me).filter((offer) => offer.object === id);
      const quietest = offers.filter(({ primary }) => primary);
      for (const { command } of [...quietest, ...offers]) yield { command, counts };
    } else yield* this.goBeside(whereIs(table.records, object), cellsOfObject(table.records, object));
  }

  *errand({ aim, command, place, scene, door, object, pile, characters = [] }: Errand): Ideas {
    const { table, me } = this;
    if (command) return yield { command };
    if (object !== undefined) return yield* this.openLock(object);
    if (door !== undefined) return yield* this.openDoor(door);
    if (pile !== undefined) yield this.order('take', { pile });
    const far = ({ at }: Character): number => (at && me.at ? cellDistance(at, me.at, 'one') : 0);
    for (const one of characters.map((id) => table.character(id)).sort((a, b) => far(a) - far(b))) {
      if (aim === 'beat') yield* this.beat(one);
      else yield* aim === 'take' ? this.loot(one) : this.goToCharacter(one);
    }
    if (!place || characters.length > 0) return;
    for (const margin of [0, 1]) yield* this.goTo(scene ?? table.sceneId, (at) => isAt({ at }, place, margin));
  }

  /** With nothing to do here, to the linked scene in which it has spent the least time. */
  *explore(): Ideas {
    const { records, sceneId } = this.table;
    const others = [...linkedScenes(records, sceneId)].filter((scene) => scene !== sceneId);
    for (const scene of others.sort((a, b) => this.tried(`in ${a}`) - this.tried(`in ${b}`)))
      yield* this.goTo(scene, () => true);
  }
}
