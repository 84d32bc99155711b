import { field } from '../../base/fields.ts';
import { invalidField, refuse } from '../../base/refusal.ts';
import { attacksAmong, cellToStrike, commandOfAttack, nameOfAttack } from '../../effects/barrier-attacks.ts';
import { withStandIns } from '../../effects/board/stand-ins.ts';
import { terrainAsSeen } from '../../perception/terrain.ts';
import { viewerFor } from '../../perception/viewer.ts';
import { action, runWithin } from '../../ruleset/ruleset.ts';

export const barrierCommands = [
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
