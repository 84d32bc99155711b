// S-9, S-10: what a command did that guards may notice. Rules only note it. The guards answer once the command is
// over, so one who has been felled meanwhile raises no alarm, and a preview can read it all before the first roll.
import type { Cell } from '../../board/index.ts';
import type { SceneId } from '../state/whereabouts.ts';
import type { NoiseKind } from './shared-rules/guards.ts';

export interface Noise {
  type: 'noise';
  kind: NoiseKind;
  /** Ids. Nobody listens to their own noise. */
  makers: readonly string[];
  /** Where it sounds. None: off the map. */
  from: readonly Cell[];
  /** In cells. */
  reach: number;
  /** The ids of those for whom the game's own rule, or the GM, has settled that they do not hear it. */
  except?: readonly string[];
}

export interface Walked {
  type: 'walk';
  mover: string;
  /** The way as it was planned, until the mover has come to a stop. */
  cells: readonly Cell[];
  /** The mover set out hidden. */
  concealed: boolean;
}

/** Some characters have spotted an intruder, or been attacked by one. */
export interface Sighting {
  type: 'sighting';
  watchers: readonly string[];
  at: Cell | undefined;
}

export type Disturbance = (Noise | Walked | Sighting) & { scene: SceneId };
