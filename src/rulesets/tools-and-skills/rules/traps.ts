// TS-20. Nothing that names the setter is told to other sides.

import { z } from 'zod';
import { bodySees, type Cell, cellsOfHazard, type Hazard, sameCell, touchesHazard } from '../../../board/index.ts';
import {
  boardOf,
  bodyOf,
  caughtIn,
  type Fields,
  field,
  hazardOf,
  invalidField,
  isDrain,
  layTrap,
  modifier,
  type Outcome,
  refuse,
  requireRangeTo,
  soundTechnique,
  strikeArea,
  takeEffect,
  targetFields,
  targetIds,
  trapsOf,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { STATS, type StatName } from '../sheet.ts';
import { makeAttack } from './attack.ts';
import { spendTool, toolFor, toolsOf, toolUse } from './bag.ts';
import { rollSkill } from './check.ts';
import { withSmoke } from './smoke.ts';
import type { Tool } from './tool.ts';
import { takeAction } from './turn.ts';
import { attackWith } from './use-tool.ts';

const rule = 'TS-20';

/** What a trap's record holds, and what a mission writes for one. */
export const trapSchema = z.strictObject({ tool: field.id, stat: z.enum(['wis', 'int']).default('wis') });

export interface SetTrap {
  id: string;
  setter: Ninja;
  tool: Tool;
  stat: StatName;
  at: Cell | undefined;
  /** The ground that sets it off. */
  hazard: Hazard | undefined;
  /** TS-31: the other sides that know of it. */
  foundBy: readonly string[];
}

/** TS-12: caltrops lie over their whole radius. Any other trap is one cell. */
export function trapRadius(table: Situation, data: Fields): number {
  const tool = toolsOf(table).get(`${data.tool}`);
  return (tool?.scatters && tool.technique.area?.size) || 0;
}

/** Oldest first. A trap whose tool has left the table with its pack does nothing. */
export function setTraps(table: Situation): SetTrap[] {
  return trapsOf(table).flatMap(([id, trap]) => {
    const { owner, at, data, foundBy = [] } = trap;
    const setter = table.find(owner);
    const tool = toolsOf(table).get(`${data.tool}`);
    return setter && tool
      ? [{ id, setter, tool, stat: data.stat as StatName, at, hazard: hazardOf(table, trap), foundBy }]
      : [];
  });
}

function spring(play: Play, { id, setter, tool, stat, at, foundBy }: SetTrap, first: Ninja, others: Ninja[]): Outcome {
  play.records.remove('trap', id);
  const use = toolUse(setter, tool);
  const to = { side: setter };
  play.title(words`A trap springs on ${first}: ${use.called}`, rule);
  if (tool.manual) play.tell(tool.manual, { rule, row: first, to: tool.gmOnly ? to : undefined });
  soundTechnique(play, use, { targets: [first], aim: at, isAttack: true, unattended: true });
  const setting = rollSkill(play, setter, 'set-trap', { rule, to });
  const found = foundBy.includes(first.side);
  const spot = rollSkill(play, first, 'spot', { rule: found ? 'TS-31' : rule, row: first });
  const unnoticed = !found && setting.total > spot.total;
  const verdict = unnoticed ? 'caught unawares' : found ? 'knew of it already' : 'sees it coming';
  spot.judge({ success: !unnoticed, verdict, against: setting.total, of: 'open' });
  const modifiers = [modifier('unnoticed trap', 2, unnoticed ? undefined : `it was ${found ? 'found' : 'spotted'}`)];
  const caught = [first, ...others];
  const hit = strikeArea(play, use, caught, at, (targets) =>
    makeAttack(play, { ...attackWith(use, targets, stat), rule, trap: true, modifiers }),
  );
  // The setter is not there to gain by a drain.
  const healed = isDrain(use.technique) ? [] : hit.healed;
  const sprung = { ...use, to, technique: { ...use.technique, manual: undefined } };
  takeEffect(play, sprung, withSmoke(play, sprung, { ...hit, healed }, caught, at));
  return hit.outcome;
}

function isSprungBy(table: Situation, { setter, hazard }: SetTrap, mover: Ninja, cell: Cell): boolean {
  if (!hazard || setter.side === mover.side) return false;
  return touchesHazard(boardOf(table.records, table.sceneId), hazard, { at: cell, size: mover.size });
}

/** With no place for the searcher or the trap, every trap is in sight. */
function isInSight(table: Situation, searcher: Ninja, { hazard }: SetTrap): boolean {
  const from = bodyOf(table, searcher);
  const board = boardOf(table.records, table.sceneId);
  return !from || !hazard || cellsOfHazard(board, hazard).some((at) => bodySees(board, from, { at }));
}

/** TS-31: a search's Spot against the Set Trap of each enemy trap in sight. Returns whether any is found. */
export function findTraps(play: Play, searcher: Ninja, spot: number): boolean {
  const { side, profile } = searcher;
  const rule = 'TS-31';
  const unfound = setTraps(play).filter(({ setter, foundBy }) => setter.side !== side && !foundBy.includes(side));
  const inSight = profile.blind ? [] : unfound.filter((trap) => isInSight(play, searcher, trap));
  const found = play.those(
    inSight,
    ({ setter }) => spot > rollSkill(play, setter, 'set-trap', { rule, to: { side: setter } }).total,
  );
  for (const { id, setter, tool, foundBy } of found) {
    play.records.update('trap', id, { foundBy: [...foundBy, side], foundAs: tool.gmOnly ? undefined : tool.name });
    play.tell(words`${searcher} finds a trap: ${toolUse(setter, tool).called}.`, { rule, to: { side: searcher } });
  }
  return found.length > 0;
}

/** The mover is the first target, and an area catches the rest round the trap's cell. */
function walkInto(play: Play, trap: SetTrap, mover: Ninja, cell: Cell): void {
  const { tool, setter } = trap;
  const { area } = tool.technique;
  const others = area ? caughtIn(play, setter, area, trap.at ?? cell).filter((one) => one !== mover) : [];
  spring(play, trap, mover, others);
}

export function isTrapped(table: Situation, mover: Ninja, cell: Cell): boolean {
  return setTraps(table).some((trap) => isSprungBy(table, trap, mover, cell));
}

export function springTrapsAt(play: Play, mover: Ninja, cell: Cell): void {
  const { at } = mover;
  for (const trap of setTraps(play)) {
    // A counter to one trap may carry the mover off, or summon somebody onto the next.
    if (at && mover.at && !sameCell(at, mover.at)) return;
    if (play.records.get('trap', trap.id) && isSprungBy(play, trap, mover, cell)) walkInto(play, trap, mover, cell);
  }
}

export const setTrap = action({
  type: 'set-trap',
  summary: 'Sets a tool as a trap, which other sides are not told of.',
  by: 'actor',
  fields: { actor: field.character, tool: field.id, stat: z.enum(STATS).default('wis'), at: field.cell.optional() },
  run(play, { stat, at, ...command }) {
    const tool = toolFor(play, command.tool);
    const actor = takeAction(play, command.actor);
    play.require(tool.trap, rule, `${tool.name} cannot be set as a trap.`);
    play.require(stat === 'wis' || stat === 'int', rule, 'A trap is set with Wis or Int.');
    if (at) requireRangeTo(play, actor, at, undefined);
    spendTool(play, actor, tool);
    play.tell(words`${actor} sets a trap: ${tool.name}`, { kind: 'title', rule, to: { side: actor } });
    return { made: layTrap(play, { owner: actor.id, name: tool.name, at, data: { tool: tool.id, stat } }) };
  },
});

export const springTrap = action({
  type: 'spring-trap',
  summary: "Springs the setter's oldest trap of a tool, or the one that `trap` names. It costs no action.",
  by: 'gm',
  fields: { actor: field.character, tool: field.id, ...targetFields, trap: field.id.optional() },
  run(play, command) {
    const setter = play.character(command.actor);
    const tool = toolFor(play, command.tool);
    const [first, ...others] = targetIds(command).map((id) => play.character(id));
    if (!first) return invalidField('targets', 'name whom the trap springs on.');
    const trap =
      setTraps(play).find(
        (one) => one.setter === setter && one.tool.id === tool.id && one.id === (command.trap ?? one.id),
      ) ?? refuse(rule, `${setter.name} has no ${tool.name} trap set.`);
    play.require(tool.use === 'area' || others.length === 0, tool.rule, `${tool.name} has one target.`);
    return spring(play, trap, first, others);
  },
});
