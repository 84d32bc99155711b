import {
  intentOf,
  invalidField,
  lookup,
  lose,
  memo,
  nameOf,
  sourceOf,
  type TechniqueKind,
  type Use,
} from '../../../engine/kit.ts';
import type { Ninja, Play, Situation, ToolsAndSkills } from '../game.ts';
import { STANDARD_TOOLS } from '../standard-tools.ts';
import { type ParsedTool, readTool, type Tool, toolSchema } from './tool.ts';
import { takeAction } from './turn.ts';

function makeTool(id: string, parsed: ParsedTool, tagRadius: number): Tool {
  const rule = lookup(STANDARD_TOOLS, id)?.[0];
  const tool = { ...parsed, id, name: nameOf(id, parsed), rule: rule ?? 'TS-4', standard: rule !== undefined };
  return { ...tool, technique: readTool(tool, tagRadius) };
}

const standardTools = Object.entries(STANDARD_TOOLS).map(
  ([id, [, written]]) => [id, toolSchema.parse(written)] as const,
);

/** The standard tools, then those of the table's packs. A pack may rewrite a standard one. */
export const toolsOf = memo(['pack', 'houseRules'], (table: Situation): ReadonlyMap<string, Tool> => {
  const { tagRadius } = table.houseRules;
  const custom = Object.entries(table.entries('tools')).map(
    ([id, written]) => [id, toolSchema.parse(written)] as const,
  );
  return new Map([...standardTools, ...custom].map(([id, parsed]) => [id, makeTool(id, parsed, tagRadius)]));
});

export function toolFor(table: Situation, id: string): Tool {
  return toolsOf(table).get(id) ?? invalidField('tool', `there is no tool "${id}".`);
}

export function carried(ninja: Ninja, tool: Tool): number {
  return lookup(ninja.sheet.tools, tool.id) ?? 0;
}

/** TS-3: why a bag cannot hold this many more, if it cannot. */
export function overLimit(ninja: Ninja, tool: Tool, count: number): string | undefined {
  const held = carried(ninja, tool);
  if (held + count <= tool.limit) return undefined;
  return `${ninja.name} carries ${held} ${tool.name}, and ${count} more would pass the limit of ${tool.limit}.`;
}

/** TS-5: spent, hit or miss. */
export function spendTool(play: Play, ninja: Ninja, tool: Tool, count = 1): void {
  const left = carried(ninja, tool);
  if (left < count) play.require(false, 'TS-5', `${ninja.name} has ${left ? `only ${left}` : 'no'} ${tool.name} left.`);
  lose(play, ninja, { pocket: 'tools', id: tool.id, count });
}

/** Whether it is used as an attack. */
export function isThrown(table: Situation, { use, technique }: Tool): boolean {
  return use !== 'give' && intentOf(table, technique) === 'harms';
}

export const tools: TechniqueKind<ToolsAndSkills, Tool> = {
  command: 'use-tool',
  noun: 'tool',
  rule: 'TS-5',
  mundane: true,
  entriesOf(table, user) {
    const known = toolsOf(table);
    const held: Record<string, Tool> = {};
    for (const [id, count] of Object.entries(user.sheet.tools)) {
      const tool = count > 0 && known.get(id);
      if (tool) held[id] = tool;
    }
    return held;
  },
  read: ({ technique }) => technique,
  spendAction(play, { user, entry }, reacting) {
    if (!reacting) takeAction(play, user.id);
    spendTool(play, user, entry);
  },
};

export type ToolUse = Use<ToolsAndSkills, Tool>;

/** Whether or not the user has one left. */
export function toolUse(user: Ninja, tool: Tool): ToolUse {
  return Object.assign(sourceOf(user, tool.id, tool.technique, tool.rule), { kind: tools, entry: tool });
}
