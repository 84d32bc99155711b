import type { Cell } from '../board/index.ts';
import { Character } from '../engine/ruleset/character.ts';
import { type Cache, newCache } from '../engine/ruleset/per-sheet.ts';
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
  private sheetCache: Cache | undefined;
  private effectsCache: Cache | undefined;
  /** Every fight comes back to the first sheet, and to having no effects, so their caches are never dropped. */
  private readonly first = { profile: super.profile, sheet: super.sheet, cache: newCache(), plainCache: newCache() };
  private out: boolean | undefined;
  /** Kept here by the fight, until the sheet or the vitals change. */
  beaten: boolean | undefined;

  constructor(fight: Situation, id: string, profile: Profile) {
    super(id, profile, fight.records, fight.ruleset.followed);
  }

  /** One of this character's records has been written. */
  refresh(kind: Kind): void {
    if (kind === 'token') {
      this.heldToken = super.token;
      return;
    }
    if (kind === 'vitals') {
      this.heldVitals = super.vitals;
      if (this.heldVitals?.effects !== this.heldEffects) this.effectsCache = undefined;
      this.heldEffects = this.heldVitals?.effects;
    } else if (kind === 'sheet' || kind === 'profile') {
      this.heldSheet = super.sheet;
      this.heldProfile = super.profile;
      this.sheetCache = undefined;
      this.effectsCache = undefined;
    } else return;
    this.heldFollowed = undefined;
    this.out = undefined;
    this.beaten = undefined;
  }

  private get isAsAtFirst(): boolean {
    return this.heldSheet === this.first.sheet && this.heldProfile === this.first.profile;
  }

  override cache(withEffects: boolean): Cache {
    if (withEffects) {
      this.effectsCache ??= this.isAsAtFirst && this.effects.length === 0 ? this.first.plainCache : newCache();
      return this.effectsCache;
    }
    this.sheetCache ??= this.isAsAtFirst ? this.first.cache : newCache();
    return this.sheetCache;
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
