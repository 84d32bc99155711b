import {
  field,
  findUse,
  HIDDEN,
  hide,
  invalidField,
  isAwareOf,
  leaveToGm,
  type Modifier,
  modifier,
  noteWatches,
  payFor,
  perceives,
  type Roll,
  type Ruleset,
  refuse,
  searchFallen,
  sneakingFields,
  spotted,
  stepsInWords,
  sumOf,
  ticksFor,
  type Watch,
  watchersOf,
  watchesOn,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play, type Situation, type ToolsAndSkills } from '../game.ts';
import { spendTool, type ToolUse, toolFor, toolUse } from './bag.ts';
import { type Casting, hidingCastings } from './casting.ts';
import { rollSkill } from './check.ts';
import { UNROLLED } from './stun.ts';
import { findTraps } from './traps.ts';
import { takeAction } from './turn.ts';

/** TS-25: how many rounds hiding lasts, unless a jutsu gives its own length. */
const BASIC_ROUNDS = 2;

/** A pair of totals: the hider's fixed DCs, or a watcher's rolls against them. */
type Senses = { spot: number; listen: number };

/** TS-22: the Spot and Listen totals that find this ninja. Undefined for one who is not hidden. */
export function hidingDcs(ninja: Ninja): Senses | undefined {
  const effect = ninja.effect(HIDDEN);
  if (!effect) return undefined;
  const { spot = UNROLLED, listen = UNROLLED }: Partial<Senses> = { ...ninja.sheet.foundOn, ...effect.hiding };
  return { spot, listen };
}

export function dcsInWords({ houseRules }: Situation, { spot, listen }: Senses): string {
  return `Spot ${spot} ${houseRules.foundBy === 'both' ? 'and' : 'or'} Listen ${listen}`;
}

/** TS-21: a hider is found when seen or heard, or only when both, as the house rule says. */
function isFound(play: Play, seen: boolean, heard: boolean): boolean {
  return play.houseRules.foundBy === 'both' ? seen && heard : seen || heard;
}

function finds(play: Play, rolls: Senses, dcs: Senses, steps: readonly Modifier[]): boolean {
  return isFound(play, rolls.spot >= dcs.spot + sumOf(steps), rolls.listen >= dcs.listen + sumOf(steps));
}

/** The rolls are told only to those who can see the hider. */
function notices(
  play: Play,
  { watcher, steps }: Watch<ToolsAndSkills>,
  hider: Ninja,
  dcs: Senses,
  rule: string,
): boolean {
  const rolls: Partial<Record<keyof Senses, Roll>> = {};
  const senses = (skill: keyof Senses): boolean =>
    play.apart(() => {
      const roll = rollSkill(play, watcher, skill, { rule, row: hider });
      rolls[skill] = roll;
      return roll.total >= dcs[skill] + sumOf(steps);
    });
  const [seen, heard] = [senses('spot'), senses('listen')];
  const noticed = isFound(play, seen, heard);
  // The DCs are for the hider's own player, and not for the whole side.
  rolls.spot?.judge({ verdict: `${seen ? 'sees something' : 'sees nothing'}${stepsInWords(steps)}`, noticed });
  rolls.listen?.judge({ verdict: `${heard ? 'hears something' : 'hears nothing'}${stepsInWords(steps)}`, noticed });
  return noticed;
}

function findersAmong(
  play: Play,
  watches: readonly Watch<ToolsAndSkills>[],
  hider: Ninja,
  dcs: Senses,
  rule: string,
): Ninja[] {
  return play.those(watches, (one) => notices(play, one, hider, dcs, rule)).map(({ watcher }) => watcher);
}

/** S-6, TS-22: whoever comes upon a hider rolls against the fixed DCs. */
export const stealth: Ruleset<ToolsAndSkills>['stealth'] = {
  step: 2,
  // TS-22: in a fight, looking takes a turn.
  untestedByDay: 'in combat',
  contest(play, hider, watches, { rule }) {
    const dcs = hidingDcs(hider);
    return { finders: dcs ? findersAmong(play, watches, hider, dcs, rule) : [] };
  },
};

/** S-5: a search finds nobody behind the searcher's back, or far off in the dark. By day it listens past walls. */
function isWithinSearch(play: Play, searcher: Ninja, hider: Ninja): boolean {
  if (!searcher.token.facing && play.scene?.light !== 'night') return true;
  return perceives(play.records, searcher.id, hider.id) !== undefined;
}

function watch(play: Play, watcher: Ninja, rule: string): Senses {
  const spot = rollSkill(play, watcher, 'spot', { rule }).total;
  return { spot, listen: rollSkill(play, watcher, 'listen', { rule }).total };
}

interface Cover {
  rounds: number;
  bonus: Modifier[];
}

/** TS-25: a tool or a jutsu gives a Hide beyond the battle's one. */
function takeCover(play: Play, actor: Ninja, tool: ToolUse | undefined, jutsu: Casting | undefined): Cover {
  if (jutsu) {
    play.require(Boolean(jutsu.entry.hideRounds), 'TS-25', `${jutsu.name} does not hide its caster.`);
    payFor(play, jutsu);
    return { rounds: jutsu.entry.hideRounds || BASIC_ROUNDS, bonus: [] };
  }
  if (tool) {
    play.require(tool.entry.cover !== undefined, 'TS-25', `${tool.name} gives no cover.`);
    spendTool(play, actor, tool.entry);
    return { rounds: BASIC_ROUNDS, bonus: [modifier(tool.name, tool.entry.cover ?? 0)] };
  }
  if (play.countsActions) {
    play.require(
      !actor.tally.hid,
      'TS-21',
      `${actor.name} has used this battle's Hide. A tool or a jutsu gives another.`,
    );
    actor.mark({ hid: true });
  }
  return { rounds: BASIC_ROUNDS, bonus: [] };
}

export const hideAction = action({
  type: 'hide',
  summary: 'Hides from the watchers: once a battle, or again with a tool or a jutsu.',
  by: 'actor',
  fields: {
    ...sneakingFields,
    tool: field.id.optional(),
    jutsu: field.id.optional(),
  },
  run(play, command) {
    const rule = 'TS-21';
    if (command.tool !== undefined && command.jutsu !== undefined)
      invalidField('jutsu', 'give a tool or a jutsu, not both.');
    const hider = play.character(command.actor);
    const tool = command.tool === undefined ? undefined : toolUse(hider, toolFor(play, command.tool));
    const jutsu = command.jutsu === undefined ? undefined : findUse(play, hidingCastings, hider, command.jutsu);
    const actor = takeAction(play, command.actor);
    const means = tool ?? jutsu;
    play.title(words`${actor} tries to hide${means ? words` with ${means.called}` : ''}`, rule);
    const { rounds, bonus } = takeCover(play, actor, tool, jutsu);
    const watchers = watchersOf(play, actor, command.watchers, rule);
    const watches = watchesOn(play, actor, watchers, ticksFor(play, actor, command.steps));
    noteWatches(play, actor, watches);
    if (means) leaveToGm(play, means);

    const to = { player: actor };
    const spot = rollSkill(play, actor, 'hide', { rule, to }, bonus).total;
    const dcs = { spot, listen: rollSkill(play, actor, 'move-silently', { rule, to }).total };
    const finders = findersAmong(play, watches, actor, dcs, rule);
    const [finder] = finders;
    if (finder) {
      play.tell(words`${finder} finds ${actor}.`, { rule, veiled: true, row: actor });
      spotted(play, actor, finders, rule);
    } else {
      hide(play, actor, { rounds, hiding: dcs }, 'TS-22');
      play.tell(words`Finding ${actor} takes ${dcsInWords(play, dcs)}.`, { rule: 'TS-22', to });
    }
    return { total: dcs.spot, success: !finder };
  },
});

export const search = action({
  type: 'search',
  summary:
    'Rolls Spot and Listen once, against one hider or against every hidden enemy, and against the traps in sight. A fallen `target` is searched for belongings instead (E-14).',
  by: 'actor',
  fields: { actor: field.character, target: field.character.optional() },
  run(play, command) {
    const rule = 'TS-22';
    const target = command.target === undefined ? undefined : play.character(command.target);
    if (target && play.isBeaten(target) && !target.has(HIDDEN)) return searchFallen(play, command.actor, target.id);
    const actor = takeAction(play, command.actor);
    if (target === actor) invalidField('target', 'a character cannot search for themselves.');
    if (target && !target.has(HIDDEN)) refuse(rule, `${target.name} is not hidden.`);
    // The same rolls and the same words whether anybody is hidden or not.
    play.title(words`${actor} searches`, rule);
    const rolls = watch(play, actor, rule);
    const found = (target ? [target] : play.foesOf(actor)).filter((hider) => {
      const dcs = hidingDcs(hider);
      if (!dcs || !isWithinSearch(play, actor, hider)) return false;
      const steps = watchesOn(play, hider, [actor]).flatMap((one) => one.steps);
      if (steps.length > 0)
        play.tell(words`${hider} has steps against ${actor}${stepsInWords(steps)}.`, {
          rule: 'S-5',
          to: { side: hider },
        });
      return finds(play, rolls, dcs, steps);
    });
    for (const hider of found) spotted(play, hider, [actor], rule);
    const inSight = found.some((hider) => isAwareOf(play, actor, hider));
    const trapped = findTraps(play, actor, rolls.spot);
    if (!inSight) play.tell(words`${actor} sees nobody new.`, { rule });
    return { total: rolls.spot, success: trapped || (play.byGm ? found.length > 0 : inSight) };
  },
});
