import { field } from '../../base/fields.ts';
import { linkedScenes } from '../../map/exits.ts';
import { boardOf, sceneOf } from '../../map/layout.ts';
import { refuseOffMap } from '../../rules/room.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';
import { followCharacter, sceneOfCharacter } from '../../state/split-party.ts';
import { leaveCombat } from '../../turns/turns.ts';

export const placingCommands = [
  action({
    type: 'place',
    summary:
      'Puts a character anywhere, with no rule. `scene` defaults to the one that the GM follows; no `at` is off the map. Its player follows it to another scene.',
    by: 'gm',
    fields: { target: field.character, scene: field.id.optional(), at: field.cell.optional() },
    run(play, { target, scene = play.sceneId, at }) {
      const { records } = play;
      const character = play.character(target);
      if (scene !== undefined) sceneOf(records, scene);
      if (at) refuseOffMap(boardOf(records, scene), character, at);
      const from = sceneOfCharacter(records, target);
      character.setPlace(scene, at);
      if (from !== scene) followCharacter(records, target);
      // S-12: a fight can span linked scenes.
      if (!play.isHere({ scene }) && !linkedScenes(records, from).has(scene)) leaveCombat(play, character);
      // Placing is silent while the GM prepares, but in a fight the players are told.
      else if (play.combat) play.tell(words`The ${play.ruleset.terms.gm} moves ${character}.`);
    },
  }),
];
