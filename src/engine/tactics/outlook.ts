// All that a character chooses by. Of other sides it holds only what a player on this one would be shown.
import {
  type Board,
  type Body,
  bodyDistance,
  bodyReaches,
  bodySees,
  type Cell,
  type CellSet,
  type Diagonals,
  perceive,
} from '../../board/index.ts';
import { boardOf } from '../map/layout.ts';
import { boardAsSeen } from '../perception/last-seen.ts';
import { perceives, surroundingsOf } from '../perception/perceive.ts';
import { HIDDEN, isNight, sees } from '../perception/sees.ts';
import { exploredBy, fogOf } from '../perception/sight.ts';
import { playerSides, sideViewer, type Viewer } from '../perception/viewer.ts';
import { healthOf } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import type { FightOption, Mobility, Policy } from '../ruleset/policy.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isSecretEffect, preventedBy } from '../ruleset/traits.ts';
import type { Token } from '../state/kinds.ts';
import { apparentName } from '../state/looks.ts';
import type { Temper } from '../state/schemas/automatic.ts';

/** How much fight seems to be left in somebody. */
const HEALTH_LEFT = { unhurt: 1, hurt: 0.7, 'badly hurt': 0.35, out: 0 };
/** How far ahead anybody plans. */
const MOST_ROUNDS = 3;

function bodyFrom({ at, size }: Token): Body | undefined {
  return at && { at, size };
}

/** Somebody of another side, as they look from this one. */
export class Stranger {
  readonly id: string;
  readonly body: Body | undefined;
  /** In cells. 0 where either has no place. */
  readonly away: number;
  readonly health: number;
  /** Is in the fight, on their feet and not passing for somebody else. */
  readonly isFoe: boolean;
  private readonly table: Situation;
  private readonly truth: Character;

  constructor({ table, body, diagonals }: Outlook, truth: Character) {
    const { id, token, profile } = truth;
    this.table = table;
    this.truth = truth;
    this.id = id;
    this.body = bodyFrom(token);
    this.away = body && this.body ? bodyDistance(body, this.body, diagonals) : 0;
    const isBeaten = table.isBeaten(truth);
    this.health = isBeaten ? 0 : HEALTH_LEFT[healthOf(table, truth)];
    this.isFoe = !isBeaten && !profile.disguise && table.records.get('combatant', id) !== undefined;
  }

  get name(): string {
    return apparentName(this.truth.profile);
  }

  shows(condition: string): boolean {
    const effect = this.truth.effect(condition);
    return effect !== undefined && !isSecretEffect(this.table, effect);
  }
}

interface Cast {
  allies: Character[];
  strangers: Stranger[];
  foes: Stranger[];
}

/** It holds only until the next command. Its parts are worked out when they are first needed. */
export class Outlook {
  readonly table: Situation;
  readonly policy: Policy;
  readonly me: Character;
  readonly temper: Temper | undefined;
  readonly body: Body | undefined;
  readonly diagonals: Diagonals;
  private knownCast: Cast | undefined;
  private knownBoard: Board | undefined;
  private knownMobility: Mobility | undefined;
  private knownIsFoggy: boolean | undefined;
  private knownIsNight: boolean | undefined;
  private knownIsBlind: boolean | undefined;

  constructor(table: Situation, policy: Policy, me: Character) {
    const { token } = me;
    this.table = table;
    this.policy = policy;
    this.me = me;
    this.temper = me.profile.temper;
    this.body = bodyFrom(token);
    this.diagonals = table.houseRules.diagonals;
  }

  get eyes(): Viewer {
    return sideViewer(this.me.side, this.table.sceneId);
  }

  private get isFoggy(): boolean {
    this.knownIsFoggy ??= fogOf(this.table.records, this.table.sceneId) !== undefined;
    return this.knownIsFoggy;
  }

  /** Fog or darkness may be hiding somebody. */
  get isMurky(): boolean {
    return this.isFoggy || this.isNight;
  }

  private get isNight(): boolean {
    this.knownIsNight ??= isNight(this.table.records, this.table.sceneId);
    return this.knownIsNight;
  }

  /** Under fog, the ground that a side of players has seen. The GM's characters know the place. */
  get explored(): CellSet | undefined {
    const { records, sceneId } = this.table;
    const { side } = this.me;
    return this.isFoggy && playerSides(records).includes(side) ? exploredBy(records, sceneId, side) : undefined;
  }

  get board(): Board {
    const { records, sceneId } = this.table;
    this.knownBoard ??= this.isFoggy ? boardAsSeen(records, this.eyes) : boardOf(records, sceneId);
    return this.knownBoard;
  }

  get mobility(): Mobility {
    if (!this.knownMobility) {
      const mobility = this.policy.mobility(this.table, this.me);
      const isStuck = !this.body || preventedBy(this.table, this.me, 'moving');
      this.knownMobility = isStuck ? { ...mobility, stride: 0, dash: 0 } : mobility;
    }
    return this.knownMobility;
  }

  /** How far it may walk before using an option. What costs no action is not worth a walk. */
  strideBefore({ free }: FightOption): number {
    return free ? 0 : this.mobility.stride;
  }

  /** In this scene, itself included. */
  get allies(): Character[] {
    return this.cast.allies;
  }

  get strangers(): Stranger[] {
    return this.cast.strangers;
  }

  /** Nearest first. */
  get foes(): Stranger[] {
    return this.cast.foes;
  }

  /** How many more rounds the fight looks like lasting, as far as anybody plans. */
  get horizon(): number {
    return Math.min(
      MOST_ROUNDS,
      this.foes.reduce((sum, { health }) => sum + health, 1),
    );
  }

  private get cast(): Cast {
    if (this.knownCast) return this.knownCast;
    const { side } = this.me;
    const present = this.table.present();
    const allies = present.filter((one) => one.side === side);
    const lookouts = this.isMurky ? allies.filter((one) => one === this.me || !one.isOut) : undefined;
    const strangers: Stranger[] = [];
    for (const one of present)
      if (one.side !== side && this.notices(one, lookouts)) strangers.push(new Stranger(this, one));
    const foes = strangers.filter(({ isFoe }) => isFoe).sort((a, b) => a.away - b.away);
    this.knownCast = { allies, strangers, foes };
    return this.knownCast;
  }

  private notices({ id, profile, effects, at }: Character, lookouts: Character[] | undefined): boolean {
    if (profile.gmOnly) return false;
    for (const { name, conceals } of effects) if (name === HIDDEN || conceals) return false;
    if (!lookouts) return true;
    const { records } = this.table;
    if (!at) return !this.isFoggy;
    // What the GM has shown to the players, or kept from them, is nothing to the GM's own characters.
    if (!this.me.profile.gmOnly && (!this.isFoggy || this.explored)) return sees(records, this.eyes, id);
    return lookouts.some((lookout) => (lookout.at || !this.isFoggy) && perceives(records, lookout.id, id));
  }

  hasTried(name: string): boolean {
    return this.table.combat?.tried?.includes(name) ?? false;
  }

  /** Whether, from a place, it could single out a body within so many cells. */
  reaches(at: Cell, goal: Body, reach: number): boolean {
    const { board, diagonals } = this;
    const from = at === this.body?.at ? this.body : { at, size: this.body?.size };
    this.knownIsBlind ??= preventedBy(this.table, this.me, 'seeing') !== undefined;
    if (!bodyReaches(board, from, goal, this.knownIsBlind ? Math.min(1, reach) : reach, diagonals)) return false;
    if (board.mists().length > 0 && !bodySees(board, from, goal)) return false;
    // S-2: whoever attacks turns to do it, so their facing does not count.
    if (!this.isNight || bodyDistance(from, goal, 'one') <= 1) return true;
    return (
      perceive(surroundingsOf(this.table.records, this.table.sceneId), { at, size: from.size }, goal) !== undefined
    );
  }

  /** As `reaches`, from where it stands. With no places, everything is in reach. */
  hasInReach(goal: Body | undefined, reach = Infinity): boolean {
    return !this.body || !goal || this.reaches(this.body.at, goal, reach);
  }

  /** How much of its health an ally has left above where it would drop, from 0 to 1. */
  shareOf({ hp, maxHp }: Character): number {
    const floor = this.table.ruleset.dropsAt ?? 0;
    return maxHp > floor ? (hp - floor) / (maxHp - floor) : 1;
  }

  /** whom one who guards someone stays by. */
  get ward(): Character | undefined {
    if (this.temper !== 'guards') return undefined;
    const { me, table } = this;
    const able = this.allies.filter((one) => one !== me && !table.isBeaten(one));
    if (me.profile.ward !== undefined) return able.find(({ id }) => id === me.profile.ward);
    const others = able.filter(({ profile }) => profile.temper !== 'guards' && !profile.summoned);
    return others.sort((a, b) => b.maxHp - a.maxHp)[0];
  }
}
