import { field } from '../base/fields.ts';
import { forbid, invalid, invalidField, refuse } from '../base/refusal.ts';
import { playerSides } from '../perception/viewer.ts';
import { addEffect, removeEffect } from '../rules/effects.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { ROUSED } from '../ruleset/shared-rules/guards.ts';
import { secret, words } from '../ruleset/words.ts';
import type { Combat } from '../state/kinds.ts';
import { FLED, YIELDED } from '../state/schemas/automatic.ts';
import { passRound } from '../turns/pass-round.ts';
import { endCombat, endScene, finishTurn, joinCombat, leaveCombat, passTurn, startCombat } from '../turns/turns.ts';

function requireCombat(play: Play): Combat {
  return play.combat ?? refuse('C-4', 'There is no combat.');
}

/** */
function giveUp(play: Play, actor: Character, how: typeof FLED | typeof YIELDED): void {
  const { id, profile, token } = actor;
  play.inSceneOf(actor, () => play.title(words`${actor} ${how === FLED ? 'flees the fight' : 'yields'}.`, 'A-2'));
  for (const name of ROUSED) removeEffect(play, actor, name, 'silent');
  addEffect(play, actor, { name: how }, 'silent');
  const isGone = how === FLED && !playerSides(play.records).includes(profile.side);
  play.records.update('profile', id, { bystander: true, gmOnly: profile.gmOnly || isGone });
  if (how === FLED) actor.setPlace(token.scene);
  leaveCombat(play, actor);
}

export const combatCommands = [
  action({
    type: 'start-combat',
    summary: 'Rolls initiative for everyone in the scene but bystanders, or for `actors`; or takes a ready `order`.',
    by: 'gm',
    afterPauses: true,
    fields: { order: field.characters.optional(), actors: field.characters.optional() },
    run(play, { order, actors }) {
      if (order && actors) invalidField('actors', 'give either a ready order or those who roll, not both.');
      const named = (order ?? actors)?.map((id) => play.character(id));
      const rolling = named
        ? play.everyone().filter((one) => named.includes(one))
        : play.present().filter(({ profile }) => !profile.bystander);
      const fighters = order && named ? named : rolling;
      if (fighters.length === 0) refuse('C-5', 'There is nobody to fight.');
      play.require(!play.combat, 'C-5', 'Combat has already begun.');
      if (play.combat) endCombat(play);
      startCombat(play, fighters, order !== undefined);
    },
  }),
  action({
    type: 'join-combat',
    summary: 'Puts a character in the turn order, or moves them in it. With no `initiative`, it is rolled.',
    by: 'actor',
    fields: { actor: field.character, initiative: field.integer.optional() },
    run(play, command) {
      const actor = play.character(command.actor);
      requireCombat(play);
      if (!play.byGm && (command.initiative !== undefined || play.records.get('combatant', actor.id))) {
        forbid('Only the GM sets or changes an initiative.');
      }
      const given = command.initiative === undefined ? '' : secret(` on ${command.initiative}`, actor);
      play.tell(words`${actor} takes a place in the order${given}.`, { rule: 'C-6' });
      return { total: joinCombat(play, actor, command.initiative) };
    },
  }),
  action({
    type: 'end-turn',
    summary: 'Ends the current turn. With `actor` and `round`, only that very turn, so that two taps end one.',
    by: 'anyone',
    afterPauses: true,
    fields: { actor: field.character.optional(), round: field.count.optional() },
    run(play, { actor, round }) {
      const { turn, round: now } = requireCombat(play);
      // No ruling gets past this: "Do it anyway" would end the turn of whoever came next.
      if (round !== undefined && (round !== now || (actor ?? turn) !== turn)) {
        invalid(`That ${play.ruleset.terms.turn} has already ended.`);
      }
      if (actor !== undefined) play.requireTurn(play.character(actor));
      if (!play.byGm && (turn === undefined || play.playerOf(turn) !== play.seat)) {
        forbid(`It is not your ${play.ruleset.terms.turn}.`);
      }
      if (turn !== undefined) finishTurn(play, play.character(turn));
      passTurn(play);
    },
  }),
  action({
    type: 'end-combat',
    summary: 'Ends combat. Running effects and spent items stay. Everyone is told the `reason`.',
    by: 'gm',
    fields: { reason: field.text.optional() },
    run(play, { reason }) {
      requireCombat(play);
      endCombat(play);
      if (reason) play.tell(reason);
    },
  }),
  action({
    type: 'yield',
    summary: 'The actor gives up: they leave the fight, and stay where they are as a bystander.',
    by: 'gm',
    fields: { actor: field.character },
    run: (play, { actor }) => giveUp(play, play.able(actor), YIELDED),
  }),
  action({
    type: 'flee',
    summary: "The actor gets away: they leave the fight and the map. Players no longer see one of the GM's.",
    by: 'gm',
    fields: { actor: field.character },
    run: (play, { actor }) => giveUp(play, play.able(actor), FLED),
  }),
  action({
    type: 'end-scene',
    summary: 'Ends combat, timed effects and whatever lasts for the encounter.',
    by: 'gm',
    fields: {},
    run(play) {
      endScene(play);
      play.title('The scene ends.', 'C-8');
    },
  }),
  action({
    type: 'pass-round',
    summary: 'Outside combat, passes a round for everyone, which ticks their effects and moves the guards.',
    by: 'gm',
    fields: {},
    run(play) {
      if (play.combat) refuse('C-7', 'In combat, rounds pass by themselves.');
      play.tell('A round passes.', { kind: 'title', rule: 'C-7', routine: true });
      passRound(play);
    },
  }),
];
