import type { Cell } from '../board/index.ts';
import { Character } from '../engine/ruleset/character.ts';
import type { Situation } from '../engine/ruleset/situation.ts';
import type { Effect, Kind, Profile, Token, Vitals } from '../engine/state/kinds.ts';

/** A character who holds their records, and is told of each write. A fight reads them far more often than it writes. */
export class Fighter extends Character {
  private heldProfile = super.profile;
  private heldSheet = super.sheet;
  private heldToken = super.token;
  private heldVitals = super.vitals;
  private heldEffects: readonly Effect[] | undefined;
  private heldFollowed: readonly string[] | undefined;
  private heldCache: unknown[] | undefined;
  /** By sheet, the cache for when no effect is on. Every fight comes back to these. */
  private plainCaches = new WeakMap<object, unknown[]>();
  private out: boolean | undefined;
  /** Kept here by the fight, until the sheet or the vitals change. */
  beaten: boolean | undefined;

  constructor(fight: Situation, id: string, profile: Profile) {
    super(id, profile, fight.records, fight.ruleset.followed);
  }

  /** One of this character's records has been written. */
  refresh(kind: Kind): void {
    if (kind === 'token') this.heldToken = super.token;
    else if (kind === 'profile') {
      this.heldProfile = super.profile;
      this.heldCache = undefined;
      this.plainCaches = new WeakMap();
    } else if (kind === 'vitals' || kind === 'sheet') {
      if (kind === 'vitals') this.heldVitals = super.vitals;
      else this.heldSheet = super.sheet;
      if (kind === 'sheet' || this.heldVitals?.effects !== this.heldEffects) this.heldCache = undefined;
      this.heldEffects = this.heldVitals?.effects;
      this.heldFollowed = undefined;
      this.out = undefined;
      this.beaten = undefined;
    }
  }

  override get cache(): unknown[] {
    if (this.heldCache) return this.heldCache;
    const isPlain = this.effects.length === 0;
    this.heldCache = (isPlain && this.plainCaches.get(this.heldSheet)) || [];
    if (isPlain) this.plainCaches.set(this.heldSheet, this.heldCache);
    return this.heldCache;
  }

  override get profile(): Profile {
    return this.heldProfile;
  }

  override get vitals(): Vitals {
    return this.heldVitals;
  }

  override get effects(): readonly Effect[] {
    this.heldEffects ??= this.heldVitals.effects;
    return this.heldEffects;
  }

  override get sheet(): Character['sheet'] {
    return this.heldSheet;
  }

  override get token(): Token {
    return this.heldToken;
  }

  override get at(): Cell | undefined {
    return this.heldToken.at;
  }

  protected override get followedNow(): readonly string[] {
    this.heldFollowed ??= super.followedNow;
    return this.heldFollowed;
  }

  override get isOut(): boolean {
    this.out ??= super.isOut;
    return this.out;
  }
}
