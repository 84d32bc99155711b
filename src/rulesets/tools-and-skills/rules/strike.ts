import { z } from 'zod';
import { field, performAttack, requireTarget, sourceOf, words } from '../../../engine/kit.ts';
import { action } from '../game.ts';
import { STATS } from '../sheet.ts';
import { makeAttack } from './attack.ts';
import { takeAction } from './turn.ts';

export const strike = action({
  type: 'strike',
  summary: 'An unarmed melee attack, for body damage.',
  by: 'actor',
  fields: { actor: field.character, target: field.character, stat: z.enum(STATS).default('str') },
  run(play, command) {
    const actor = takeAction(play, command.actor);
    const target = play.character(command.target);
    requireTarget(play, actor, target, 'melee', 'C-10');
    const rule = 'TS-5';
    play.title(words`${actor} strikes at ${target}`, rule);
    const { bodyDamage: dice, onStrike = {} } = actor.sheet;
    const attack = { actor, targets: [target], rule, stat: command.stat, damage: { label: 'Body damage', dice, rule } };
    return performAttack(play, sourceOf(actor, 'strike', onStrike, rule), [target], () => makeAttack(play, attack))
      .outcome;
  },
});
