// The generated place as a scene of the mission: its guards, loot and complication, and the means to write its work.
import type { Cell } from '../../board/index.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Consequence, Cue } from '../../engine/state/schemas/triggers.ts';
import { type Deed, dutiesOf, labelAt, lockDeeds } from '../places/locks-and-guards.ts';
import type { Lock, Spot } from '../places/place.ts';
import { AT_PEACE, type Draft, fail, fired, SITE, tell, unfired } from './draft.ts';
import type { Troop } from './forces.ts';

const ALARMS = 2;
export const HELD_BACK = { gmOnly: true, bystander: true };

export const sheetOf = ({ enemy, hp }: Troop): Fields => ({ from: enemy, hp, maxHp: hp });

interface Terms {
  if?: Cue[];
  hint?: string;
  repeats?: boolean;
}

/** What the mission puts into one scene of the place. */
interface Floor {
  cast: Record<string, Fields>;
  marks: Fields[];
  objects?: Record<string, Fields>;
}

export class SiteWriter {
  readonly draft: Draft;
  /** Of what belongs to the whole place. A place with floors has no one scene. */
  readonly scene: string | undefined;
  private readonly floors: Record<string, Floor>;
  private readonly locked = new Set<string>();
  entrance: Cell;

  constructor(draft: Draft) {
    const { entrance, scenes } = draft.hand.place;
    this.draft = draft;
    this.entrance = entrance.at;
    this.floors = Object.fromEntries(Object.keys(scenes).map((id) => [id, { cast: {}, marks: [] }]));
    this.scene = Object.keys(scenes).length === 1 ? SITE : undefined;
  }

  floor(scene: string = SITE): Floor {
    return this.floors[scene] as Floor;
  }

  on(id: string, when: Cue, then: Consequence[], terms: Terms = {}, scene: string = SITE): void {
    this.draft.triggers[id] = { scene, when, ...terms, then };
  }

  /** Fires on whichever floor the party is, until it has got away. */
  onAnyFloor(id: string, when: Cue, then: Consequence[], terms: Terms = {}): void {
    const cues = this.scene ? terms.if : [...(terms.if ?? []), unfired('away')];
    this.draft.triggers[id] = { scene: this.scene, when, ...terms, if: cues, then };
  }

  /** A `mark` is written on the map. */
  deed(id: string, { label, spot: { scene, at }, mark, then, ...terms }: Deed & Terms & { mark?: string }): void {
    this.on(id, { type: 'chooses', label, place: at }, then, terms, scene);
    if (mark) this.floor(scene).marks.push(labelAt(at, mark));
    if (!terms.hint) return;
    // A hint is read only in its own scene, so each other floor has a signpost, which never fires.
    const name = this.draft.hand.place.scenes[scene]?.name?.split(', ').at(-1);
    const hint = `${terms.hint} Make for the ${scene === SITE ? 'ground floor' : name}.`;
    for (const other of Object.keys(this.floors).filter((one) => one !== scene))
      this.on(`${id}-from-${other}`, fired(id), [], { hint, if: [...(terms.if ?? []), unfired(id)] }, other);
  }

  /** The key and the door, on the way to the trigger `goal`. */
  lock(lock: Lock, goal: string): void {
    const { door, room, outside, key } = lock;
    const { take, unlock, object } = lockDeeds(this.draft.ruleset, lock, 'lock');
    const name = room.toLowerCase();
    const isNeeded = [unfired('way-open'), unfired(goal)];
    this.locked.add(door);
    if (object) this.floor(outside.scene).objects = { lock: object };
    const hangs = `The ${name} is locked. Its key hangs in the ${key.room.toLowerCase()}.`;
    this.deed('key', { ...take, mark: 'Key', hint: hangs, if: isNeeded });
    this.deed('unlock', {
      ...unlock,
      hint: `Take the key to the door of the ${name}.`,
      if: [fired('key'), ...isNeeded],
    });
    this.on('way-open', { type: 'opens', door }, [{ type: 'fire', trigger: 'midway' }], {}, outside.scene);
  }

  /** The reserve comes out when the alarm has gone up twice. */
  postGuards(): void {
    const { hand, counters, objectives } = this.draft;
    const duties = dutiesOf(hand.place, [...hand.place.posts, hand.place.boss]);
    for (const [index, { scene, duty }] of duties.slice(0, hand.garrison.length - 1).entries())
      this.floor(scene).cast[`guard-${index + 1}`] = { ...sheetOf(hand.garrison[index] as Troop), ...duty };
    objectives.extra = { title: 'Raise no alarm at {place}' };
    for (const scene of Object.keys(this.floors)) {
      const suffix = scene.slice(SITE.length);
      const note = `alarm${suffix}`;
      counters[note] = { title: 'Alarm', limit: ALARMS, scene };
      this.on(`arrival${suffix}`, { type: 'enters' }, [{ type: 'reveal', note }], {}, scene);
      this.on(`seen${suffix}`, { type: 'counter', note, count: 1 }, [fail('extra')], {}, scene);
      this.on(`roused${suffix}`, { type: 'counter', note }, [{ type: 'step', note: 'warned' }], {}, scene);
    }
    this.reserve();
  }

  reserve(after?: Cue, { scene, at }: Spot = this.draft.hand.place.reinforcements): void {
    const { hand, counters } = this.draft;
    const troop = hand.garrison.at(-1) as Troop;
    // Off the map, where nobody unseen can block a narrow room.
    this.floor(scene).cast.reserve = { ...sheetOf(troop), facing: 'south', ...HELD_BACK };
    counters.warned = { title: 'The reserve is called', limit: 1, scene: SITE };
    const comes: Consequence[] = [tell('{opponent} has sent for one more.'), { type: 'bring', who: 'reserve', at }];
    this.on('reserve', { type: 'counter', note: 'warned' }, comes, { if: after && [after] }, scene);
  }

  private hideLoot(): void {
    const { draft } = this;
    for (const [index, spot] of draft.hand.place.chests.slice(0, 2).entries()) {
      const id = `loot-${index + 1}`;
      const label = `Search the ${index ? 'basket' : 'chest'} in the ${spot.room.toLowerCase()}`;
      this.deed(id, { label, spot, mark: index ? 'Basket' : 'Chest', then: [draft.reward(id, 'loot', spot.scene)] });
    }
  }

  private complicate(): void {
    const { draft } = this;
    const { name, when, says, choices, clock, ...outcome } = draft.hand.complication;
    if (choices) draft.talks.complication = { name, steps: { card: { says, choices: draft.choices(choices, false) } } };
    const then: Consequence[] = [
      choices ? { type: 'talk', talk: 'complication' } : tell(says),
      ...draft.consequences(outcome),
      ...(clock ? [{ type: 'reveal', note: 'clock' } as const] : []),
    ];
    if (when === 'arrival') this.on('complication', { type: 'enters' }, then, { if: [AT_PEACE] });
    else this.onAnyFloor('complication', fired('midway'), then, { if: [AT_PEACE] });
    if (!clock) return;
    draft.counters.clock = { title: name, limit: clock.rounds, scene: this.scene };
    const isRunning = [fired('complication'), unfired('too-late')];
    this.onAnyFloor('tick', { type: 'round' }, [{ type: 'step', note: 'clock' }], { if: isRunning, repeats: true });
    this.onAnyFloor('too-late', { type: 'counter', note: 'clock' }, [tell(clock.says), ...draft.consequences(clock)]);
  }

  /** Adds what every site has, and writes its scenes. */
  finish(): void {
    const { hand, scenes, handouts, triggers } = this.draft;
    const { place, job, complication } = hand;
    triggers.midway = { scene: this.scene, off: true, when: AT_PEACE, then: [tell(job.midway)] };
    const ways = place.ways.map(({ words }) => words).join('\n');
    handouts.sketch = { title: 'A plan of {place}', text: ways, scene: SITE };
    this.hideLoot();
    this.complicate();
    for (const [id, { map, notes, ...scene }] of Object.entries(place.scenes)) {
      const { width = 1, height = 1, doors = [], features = [] } = map ?? {};
      const { cast, marks, objects } = this.floor(id);
      const unfog: Consequence = { type: 'reveal', place: [0, 0, width, height] };
      this.on(`sketch${id.slice(SITE.length)}`, { type: 'revealed', note: 'sketch' }, [unfog], {}, id);
      scenes[id] = {
        ...scene,
        notes: id === SITE ? `${notes}\n\n${complication.name}. ${complication.says}` : notes,
        map: {
          ...map,
          ...(id === SITE && { entrance: this.entrance }),
          doors: doors.map((door) => (this.locked.has(`${door.id}`) ? door : { ...door, locked: undefined })),
          features: [...features, ...marks],
        },
        cast,
        objects,
      };
    }
  }
}
