// The decisions of the characters that the table plays.

import type { Cell } from '../../board/index.ts';
import { isEqual, type Json } from '../base/json.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import type { Poll, Question } from '../ruleset/question.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Someone } from '../ruleset/words.ts';
import { isAutomatic } from '../turns/who-plays.ts';
import { safestOf } from './caution.ts';
import { Outlook } from './outlook.ts';

/** E-5: it counters whenever it can, and then steps as far from its foes as it may, unless it charges. */
function choose(play: Play, question: Question): unknown {
  const { policy } = play.ruleset as Ruleset;
  const { decision, subject, options } = question;
  if (decision === 'counter') return options[0]?.value;
  if (decision !== 'step' || subject === 'gm' || !policy) return policy?.answer?.(play, question);
  const outlook = new Outlook(play, policy, play.character(subject.id));
  const places = options.flatMap(({ value }) => (Array.isArray(value) ? [value as unknown as Cell] : []));
  return outlook.temper === 'charges' ? undefined : safestOf(outlook, places);
}

export function answerOf(play: Play, question: Question): Json {
  const answer = choose(play, question);
  if (answer === undefined) return question.fallback;
  return question.options.find(({ value }) => isEqual(value, answer))?.value ?? question.fallback;
}

export function votesOf(play: Play, poll: Poll): string[] {
  return (play.ruleset as Ruleset).policy?.vote?.(play, poll) ?? [];
}

/** Whether the table answers for somebody during a command. With no `subject`, it is the GM who would be asked. */
export function speaksFor(play: Play, command: Command, subject: Someone | undefined): boolean {
  if (!subject) return play.automatic || play.settings.solo !== undefined;
  if (isAutomatic(play, subject.id) || (play.automatic && command.actor === subject.id)) return true;
  return Boolean(play.settings.autoAnswers) && play.playerOf(subject.id) === undefined;
}
