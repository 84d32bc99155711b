import { z } from 'zod';
import {
  field,
  type Hit,
  harm,
  onLoneTarget,
  performTechnique,
  refuse,
  targetIds,
  techniqueAction,
  unlessZero,
  words,
} from '../../../engine/kit.ts';
import type { Ninja, Play, ToolsAndSkills } from '../game.ts';
import { STATS, type StatName, statBonus, variablesOf } from '../sheet.ts';
import { type Attack, type Damage, makeAttack } from './attack.ts';
import { isThrown, spendTool, type ToolUse, toolFor, tools, toolUse } from './bag.ts';
import { withSmoke } from './smoke.ts';
import { damageDice, type Tool } from './tool.ts';
import { takeAction } from './turn.ts';

function toolDamage({ user, called, entry: tool }: ToolUse, count = 1, stat?: StatName): Damage | undefined {
  const dice = damageDice(tool, user.sheet, count);
  if (dice === undefined) return undefined;
  const modifiers = stat === 'str' && tool.addsStr ? [statBonus(user.sheet, stat)] : [];
  return { label: words`${called} damage`, dice, modifiers, rule: tool.base === 'level' ? 'TS-7' : tool.rule };
}

/** A tool's part of an attack, whether it is thrown or sprung. `count` is how many do damage. */
export function attackWith(use: ToolUse, targets: Ninja[], stat: StatName, count = 1): Attack {
  const { damageType, againstBlock, onDie, rule } = use.entry;
  return {
    actor: use.user,
    targets,
    stat,
    rule,
    damage: toolDamage(use, count, stat),
    damageType,
    againstBlock,
    onDie,
  };
}

/** TS-6: a throw uses Dex or Str. Only Dex throws several, up to the volley of the tool. */
function requireThrow(play: Play, tool: Tool, stat: StatName, count: number): void {
  if (tool.use !== 'give') play.require(stat === 'dex' || stat === 'str', 'TS-6', 'A tool is thrown by Dex or Str.');
  if (count === 1) return;
  const most = tool.volley === 1 ? `${tool.name} is used one at a time.` : `At most ${tool.volley} go in one roll.`;
  play.require(count <= tool.volley, 'TS-6', most);
  play.require(stat !== 'str', 'TS-6', 'Str throws only one at a time.');
}

/** TS-15: no attack and no defense. */
function give(play: Play, use: ToolUse, targets: Ninja[]): Hit<ToolsAndSkills> | undefined {
  const { user, rule, entry } = use;
  const damage = toolDamage(use);
  if (!damage) return undefined;
  const { total } = play.roll(user, damage.label, damage.dice, [], { rule, variables: variablesOf(user.sheet) });
  for (const target of targets) harm(play, target, Math.max(0, total), entry, rule);
  return { outcome: {}, affected: targets };
}

/** One use that spends a whole volley, and any tool that carries it. */
function throwOf(play: Play, use: ToolUse, stat: StatName, count: number, carrier: ToolUse | undefined): ToolUse {
  const { user, called, entry: tool } = use;
  const what = words`${count > 1 ? `${count} ` : ''}${called}${carrier ? words` on ${carrier.called}` : ''}`;
  const kind: typeof tools = {
    ...tools,
    title: (_use, named) =>
      isThrown(play, tool)
        ? words`${user} throws ${what}${named[0] && named.length === 1 ? words` at ${named[0]}` : ''}`
        : words`${user} uses ${what}${onLoneTarget(user, named)}`,
    spendAction() {
      takeAction(play, user.id);
      requireThrow(play, tool, stat, count);
      spendTool(play, user, tool, count);
      if (carrier) spendTool(play, user, carrier.entry);
    },
  };
  return { ...use, kind };
}

export const useTool = techniqueAction(tools, {
  summary: 'Throws a tool at its targets or at a place, or gives one such as a pill.',
  fields: {
    stat: z.enum(STATS).default('dex'),
    count: field.count.min(1).max(100).default(1),
    withKunai: z.boolean().default(false),
  },
  find: (table, user, id) => toolUse(user, toolFor(table, id)),
  run(play, one, command) {
    const { stat, count, withKunai } = command;
    const { user: actor, entry: tool } = one;
    if (withKunai && !tool.carrier) refuse('TS-11', `${tool.name} cannot be carried by another tool.`);
    const carrier = withKunai && tool.carrier ? toolUse(actor, toolFor(play, tool.carrier)) : undefined;
    const use = throwOf(play, one, stat, count, carrier);
    const forSelf = tool.use === 'give' && !command.aim && targetIds(command).length === 0;
    return performTechnique(
      play,
      use,
      forSelf ? { ...command, targets: [actor.id] } : command,
      (targets, { hinders }) => {
        if (tool.use === 'give') return give(play, use, targets);
        if (!hinders) return undefined;
        const hit = makeAttack(play, {
          ...attackWith(use, targets, stat, play.houseRules.volleyDamage === 'each' ? count : 1),
          modifiers: unlessZero(`volley of ${count}`, 1 - count),
          carried: carrier && toolDamage(carrier),
        });
        return withSmoke(play, use, hit, targets, command.aim);
      },
    );
  },
});
