// The table that random play starts from, with a marker planted in each kind of secret.

import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { houseRulesOf } from '../../engine/ruleset/shared-rules/house-rules.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Chance } from '../../engine/testing/chance.ts';
import { CASTS } from './casts.ts';
import { Host } from './host.ts';

const PLAYERS = { 'seat-a': ['aki', 'ben'], 'seat-b': ['chie'], 'seat-r': ['rival'] };
export const DISPLAY = 'display';
/** A player who can be sent away. No client sits there. */
export const SPARE_SEAT = 'seat-spare';
export const SEATS = [GM, ...Object.keys(PLAYERS), DISPLAY];

/** Each side's marked number. Play changes only the last few digits. */
export const NUMBERS = { party: 555_555_500, rivals: 666_666_500, foes: 777_777_500 };
export const SECRET_DC = 888_888_500;

/** The yard, with a store behind a door at its east end, and beyond that a vault with no way in. */
export const YARD = { width: 7, height: 6 };
const map = {
  width: 12,
  height: 6,
  walls: [
    [5, 0, 5, 2],
    [5, 3, 5, 5],
    [8, 0, 8, 6],
  ],
  doors: [
    { id: 'gate', from: [5, 2], to: [5, 3] },
    { id: 'panel', from: [5, 5], to: [5, 6], secret: true },
  ],
  lights: [
    { at: [2, 1], radius: 1 },
    { at: [6, 2], radius: 2 },
  ],
  features: [
    { kind: 'water', rect: [0, 4, 3, 2] },
    { kind: 'solid', rect: [3, 4, 1, 1] },
    { kind: 'label', at: [1, 1], text: 'zz-gm-label', gmOnly: true },
  ],
};

export interface Setting {
  mapped: boolean;
  fog: boolean;
  light: string;
  houseRules: Fields[];
}

export function drawHouseRule(chance: Chance, ruleset: Ruleset): Fields {
  const [name, { field, schema, default: usual }] = chance.pick(Object.entries(houseRulesOf(ruleset)));
  const options = field.kind === 'choice' ? field.options.map(({ value }) => value) : [!usual, 0, 1, 3, 20, '1d6'];
  const value = chance.pick(options.filter((one) => schema.safeParse(one).success)) ?? usual;
  return { type: 'house-rule', name, value };
}

/** Seeds in a row take the three kinds of board in turn. */
export function drawSetting(chance: Chance, ruleset: Ruleset): Setting {
  const houseRules = Array.from({ length: chance.pick([0, 3, 12]) }, () => drawHouseRule(chance, ruleset));
  return {
    mapped: chance.seed % 3 > 0,
    fog: chance.seed % 3 > 1,
    light: chance.pick(['day', 'dusk', 'night', 'night']),
    houseRules,
  };
}

function characterCommands(ruleset: Ruleset, { mapped }: Setting): Fields[] {
  const { sheet, purse } = CASTS[ruleset.id];
  const add = (character: string, side: keyof typeof NUMBERS, at: number[], own: Fields = {}): Fields => ({
    type: 'add-character',
    character,
    sheet: {
      ...sheet,
      side,
      hp: 20,
      [purse]: NUMBERS[side],
      notes: `zz-notes-${character}`,
      ...(mapped && { at }),
      ...own,
    },
  });
  return [
    add('aki', 'party', [2, 2]),
    add('ben', 'party', [1, 3], { hp: 6, conditions: CASTS[ruleset.id].rare ?? [] }),
    add('chie', 'party', [2, 1], { light: 1, conditions: CASTS[ruleset.id].alsoRare ?? [] }),
    add('rival', 'rivals', [3, 3]),
    add('guard', 'foes', [3, 2], {
      hp: 8,
      facing: 'west',
      light: 1,
      patrol: [
        [6, 2],
        [1, 0],
      ],
    }),
    add('champion', 'foes', [3, 1], { hp: NUMBERS.foes }),
    add('lurker', 'foes', [4, 3], { name: 'zz-name-lurker', conditions: ['hidden'] }),
    add('lord', 'foes', [4, 1], { name: 'zz-name-lord', gmOnly: true }),
    add('sentry', 'foes', [10, 2], {
      name: 'zz-name-sentry',
      patrol: [
        [11, 5],
        [9, 0],
      ],
    }),
    { ...add('envoy', 'foes', [1, 1], { name: 'zz-name-envoy' }), scene: 'later' },
  ];
}

function thingCommands({ objects, trap }: Ruleset, { mapped }: Setting): Fields[] {
  const at = (x: number, y: number): Fields => (mapped ? { at: [x, y] } : {});
  const put = (object: string, fields: Fields): Fields => ({ type: 'put-object', object, fields });
  const locked = [
    put('chest', { ...at(1, 2), lock: 'hard', contents: { 'zz-contents-chest': 1 } }),
    put('box', { ...at(2, 3), key: 'brass', contents: { 'zz-contents-box': 1 } }),
    put('cache', { ...at(1, 1), name: 'zz-gm-cache', gmOnly: true }),
    ...(mapped ? [put('gate', { door: 'gate' })] : []),
  ];
  const snare = { type: 'put-trap', owner: 'guard', name: 'zz-trap', ...at(1, 2), data: { tool: 'explosive-tag' } };
  return [...(objects ? locked : []), ...(trap ? [snare] : [])];
}

/** Nothing here moves anybody, so the rest of the setting stays within reach. */
function storyCommands({ checks = {} }: Ruleset): Fields[] {
  const put = (trigger: string, when: Fields, ...then: Fields[]): Fields => ({
    type: 'put-trigger',
    trigger,
    fields: { name: `zz-gm-${trigger}`, scene: 'yard', when, then, repeats: true },
  });
  const aside = { type: 'tell', text: 'zz-gm-aside', secret: true };
  const check = { skill: Object.keys(checks)[0], dc: 10 };
  const choices = [
    { text: 'Plead', check, again: true, goto: 'zz-gm-yes', failure: { then: [{ type: 'harm', amount: '1d4' }] } },
    { text: 'zz-gm-choice', if: [{ type: 'round', round: 999 }], says: 'zz-gm-unsaid' },
  ];
  const steps = { 'zz-gm-hello': { says: 'Well?', choices }, 'zz-gm-yes': { says: 'Very well.', then: [aside] } };
  return [
    { type: 'put-talk', talk: 'zz-gm-talk', fields: { speaker: 'champion', offered: true, steps } },
    put('step', { type: 'reaches', place: [0, 0, 2, 6] }, aside),
    put('wound', { type: 'hurt', who: 'guard' }, { type: 'talk', talk: 'zz-gm-talk' }),
    put('pray', { type: 'chooses', label: 'Pray' }, { type: 'heal', amount: '1d4' }),
  ];
}

/** Leaves the table with no GM. A character that is given up goes with its notes, so they are no secret there. */
export function dismissGm(host: Host): void {
  const blanked = ['aki', 'ben'].map((target) => ({ type: 'set', target, sheet: { notes: '' } }));
  host.setUp([{ type: 'batch', commands: [...blanked, { type: 'begin-solo', opener: 'seat-a' }] }]);
}

export function hostFor(ruleset: Ruleset, setting: Setting, chance: Chance): Host {
  const host = new Host(ruleset, chance.faces);
  for (const seat of [...Object.keys(PLAYERS), SPARE_SEAT]) host.sit(seat, 'player');
  host.sit(DISPLAY, 'display');
  const { mapped, fog, light, houseRules } = setting;
  host.setUp([
    ...houseRules,
    { type: 'configure', realDice: true },
    {
      type: 'put-pack',
      pack: 'kit',
      name: 'zz-gm-pack',
      entries: { ...CASTS[ruleset.id].entries, advancement: { hardier: { add: { maxHp: 2 } } } },
      enemies: { 'zz-gm-foe': {} },
    },
    { type: 'add-scene', scene: 'yard', name: 'Yard', notes: 'zz-gm-scene-notes', light, ...(mapped && { map, fog }) },
    { type: 'add-scene', scene: 'later', name: 'zz-later', map: { width: 4, height: 4 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'put-note', note: 'letter', fields: { kind: 'handout', title: 'zz-letter', notes: 'zz-gm-letter-notes' } },
    ...characterCommands(ruleset, setting),
    ...thingCommands(ruleset, setting),
    ...storyCommands(ruleset),
    ...Object.entries(PLAYERS).flatMap(([seat, played]) => played.map((target) => ({ type: 'assign', target, seat }))),
  ]);
  return host;
}
