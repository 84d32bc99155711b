// B-3: what must be earned, a player cannot write on a sheet.
import { type Fields, isEqual } from '../base/json.ts';
import { forbid } from '../base/refusal.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { moneyIn } from './shop.ts';
import { levelOf } from './steps.ts';

const LOOKS_AND_WORDS = ['name', 'face', 'portrait', 'village', 'way', 'notes', 'light', 'lightOut'];

/** A GM reads every edit in the log, and so need only keep levels and ranks. With no GM, nobody would. */
export function requireNothingEarned({ ruleset, settings }: Situation, character: Character, patch: Fields): void {
  const { advancement, preferences = [], terms } = ruleset;
  const held: Fields = { level: levelOf(character), ...writtenSheet(character) };
  const granted = advancement ? ['level', advancement.ranks?.field] : [];
  for (const key of Object.keys(patch).filter((one) => !isEqual(patch[one], held[one]))) {
    if (granted.includes(key)) forbid(`sheet.${key}: it is granted by the ${terms.gm} or a reward.`);
    if (settings.solo && ![...LOOKS_AND_WORDS, ...preferences].includes(key))
      forbid(`sheet.${key}: with no ${terms.gm}, this changes only through play.`);
  }
}

/** With no GM, a new character is no further on than those at the table, and no richer than a ready one. */
export function requireFairNewcomer(table: Situation, newcomer: Character): void {
  const { ruleset, settings } = table;
  if (!settings.solo) return;
  const others = table.everyone().filter((one) => one !== newcomer && one.side === newcomer.side);
  const ready = [...table.records.all('pack').values()].flatMap(({ characters }) => Object.values(characters));
  const models = [ruleset.sheet.parse({}) as Fields, ...ready.filter(({ gmOnly }) => !gmOnly)];
  const mostOf = (key: string): number => Math.max(...models.map((sheet) => Number(sheet[key] ?? 0)));
  const highest = Math.max(1, mostOf('level'), ...others.map(levelOf));
  if (levelOf(newcomer) > highest) forbid(`sheet.level: a newcomer is of level ${highest} at most.`);
  const ranks = ruleset.advancement?.ranks;
  const rank = ranks && `${(newcomer.sheet as Fields)[ranks.field]}`;
  if (ranks && others.length > 0 && others.every((one) => ranks.isPromotion(table, one, `${rank}`)))
    forbid(`sheet.${ranks.field}: a newcomer does not outrank the party.`);
  for (const purse of Object.keys(ruleset.shop?.purses ?? {}))
    if (moneyIn(newcomer, purse) > mostOf(purse)) forbid(`sheet.${purse}: a newcomer has ${mostOf(purse)} at most.`);
}
