import { type Advancement, field, nameOf, signed, watchConditions, words } from '../../../engine/kit.ts';
import { SAVE_NAMES } from '../entries.ts';
import { action, type NarutoWars, type Ninja, type Play } from '../game.ts';
import type { Sheet } from '../sheet.ts';
import { abilityPart } from './abilities.ts';
import { applyClass, classOf } from './classes.ts';
import { LEAST_ROLL } from './damage.ts';

function classNumbers({ baseAttack, saves, defenseBonus, reputation, maxChakra = 0 }: Sheet): Record<string, number> {
  return {
    'base attack': baseAttack,
    [SAVE_NAMES.fort]: saves.fort,
    [SAVE_NAMES.ref]: saves.ref,
    [SAVE_NAMES.will]: saves.will,
    Defense: defenseBonus,
    reputation,
    chakra: maxChakra,
  };
}

function gainsBetween(before: Sheet, after: Sheet): string[] {
  const old = classNumbers(before);
  const numbers = Object.entries(classNumbers(after))
    .filter(([label, value]) => value !== old[label])
    .map(([label, value]) => `${signed(value - (old[label] ?? 0))} ${label}`);
  const learnt = (['features', 'jutsu'] as const).flatMap((kind) =>
    Object.entries(after[kind]).flatMap(([id, entry]) => (Object.hasOwn(before[kind], id) ? [] : [nameOf(id, entry)])),
  );
  return [...numbers, ...learnt];
}

/** NW-21. */
export function actionPointsAt(level: number): number {
  return 5 + Math.floor(level / 2);
}

/** NW-21, NW-34: a new level brings hit points, action points and the next row of the class's table. */
function gainLevel(play: Play, actor: Ninja): number {
  const before = actor.sheet;
  const level = before.level + 1;
  const points = actionPointsAt(level);
  const actionPoints = points + (play.houseRules.actionPointsOnLevel === 'add' ? before.actionPoints : 0);
  actor.edit({ level, actionPoints });
  applyClass(play, actor);

  const own = { rule: 'NW-34', to: { side: actor } };
  play.tell(words`${actor} reaches level ${level}`, { ...own, kind: 'title' });
  const roll = play.roll(actor, 'Hit points', `1${actor.sheet.hitDie}`, [abilityPart(actor, 'con')], own);
  const gain = Math.max(LEAST_ROLL, roll.total);
  if (gain > roll.total) play.tell(`A hit-point roll is at least ${LEAST_ROLL}.`, { ...own, rule: 'NW-2' });
  watchConditions(play, actor, () => actor.setVitals({ hp: actor.hp + gain, maxHp: actor.maxHp + gain }));
  play.tell(`Hit points ${signed(gain)} (now ${actor.hp} of ${actor.maxHp}).`, own);
  play.tell(`${points} new action points (now ${actionPoints}).`, { ...own, rule: 'NW-21' });
  const gains = gainsBetween(before, actor.sheet);
  if (gains.length) play.tell(words`${actor} gains ${gains.join(', ')}.`, own);
  if (before.class && !classOf(play, actor)) {
    play.tell(`No pack has the class ${nameOf(before.class)}, so the typed numbers stand.`, own);
  }
  return gain;
}

export const advancement: Advancement<NarutoWars> = {
  cost: 'chakra',
  own: {
    gain: gainLevel,
    about: ({ sheet }) =>
      `Roll 1${sheet.hitDie} + Constitution for hit points, and gain ${actionPointsAt(sheet.level + 1)} action points.`,
  },
};

export const levelUp = action({
  type: 'level-up',
  summary: "Gives a level at once, with no choices: hit points, action points, and the class's next row.",
  by: 'gm',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.character(command.actor);
    play.require(!actor.has('dead'), 'C-2', `${actor.name} is dead.`);
    return { total: gainLevel(play, actor) };
  },
});
