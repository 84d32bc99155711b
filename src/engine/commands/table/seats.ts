import { z } from 'zod';
import { field } from '../../base/fields.ts';
import { applyPatch, isEqual, type Json, lookup } from '../../base/json.ts';
import { forbid, invalid, invalidField } from '../../base/refusal.ts';
import { decisionsOf } from '../../compendium/describe-ruleset.ts';
import { sceneOf } from '../../map/layout.ts';
import type { Play } from '../../ruleset/play.ts';
import { DEFAULT_ANSWER } from '../../ruleset/question.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';
import { handOver } from '../../state/hand-over.ts';
import { GM, type Seat } from '../../state/kinds.ts';
import { sceneOfCharacter } from '../../state/split-party.ts';
import { partyScene } from '../../state/whereabouts.ts';

export function seatOf(play: Play, id: string, field = 'seat'): Seat {
  return (
    play.records.get('seat', id) ?? invalid(`${field}: there is no such seat. Its player may have left the table.`)
  );
}

export const seatCommands = [
  action({
    type: 'assign',
    summary: 'Gives a character to a player. With no `seat` the GM plays it, and with `open` any player may pick it.',
    by: 'gm',
    fields: { target: field.character, seat: field.id.optional(), open: z.boolean().optional() },
    run(play, { target, seat = GM, open }) {
      const character = play.character(target);
      const { name, role } = seatOf(play, seat);
      if (open && role === 'player')
        invalidField('open', 'a character is either given to a seat or left open, not both.');
      if (role === 'display') invalidField('seat', 'a shared display plays nobody.');
      play.records.put('control', target, role === 'player' ? { seat } : open ? { open } : undefined);
      play.tell(open ? words`${character} is free to be picked.` : words`${name} now plays ${character}.`, {
        to: { side: character },
      });
    },
  }),
  action({
    type: 'pick',
    summary: 'Takes a character that is open to be picked.',
    by: 'anyone',
    fields: { target: field.character },
    run(play, { target }) {
      const character = play.character(target);
      if (!play.records.get('control', target)?.open) forbid(`${character.name} is not free to be picked.`);
      if (play.settings.solo) {
        handOver(play.records, target, { seat: play.seat });
        play.records.update('profile', target, { auto: undefined });
        play.records.put('following', play.seat, { character: target });
      } else play.records.put('control', target, play.byGm ? undefined : { seat: play.seat });
      play.irrevocable = true;
      play.tell(words`${seatOf(play, play.seat).name} now plays ${character}.`, { kind: 'title' });
    },
  }),
  action({
    type: 'follow',
    summary:
      'Chooses the scene that the sender is shown: that of a `character` of theirs, or for the GM any `scene`. Nobody moves.',
    by: 'anyone',
    permanent: true,
    fields: { character: field.character.optional(), scene: field.id.optional() },
    run(play, { character, scene }) {
      const { records, seat } = play;
      if (character !== undefined && scene !== undefined)
        invalidField('scene', 'give either a character or a scene, not both.');
      if (play.byGm) {
        const followed = character === undefined ? scene : sceneOfCharacter(records, character);
        if (followed !== undefined) sceneOf(records, followed);
        records.put('following', seat, followed === partyScene(records) ? undefined : { scene: followed });
      } else if (character !== undefined && play.playerOf(character) === seat)
        records.put('following', seat, { character });
      else forbid('character: name a character that you play.');
    },
  }),
  action({
    type: 'rename-seat',
    summary: "Changes the sender's own name.",
    by: 'anyone',
    permanent: true,
    fields: { name: field.name },
    run(play, { name }) {
      play.entryKind = 'notice';
      play.tell(`${seatOf(play, play.seat).name} is now called ${name}.`);
      play.records.update('seat', play.seat, { name });
    },
  }),
  action({
    type: 'remove-seat',
    summary: 'Removes a player or a shared display. The GM plays their characters.',
    by: 'gm',
    permanent: true,
    fields: { seat: field.id },
    run(play, { seat }) {
      if (seat === GM) invalid("seat: the GM's own seat cannot be removed.");
      play.entryKind = 'notice';
      play.tell(`${seatOf(play, seat).name} has left the table.`);
      play.records.remove('seat', seat);
      play.records.remove('following', seat);
      play.records.remove('standing', `seat:${seat}`);
    },
  }),
  action({
    type: 'standing-answer',
    summary: 'Answers a decision ahead of time, for `actor` or for all that the sender plays. No `value` asks again.',
    by: 'anyone',
    permanent: true,
    fields: { decision: field.id, value: z.unknown().optional(), actor: field.character.optional() },
    run(play, { decision, value = null, actor }) {
      const offered =
        lookup(decisionsOf(play.ruleset), decision) ?? invalidField('decision', `there is no "${decision}".`);
      if (value !== null && value !== DEFAULT_ANSWER && !offered.standing.some((one) => isEqual(one.value, value))) {
        invalidField('value', `must be one of ${offered.standing.map((one) => JSON.stringify(one.value)).join(', ')}.`);
      }
      const id = actor === undefined ? `seat:${play.seat}` : `character:${play.character(actor).id}`;
      const old: Record<string, Json> = play.records.get('standing', id) ?? {};
      play.records.put('standing', id, applyPatch(old, { [decision]: value }));
    },
  }),
];
