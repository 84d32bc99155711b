import {
  type Aim,
  aimFields,
  field,
  findUse,
  invalidField,
  type Outcome,
  performTechnique,
  sketchTechnique,
  words,
} from '../../../engine/kit.ts';
import { action, type Play } from '../game.ts';
import { perform } from './hit.ts';
import { type ArtUse, TALENTS } from './kinds.ts';
import { recognise } from './reputation.ts';

/** NW-25: those named recognise the user, and think well of them. It is no attack. */
function callInFavour(play: Play, use: ArtUse, command: Aim): Outcome {
  const { user, name } = use;
  const named = command.targets ?? (command.target ? [command.target] : []);
  if (named.length === 0 || named.includes(user.id)) invalidField('target', `name somebody else for ${name}.`);
  return performTechnique(play, use, command, (targets) => {
    for (const target of targets) {
      recognise(play, target, user, 'good');
      play.tell(words`${target} owes ${user} a favour, and has a good opinion.`, { rule: 'NW-25', to: { side: user } });
    }
    return undefined;
  });
}

export const useFeature = action({
  type: 'use-feature',
  summary: "Uses a class talent or feature on one's own turn, paying an action point if it takes one.",
  by: 'actor',
  fields: { actor: field.character, feature: field.id, ...aimFields },
  run(play, command) {
    const use = findUse(play, TALENTS, play.character(command.actor), command.feature);
    return (use.entry.favour ? callInFavour : perform)(play, use, command);
  },
  sketch: (play, command) =>
    sketchTechnique(play, findUse(play, TALENTS, play.character(command.actor), command.feature), command),
});
