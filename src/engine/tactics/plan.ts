import type { Cell } from '../../board/index.ts';
import type { Move, Ploy } from '../ruleset/policy.ts';
import type { Stop } from './route-planner.ts';

/** A ploy, with whom or where it is used on and the walk that it takes first. */
export interface Plan {
  ploy: Ploy;
  /** In hit points. */
  worth: number;
  why: string;
  /** With neither, it is on its user. */
  targets?: readonly string[];
  aim?: Cell;
  stop?: Stop;
  strikes?: boolean;
}

export function moveOf({ ploy, targets = [], aim, why, strikes }: Omit<Plan, 'worth'>): Move {
  // A ploy is made for one choice, so its command can be filled in where it is.
  const { command } = ploy;
  if (aim) command.aim = aim;
  else if (targets.length === 1) command.target = targets[0];
  else if (targets.length > 1) command.targets = targets;
  return { command, why, strikes };
}
