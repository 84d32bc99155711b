import type { Cell } from '../../board/index.ts';
import type { Command } from '../ruleset/description.ts';
import type { FightOption, Move } from '../ruleset/policy.ts';

/** An option, with whom or where it is used on and the walk that it takes first. */
export interface Plan {
  option: FightOption;
  /** In hit points. */
  worth: number;
  why: string;
  /** The name of the one whom it is chiefly for. */
  whom?: string;
  /** With neither, it is on its user. */
  targets?: readonly string[];
  aim?: Cell;
  /** Where it must walk first. */
  walkTo?: Cell;
  strikes?: boolean;
}

export function moveOf({ option, targets = [], aim, why, strikes }: Omit<Plan, 'worth'>): Move {
  const command: Command = Object.assign({}, option.command);
  if (aim) command.aim = aim;
  else if (targets.length === 1) command.target = targets[0];
  else if (targets.length > 1) command.targets = targets;
  return { command, why, strikes };
}
