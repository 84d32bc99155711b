// S-12: taking stairs and exits.

import type { Cell } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalidField, refuse } from '../../base/refusal.ts';
import { hasVisited } from '../../campaign/people.ts';
import { exitsIn, type WayOut } from '../../map/exits.ts';
import { seesExit } from '../../perception/sees.ts';
import { viewerFor } from '../../perception/viewer.ts';
import { endEffectsOn } from '../../rules/effects.ts';
import { bodyDraggedBy, letGo } from '../../rules/moving/dragging.ts';
import { exitsAtHand } from '../../rules/moving/exits.ts';
import { getsAway } from '../../rules/moving/movement.ts';
import { freePlacesNear } from '../../rules/room.ts';
import { meetZones } from '../../rules/zones.ts';
import type { Audience } from '../../ruleset/audience.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { secret, words } from '../../ruleset/words.ts';
import { GM } from '../../state/kinds.ts';
import { followCharacter, occupiedScenes, sceneShownTo, scenesOfSide } from '../../state/split-party.ts';
import { partyScene } from '../../state/whereabouts.ts';
import { travels } from '../../turns/arrival.ts';
import { leaveBehind } from '../scenes/scenes.ts';

const rule = 'S-12';

function chooseExit(play: Play, actor: Character, id: string | undefined): WayOut {
  const viewer = viewerFor(play.records, play.seat, actor.id);
  const fits = (way: WayOut): boolean => seesExit(play.records, viewer, way) && (id === undefined || way.id === id);
  const near = exitsAtHand(play, actor).find(fits);
  if (near) return near;
  if (id === undefined) return refuse(rule, `There are no stairs or exits within ${actor.name}'s reach.`);
  const far = exitsIn(play.records, play.sceneId).find(fits) ?? invalidField('exit', `there is no exit "${id}" here.`);
  play.require(false, rule, `${actor.name} must be on or beside the ${far.name}.`);
  return far;
}

/** The party's scene is the one that its last member goes to. The GM goes with the last player to leave a scene. */
export function followThroughExit(play: Play, actor: Character, to: string): void {
  const { records, sceneId: left } = play;
  if (to === left) return;
  if (left === partyScene(records) && !play.present().some((one) => travels(play, one))) {
    leaveBehind(play, new Set());
    const followed = records.get('following', GM);
    play.moveParty(to);
    if (followed && followed.scene !== to) records.put('following', GM, followed);
  } else if (sceneShownTo(records, GM) === left && !scenesOfSide(records, actor.side).includes(left)) {
    records.put('following', GM, { scene: to });
  }
}

/** Who is read a scene's description: the side that comes first, and then each player who follows them in. */
function newcomersTo(play: Play, actor: Character, scene: string): Audience | undefined {
  const seat = play.playerOf(actor.id);
  if ((seat === undefined && !travels(play, actor)) || hasVisited(play, actor, scene)) return undefined;
  if (!occupiedScenes(play.records).includes(scene)) return { side: actor };
  return seat === undefined ? undefined : { seats: [seat], only: true };
}

function comeIn(play: Play, actor: Character, at: Cell, newcomers: Audience | undefined): void {
  const { name = '', description } = play.scene ?? {};
  play.tell(words`${actor} comes into ${name}.`, { rule });
  if (newcomers && description) play.tell(description, { to: newcomers, kind: 'story' });
  meetZones(play, actor, [at]);
  play.ruleset.hooks.appeared?.(play, actor, at);
}

export const exitCommands = [
  action({
    type: 'take-exit',
    summary:
      'Takes stairs or an exit within reach, by default the nearest, to the scene where they lead. It is one step.',
    by: 'actor',
    fields: { actor: field.character, exit: field.id.optional() },
    run(play, command) {
      const { records } = play;
      const actor = play.acting(command.actor);
      play.requireFree(actor, 'moving');
      const { name, to, gmOnly } = chooseExit(play, actor, command.exit);
      play.ruleset.athletics?.spend(play, actor, 1, to);
      const body = bodyDraggedBy(play, actor);
      const sizes = body ? [actor.size, body.size] : [actor.size];
      const [at, beside] = freePlacesNear(records, to.scene, to.at, sizes, actor.side);
      if (!at) refuse(rule, `There is no room for ${actor.name} at the other end.`);
      if (!getsAway(play, actor, to.scene === play.sceneId ? at : undefined)) return;
      const newcomers = newcomersTo(play, actor, to.scene);
      const isOfParty = travels(play, actor);

      play.irrevocable = true;
      play.tell(words`${actor} takes ${gmOnly ? secret(`the ${name}`, undefined, 'a hidden way') : `the ${name}`}.`, {
        rule,
      });
      if (body && beside) {
        play.tell(words`${body} is dragged along.`, { rule });
        body.setPlace(to.scene, beside);
        followCharacter(records, body.id);
      } else if (body) letGo(play, actor);
      actor.setPlace(to.scene, at);
      followCharacter(records, actor.id);
      endEffectsOn(play, actor, 'move');
      play.within(to.scene, () => {
        comeIn(play, actor, at, newcomers);
        if (body && beside) meetZones(play, body, [beside]);
      });
      if (isOfParty) followThroughExit(play, actor, to.scene);
    },
  }),
];
