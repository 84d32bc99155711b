/** One die as it was drawn. */
export interface Die {
  /** What it showed: -1, 0 or 1 on a Fate die. */
  face: number;
  /** What it counts as, after penetrating, compounding, `min` and `max`. */
  value: number;
  kept: boolean;
  /** Why the next die was drawn. A compounded die's face is part of the next one's value. */
  next?: 'rerolled' | 'exploded' | 'compounded';
  /** Where successes are counted: 1, 0, or -1 for a failure. */
  score?: number;
}

export interface RollNode {
  kind: 'number' | 'variable' | 'dice' | 'group' | 'brackets' | 'label' | 'unary' | 'extreme' | 'binary';
  /** The number, name, operator or label; a dice term's notation; a group's modifiers. */
  text: string;
  /** A fraction shows here as a float, though the total is worked out exactly. */
  value: number;
  /** Operands and members, left to right. Those of a dice term are its count and sides, if in brackets. */
  parts: RollNode[];
  sides?: number;
  /** In the order drawn. */
  dice?: Die[];
  sort?: 'ascending' | 'descending';
  /** On a member that its group did not keep. */
  dropped?: true;
}

/** Plain JSON. */
export interface Roll {
  total: number;
  comment?: string;
  tree: RollNode;
}

export interface DrawnDie {
  sides: number;
  face: number;
  kept: boolean;
}

/** Every die drawn, in order. A Fate die has 3 sides and shows -1, 0 or 1. */
export function diceOf(roll: Roll): DrawnDie[] {
  const drawn: DrawnDie[] = [];
  const visit = ({ parts, dice = [], sides = 0, dropped }: RollNode, within: boolean): void => {
    const counts = within && !dropped;
    for (const part of parts) visit(part, counts);
    for (const { face, kept } of dice) drawn.push({ sides, face, kept: kept && counts });
  };
  visit(roll.tree, true);
  return drawn;
}
