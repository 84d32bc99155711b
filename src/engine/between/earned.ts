// B-3: what must be earned, a player cannot write on a sheet.
import { type Fields, isEqual, isFields } from '../base/json.ts';
import { forbid } from '../base/refusal.ts';
import { belongingsOf } from '../compendium/inventory.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { moneyIn } from './shop.ts';
import { levelOf } from './steps.ts';

const LOOKS_AND_WORDS = ['name', 'face', 'portrait', 'village', 'way', 'notes', 'light', 'lightOut'];

/** With no GM, how many the party may have beyond one for each player. */
const MOST_ALLIES = 6;

function requireModestLight({ houseRules, ruleset }: Situation, light: unknown, allowed: number): void {
  const most = Math.max(houseRules.lanternRadius, allowed);
  if (Number(light) > most) forbid(`sheet.light: with no ${ruleset.terms.gm}, it reaches ${most} cells at most.`);
}

/** The things that cues, choices and locks ask for. */
function wantedBy(written: unknown): unknown[] {
  if (Array.isArray(written)) return written.flatMap(wantedBy);
  if (!isFields(written)) return [];
  const { item, key, then: _, ...rest } = written;
  return [item, key, ...wantedBy(Object.values(rest))];
}

function mentions(written: unknown, id: string): boolean {
  if (typeof written !== 'object' || written === null) return written === id;
  return Object.entries(written).some(([key, inner]) => key === id || mentions(inner, id));
}

/** A newcomer may not bring a thing that the mission wants found, unless a ready character has it too. */
function requireNoShortCut(table: Situation, newcomer: Character, models: readonly Fields[]): void {
  const story = (['trigger', 'talk', 'object'] as const).map((kind) => [...table.records.all(kind).values()]);
  const wanted = wantedBy(story);
  for (const { id, name, pocket } of belongingsOf(table, newcomer))
    if (wanted.includes(id) && !mentions(models, id)) forbid(`sheet.${pocket}: a newcomer does not bring ${name}.`);
  if (newcomer.at) forbid('sheet.at: a newcomer comes in where the party did.');
  if (newcomer.effects.some(({ name }) => !mentions(models, name))) forbid('sheet.conditions: a newcomer has none.');
}

/** A GM reads every edit in the log, and so need only keep levels and ranks. With no GM, nobody would. */
export function requireNothingEarned(table: Situation, character: Character, patch: Fields): void {
  const { ruleset, settings } = table;
  if (settings.solo) requireModestLight(table, patch.light, character.token.light ?? 0);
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
  const players = [...table.records.all('seat').values()].filter(({ role }) => role === 'player');
  const party = others.filter(({ id, profile }) => !profile.summoned && table.playerOf(id) !== undefined);
  // Nobody could remove the dead to make room.
  const living = party.filter((one) => !one.has('dead'));
  if (living.length >= players.length + MOST_ALLIES) forbid('The party is full. Take one of its allies instead.');
  requireNoShortCut(table, newcomer, models);
  requireModestLight(table, newcomer.token.light, mostOf('light'));
  const sturdiest = 2 * Math.max(ruleset.defaultHp, mostOf('hp'), mostOf('maxHp'), ...party.map(({ maxHp }) => maxHp));
  if (Math.max(newcomer.hp, newcomer.maxHp) > sturdiest) forbid(`sheet.hp: a newcomer has ${sturdiest} at most.`);
  const highest = Math.max(1, mostOf('level'), ...others.map(levelOf));
  if (levelOf(newcomer) > highest) forbid(`sheet.level: a newcomer is of level ${highest} at most.`);
  const ranks = ruleset.advancement?.ranks;
  const rank = ranks && `${(newcomer.sheet as Fields)[ranks.field]}`;
  if (ranks && others.length > 0 && others.every((one) => ranks.isPromotion(table, one, `${rank}`)))
    forbid(`sheet.${ranks.field}: a newcomer does not outrank the party.`);
  for (const purse of Object.keys(ruleset.shop?.purses ?? {}))
    if (moneyIn(newcomer, purse) > mostOf(purse)) forbid(`sheet.${purse}: a newcomer has ${mostOf(purse)} at most.`);
}
