import { z } from 'zod';
import { field } from '../base/fields.ts';
import { inOrder } from '../base/order.ts';
import { forbid, invalid, invalidField, refuse } from '../base/refusal.ts';
import { seatOf } from '../commands/table/seats.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { type Action, actionsOf } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { GM, ONLY, PARTY } from '../state/kinds.ts';
import { partyScene } from '../state/whereabouts.ts';
import { runInner } from '../story/consequences.ts';
import { hasTriggers, storyOf } from '../story/cues.ts';
import { endMission } from '../story/telling.ts';
import { standingSides } from '../tactics/progress.ts';
import { isAutomatic, isPlayersTurn } from '../turns/who-plays.ts';
import { makeAlly, partyOf, startFollowing } from './party.ts';
import { keepCheckpoint } from './scenes.ts';

const action = actionsOf<Game>();

/** Gives the seat that opened the table. */
export function requireSolo({ settings, ruleset }: Situation): string {
  return settings.solo?.opener ?? forbid(`That is for a table with no ${ruleset.terms.gm}.`);
}

function requireUnended(play: Play): void {
  requireSolo(play);
  if (storyOf(play).ending) invalid('The mission is over.');
}

/** Ends any playing on. The current turn is left to the GM, even if its character plays itself. */
export function holdTurn(table: Situation): void {
  const { combat, records, settings } = table;
  if (!combat || settings.solo) return;
  const run = combat.turn !== undefined && isAutomatic(table, combat.turn) ? 'held' : undefined;
  if (run !== combat.run) records.update('combat', ONLY, { run });
}

/** With no triggers to lead them on, the players say when a scene is done. */
export function canMoveOn(table: Situation): boolean {
  const { records, combat } = table;
  return !hasTriggers(table) && records.all('scene').size > 0 && !combat && !storyOf(table).ending;
}

export const autoplayCommands: Action[] = [
  action({
    type: 'play-on',
    summary: 'The server plays this turn, or every turn until a player is up, a move at a time.',
    by: 'gm',
    permanent: true,
    fields: { until: z.enum(['turn', 'player']).default('player') },
    run(play, { until }) {
      const { terms } = play.ruleset;
      const combat = play.combat ?? refuse('C-4', 'There is no combat.');
      const turn = combat.turn ?? refuse('C-6', `Nobody is able to take a ${terms.turn}.`);
      if (until === 'player' && isPlayersTurn(play, turn)) invalid(`${play.character(turn).name} is up.`);
      if (until === 'player' && standingSides(play).length < 2) invalid('Only one side is left standing.');
      play.records.update('combat', ONLY, { run: until === 'turn' ? 'turn' : 'foes' });
    },
  }),
  action({
    type: 'stop-playing',
    summary: 'Stops the table from playing on. It leaves the current turn alone until `play-on`.',
    by: 'gm',
    permanent: true,
    fields: {},
    run: (play) => holdTurn(play),
  }),
  action({
    type: 'auto',
    summary: 'Has a character play itself, or stop. With no GM, any player may set it going for a friend who is away.',
    by: 'anyone',
    fields: { target: field.character, on: z.boolean().default(true) },
    run(play, { target, on }) {
      const character = play.character(target);
      const isFriends = on && play.settings.solo !== undefined && character.side === PARTY;
      const player = play.playerOf(target);
      if (!play.byGm && player !== play.seat && !(isFriends && player)) forbid(`You do not play ${character.name}.`);
      // A summons needs a no of its own to differ from its summoner.
      play.records.update('profile', target, { auto: on || (character.profile.summoned ? false : undefined) });
      play.irrevocable = true;
      const said = on ? words`The table now plays ${character}.` : words`The table no longer plays ${character}.`;
      play.tell(said, { to: { side: character } });
    },
  }),
  action({
    type: 'begin-solo',
    summary: 'While a table is being made: leaves it with no GM, and makes allies of its ready characters.',
    by: 'gm',
    fields: { opener: field.id },
    run(play, { opener }) {
      const { records } = play;
      if (!play.quiet) invalid('A table is made with no GM, or with one. It cannot change.');
      if (seatOf(play, opener, 'opener').role !== 'player') invalidField('opener', "must be a player's seat.");
      records.update('settings', ONLY, { solo: { opener }, autoAnswers: true });
      records.update('seat', GM, { name: 'The table' });
      // Nobody could switch the triggers on later.
      if (storyOf(play).off) records.update('story', ONLY, { off: undefined });
      for (const one of play.everyone()) {
        if (one.side !== PARTY || !records.get('control', one.id)?.open) continue;
        makeAlly(play, one.id, opener);
        if (!play.combat) startFollowing(play, one);
      }
      keepCheckpoint(play);
    },
  }),
  action({
    type: 'wait',
    summary: 'With no GM, outside a fight: lets the rest of the round go by, so that the guards move.',
    by: 'actor',
    fields: { actor: field.character },
    run(play, command) {
      requireUnended(play);
      if (play.combat) refuse('C-7', 'In combat, rounds pass by themselves.');
      // One who is stunned has no other way to get over it.
      const actor = play.character(command.actor);
      play.tell(words`${actor} waits.`, { to: { side: actor }, routine: true });
    },
  }),
  action({
    type: 'step-aside',
    summary: 'With no GM: gives up a character, who becomes an ally that anybody may pick.',
    by: 'actor',
    fields: { actor: field.character },
    run(play, command) {
      const [opener, actor] = [requireSolo(play), play.character(command.actor)];
      if (!partyOf(play).includes(actor)) invalidField('actor', `${actor.name} is not one of the party.`);
      makeAlly(play, actor.id, opener);
      play.irrevocable = true;
      play.tell(words`${actor} is free to be picked.`, { to: { side: actor } });
    },
  }),
  action({
    type: 'unseat',
    summary: 'With no GM: whoever opened the table removes a seat. Its characters become allies.',
    by: 'anyone',
    permanent: true,
    fields: { seat: field.id },
    run(play, { seat }) {
      const opener = requireSolo(play);
      if (play.seat !== opener) forbid('Only whoever opened the table may do that.');
      if (seat === opener) invalidField('seat', 'you cannot remove your own. Delete the table instead.');
      for (const { id } of partyOf(play)) if (play.playerOf(id) === seat) makeAlly(play, id, opener);
      runInner(play, { type: 'remove-seat', seat });
    },
  }),
  action({
    type: 'give-up',
    summary: 'With no GM: loses the mission, after which the scene can be tried again.',
    by: 'anyone',
    fields: {},
    run(play) {
      requireUnended(play);
      play.irrevocable = true;
      for (const id of [...play.records.all('pending').keys()]) play.records.remove('pending', id);
      endMission(play, { outcome: 'lost', text: `${seatOf(play, play.seat).name} calls it off.` });
    },
  }),
  action({
    type: 'move-on',
    summary: 'With no GM, in a mission with no triggers: goes on to the next scene, or wins after the last.',
    by: 'anyone',
    afterPauses: true,
    fields: { from: field.id.optional().describe('The scene to leave, so that two taps leave one') },
    run(play, { from }) {
      requireUnended(play);
      const here = partyScene(play.records);
      if (!canMoveOn(play) || (from ?? here) !== here) invalid('The party cannot move on now.');
      const scenes = inOrder(play.records.all('scene')).map(([id]) => id);
      const scene = scenes[scenes.indexOf(`${here}`) + 1];
      play.asGm(() => {
        if (scene === undefined) endMission(play, { outcome: 'won', text: '' });
        else runInner(play, { type: 'enter-scene', scene });
      });
    },
  }),
];
