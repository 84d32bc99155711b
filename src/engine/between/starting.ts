// B-3: a new character's numbers at a level, from the same steps by which the others advance.
import { ceilingAt } from '../compendium/advancement.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import {
  addToNumber,
  allSteps,
  amountsOf,
  applyFixed,
  applyPicks,
  choicesAt,
  levelOf,
  numbersToRaise,
  stepsAt,
  suggestionFor,
} from './steps.ts';

/** No step is followed further, however high a level is typed. */
const HIGHEST = 40;

function levelsAfter(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(to, HIGHEST) - from) }, (_, index) => from + 1 + index);
}

function amountsAt(table: Situation, character: Character, levels: number[]): [path: string, by: number][] {
  return levels.flatMap((at) => stepsAt(table, at).flatMap(([, step]) => amountsOf(table, character, step)));
}

/** Takes a sheet whose numbers were written for the level `from` to its own, with the suggested choices. */
export function startAtLevel(table: Situation, character: Character, from = levelOf(character)): void {
  const level = levelOf(character);
  for (const at of levelsAfter(from, level)) {
    applyFixed(table, character, at);
    for (const choice of choicesAt(table, character, at)) applyPicks(table, character, choice, suggestionFor(choice));
  }
  for (const [path, by] of amountsAt(table, character, levelsAfter(level, from)))
    addToNumber(table, character, path, -by);
  for (const [, step] of allSteps(table).filter(([, { overLevel }]) => overLevel)) {
    for (const { value, now } of numbersToRaise(table, character, step))
      addToNumber(table, character, value, Math.min(0, ceilingAt(step, level) - now));
  }
  // Where the steps give hit points from the first level, they give all of them.
  if (!stepsAt(table, 1).some(([, { add }]) => add.maxHp)) return;
  const gains = amountsAt(table, character, levelsAfter(0, level)).filter(([path]) => path === 'maxHp');
  const hp = gains.reduce((sum, [, by]) => sum + by, 0);
  character.setVitals({ hp, maxHp: hp });
}
