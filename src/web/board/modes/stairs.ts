// S-12: taking stairs and exits.
import { isPlaced } from '../../../board/index.ts';
import { type Way, wayName, waysIn } from '../exits.ts';
import type { Walker } from '../walking.ts';
import { canHandle, type Errand } from './errands.ts';
import type { BoardContext, Prompt } from './mode.ts';

export function taking({ table }: BoardContext, actor: string, { id, name }: Way): Errand {
  return { label: `Take the ${name}`, run: () => void table.send({ type: 'take-exit', actor, exit: id }) };
}

/** Adds the stairs within a character's reach to what the bar offers. */
export function withStairsAtHand(
  around: BoardContext,
  { character }: Walker,
  prompt: Prompt | undefined,
): Prompt | undefined {
  const { table, layout } = around;
  const way =
    isPlaced(character) && waysIn(table.view.exits, layout.scene).find((one) => canHandle(layout, character, one));
  if (!way) return prompt;
  const buttons = [
    { ...taking(around, character.id, way), primary: !table.gm && !table.view.combat },
    ...(prompt?.buttons ?? []),
  ];
  return { text: table.gm ? wayName(table.view, way) : '', about: way.at, ...prompt, buttons };
}
