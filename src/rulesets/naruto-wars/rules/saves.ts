import { bonusesTo, type Modifier, type Roll, unlessZero, words } from '../../../engine/kit.ts';
import { type Ability, SAVE_NAMES, SAVES, type Save } from '../entries.ts';
import type { Ninja, Play, Situation } from '../game.ts';
import { abilityPart, lacks } from './abilities.ts';
import { offerPoint } from './action-points.ts';
import { ruleOfRoll } from './influences.ts';
import { judge, type TargetNumber } from './target-number.ts';

const SAVE_ABILITIES: Record<Save, Ability> = { fort: 'con', ref: 'dex', will: 'wis' };

/** NW-27: a save adds its base, its ability's modifier and any bonuses. */
export function saveParts(table: Situation, ninja: Ninja, save: Save): Modifier[] {
  const base = unlessZero('Base save', ninja.sheet.saves[save]);
  return [...base, abilityPart(ninja, SAVE_ABILITIES[save]), ...bonusesTo(table, ninja, 'saves', save)];
}

/** NW-10 to NW-12: true for the immune, false for one who cannot dodge, and undefined if the save is rolled. */
export function foregoneSave(play: Play, ninja: Ninja, save: Save, tags: readonly string[] = []): boolean | undefined {
  const settle = (success: boolean, rule: string, why: string): boolean => {
    const said = words`${ninja} ${why}: the ${SAVE_NAMES[save]} save ${success ? 'succeeds' : 'fails'} with no roll.`;
    play.tell(said, { rule, row: ninja });
    return success;
  };
  if (tags.includes('mind') && lacks(ninja, 'int')) return settle(true, 'NW-12', 'has no mind to work on');
  if (save === 'fort' && lacks(ninja, 'con') && !tags.includes('works-on-objects')) {
    return settle(true, 'NW-11', 'has no Constitution');
  }
  if (save === 'ref' && lacks(ninja, 'dex')) return settle(false, 'NW-10', 'has no Dexterity');
  return undefined;
}

/** Rolls a save and settles its action point, but does not judge it. */
export function rollSave(play: Play, ninja: Ninja, save: Save, rule: string): Roll {
  const roll = play.roll(ninja, `${SAVE_NAMES[save]} save`, '1d20', saveParts(play, ninja, save), {
    rule: ruleOfRoll(ninja, rule),
    row: ninja,
  });
  offerPoint(play, ninja, roll);
  return roll;
}

export function makeSave(play: Play, ninja: Ninja, save: Save, target: TargetNumber, rule: string): boolean {
  return foregoneSave(play, ninja, save) ?? judge(play, rollSave(play, ninja, save, rule), 'save', target);
}

/** E-1: the save that let a condition in, or Fortitude if none did. */
export function saveAgain(play: Play, ninja: Ninja, again: { against: number; with?: string }): boolean {
  return makeSave(play, ninja, SAVES.find((save) => save === again.with) ?? 'fort', { against: again.against }, 'E-1');
}
