import { field } from '../../base/fields.ts';
import { invalidField, refuse } from '../../base/refusal.ts';
import { attacksAmong, cellToStrike, commandOfAttack, nameOfAttack } from '../../effects/barrier-attacks.ts';
import { withStandIns } from '../../effects/board/stand-ins.ts';
import { endLasting, keptUpBy } from '../../effects/lasting.ts';
import { recharge } from '../../effects/paying.ts';
import { poolOf, restorePool } from '../../effects/pool.ts';
import { terrainAsSeen } from '../../perception/terrain.ts';
import { viewerFor } from '../../perception/viewer.ts';
import { seeThrough } from '../../rules/sneaking/disguise.ts';
import { action, runWithin } from '../../ruleset/ruleset.ts';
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
  action({
    type: 'attack-barrier',
    summary: 'Attacks a barrier `with` a weapon or a harmful technique; by default, the first.',
    by: 'actor',
    fields: { actor: field.character, barrier: field.id, with: field.id.optional() },
    run(play, { barrier: id, with: named, ...command }) {
      const { records, ruleset } = play;
      const actor = play.character(command.actor);
      const terrain = records.get('terrain', id);
      if (!terrain?.barrier || !terrainAsSeen(records, viewerFor(records, play.seat, actor.id), id)?.barrier) {
        return invalidField('barrier', 'there is no such barrier here.');
      }
      const attacks = attacksAmong(ruleset.panel(play, actor, { gm: play.byGm, plays: true }).offers ?? []);
      const attack =
        attacks.find((one) => named === undefined || nameOfAttack(one) === named) ??
        refuse('E-7', `${actor.name} has no ${named === undefined ? 'attack' : `"${named}"`} that could harm it.`);
      const { type, ...fields } = commandOfAttack(attack, id);
      const own = ruleset.actions.find((one) => one.type === type) ?? refuse('E-7', `${attack.label} cannot harm it.`);

      // Taken off the board for the attack, or it would block the line to its own stand-in.
      records.update('terrain', id, { barrier: undefined });
      const { segment } = terrain.barrier;
      const at = segment && cellToStrike(play, actor, segment);
      const outcome = withStandIns(play, [{ id, terrain, at }], () => runWithin(play, own, fields));
      const hasFallen = records.get('lasting', id)?.barrier?.hp === 0;
      if (!hasFallen && records.get('terrain', id)) records.put('terrain', id, terrain);
      return outcome;
    },
  }),
];
