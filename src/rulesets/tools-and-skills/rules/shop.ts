import { z } from 'zod';
import {
  field,
  invalidField,
  lookup,
  purchase,
  type Shop,
  shopper,
  thingNamed,
  wareOnSale,
} from '../../../engine/kit.ts';
import { action, type Ninja, type ToolsAndSkills } from '../game.ts';
import { toolFor, toolsOf } from './bag.ts';
import type { Tool } from './tool.ts';

function boughtWithStarter(ninja: Ninja, tool: Tool): number {
  return lookup(ninja.tally.starterBought, tool.id) ?? 0;
}

/** TS-2: why the starting tokens may not buy this many, however many of them are left. */
function starterBar(ninja: Ninja, tool: Tool, count: number): string | undefined {
  if (!tool.standard) return 'Starting tokens buy standard tools only.';
  if (boughtWithStarter(ninja, tool) + count <= (tool.starterLimit ?? Infinity)) return undefined;
  return `Starting tokens buy at most ${tool.starterLimit} ${tool.name}.`;
}

/** Starting tokens are spent first, since they buy less. */
export function purseFor(ninja: Ninja, tool: Tool): 'starter' | 'earned' {
  const { starterTokens, tokens } = ninja.sheet;
  const starterPays = starterTokens >= tool.price && !starterBar(ninja, tool, tool.bundle);
  return starterPays || !tokens ? 'starter' : 'earned';
}

export const shop: Shop<ToolsAndSkills> = {
  purses: { tokens: 'Earned tokens', starterTokens: 'Starting tokens' },
  coin: 'tokens',
  wares: (table) => [...toolsOf(table).values()].map(({ id, price, bundle }) => ({ id, price, bundle })),
  order: (table, ninja, { id }) => ({ tool: id, with: purseFor(ninja, toolFor(table, id)) }),
  // TS-2: or else buying and selling back would turn starting tokens into earned ones.
  paidInto: (table, { id }) => (toolFor(table, id).standard ? 'starterTokens' : undefined),
};

export const buy = action({
  type: 'buy',
  summary: 'Buys whole bundles of a tool, with starting or earned tokens.',
  by: 'actor',
  fields: {
    actor: field.character,
    tool: field.id,
    bundles: field.count.min(1).max(1_000).default(1),
    with: z.enum(['starter', 'earned']).default('starter'),
  },
  run(play, command) {
    if (!play.byGm && !wareOnSale(play, command.tool)) invalidField('tool', `there is no tool "${command.tool}".`);
    const tool = toolFor(play, command.tool);
    const actor = shopper(play, command.actor);
    const count = tool.bundle * command.bundles;
    const price = tool.price * command.bundles;
    const starter = command.with === 'starter';

    const bar = starter ? starterBar(actor, tool, count) : undefined;
    if (bar) play.require(false, 'TS-2', bar);
    const terms = starter ? { purse: 'starterTokens', coin: 'starting tokens' } : { coin: 'earned tokens' };
    purchase(play, actor, thingNamed(play, tool.id, count), price, { ...terms, rule: 'TS-3' });
    if (starter && tool.starterLimit !== undefined) {
      actor.mark({
        starterBought: { ...actor.tally.starterBought, [tool.id]: boughtWithStarter(actor, tool) + count },
      });
    }
  },
});
