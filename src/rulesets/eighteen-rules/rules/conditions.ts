import { type Effect, type Ruleset, type Save, SNEAKED, words } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';
import { ABILITIES } from '../sheet.ts';
import { rollSave } from './d20.ts';

export const conditions: Ruleset['conditions'] = {
  hidden: SNEAKED,
  down: { name: 'Down', rule: 'ER-3', text: 'At 0 hit points. Cannot act until healed, and still fills a cell.' },
  dead: { name: 'Dead', rule: 'ER-3', text: "Only by the GM's own act. Cannot act, and healing does nothing." },
};

/** ER-3: no technique kills. */
export function admits(play: Play, target: Ninja, { name }: Effect): boolean {
  if (name === 'dead') play.tell(words`Only the GM can make ${target} dead.`, { rule: 'ER-3', row: target });
  return name !== 'dead';
}

/** E-1: a condition that came with no save is shaken off by Constitution. */
export function saveAgain(play: Play, bearer: Ninja, save: Save & { against: number }): boolean {
  return rollSave(play, bearer, ABILITIES.find((id) => id === save.with) ?? 'con', save.against, undefined, 'E-1');
}
