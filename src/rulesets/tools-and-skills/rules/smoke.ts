// TS-13, TS-14: on a map, smoke stays where it bursts.
import type { Cell } from '../../../board/index.ts';
import { cellOf, type Hit, leaveCloud, roundsOf } from '../../../engine/kit.ts';
import type { Ninja, Play, ToolsAndSkills } from '../game.ts';
import type { ToolUse } from './bag.ts';

/** Adds the cloud of a tool that hangs, hit or miss. One roll of rounds serves the cloud and those who were hit. */
export function withSmoke(
  play: Play,
  use: ToolUse,
  hit: Hit<ToolsAndSkills>,
  targets: readonly Ninja[],
  aim: Cell | undefined,
): Hit<ToolsAndSkills> {
  const { area, conditions } = use.technique;
  const at = aim ?? (targets[0] && cellOf(play, targets[0]));
  if (!use.entry.hangs || !area || !at || !play.scene?.map) return hit;
  const rounds = roundsOf(play, use, [use.user, ...hit.affected]) ?? 1;
  const cloud = { at, rounds, size: area.size, obscures: true, conditions, spared: targets };
  return { ...hit, rounds, afterwards: () => rounds > 0 && leaveCloud(play, use, cloud) };
}
