import { field } from '../../base/fields.ts';
import { refuse } from '../../base/refusal.ts';
import { endLasting, keptUpBy } from '../../effects/lasting.ts';
import { recharge } from '../../effects/paying.ts';
import { poolOf, restorePool } from '../../effects/pool.ts';
import { seeThrough } from '../../rules/sneaking/disguise.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';

export const techniqueCommands = [
  action({
    type: 'dismiss',
    summary: 'Ends a technique that the actor keeps up. It costs nothing, and needs no turn.',
    by: 'actor',
    fields: { actor: field.character, technique: field.id },
    run(play, { actor, technique }) {
      const user = play.character(actor);
      const [id] =
        keptUpBy(play, user).find(([, lasting]) => lasting.technique === technique) ??
        refuse('E-9', `${user.name} is not keeping up "${technique}".`);
      endLasting(play, id);
    },
  }),
  action({
    type: 'see-through',
    summary:
      "Looks closely at somebody of another side. Winning the game's contest ends their disguise, if they wear one.",
    by: 'actor',
    fields: { actor: field.character, target: field.character },
    run(play, command) {
      const watcher = play.acting(command.actor);
      const suspect = play.character(command.target);
      if (suspect.side === watcher.side) refuse('E-10', `${suspect.name} is on ${watcher.name}'s own side.`);
      return seeThrough(play, watcher, suspect);
    },
  }),
  action({
    type: 'rest',
    summary: 'Rests outside combat, which refills the pool and makes every technique ready.',
    by: 'actor',
    fields: { actor: field.character },
    run(play, command) {
      const actor = play.character(command.actor);
      if (!play.ruleset.restsWhileUnable?.(actor)) play.able(actor.id);
      play.require(!play.combat, 'E-15', 'Nobody can rest in combat.');
      play.title(words`${actor} rests`, 'E-15');
      if (poolOf(play, actor).max > 0) restorePool(play, actor, Infinity, 'E-15');
      recharge(actor, Infinity);
      play.ruleset.hooks.rested?.(play, actor, { fully: false });
    },
  }),
];
