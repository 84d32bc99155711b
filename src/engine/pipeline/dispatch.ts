// From what a seat sent to the rule that runs: parse it, then ask whether this seat may.

import { z } from 'zod';
import { DiceError } from '../../dice/index.ts';
import { autoplayCommands } from '../autoplay/commands.ts';
import { charactersNamed, field } from '../base/fields.ts';
import type { Fields } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { parseFields } from '../base/parse-fields.ts';
import { forbid, invalid, invalidField } from '../base/refusal.ts';
import { stepwise, type Work, workOf } from '../base/work.ts';
import { commonCommands } from '../commands/index.ts';
import { sortBelongings } from '../compendium/inventory.ts';
import { nameKnownTo, sees } from '../perception/sees.ts';
import { viewerFor } from '../perception/viewer.ts';
import { turnToAct } from '../rules/facing.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Command } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { type Action, actionsOf, type Ruleset } from '../ruleset/ruleset.ts';
import { type Situation, unknownCharacter } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { followCharacter } from '../state/split-party.ts';
import { gmStoryCommands } from '../story/gm-commands.ts';
import { playerStoryCommands } from '../story/player-commands.ts';
import { settle } from '../turns/turns.ts';

export const innerCommand = z.looseObject({ type: field.id });

const batch = actionsOf<Game>()({
  type: 'batch',
  summary: 'Runs several commands as one: all happen or none does, and one undo takes them back.',
  by: 'gm',
  fields: { commands: z.array(innerCommand).min(1).max(5_000) },
  run: stepwise((play, { commands }) => runEach(play, commands)),
});

/** For the batch that sets a mission, which the mission's own limits bound. */
export const longBatch: Action = { ...batch, schema: z.strictObject({ commands: z.array(innerCommand) }) };

function* runEach(play: Play, commands: readonly Command[]): Work<Outcome> {
  let outcome: Outcome = {};
  let hasActed = false;
  for (const { type, ...fields } of commands) {
    const action = actionFor(play.ruleset, type);
    if (action.permanent || type === 'batch') invalidField('commands', `a batch cannot hold "${type}".`);
    const [told, kind] = [play.remarks.length, play.entryKind];
    play.entryKind = 'action';
    outcome = yield* runInSteps(play, action, admit(play, play.seat, action, fields));
    // The whole is a notice only if all that it tells is.
    if (play.remarks.length === told) play.entryKind = kind;
    else hasActed ||= play.entryKind === 'action';
    if (hasActed) play.entryKind = 'action';
    if (play.remarks.length > LIMITS.lines) {
      invalidField('commands', `a batch may write at most ${LIMITS.lines.toLocaleString('en')} lines in the log.`);
    }
    yield;
  }
  return { made: outcome.made };
}

const catalogues = new WeakMap<Ruleset, Map<string, Action>>();

/** A game's commands by type. Its own replace common ones of the same type. */
export function catalogueOf(ruleset: Ruleset): ReadonlyMap<string, Action> {
  const known = catalogues.get(ruleset);
  if (known) return known;
  const catalogue = new Map(
    [...commonCommands, ...playerStoryCommands, ...gmStoryCommands, ...autoplayCommands, batch, ...ruleset.actions].map(
      (action) => [action.type, action],
    ),
  );
  catalogues.set(ruleset, catalogue);
  return catalogue;
}

export function actionFor(ruleset: Ruleset, type: string): Action {
  return catalogueOf(ruleset).get(type) ?? invalidField('type', `${ruleset.name} has no command "${type}".`);
}

/** Parses a command's fields, and refuses unless this seat may send it. */
export function admit(
  table: Situation,
  seat: string,
  action: Pick<Action, 'type' | 'by' | 'schema'>,
  fields: Fields,
): Command {
  const { type, by, schema } = action;
  if (by === 'gm' && seat !== GM) forbid(`Only the ${table.ruleset.terms.gm} may use "${type}".`);
  const command: Command = Object.assign(parseFields(schema, fields), { type });
  const { actor } = command;
  const viewer = viewerFor(table.records, seat, actor);
  for (const id of charactersNamed(schema, command)) if (!sees(table.records, viewer, id)) unknownCharacter(id);
  if (seat === GM) return command;
  if (typeof actor === 'string' && table.playerOf(actor) !== seat)
    forbid(`You do not play ${nameKnownTo(viewer, table.character(actor).profile)}.`);
  if (by === 'actor' && actor === undefined) forbid(`actor: name a character that you play.`);
  return command;
}

/** S-12: what a character does happens in their own scene, and touches nobody in another. */
function runAs(play: Play, actor: Character, action: Action, command: Command): Outcome {
  // A sheet from an older Makimono, or from before a pack was added, comes right as its character acts.
  sortBelongings(play, actor);
  if (!play.byGm) followCharacter(play.records, actor.id);
  return play.inSceneOf(actor, () => {
    for (const id of !play.automatic && play.records.all('scene').size > 0
      ? charactersNamed(action.schema, command)
      : []) {
      const other = play.find(id);
      if (other && !play.isHere(other.token)) play.require(false, 'S-12', `${other.name} is in another scene.`);
    }
    turnToAct(play, actor, command);
    return action.run(play, command) ?? {};
  });
}

export function runAction(play: Play, action: Action, command: Command): Outcome {
  const actor = action.by === 'actor' && !action.permanent ? play.find(`${command.actor}`) : undefined;
  try {
    const outcome = actor ? runAs(play, actor, action, command) : (action.run(play, command) ?? {});
    settle(play);
    return outcome;
  } catch (error) {
    // Some notation fails only as it is rolled: an unknown `@name`, a division by a rolled zero.
    if (error instanceof DiceError) invalid(error.message);
    throw error;
  }
}

/** As `runAction`, but a long action, such as a batch, can stop on its way. */
export function* runInSteps(play: Play, action: Action, command: Command): Work<Outcome> {
  const inSteps = workOf(action.run);
  if (!inSteps) return runAction(play, action, command);
  yield;
  return (yield* inSteps(play, command)) ?? {};
}

/** Otherwise a held roll could be tried again, or dodged by walking away. */
export function requireNoPause(play: Play, action: Action, command: Command): void {
  const waiting = play.records.all('pending');
  if (waiting.size === 0) return;
  if (action.run === batch.run) {
    for (const { type, ...fields } of command.commands as Command[]) {
      const inner = actionFor(play.ruleset, type);
      if (inner !== batch) requireNoPause(play, inner, { ...parseFields(inner.schema, fields), type });
    }
  }
  const { actor } = command;
  for (const { input, question, called, recording } of waiting.values()) {
    if (called && Object.keys(recording.faces).length === 0) continue;
    if (action.afterPauses) play.require(false, 'C-3', 'A question is still waiting for its answer.');
    const asked = question.style === 'one' && question.subjects.some((subject) => subject === actor);
    if (action.by !== 'actor' || action.duringPause?.(command) || typeof actor !== 'string') continue;
    if (asked || input.actor === actor) play.require(false, 'C-3', `${play.character(actor).name} has a roll waiting.`);
  }
}
