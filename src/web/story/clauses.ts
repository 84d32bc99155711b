// The cues and consequences of a trigger, each with its name in the form and the fields that it has there.

import type { Choice, Note } from '../../engine/state/kinds.ts';
import type { Consequence, Cue } from '../../engine/state/schemas/triggers.ts';
import { optionsFrom } from '../ui/inputs/options.ts';

export type Listed =
  'door' | 'object' | 'item' | 'enemy' | 'scene' | 'trigger' | 'talk' | 'side' | 'condition' | 'character' | 'ruling';

export type Slot = { key: string; label: string; optional?: boolean } & (
  | { kind: Listed | 'place' | 'cell' | 'name' | 'text' | 'toggle' | 'amount' | 'conditions' | 'sheet' | 'learn' }
  | { kind: 'note'; of?: Note['kind'] }
  | { kind: 'number'; min?: number }
  | { kind: 'choice'; options: Choice<string>[] }
  /** `usual` is who is meant while it is left out. */
  | { kind: 'who'; usual?: string }
);

export interface ClauseForm {
  label: string;
  slots: Slot[];
}

const named = (kind: Listed, label: string, optional?: boolean): Slot => ({ key: kind, kind, label, optional });
const note = (label: string, of?: Note['kind']): Slot => ({ key: 'note', kind: 'note', label, of });
const number = (key: string, label: string, min = 1): Slot => ({ key, kind: 'number', label, min, optional: true });
const who = (usual?: string): Slot => ({ key: 'who', kind: 'who', label: 'Who', usual, optional: usual !== undefined });
const toggle = (key: string, label: string): Slot => ({ key, kind: 'toggle', label, optional: true });
const maybe = (slot: Slot, label = slot.label): Slot => ({ ...slot, label, optional: true });
const oneOf = (key: string, label: string, options: Record<string, string>): Slot => ({
  key,
  label,
  kind: 'choice',
  optional: true,
  options: optionsFrom(options),
});

const SOMEBODY = [who('party'), toggle('all', 'Every one of them')];
const PLACE: Slot = { key: 'place', kind: 'place', label: 'Place' };
const AT: Slot = { key: 'at', kind: 'cell', label: 'Where, if not at the entrance', optional: true };
const LABEL: Slot = { key: 'label', kind: 'name', label: 'What the button says' };
const TEXT: Slot = { key: 'text', kind: 'text', label: 'What is told' };
const AMOUNT: Slot = { key: 'amount', kind: 'amount', label: 'How much: a number or dice' };
const THINGS = [named('item', 'Thing'), number('count', 'How many')];

export const NEGATION = toggle('not', 'The opposite');

export const CUES: Record<Cue['type'], ClauseForm> = {
  reaches: { label: 'Someone reaches a place', slots: [...SOMEBODY, PLACE, maybe(LABEL, 'Its button, with no map')] },
  enters: { label: 'Someone enters the scene', slots: SOMEBODY },
  chooses: { label: 'A player picks a deed or an exit', slots: [LABEL, maybe(PLACE, 'Only beside')] },
  slams: {
    label: 'Someone is pushed into something solid',
    slots: [PLACE, { ...maybe(PLACE, 'Only from'), key: 'from' }],
  },
  opens: {
    label: 'Something is opened',
    slots: [named('door', 'A door', true), named('object', 'Or an object', true)],
  },
  has: { label: 'Someone has a thing', slots: [...SOMEBODY, ...THINGS] },
  spotted: {
    label: 'Someone is spotted',
    slots: [...SOMEBODY, { ...maybe(who(), 'By, if not just anyone'), key: 'by' }],
  },
  condition: { label: 'Someone has a condition', slots: [...SOMEBODY, named('condition', 'Condition')] },
  hurt: { label: 'Someone is below half health', slots: SOMEBODY },
  falls: { label: 'Someone falls', slots: SOMEBODY },
  beaten: { label: 'A side or a group is beaten', slots: [who('party')] },
  fight: { label: 'A fight is on', slots: [] },
  round: { label: 'A round comes', slots: [number('round', 'Which, if not every round')] },
  counter: { label: 'A counter fills', slots: [note('Counter', 'counter'), number('count', 'Or reaches')] },
  objective: {
    label: 'An objective is settled',
    slots: [
      note('Objective', 'objective'),
      oneOf('outcome', 'As', { done: 'Done', failed: 'Failed', settled: 'Either' }),
    ],
  },
  revealed: { label: 'A note is revealed', slots: [note('Note')] },
  fired: { label: 'Another trigger has fired', slots: [named('trigger', 'Trigger'), number('rounds', 'Rounds ago')] },
  talked: { label: 'A talk has ended', slots: [named('talk', 'Talk')] },
};

export const CONSEQUENCES: Record<Consequence['type'], ClauseForm> = {
  tell: { label: 'Tell', slots: [TEXT, toggle('secret', 'Only to me'), toggle('tip', 'As a tip')] },
  reveal: {
    label: 'Reveal',
    slots: [note('A note'), maybe(who(), 'Somebody'), named('door', 'A door'), named('object', 'An object'), PLACE].map(
      (slot) => maybe(slot),
    ),
  },
  reinforce: {
    label: 'Bring reinforcements',
    slots: [named('enemy', 'Enemy'), number('count', 'How many'), named('side', 'Side, if not the foes', true), AT],
  },
  bring: { label: 'Bring somebody in', slots: [who(), AT] },
  remove: { label: 'Send somebody away', slots: [who()] },
  change: {
    label: 'Change somebody: a new phase',
    slots: [
      who(),
      { key: 'add', kind: 'conditions', label: 'Gains the conditions', optional: true },
      { key: 'remove', kind: 'conditions', label: 'Loses the conditions', optional: true },
      { key: 'learn', kind: 'learn', label: 'Is given', optional: true },
      { key: 'sheet', kind: 'sheet', label: 'Sheet', optional: true },
    ],
  },
  side: { label: 'Change sides', slots: [who(), named('side', 'To')] },
  'start-fight': { label: 'Start a fight', slots: [maybe(who(), 'With, if not everyone')] },
  'end-fight': { label: 'End the fight', slots: [] },
  step: { label: 'Step a counter', slots: [note('Counter', 'counter'), number('by', 'By, if not 1', -99)] },
  settle: {
    label: 'Settle an objective',
    slots: [note('Objective', 'objective'), oneOf('outcome', 'As', { done: 'Done', failed: 'Failed' })],
  },
  reward: { label: 'Give a reward', slots: [note('Reward', 'reward'), who('party')] },
  give: { label: 'Give a thing', slots: [...THINGS, who('them')] },
  take: { label: 'Take a thing away', slots: [...THINGS, who('party')] },
  harm: { label: 'Harm', slots: [AMOUNT, who('them')] },
  heal: { label: 'Heal', slots: [AMOUNT, who('them')] },
  ruling: {
    label: "Make one of the game's own rulings",
    slots: [named('ruling', 'Ruling'), who('them'), { ...named('character', 'By', true), key: 'by' }],
  },
  rest: { label: 'Rest', slots: [who('party')] },
  door: {
    label: 'Open, unlock or lock a door',
    slots: [
      named('door', 'Door'),
      oneOf('state', 'It is then', { open: 'Open', closed: 'Shut, unlocked', locked: 'Locked' }),
    ],
  },
  unlock: { label: 'Open a chest or a lock', slots: [named('object', 'Object')] },
  talk: { label: 'Open a talk', slots: [named('talk', 'Talk')] },
  'close-talk': { label: 'Close the talk', slots: [] },
  fire: { label: 'Fire another trigger', slots: [named('trigger', 'Trigger')] },
  go: { label: 'Go on to a scene', slots: [named('scene', 'Scene')] },
  win: { label: 'Win the mission', slots: [maybe(TEXT)] },
  lose: { label: 'Lose the mission', slots: [maybe(TEXT)] },
};
