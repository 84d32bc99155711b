// B-3: granting a level, and taking it.
import { type Fields, isFields, lookup, readPath } from '../base/json.ts';
import { nameOf, titleOf } from '../base/names.ts';
import { counted } from '../base/numbers-in-words.ts';
import { invalid, invalidField, refuse } from '../base/refusal.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import { rewriteCharacter } from '../compendium/store-character.ts';
import { watchConditions } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import { formFieldsOf } from '../ruleset/forms/sheet-form.ts';
import type { Play } from '../ruleset/play.ts';
import { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { Records } from '../state/records.ts';
import type { Gain } from '../state/schemas/advanced.ts';
import { applyFixed, applyPicks, choicesAt, type LevelChoice, levelOf, suggestionFor } from './steps.ts';

const rule = 'B-3';

export interface NextLevel {
  level: number;
  /** What comes with no choice and no roll. */
  gains: Gain[];
  choices: LevelChoice[];
}

/** How two written sheets differ, in the words of the sheet's form. */
function gainsBetween({ ruleset }: Situation, before: Fields, after: Fields): Gain[] {
  const changed = (label: string, was: unknown = 0, is: unknown = 0): Gain[] => {
    const shown = (value: unknown): string => (typeof value === 'string' ? titleOf(value) : `${value}`);
    return was === is ? [] : [{ label, from: shown(was), to: shown(is) }];
  };
  const own = formFieldsOf(ruleset).flatMap((one) => {
    const [was, is] = [readPath(before, one.path), readPath(after, one.path)];
    if (one.path === 'level' || one.path === ruleset.pool?.field) return [];
    if (one.kind === 'number' || one.kind === 'choice') return changed(one.label, was, is);
    return Object.entries(isFields(is) ? is : {}).flatMap(([id, value]): Gain[] => {
      const old = lookup(was as Fields | undefined, id);
      if (one.kind === 'counts') return changed(titleOf(id), old, value);
      const isNew = one.kind === 'entries' && old === undefined;
      return isNew ? [{ label: `New ${one.noun}`, to: nameOf(id, value as Fields) }] : [];
    });
  });
  return [...changed(titleOf(ruleset.terms.hp), before.maxHp, after.maxHp), ...own];
}

/** Worked out on a copy. Undefined at the highest level that a sheet can hold. */
export function nextLevel(table: Situation, character: Character): NextLevel | undefined {
  const level = levelOf(character) + 1;
  if (!table.ruleset.advancement || !table.ruleset.sheet.safeParse({ level }).success) return undefined;
  const trial = new Situation(table.ruleset, new Records(table.records), table.sceneId);
  const double = trial.character(character.id);
  rewriteCharacter(trial, double, { level });
  applyFixed(trial, double, level);
  const gains = gainsBetween(table, writtenSheet(character), writtenSheet(double));
  return { level, gains, choices: choicesAt(trial, double, level) };
}

function picksFor(choice: LevelChoice, given: string[] | undefined): string[] {
  if (!given) return suggestionFor(choice);
  const path = `choices.${choice.id}`;
  const strange = given.find((value) => !choice.options.some((option) => option.value === value));
  if (strange !== undefined) invalidField(path, `"${strange}" is not on offer.`);
  if (given.length !== choice.picks || new Set(given).size !== given.length)
    invalidField(path, `choose ${choice.picks === 1 ? 'one' : `${choice.picks} different ones`}.`);
  return given;
}

/** Spends a granted level. A choice that is left out takes the suggestion. */
export function advance(play: Play, character: Character, chosen: Record<string, string[]> = {}): void {
  const { level, choices } = nextLevel(play, character) ?? refuse(rule, `${character.name} can rise no higher.`);
  const strange = Object.keys(chosen).find((id) => !choices.some((choice) => choice.id === id));
  if (strange !== undefined) invalidField('choices', `level ${level} has no choice "${strange}".`);
  const picked = choices.map((choice) => [choice, picksFor(choice, lookup(chosen, choice.id))] as const);

  const before = writtenSheet(character);
  const lineOptions = { rule, to: { side: character } };
  const own = play.ruleset.advancement?.own;
  if (own) own.gain(play, character);
  else {
    play.tell(words`${character} reaches level ${level}`, { ...lineOptions, kind: 'title' });
    character.edit({ level });
  }
  const untold = writtenSheet(character);
  watchConditions(play, character, () => {
    applyFixed(play, character, level);
    for (const [choice, picks] of picked) applyPicks(play, character, choice, picks);
  });
  const after = writtenSheet(character);
  const told = gainsBetween(play, untold, after).map(({ label, from, to }) =>
    from === undefined ? `${label}: ${to}` : `${label} ${from} → ${to}`,
  );
  if (told.length > 0) play.tell(`${told.join('. ')}.`, lineOptions);
  play.records.put('advanced', character.id, { level, gains: gainsBetween(play, before, after) });
  character.setVitals({ levelsDue: Math.max(0, (character.vitals.levelsDue ?? 0) - 1) || undefined });
}

/** One whom nobody plays advances at once, unless the GM means to `choose` for them. */
export function grantLevels(play: Play, character: Character, levels: number, choose = false): void {
  const { ruleset, records } = play;
  if (!ruleset.advancement) invalid(`${ruleset.name} has no levels.`);
  if (character.profile.summoned) refuse('E-4', `${character.name} is a summons, and would vanish with it.`);
  character.setVitals({ levelsDue: (character.vitals.levelsDue ?? 0) + levels });
  const earned = levels === 1 ? 'a level' : counted(levels, 'level');
  play.tell(words`${character} has earned ${earned}.`, { rule, to: { side: character } });
  const isPlayed = play.playerOf(character.id) !== undefined && !records.get('control', character.id)?.open;
  if (isPlayed || choose || character.has('dead')) return;
  for (let left = levels; left > 0 && nextLevel(play, character); left--) advance(play, character);
}
