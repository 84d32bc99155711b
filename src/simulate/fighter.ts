import type { Cell } from '../board/index.ts';
import { Character } from '../engine/ruleset/character.ts';
import type { Situation } from '../engine/ruleset/situation.ts';
import type { Kind, Profile, Token, Vitals } from '../engine/state/kinds.ts';

/** A character who holds their records, and is told of each write. A fight reads them far more often than it writes. */
export class Fighter extends Character {
  private heldProfile = super.profile;
  private heldVitals = super.vitals;
  private heldSheet = super.sheet;
  private heldToken = super.token;
  private out: boolean | undefined;
  /** Kept here by the fight, until the sheet or the vitals change. */
  beaten: boolean | undefined;

  constructor(fight: Situation, id: string, profile: Profile) {
    super(id, profile, fight.records, fight.ruleset.followed);
  }

  /** One of this character's records has been written. */
  refresh(kind: Kind): void {
    if (kind === 'token') this.heldToken = super.token;
    else if (kind === 'profile') this.heldProfile = super.profile;
    else if (kind === 'vitals' || kind === 'sheet') {
      if (kind === 'vitals') this.heldVitals = super.vitals;
      else this.heldSheet = super.sheet;
      this.out = undefined;
      this.beaten = undefined;
    }
  }

  override get profile(): Profile {
    return this.heldProfile;
  }

  override get vitals(): Vitals {
    return this.heldVitals;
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

  override get isOut(): boolean {
    this.out ??= super.isOut;
    return this.out;
  }
}
