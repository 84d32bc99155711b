// A mission's triggers and talks: into commands, checked, and back out of a table.
import { type Fields, isFields, withRenamed } from '../../engine/base/json.ts';
import { inOrder } from '../../engine/base/order.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { mapInSteps, type Work } from '../../engine/base/work.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { storyOf } from '../../engine/story/cues.ts';
import { talkFaults, triggerFaults } from '../../engine/story/faults.ts';
import { type SourceDocument, under } from '../files/document.ts';
import type { SetupStep } from '../pack/setup.ts';
import type { WrittenMission } from './schema.ts';

/** They name each other in any order, so they are checked only once all are there. */
export function storySteps(document: SourceDocument, { triggers, triggersOff, talks }: WrittenMission): SetupStep[] {
  const startOf = (talk: string, steps: unknown): string | undefined =>
    isFields(steps) ? document.inOrder(['talks', talk, 'steps'], steps)[0]?.[0] : undefined;
  return [
    ...document.inOrder(['triggers'], triggers ?? {}).map(([trigger, fields]) => ({
      path: ['triggers', trigger],
      command: { type: 'put-trigger', trigger, fields: fields ?? {}, unchecked: true },
    })),
    ...document.inOrder(['talks'], talks ?? {}).map(([talk, fields]) => ({
      path: ['talks', talk],
      command: { type: 'put-talk', talk, fields: { start: startOf(talk, fields?.steps), ...fields }, unchecked: true },
    })),
    ...(triggersOff ? [{ path: ['triggersOff'], command: { type: 'switch-triggers', on: false } }] : []),
  ];
}

/** One that was refused is missing from the table, and has its own fault already. */
export function* storyFaults(table: Situation, steps: readonly SetupStep[]): Work<FieldFault[]> {
  const { records } = table;
  const written = steps.filter(({ path }) => path[0] === 'triggers' || path[0] === 'talks');
  const faults = yield* mapInSteps(written, ({ path }) => {
    const id = String(path[1]);
    const trigger = path[0] === 'triggers' && records.get('trigger', id);
    const talk = path[0] === 'talks' && records.get('talk', id);
    return under(path, [...(trigger ? triggerFaults(table, trigger) : talk ? talkFaults(table, talk) : [])]);
  });
  const isWritten = ({ path, message }: FieldFault): boolean =>
    written.some(
      (step) => step.path[0] === `${String(path.at(-1))}s` && message.includes(`"${String(step.path[1])}"`),
    ) ||
    steps.some(
      ({ command }) => command.type === 'add-character' && message.includes(`no character "${command.character}"`),
    );
  return faults.flat().filter((fault) => !isWritten(fault));
}

/** Every trigger is saved armed, and every talk unbegun. `noteId` gives the id that a note has in the file. */
export function writtenStory(table: Situation, noteId: (id: string) => string): Fields {
  const { records } = table;
  const byId = (all: [string, Fields][]): Map<string, Fields> | undefined =>
    all.length > 0 ? new Map(all.map(([id, written]) => [id, withRenamed(written, ['note'], noteId)])) : undefined;
  return {
    triggers: byId(inOrder(records.all('trigger')).map(([id, { order, state, firedAt, ...written }]) => [id, written])),
    triggersOff: storyOf(table).off,
    talks: byId(inOrder(records.all('talk')).map(([id, { order, open, taken, ended, ...written }]) => [id, written])),
  };
}
