import { z } from 'zod';
import {
  endEffectsOn,
  field,
  landOn,
  requireRange,
  requireUnhidden,
  showAttack,
  soundAttack,
  sourceOf,
  words,
} from '../../../engine/kit.ts';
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
    requireUnhidden(play, actor, target, 'TS-23');
    requireRange(play, actor, target, 'melee', 'C-10');
    const rule = 'TS-5';
    play.title(words`${actor} strikes at ${target}`, rule);
    soundAttack(play, actor, [target], actor.sheet.onStrike);
    showAttack(play, actor, [target]);
    const damage = { label: 'Body damage', dice: actor.sheet.bodyDamage, rule };
    const { outcome, affected, save } = makeAttack(play, {
      actor,
      targets: [target],
      rule,
      stat: command.stat,
      damage,
    });
    endEffectsOn(play, actor, 'attack');
    const { onStrike } = actor.sheet;
    if (onStrike) landOn(play, sourceOf(actor, 'strike', onStrike, rule), affected, save);
    return outcome;
  },
});
