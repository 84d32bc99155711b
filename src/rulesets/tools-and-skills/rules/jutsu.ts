import { aimFields, field, findUse, HIDDEN, performTechnique, sketchTechnique, words } from '../../../engine/kit.ts';
import { action } from '../game.ts';
import { makeAttack, needsRoll } from './attack.ts';
import { castings } from './casting.ts';

export const useJutsu = action({
  type: 'jutsu',
  summary: 'Casts a jutsu on the sheet, for its CP and an action: on named `targets`, at `aim`, or on its caster.',
  by: 'actor',
  fields: { actor: field.character, jutsu: field.id, ...aimFields },
  run(play, command) {
    const casting = findUse(play, castings, play.character(command.actor), command.jutsu);
    const { user: actor, called, rule, entry } = casting;
    const fromHiding = actor.has(HIDDEN);
    return performTechnique(play, casting, command, (targets) => {
      if (!needsRoll(play, casting, targets)) return undefined;
      const dice = entry.damage;
      const damage = dice === undefined ? undefined : { label: words`${called} damage`, dice, rule };
      const hit = makeAttack(play, {
        actor,
        targets,
        rule,
        stat: entry.stat,
        damage,
        damageType: entry.damageType,
        fromHiding,
      });
      // A jutsu that both harms and heals is a drain: on a hit it heals its caster.
      return damage ? { ...hit, healed: hit.affected.length > 0 ? [actor] : [] } : hit;
    });
  },
  sketch: (play, command) =>
    sketchTechnique(play, findUse(play, castings, play.character(command.actor), command.jutsu), command),
});
