// The generated place as a scene of the mission: its guards, loot and complication, and the means to write its work.
import type { Cell } from '../../board/index.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Consequence, Cue } from '../../engine/state/schemas/triggers.ts';
import type { Lock } from '../places/place.ts';
import { type Draft, fail, fired, SITE, tell, unfired } from './draft.ts';
import type { Troop } from './forces.ts';

const LANTERN = 2;
const ALARMS = 2;
export const HELD_BACK = { gmOnly: true, bystander: true };

export interface Deed {
  label: string;
  at: Cell;
  /** Written on the map. */
  mark?: string;
  hint?: string;
  if?: Cue[];
  then: Consequence[];
}

export const sheetOf = ({ enemy, hp }: Troop): Fields => ({ from: enemy, hp, maxHp: hp });

export class Site {
  readonly draft: Draft;
  readonly cast: Record<string, Fields> = {};
  private readonly objects: Record<string, Fields> = {};
  private readonly marks: Fields[] = [];
  private readonly locked = new Set<string>();
  entrance: Cell;

  constructor(draft: Draft) {
    this.draft = draft;
    this.entrance = draft.hand.place.entrance.at;
  }

  on(id: string, when: Cue, then: Consequence[], rest: { if?: Cue[]; hint?: string; repeats?: boolean } = {}): void {
    this.draft.triggers[id] = { scene: SITE, when, ...rest, then };
  }

  deed(id: string, { label, at, mark, then, ...rest }: Deed): void {
    this.on(id, { type: 'chooses', label, place: at }, then, rest);
    if (mark) this.marks.push({ kind: 'label', at: [at[0] + 0.5, at[1] + 0.5], text: mark });
  }

  /** The key and the door, on the way to the trigger `goal`. A game with rules for locks can also pick or force it. */
  lock({ door, room, outside, key }: Lock, goal: string): void {
    const name = room.toLowerCase();
    const isNeeded = [unfired('way-open'), unfired(goal)];
    this.locked.add(door);
    if (this.draft.ruleset.objects) this.objects.lock = { name: `${room} door`, door };
    this.deed('key', {
      label: `Take the ${name} key`,
      at: key.at,
      mark: 'Key',
      hint: `The ${name} is locked. Its key hangs in the ${key.room.toLowerCase()}.`,
      if: isNeeded,
      then: [tell(`The ${name} key comes off its nail without a sound.`)],
    });
    this.deed('unlock', {
      label: `Unlock the ${name}`,
      at: outside.at,
      hint: `Take the key to the door of the ${name}.`,
      if: [fired('key'), ...isNeeded],
      then: [this.objects.lock ? { type: 'unlock', object: 'lock' } : { type: 'door', door }],
    });
    this.on('way-open', { type: 'opens', door }, [{ type: 'fire', trigger: 'midway' }]);
  }

  /** Guards take the posts and the patrols by turns, and the reserve comes out when the alarm has gone up twice. */
  postGuards(): void {
    const { hand, counters, objectives } = this.draft;
    const { posts, patrols, boss } = hand.place;
    const standing = [...posts, boss].map(({ at, facing }) => ({ at, facing }));
    const walking = patrols.map(({ cells }) => ({ at: cells[0], patrol: cells, light: LANTERN }));
    const duties = standing.flatMap((post, index) => [post, ...walking.slice(index, index + 1)]);
    for (const [index, troop] of hand.garrison.slice(0, -1).slice(0, duties.length).entries())
      this.cast[`guard-${index + 1}`] = { ...sheetOf(troop), ...duties[index] };
    counters.alarm = { title: 'Alarm', limit: ALARMS, scene: SITE };
    this.on('arrival', { type: 'enters' }, [{ type: 'reveal', note: 'alarm' }]);
    objectives.extra = { title: 'Raise no alarm at {place}' };
    this.on('seen', { type: 'counter', note: 'alarm', count: 1 }, [fail('extra')]);
    this.on('roused', { type: 'counter', note: 'alarm' }, [{ type: 'step', note: 'warned' }]);
    this.reserve();
  }

  reserve(after?: Cue, at: Cell = this.draft.hand.place.reinforcements.at): void {
    const { hand, counters } = this.draft;
    const troop = hand.garrison.at(-1) as Troop;
    // Off the map, where nobody unseen can block a narrow room.
    this.cast.reserve = { ...sheetOf(troop), facing: 'south', ...HELD_BACK };
    counters.warned = { title: 'The reserve is called', limit: 1, scene: SITE };
    const comes: Consequence[] = [tell('{opponent} has sent for one more.'), { type: 'bring', who: 'reserve', at }];
    this.on('reserve', { type: 'counter', note: 'warned' }, comes, { if: after && [after] });
  }

  private hideLoot(): void {
    const { draft } = this;
    for (const [index, { at, room }] of draft.hand.place.chests.slice(0, 2).entries()) {
      const id = `loot-${index + 1}`;
      const label = `Search the ${index ? 'basket' : 'chest'} in the ${room.toLowerCase()}`;
      this.deed(id, { label, at, mark: index ? 'Basket' : 'Chest', then: [draft.reward(id, 'loot', SITE)] });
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
    const cue: Cue = when === 'arrival' ? { type: 'enters' } : fired('midway');
    this.on('complication', cue, then, { if: [{ type: 'fight', not: true }] });
    if (!clock) return;
    draft.counters.clock = { title: name, limit: clock.rounds, scene: SITE };
    const isRunning = [fired('complication'), unfired('too-late')];
    this.on('tick', { type: 'round' }, [{ type: 'step', note: 'clock' }], { if: isRunning, repeats: true });
    this.on('too-late', { type: 'counter', note: 'clock' }, [tell(clock.says), ...draft.consequences(clock)]);
  }

  /** Adds what every site has, and writes the scene. */
  finish(): void {
    const { hand, scenes, handouts, triggers } = this.draft;
    const { place, job, complication } = hand;
    const { map, notes, ...scene } = place.scenes[SITE] ?? {};
    const { width = 1, height = 1, doors = [], features = [] } = map ?? {};
    triggers.midway = { scene: SITE, off: true, when: { type: 'enters' }, then: [tell(job.midway)] };
    const ways = place.ways.map(({ words }) => words).join('\n');
    handouts.sketch = { title: 'A plan of {place}', text: ways, scene: SITE };
    this.on('sketch', { type: 'revealed', note: 'sketch' }, [{ type: 'reveal', place: [0, 0, width, height] }]);
    this.hideLoot();
    this.complicate();
    scenes[SITE] = {
      ...scene,
      notes: `${notes}\n\n${complication.name}. ${complication.says}`,
      map: {
        ...map,
        entrance: this.entrance,
        doors: doors.map((door) => (this.locked.has(`${door.id}`) ? door : { ...door, locked: undefined })),
        features: [...features, ...this.marks],
      },
      cast: this.cast,
      objects: this.objects.lock && this.objects,
    };
  }
}
