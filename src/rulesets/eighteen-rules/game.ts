import {
  actionsOf,
  type Character,
  type Play as EnginePlay,
  type Situation as EngineSituation,
} from '../../engine/kit.ts';
import type { Sheet } from './sheet.ts';

export interface EighteenRules {
  sheet: Sheet;
  /** ER-19: what has been spent since the character's turn began. `moved` is in cells. */
  tally: { main?: boolean; minor?: boolean; reaction?: boolean; moved?: number };
  houseRules: {
    dcBase: number;
    acTie: 'defender' | 'attacker';
    missWithoutSave: 'nothing' | 'half';
    clashBy: 'dc' | 'roll';
    ranks: string[];
  };
  shared: object;
  object: object;
}

export type Ninja = Character<EighteenRules>;
export type Play = EnginePlay<EighteenRules>;
export type Situation = EngineSituation<EighteenRules>;

export const action = actionsOf<EighteenRules>();
