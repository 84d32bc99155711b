// The decisions of the characters that the table plays.
import { isEqual, type Json } from '../base/json.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import type { Poll, Question } from '../ruleset/question.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Someone } from '../ruleset/words.ts';
import { fightOn } from './player.ts';

/** whether a character always plays itself. A summons goes with its summoner. */
export function isAutomatic({ records }: Situation, id: string): boolean {
  const profile = records.get('profile', id);
  return profile?.auto ?? (profile?.summoned && records.get('profile', profile.summoned.root)?.auto) ?? false;
}

/** Answers during one command. */
export class AutomaticAnswers {
  private readonly play: () => Play;
  private readonly command: Command;
  private readonly chosen: boolean;

  /** `chosen`: the table chose the command, and so speaks for its actor. */
  constructor(play: () => Play, command: Command, chosen: boolean) {
    this.play = play;
    this.command = command;
    this.chosen = chosen;
  }

  /** With no subject, it is the GM who would be asked. */
  speaksFor(subject: Someone | undefined): boolean {
    const play = this.play();
    if (!subject) return this.chosen;
    if (isAutomatic(play, subject.id) || (this.chosen && this.command.actor === subject.id)) return true;
    return Boolean(play.settings.autoAnswers) && play.playerOf(subject.id) === undefined;
  }

  ask(question: Question): Json {
    const play = this.play();
    const answer = (play.ruleset as Ruleset).policy?.answer?.(fightOn(play, this.command), question);
    return question.options.find(({ value }) => isEqual(value, answer))?.value ?? question.fallback;
  }

  poll(poll: Poll): string[] {
    const play = this.play();
    return (play.ruleset as Ruleset).policy?.vote?.(fightOn(play, this.command), poll) ?? [];
  }
}
