// Writing triggers and talks, and running them by hand.
import { z } from 'zod';
import { anyFields, field } from '../base/fields.ts';
import { type Fields, lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { nameOf } from '../base/names.ts';
import { nextOrder } from '../base/order.ts';
import { parseFields } from '../base/parse-fields.ts';
import { type FieldFault, invalid, invalidField, invalidFields } from '../base/refusal.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { ONLY } from '../state/kinds.ts';
import { writtenTalk } from '../state/schemas/talks.ts';
import { writtenTrigger } from '../state/schemas/triggers.ts';
import { storyOf } from './cues.ts';
import { talkFaults, triggerFaults } from './faults.ts';
import { endMission, fire, openTalk, talkAt, triggerAt } from './telling.ts';

const writing = {
  fields: anyFields.describe('Each replaces the field of that name; null removes it'),
  unchecked: z.boolean().optional().describe('It may name what is not at the table yet'),
};

function rewritten(old: Fields, fields: Fields): Fields {
  return Object.fromEntries(Object.entries({ ...old, ...fields }).filter(([, value]) => value !== null));
}

function requireRoom({ records }: Play, kind: 'trigger' | 'talk', id: string): void {
  if (!records.get(kind, id) && records.all(kind).size >= LIMITS.entries)
    invalid(`A table holds at most ${LIMITS.entries} ${kind}s.`);
}

function requireSound(faults: Iterable<FieldFault>): void {
  const first = [...faults].slice(0, 10);
  if (first.length > 0) invalidFields(first.map(({ path, message }) => ({ path: ['fields', ...path], message })));
}

export const gmStoryCommands = [
  action({
    type: 'put-trigger',
    summary: 'Writes a trigger, or replaces some of its fields.',
    by: 'gm',
    fields: { trigger: field.id.optional(), ...writing },
    run(play, { trigger: id = play.newId(), fields, unchecked }) {
      const { records } = play;
      requireRoom(play, 'trigger', id);
      const old = records.get('trigger', id);
      const { order = nextOrder(records.all('trigger')), state, firedAt, ...before } = old ?? {};
      const written = parseFields(writtenTrigger, rewritten(before, fields), 'fields');
      records.put('trigger', id, { ...written, order, firedAt, state: state && written.repeats ? 'resting' : state });
      if (!unchecked) requireSound(triggerFaults(play, written));
      play.tell(`The trigger ${nameOf(id, written)} is ${old ? 'changed' : 'written'}.`, { to: 'gm' });
      return { made: id };
    },
  }),
  action({
    type: 'put-talk',
    summary: 'Writes a talk, or replaces some of its fields.',
    by: 'gm',
    fields: { talk: field.id.optional(), ...writing },
    run(play, { talk: id = play.newId(), fields, unchecked }) {
      const { records } = play;
      requireRoom(play, 'talk', id);
      const old = records.get('talk', id);
      const { order = nextOrder(records.all('talk')), open, taken, ended, ...before } = old ?? {};
      const written = parseFields(writtenTalk, rewritten(before, fields), 'fields');
      const start = written.start ?? Object.keys(written.steps)[0] ?? invalidField('fields.steps', 'needs a step.');
      if (!lookup(written.steps, start)) invalidField('fields.start', `there is no step "${start}".`);
      const talk = { ...written, start, order, taken, ended, open: open && lookup(written.steps, open.step) && open };
      records.put('talk', id, talk);
      if (!unchecked) requireSound(talkFaults(play, talk));
      play.tell(`The talk ${nameOf(id, written)} is ${old ? 'changed' : 'written'}.`, { to: 'gm' });
      return { made: id };
    },
  }),
  action({
    type: 'remove-trigger',
    summary: 'Removes a trigger.',
    by: 'gm',
    fields: { trigger: field.id },
    run(play, { trigger }) {
      play.tell(`The trigger ${nameOf(trigger, triggerAt(play, trigger))} is removed.`, { to: 'gm' });
      play.records.remove('trigger', trigger);
    },
  }),
  action({
    type: 'remove-talk',
    summary: 'Removes a talk.',
    by: 'gm',
    fields: { talk: field.id },
    run(play, { talk }) {
      play.tell(`The talk ${nameOf(talk, talkAt(play, talk))} is removed.`, { to: 'gm' });
      play.records.remove('talk', talk);
    },
  }),
  action({
    type: 'switch-triggers',
    summary: 'Switches one trigger on or off or, with no `trigger`, all of them.',
    by: 'gm',
    fields: { on: z.boolean(), trigger: field.id.optional() },
    run(play, { on, trigger }) {
      const off = on ? undefined : true;
      const what =
        trigger === undefined ? 'Triggers are' : `The trigger ${nameOf(trigger, triggerAt(play, trigger))} is`;
      if (trigger === undefined) play.records.put('story', ONLY, { ...storyOf(play), off });
      else play.records.update('trigger', trigger, { off });
      play.tell(`${what} switched ${on ? 'on' : 'off'}.`, { to: 'gm' });
    },
  }),
  action({
    type: 'fire-trigger',
    summary: 'Fires a trigger now, whatever its cues say.',
    by: 'gm',
    fields: { trigger: field.id },
    run: (play, { trigger }) => fire(play, trigger, []),
  }),
  action({
    type: 'rearm-trigger',
    summary: 'A trigger that has fired fires again the next time that its cues come true.',
    by: 'gm',
    fields: { trigger: field.id },
    run(play, { trigger }) {
      play.tell(`The trigger ${nameOf(trigger, triggerAt(play, trigger))} is armed again.`, { to: 'gm' });
      play.records.update('trigger', trigger, { state: 'resting', firedAt: undefined });
    },
  }),
  action({
    type: 'open-talk',
    summary: 'Puts a talk before the players afresh, with every choice.',
    by: 'gm',
    fields: { talk: field.id },
    run(play, { talk }) {
      play.records.put('talk', talk, { ...talkAt(play, talk), taken: undefined, ended: undefined });
      play.within(play.sceneId, () => openTalk(play, talk, []));
    },
  }),
  action({
    type: 'end-mission',
    summary: 'Declares the mission won or lost, which stops its triggers, or open again.',
    by: 'gm',
    fields: { outcome: z.enum(['won', 'lost', 'open']), text: field.text.default('') },
    run(play, { outcome, text }) {
      if (outcome !== 'open') return endMission(play, { outcome, text });
      play.records.put('story', ONLY, { ...storyOf(play), ending: undefined });
      play.tell('The mission goes on.');
    },
  }),
];
