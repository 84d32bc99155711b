import type { Cell } from '../../board/index.ts';
import type { Fields } from '../base/json.ts';
import type { Effect, Profile, Token, Vitals } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import { FLED, YIELDED } from '../state/schemas/automatic.ts';
import type { Game } from './game.ts';

export interface FollowedConditions<G extends Game> {
  names: readonly string[];
  of(character: Character<G>): readonly string[];
}

/** A live handle on a character's records: what it reads is never stale, and what it writes says nothing in the log. */
export class Character<G extends Game = Game> {
  readonly id: string;
  private readonly records: Records;
  private readonly followed: FollowedConditions<G>;
  /** Lets the log still name a character that the command removed. */
  private readonly firstProfile: Profile;
  private readonly senderSides: readonly string[] | undefined;

  constructor(
    id: string,
    profile: Profile,
    records: Records,
    followed: FollowedConditions<G>,
    senderSides?: readonly string[],
  ) {
    this.senderSides = senderSides;
    this.id = id;
    this.firstProfile = profile;
    this.records = records;
    this.followed = followed;
  }

  get profile(): Profile {
    return this.records.get('profile', this.id) ?? this.firstProfile;
  }

  get vitals(): Vitals {
    return this.records.get('vitals', this.id) as Vitals;
  }

  get token(): Token {
    return this.records.get('token', this.id) ?? {};
  }

  get sheet(): Readonly<G['sheet']> {
    return this.records.get('sheet', this.id) as G['sheet'];
  }

  get tally(): Readonly<G['tally']> {
    return this.vitals.tally as G['tally'];
  }

  /** As the command's sender knows it, so that no refusal gives a disguise away. */
  get name(): string {
    const { profile, senderSides } = this;
    return senderSides && !senderSides.includes(profile.side) ? looksOf(profile).name : profile.name;
  }

  get side(): string {
    return this.profile.side;
  }

  get hp(): number {
    return this.vitals.hp;
  }

  get maxHp(): number {
    return this.vitals.maxHp;
  }

  get at(): Cell | undefined {
    return this.records.get('token', this.id)?.at;
  }

  /** E-12: the side of the square of cells that it fills. */
  get size(): number {
    return this.token.size ?? 1;
  }

  get effects(): readonly Effect[] {
    return this.vitals.effects;
  }

  /** The conditions that follow from the numbers. */
  protected get followedNow(): readonly string[] {
    return this.followed.of(this);
  }

  /** Where `perSheet` keeps its answers. Only a character who is told of each write can have one. */
  cache(_withEffects: boolean): unknown[] | undefined {
    return undefined;
  }

  get conditions(): string[] {
    return [...new Set([...this.effects.map(({ name }) => name), ...this.followedNow])];
  }

  /** C-2, C-6: cannot act, and is skipped. */
  get isOut(): boolean {
    const followed = this.followedNow;
    if (followed.includes('down') || followed.includes('dead')) return true;
    return this.effects.some(({ name }) => name === 'down' || name === 'dead');
  }

  has(condition: string): boolean {
    return this.effect(condition) !== undefined || this.followedNow.includes(condition);
  }

  /** they have fled or yielded. */
  get hasGivenUp(): boolean {
    return this.effects.some(({ name }) => name === FLED || name === YIELDED);
  }

  effect(name: string): Effect | undefined {
    for (const effect of this.effects) if (effect.name === name) return effect;
    return undefined;
  }

  /** Replaces fields of the sheet. */
  edit(fields: Partial<G['sheet']>): void {
    this.records.update('sheet', this.id, fields as Fields);
  }

  /** Replaces fields of the tally; undefined clears one. */
  mark(fields: Partial<G['tally']>): void {
    this.setVitals({ tally: { ...this.vitals.tally, ...fields } });
  }

  /** Puts the character in a scene, and on its map if there is an `at`. Their size, facing and light go with them. */
  setPlace(scene?: string, at?: Cell): void {
    this.records.put('token', this.id, { ...this.token, scene, at, peek: undefined });
  }

  setVitals(fields: Partial<Vitals>): void {
    this.records.update('vitals', this.id, fields);
  }
}
