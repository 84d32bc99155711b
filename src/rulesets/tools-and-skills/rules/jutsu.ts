import { HIDDEN, performTechnique, techniqueAction, words } from '../../../engine/kit.ts';
import { makeAttack } from './attack.ts';
import { castings } from './casting.ts';

export const useJutsu = techniqueAction(castings, {
  summary: 'Casts a jutsu on the sheet, for its CP and an action: on named `targets`, at `aim`, or on its caster.',
  run(play, casting, aim) {
    const { user: actor, called, rule, entry } = casting;
    const { damage: dice, stat, damageType } = entry;
    const fromHiding = actor.has(HIDDEN);
    return performTechnique(play, casting, aim, (targets, { hinders }) => {
      if (!hinders) return undefined;
      const damage = dice === undefined ? undefined : { label: words`${called} damage`, dice, rule };
      return makeAttack(play, { actor, targets, rule, stat, damage, damageType, fromHiding });
    });
  },
});
