// A mission while it is being written: the parts that were dealt, and the pages so far.

import type { Cell } from '../../board/index.ts';
import type { Knack, Part, PartChoice, PartOutcome } from '../../content/pack/mission-parts.ts';
import { SLOT } from '../../content/pack/mission-parts.ts';
import type { Chance } from '../../dice/chance.ts';
import { type Fields, isFields, lookup } from '../../engine/base/json.ts';
import { capitalised } from '../../engine/base/names.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { TalkChoice, TalkResult, WrittenTalk } from '../../engine/state/schemas/talks.ts';
import type { Consequence, Cue, WrittenTrigger } from '../../engine/state/schemas/triggers.ts';
import type { Place } from '../places/place.ts';
import type { Troop } from './forces.ts';
import type { Stock } from './stock.ts';

export interface Hand {
  job: Part<'job'>;
  client: Part<'client'>;
  opponent: Part<'opponent'>;
  encounter: Part<'encounter'>;
  picket: Part<'picket'>;
  /** Where the picket stands. */
  outpost: Part<'ground'>;
  complication: Part<'complication'>;
  ground: Part<'ground'>;
  place: Place;
  /** The last is held in reserve. */
  garrison: Troop[];
  /** The opponent comes first. */
  band: (Troop & { at?: Cell })[];
  /** The sheet of whoever is rescued, escorted or defended, and where they stand at the showdown. */
  ward: Fields;
}

/** The scene of the generated place, where the work is done. */
export const SITE = 'site';

type Scene = Fields & { cast: Record<string, Fields> };

export const tell = (text: string): Consequence => ({ type: 'tell', text });
export const fired = (trigger: string, rounds?: number): Cue => ({ type: 'fired', trigger, ...(rounds && { rounds }) });
export const unfired = (trigger: string): Cue => ({ type: 'fired', trigger, not: true });
export const settle = (note: string): Consequence => ({ type: 'settle', note });
export const fail = (note: string): Consequence => ({ type: 'settle', note, outcome: 'failed' });
export const go = (scene: string): Consequence => ({ type: 'go', scene });
export const AT_PEACE: Cue = { type: 'fight', not: true };

/** What each twist of a talk or a complication does at the site. */
const TWISTS: Record<NonNullable<PartOutcome['twist']>, Consequence> = {
  fewer: { type: 'remove', who: 'guard-2' },
  warned: { type: 'step', note: 'warned' },
  map: { type: 'reveal', note: 'sketch' },
  gift: { type: 'reward', note: 'gift' },
};

export class Draft {
  readonly ruleset: Ruleset;
  readonly stock: Stock;
  readonly chance: Chance<string>;
  readonly hand: Hand;
  readonly scenes: Record<string, Scene> = {};
  readonly handouts: Record<string, Fields> = {};
  readonly objectives: Record<string, { title: string }> = {};
  readonly counters: Record<string, Fields> = {};
  readonly rewards: Record<string, Fields> = {};
  readonly triggers: Record<string, WrittenTrigger> = {};
  readonly talks: Record<string, WrittenTalk> = {};
  private readonly given = new Set<Part<'reward'>>();

  constructor(ruleset: Ruleset, stock: Stock, chance: Chance<string>, hand: Hand) {
    this.ruleset = ruleset;
    this.stock = stock;
    this.chance = chance;
    this.hand = hand;
  }

  /** A scene's opening talk, and what follows when that is over. */
  talkThrough(id: string, hint: string, first: Consequence[], last: Consequence[], cues?: Cue[]): void {
    this.triggers[id] = { scene: id, when: { type: 'enters' }, then: [...first, { type: 'talk', talk: id }] };
    this.triggers[`${id}-over`] = { scene: id, hint, when: { type: 'talked', talk: id }, if: cues, then: last };
  }

  /** Somebody to talk to, who stays out of fights. */
  civilian(name: string, face: string | undefined): Fields {
    return { from: this.stock.civilian, name: capitalised(name), face, notes: '', side: 'town', bystander: true };
  }

  /** Writes a reward, and gives what hands it over. None comes twice while there is another. */
  reward(note: string, purpose: Part<'reward'>['for'], scene: string): Consequence {
    const all = this.chance.shuffled(this.stock.all('reward', (one) => one.for === purpose));
    const part = all.find((one) => !this.given.has(one)) ?? this.stock.deal('reward', (one) => one.for === purpose);
    this.given.add(part);
    this.rewards[note] = { title: part.name, text: part.text, scene, prize: part.prize };
    return { type: 'reward', note };
  }

  check(knack: Knack): NonNullable<TalkChoice['check']> {
    const { skill, dc } = this.stock.deal('check', (one) => one.for === knack);
    return { skill, dc };
  }

  consequences({ twist, then = [] }: Omit<PartOutcome, 'says'>): Consequence[] {
    return [...(twist ? [TWISTS[twist]] : []), ...then];
  }

  /** With no speaker there is nobody to roll against, and such a check is taken as passed. */
  choices(written: readonly PartChoice[], hasSpeaker: boolean): TalkChoice[] {
    const resultOf = (outcome: PartOutcome): TalkResult => ({ says: outcome.says, then: this.consequences(outcome) });
    return written.map((choice) => {
      const check = typeof choice.check === 'string' ? this.check(choice.check) : choice.check;
      const canRoll = check && (hasSpeaker || !lookup(this.ruleset.checks, check.skill)?.opposed);
      const roll = canRoll && choice.failure && { check, failure: resultOf(choice.failure) };
      return { text: choice.text, ...resultOf(choice), ...roll };
    });
  }

  /** A copy with every slot filled in, and without the fields that are undefined. */
  filled<Written>(written: Written): Written {
    const { client, opponent, place, job } = this.hand;
    const names: Fields = { client: client.name, opponent: opponent.name, place: place.name, subject: job.subject };
    const fill = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(fill);
      if (isFields(value))
        return Object.fromEntries(
          Object.entries(value).flatMap(([key, one]) => (one === undefined ? [] : [[key, fill(one)]])),
        );
      if (typeof value !== 'string') return value;
      return value.replace(SLOT, (slot, name: string, index: number) => {
        const words = `${lookup(names, name) ?? slot}`;
        return /(^|[.!?] |\n|“)$/.test(value.slice(0, index)) ? capitalised(words) : words;
      });
    };
    return fill(written) as Written;
  }
}
