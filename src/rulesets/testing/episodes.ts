// A few commands in a row for each subject, which between them use every command that the games share. In order, from
// the yard at night, each succeeds. Random play sends them too, wherever it has got to.

import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { View } from '../../engine/view/types.ts';
import { CASTS } from './casts.ts';
import { SPARE_SEAT } from './setting.ts';

/** It is sent by its `sender`, or else by its actor's player if the command is not the GM's alone. */
export type Step = Fields | ((gmView: View) => Fields);
export type Episodes = Record<string, Step[]>;

const actor = 'aki';
const HOME = [2, 2];

export const byAki = (type: string, fields: Fields = {}): Fields => ({ type, actor, ...fields });
export const place = (target: string, at: number[]): Fields => ({ type: 'place', target, scene: 'yard', at });
const remove = (target: string): Fields => ({ type: 'remove-character', target });
const newFoe = (character: string, at: number[], sheet: Fields = {}): Fields => ({
  type: 'add-character',
  character,
  sheet: { name: character, side: 'foes', at, ...sheet },
});

function idWhere<Value>(all: Record<string, Value>, fits: (value: Value) => unknown = () => true): string {
  return Object.entries(all).find(([, value]) => fits(value))?.[0] ?? 'none';
}

const TABLE: Episodes = {
  characters: [
    newFoe('Extra', [0, 0]),
    { type: 'duplicate-character', target: 'Extra' },
    { type: 'set', target: 'Extra', sheet: { maxHp: 12 } },
    { type: 'damage', target: 'Extra', amount: 1 },
    { type: 'heal', target: 'Extra', amount: 2 },
    { type: 'condition', target: 'Extra', add: 'muddy', rounds: 1 },
    ({ characters }) => ({
      type: 'batch',
      commands: ['Extra', idWhere(characters, ({ name }) => name === 'Extra 2')].map(remove),
    }),
  ],
  seats: [
    { type: 'rename-seat', name: 'Bea', sender: 'seat-b' },
    { type: 'assign', target: 'rival', open: true },
    { type: 'pick', target: 'rival', sender: 'seat-r' },
    { type: 'auto', target: 'ben', sender: 'seat-a' },
    { type: 'auto', target: 'ben', on: false, sender: 'seat-a' },
    { type: 'remove-seat', seat: SPARE_SEAT },
  ],
  settings: [
    { type: 'house-rule', name: 'shoutNoise', value: 10 },
    { type: 'configure', name: 'Night work' },
    { type: 'standing-answer', decision: 'counter', value: false, sender: 'seat-b' },
  ],
  chat: [byAki('say', { text: 'Hello' }), byAki('roll', { expression: '2d6', secret: true })],
  'called rolls': [
    { type: 'call', actors: [actor], command: { type: 'rest' } },
    ({ pending }) => ({ type: 'cancel', pending: idWhere(pending) }),
    { type: 'call', actors: [actor], command: { type: 'rest' } },
  ],
  undoing: [
    byAki('edit-sheet', { sheet: { hp: 19 } }),
    { type: 'undo', sender: 'seat-a' },
    { type: 'damage', target: actor, amount: 1 },
    { type: 'undo' },
    { type: 'redo' },
  ],
  journal: [
    { type: 'put-note', note: 'diary', fields: { kind: 'journal', title: 'zz-notes-aki' }, sender: 'seat-a' },
    { type: 'put-note', note: 'clues', fields: { kind: 'journal', title: 'Clues' }, sender: 'seat-b' },
    { type: 'reveal-note', note: 'clues', sender: 'seat-b' },
    { type: 'remove-note', note: 'clues', sender: 'seat-b' },
  ],
  people: [
    newFoe('Pedlar', [1, 1]),
    remove('Pedlar'),
    { type: 'bring-person', person: 'Pedlar' },
    ({ characters }) => remove(idWhere(characters, ({ name }) => name === 'Pedlar')),
  ],
};

const STORY: Episodes = {
  notes: [
    { type: 'put-note', note: 'aim', fields: { kind: 'objective', title: 'zz-gm-aim' } },
    { type: 'settle-objective', note: 'aim' },
    { type: 'put-note', note: 'alarm', fields: { kind: 'counter', title: 'zz-gm-alarm', alarm: true } },
    { type: 'step-counter', note: 'alarm' },
    { type: 'put-note', note: 'pay', fields: { kind: 'reward', title: 'Pay', prize: { add: { maxHp: 1 } } } },
    { type: 'give-reward', note: 'pay', targets: [actor] },
  ],
  talks: [
    byAki('talk', { target: 'champion' }),
    byAki('choose', { choice: 'Plead' }),
    { type: 'put-talk', talk: 'gossip', fields: { name: 'zz-gm-gossip', steps: { first: { says: 'Listen.' } } } },
    { type: 'open-talk', talk: 'gossip' },
    { type: 'close-talk', sender: 'seat-a' },
    { type: 'remove-talk', talk: 'gossip' },
  ],
  triggers: [
    byAki('deed', { deed: 'Pray' }),
    {
      type: 'put-trigger',
      trigger: 'bell',
      fields: { name: 'zz-gm-bell', when: { type: 'round', round: 99 }, then: [{ type: 'tell', text: 'A bell.' }] },
    },
    { type: 'fire-trigger', trigger: 'bell' },
    { type: 'rearm-trigger', trigger: 'bell' },
    { type: 'switch-triggers', trigger: 'bell', on: false },
    { type: 'remove-trigger', trigger: 'bell' },
  ],
  endings: [
    { type: 'end-mission', outcome: 'won' },
    { type: 'rest-party', sender: 'seat-a' },
    { type: 'end-mission', outcome: 'open' },
  ],
};

function boardEpisodes({ unit }: Ruleset): Episodes {
  const stairs = { at: HOME, to: { scene: 'loft', at: [0, 0] } };
  const hatch = { at: [1, 1], to: { scene: 'loft', at: [2, 2] }, name: 'zz-gm-hatch', gmOnly: true };
  return {
    lights: [
      ({ lights }) => ({ type: 'edit-light', light: idWhere(lights, ({ radius }) => radius === 1), radius: 2 }),
      byAki('put-out', { at: [2, 1] }),
      byAki('relight', { at: [2, 1] }),
      { type: 'edit-scene', scene: 'yard', light: 'dusk' },
      { type: 'edit-scene', scene: 'yard', light: 'night' },
    ],
    doors: [
      { type: 'draw', scene: 'yard', doors: [{ id: 'wicket', from: HOME, to: [2, 3] }], walls: [[0, 1, 1, 1]] },
      byAki('peek', { door: 'wicket' }),
      byAki('door', { door: 'wicket', state: 'open' }),
      { type: 'erase', doors: ['wicket'] },
      { type: 'fog', scene: 'yard', change: 'reveal', rect: [5, 0, 2, 2] },
    ],
    heights: [
      { type: 'draw', scene: 'yard', features: [{ kind: 'floor', rect: [1, 1, 1, 1], height: 3 * unit.perCell }] },
      byAki('climb', { to: [1, 1] }),
      place(actor, [1, 1]),
      byAki('drop-down', { to: HOME }),
      ({ features }) => ({ type: 'erase', features: [idWhere(features, ({ kind }) => kind === 'floor')] }),
    ],
    floors: [
      { type: 'add-scene', scene: 'loft', name: 'Loft', fog: true, light: 'night', map: { width: 3, height: 3 } },
      { type: 'draw', scene: 'yard', exits: [stairs, hatch] },
      byAki('take-exit'),
      { type: 'follow', character: 'ben', sender: 'seat-a' },
      { type: 'follow', scene: 'loft' },
      byAki('take-exit'),
      { type: 'follow', scene: 'yard' },
      place(actor, HOME),
    ],
  };
}

function sheetEpisodes({ id, objects, trap }: Ruleset): Episodes {
  const { item, purse, technique: use, category, order = { item } } = CASTS[id];
  const cast = (name: string, fields?: Fields): Fields => byAki(use, { [use]: name, ...fields });
  const snare = { owner: 'guard', name: 'zz-trap two', at: [0, 0], data: { tool: 'caltrops' } };
  return {
    belongings: [
      byAki('give', { target: 'chie', item }),
      byAki('drop', { item }),
      byAki('take'),
      byAki('stash', { item }),
      { type: 'stash', actor: 'rival', item },
      byAki('unstash', { item }),
      { type: 'drop', actor: 'chie', item },
      ({ piles }) => ({ type: 'remove-pile', pile: idWhere(piles, ({ scene }) => scene !== 'later') }),
    ],
    bodies: [
      newFoe('Body', [2, 3], { [purse]: 3 }),
      { type: 'damage', target: 'Body', amount: 200 },
      byAki('search', { target: 'Body' }),
      byAki('drag', { target: 'Body' }),
      byAki('move', { to: [1, 1] }),
      byAki('let-go'),
      { type: 'batch', commands: [remove('Body'), place(actor, HOME)] },
    ],
    techniques: [
      cast('screen', { aim: [1, 1] }),
      ({ terrain }) => byAki('attack-barrier', { barrier: idWhere(terrain, ({ barrier }) => barrier) }),
      byAki('dismiss', { technique: 'screen' }),
      byAki('see-through', { target: 'champion' }),
      byAki('rest'),
    ],
    packs: [
      { type: 'put-pack', pack: 'spare', name: 'Spare' },
      { type: 'put-entry', pack: 'spare', category, entry: 'salute', fields: { heal: 1 } },
      { type: 'give-entry', target: 'chie', category, entry: 'salute' },
      { type: 'remove-entry', pack: 'spare', category, entry: 'salute' },
      { type: 'remove-pack', pack: 'spare' },
    ],
    'between missions': [
      byAki('buy', order),
      byAki('sell', { item }),
      { type: 'grant-level', targets: [actor] },
      byAki('advance'),
      { type: 'restore-character', target: actor, effects: { marked: { secret: true } } },
    ],
    objects: objects
      ? [
          { type: 'put-object', object: 'jar', fields: { at: [1, 1], contents: { 'zz-contents-jar': 1 } } },
          { type: 'remove-object', object: 'jar' },
        ]
      : [],
    traps: trap
      ? [
          { type: 'put-trap', ...snare },
          ({ traps }) => ({ type: 'remove-trap', trap: idWhere(traps, ({ name }) => name === snare.name) }),
        ]
      : [],
  };
}

/** These leave the guard somewhere else, so they come after the games' own. */
export const COMMOTIONS: Episodes = {
  guards: [
    byAki('throw-pebble', { at: [1, 0] }),
    { type: 'direct-guard', target: 'guard', state: 'calm', facing: 'west' },
    byAki('shout'),
    { type: 'pass-round' },
  ],
  fights: [
    { type: 'batch', commands: [newFoe('Thug', [0, 0]), newFoe('Coward', [0, 1])] },
    { type: 'start-combat', order: [actor, 'Thug', 'Coward'] },
    { type: 'join-combat', actor: 'chie', initiative: 0, sender: 'gm' },
    byAki('end-turn'),
    { type: 'play-on' },
    { type: 'stop-playing' },
    { type: 'play-turn' },
    { type: 'yield', actor: 'Thug' },
    { type: 'flee', actor: 'Coward' },
    { type: 'end-combat' },
    { type: 'end-scene' },
  ],
};

/** After these there is little left to play with. */
export const LAST_EPISODE: Step[] = [
  { type: 'enter-scene', scene: 'loft' },
  { type: 'remove-scene', scene: 'yard' },
  { type: 'clear-mission' },
];

/** At a table that `seat-a` has opened with no GM, where the yard is quiet and leads on to one other scene. */
export const WITH_NO_GM: Step[] = [
  byAki('wait'),
  { type: 'step-aside', actor: 'ben' },
  { type: 'unseat', seat: SPARE_SEAT, sender: 'seat-a' },
  { type: 'give-up', sender: 'seat-b' },
  { type: 'retry', sender: 'seat-a' },
  { type: 'move-on', sender: 'seat-a' },
];

export function sharedEpisodes(ruleset: Ruleset): Episodes {
  return { ...TABLE, ...STORY, ...boardEpisodes(ruleset), ...sheetEpisodes(ruleset) };
}
