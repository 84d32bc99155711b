import type { Cell } from '../../board/index.ts';
import {
  actionsOf,
  type Character,
  type Play as EnginePlay,
  type Situation as EngineSituation,
} from '../../engine/kit.ts';
import type { LockedThing, Sheet } from './sheet.ts';

/** NS-27: a climb that is under way. Lengths are in yards. */
export interface Climb {
  height: number;
  down: boolean;
  /** How far off the ground the climber is. */
  above: number;
  /** Its two ends on a map. The token stays at the start until the climb is over. */
  from?: Cell;
  to?: Cell;
}

export interface NinjaVsSamurai {
  sheet: Sheet;
  tally: {
    /** With no GM, it happens once. */
    rolledUp?: boolean;
    /** These three are of the character's latest melee. */
    staminaSpent?: number;
    attacked?: boolean;
    ran?: boolean;
    /** In this round. */
    reactionsSpent?: number;
    /** Seconds since going under. */
    breathSpent?: number;
    /** The seconds of those that were spent in the character's latest melee. */
    breathInMelee?: number;
    /** It counts only while the character is `climbing`. */
    climb?: Climb;
    /** The ids of weapons of which the last has been thrown. */
    thrown?: string[];
  };
  houseRules: {
    lockSteps: [number, number, number];
    runBonus: 'per-stamina' | 'per-melee';
    groupPace: 'fastest' | 'slowest';
    blockEndsMelee: boolean;
  };
  shared: {
    movement?: 'general' | 'individual';
    /** NS-5: where a group is being led, if its last move did not get it there. */
    heading?: { actors: string[]; to: Cell; scene?: string };
  };
  object: LockedThing;
}

export type Warrior = Character<NinjaVsSamurai>;
export type Play = EnginePlay<NinjaVsSamurai>;
export type Situation = EngineSituation<NinjaVsSamurai>;

export const action = actionsOf<NinjaVsSamurai>();
