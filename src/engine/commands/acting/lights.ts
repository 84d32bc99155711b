// S-1: putting out a light, and lighting it again.

import { type Body, bodyDistance, type Cell, cellsOfBody, covers, nearestCell } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalid, invalidField, refuse } from '../../base/refusal.ts';
import { noticeLightGoingOut } from '../../guards/looking.ts';
import { fixedLights, putLight } from '../../map/lights.ts';
import { sees, seesCell } from '../../perception/sees.ts';
import { viewerFor } from '../../perception/viewer.ts';
import { payToHandle } from '../../rules/belongings.ts';
import { bodyOf, reachesAny, requireRangeTo } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { type Text, words } from '../../ruleset/words.ts';
import { lightId } from '../../state/schemas/lights.ts';

const rule = 'S-1';
const fields = { actor: field.character, at: field.cell.optional(), target: field.character.optional() };

interface Flame {
  called: Text;
  /** Undefined off the map. */
  body: Body | undefined;
  radius: number;
  isOut: boolean;
  set(out: boolean): void;
}

function carriedBy(play: Play, actor: Character, bearer: Character): Flame {
  if (!bearer.token.light) refuse(rule, `${bearer.name} carries no light.`);
  return {
    called: bearer === actor ? 'their light' : words`${bearer}'s light`,
    body: bodyOf(play, bearer),
    radius: bearer.token.light,
    isOut: bearer.token.lightOut === true,
    set: (out) => play.records.update('token', bearer.id, { lightOut: out || undefined }),
  };
}

/** One that the sender cannot see is refused in the same words as none. */
function flameAt(play: Play, actor: Character, at: Cell): Flame {
  const { records, sceneId } = play;
  const viewer = viewerFor(records, play.seat, actor.id);
  const light = fixedLights(records, sceneId).get(lightId(sceneId ?? '', at));
  if (light && seesCell(records, viewer, at)) {
    const set = (out: boolean): void => putLight(records, { ...light, out });
    return {
      called: light.lantern ? 'a lantern' : 'a light',
      body: { at },
      radius: light.radius,
      isOut: light.out === true,
      set,
    };
  }
  const bearer = play.present().find((one) => {
    const body = bodyOf(play, one);
    return one.token.light && body && covers(body, at) && sees(records, viewer, one.id);
  });
  return bearer ? carriedBy(play, actor, bearer) : invalid('There is no light there.');
}

function switchLight(play: Play, command: { actor: string; at?: Cell; target?: string }, out: boolean): void {
  const { at, target } = command;
  if (at && target !== undefined) invalidField('at', 'give either a place or a bearer, not both.');
  const actor = play.acting(command.actor);
  const flame = at ? flameAt(play, actor, at) : carriedBy(play, actor, play.character(target ?? actor.id));
  if (flame.isOut === out) refuse(rule, `That light is already ${out ? 'out' : 'lit'}.`);
  const from = bodyOf(play, actor);
  const { body } = flame;
  const isBeside =
    !from || !body || (bodyDistance(from, body, 'one') <= 1 && reachesAny(play, from, cellsOfBody(body)));
  if (!isBeside && out) {
    play.requireFree(actor, 'seeing');
    requireRangeTo(
      play,
      actor,
      nearestCell(body, from.at),
      play.houseRules.throwAtLight * play.ruleset.unit.perCell,
      rule,
    );
  } else play.require(isBeside, rule, `${actor.name} must be beside a light to light it.`);
  payToHandle(play, actor);
  play.title(words`${actor} ${out ? 'puts out' : 'lights'} ${flame.called}${isBeside ? '' : ' with a throw'}`, rule);
  if (out && body) noticeLightGoingOut(play, { at: body.at, radius: flame.radius }, actor);
  flame.set(out);
}

export const lightCommands = [
  action({
    type: 'put-out',
    summary: "Puts out the light `at` a cell, or a `target`'s, or the actor's own: from beside it, or by a throw.",
    by: 'actor',
    fields,
    run: (play, command) => switchLight(play, command, true),
  }),
  action({
    type: 'relight',
    summary: "Lights the light `at` a cell, or a `target`'s, or the actor's own, from beside it.",
    by: 'actor',
    fields,
    run: (play, command) => switchLight(play, command, false),
  }),
];
