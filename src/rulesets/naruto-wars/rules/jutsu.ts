// The commands that use a jutsu, a talent and a piece of gear.

import { type Aim, invalidField, type Outcome, performTechnique, techniqueAction, words } from '../../../engine/kit.ts';
import type { Play } from '../game.ts';
import { perform } from './hit.ts';
import { type ArtUse, GEAR, JUTSU, TALENTS } from './kinds.ts';
import { recognise } from './reputation.ts';

export const useJutsu = techniqueAction(JUTSU, {
  summary:
    'Pays chakra for a jutsu on the sheet, used on `targets`, at `aim` or on its user. An attack action in combat.',
  run: perform,
});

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

export const useFeature = techniqueAction(TALENTS, {
  summary: "Uses a class talent or feature on one's own turn, paying an action point if it takes one.",
  run: (play, use, command) => (use.entry.favour ? callInFavour : perform)(play, use, command),
});

export const useGear = techniqueAction(GEAR, {
  summary: 'Uses up one piece of consumable gear, on oneself or on someone within reach. An attack action in combat.',
  run(play, use, command) {
    const { damage, hostile } = use.technique;
    const onUser = !(command.target || command.targets || command.aim || damage || hostile);
    return perform(play, use, onUser ? { ...command, target: use.user.id } : command);
  },
});
