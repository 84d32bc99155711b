import { aimFields, field, findUse, sketchTechnique } from '../../../engine/kit.ts';
import { action } from '../game.ts';
import { perform } from './hit.ts';
import { GEAR } from './kinds.ts';

export const useGear = action({
  type: 'use-gear',
  summary: 'Uses up one piece of consumable gear, on oneself or on someone within reach. An attack action in combat.',
  by: 'actor',
  fields: { actor: field.character, gear: field.id, ...aimFields },
  run(play, command) {
    const use = findUse(play, GEAR, play.character(command.actor), command.gear);
    const { damage, hostile } = use.technique;
    const onUser = !(command.target || command.targets || command.aim || damage || hostile);
    return perform(play, use, onUser ? { ...command, target: use.user.id } : command);
  },
  sketch: (play, command) =>
    sketchTechnique(play, findUse(play, GEAR, play.character(command.actor), command.gear), command),
});
