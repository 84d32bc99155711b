import {
  actionsOf,
  type Character,
  type Play as EnginePlay,
  type Situation as EngineSituation,
} from '../../engine/kit.ts';
import type { Sheet } from './sheet.ts';

export interface ToolsAndSkills {
  sheet: Sheet;
  tally: {
    acted?: boolean;
    /** Cells, this turn. */
    moved?: number;
    /** TS-17, TS-29: this turn's one try against a stun is spent, and so are those against these seals. */
    resisted?: boolean;
    sealsTried?: string[];
    /** TS-32: whom a player has tried to recall in this scene, and what Lore has told, by name. */
    studied?: string[];
    lore?: { about: string; jutsu: { name: string; does: string }[] }[];
    /** TS-21: the battle's one basic Hide is spent. */
    hid?: boolean;
    /** TS-17: no stun takes hold. It is `ending` during the first turn begun free. */
    stunPause?: 'waiting' | 'ending';
    /** TS-2: how many of each tool the starting tokens have bought. */
    starterBought?: Record<string, number>;
  };
  houseRules: {
    tagRadius: number;
    foundBy: 'either' | 'both';
    volleyDamage: 'each' | 'once';
    stunnedDefend: boolean;
  };
  shared: object;
  object: object;
}

export type Ninja = Character<ToolsAndSkills>;
export type Play = EnginePlay<ToolsAndSkills>;
export type Situation = EngineSituation<ToolsAndSkills>;

export const action = actionsOf<ToolsAndSkills>();
