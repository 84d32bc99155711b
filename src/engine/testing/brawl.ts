// A tiny game that uses each part of the engine once, so that the engine's tests depend on no real one.
import { z } from 'zod';
import {
  actionsOf,
  defineRuleset,
  field,
  followRoute,
  hide,
  hurt,
  modifier,
  planRoute,
  requireInView,
  requireRange,
  watchersOf,
  words,
} from '../kit.ts';

const sheet = z.strictObject({
  might: field.integer.default(0),
  guard: field.integer.default(10),
  luck: field.count.default(0),
});

interface Brawl {
  sheet: z.output<typeof sheet>;
  tally: { swung?: boolean };
  houseRules: { reach: number };
  shared: object;
  object: { lock: number };
}

const action = actionsOf<Brawl>();

const swing = action({
  type: 'swing',
  summary: 'Attacks.',
  by: 'actor',
  fields: { actor: field.character, target: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    const target = play.character(command.target);
    requireInView(play, actor, target);
    requireRange(play, actor, target, play.houseRules.reach);
    if (play.countsActions) {
      play.require(!actor.tally.swung, 'B-1', `${actor.name} has already swung.`);
      actor.mark({ swung: true });
    }
    play.title(words`${actor} swings at ${target}`, 'B-1');
    const roll = play.roll(actor, 'Swing', '1d20', [modifier('Might', actor.sheet.might)], { rule: 'B-1' });
    const options = [
      { value: true, label: 'Spend' },
      { value: false, label: 'Keep' },
    ];
    if (
      actor.sheet.luck > 0 &&
      play.ask({ decision: 'luck', subject: actor, prompt: 'Spend luck?', options, fallback: false })
    ) {
      actor.edit({ luck: actor.sheet.luck - 1 });
      roll.add(modifier('Luck', 5));
    }
    const success = roll.total >= target.sheet.guard;
    roll.judge({ success, verdict: success ? 'a hit' : 'a miss', against: target.sheet.guard, of: target });
    if (success) hurt(play, target, play.roll(actor, 'Damage', '1d6').total);
    return { total: roll.total, success };
  },
});

const cheer = action({
  type: 'cheer',
  summary: 'Asks the whole side who joins in.',
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.able(command.actor);
    const subjects = play.alliesOf(actor);
    const joined = play.poll({ decision: 'cheer', prompt: 'Join in?', subjects, labels: ['Yes', 'No'], closer: actor });
    return { total: joined.length };
  },
});

const sneak = action({
  type: 'sneak',
  summary: 'Hides, if every watcher rolls under 4.',
  by: 'actor',
  fields: { actor: field.character, watchers: field.characters.optional() },
  run(play, command) {
    const actor = play.acting(command.actor);
    const watchers = watchersOf(play, actor, command.watchers, 'B-1');
    const success = watchers.map((watcher) => play.roll(watcher, 'Watch', '1d6').total).every((total) => total < 4);
    if (success) hide(play, actor, {}, 'B-1');
    return { success };
  },
});

const move = action({
  type: 'move',
  summary: 'Moves up to six cells.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const actor = play.acting(command.actor);
    const route = planRoute(play, actor, command.to);
    if (play.countsActions) play.require(route.cost <= 6, 'B-1', 'That is too far.');
    return { total: followRoute(play, actor, route) };
  },
});

export const brawl = defineRuleset<Brawl>({
  id: 'brawl',
  name: 'Brawl',
  summary: 'A game for tests.',
  terms: { gm: 'GM', turn: 'turn', hp: 'hit points' },
  unit: { name: 'paces', short: 'paces', perCell: 1 },
  rules: { 'B-1': { mark: 'filled', topic: 'All', title: 'Brawling', text: 'Reach the guard to hit.' } },
  houseRules: {
    reach: { rule: 'B-1', default: 1, schema: field.count, field: { path: 'reach', label: 'Reach', kind: 'number' } },
  },
  decisions: {
    luck: { label: 'Luck', standing: [{ value: false, label: 'Never ask' }] },
    cheer: { label: 'Cheering', standing: [{ value: false, label: 'Never ask' }] },
  },
  conditions: {},
  sheet,
  form: [{ title: 'Numbers', fields: [{ path: 'might', label: 'Might', kind: 'number', quick: true }] }],
  defaultHp: 10,
  derive: (_table, character) => ({ best: character.sheet.might + 20 }),
  variables: (character) => ({ might: character.sheet.might }),
  followed: { names: ['down'], of: ({ hp }) => (hp <= 0 ? ['down'] : []) },
  initiative: {
    label: 'Initiative',
    rule: 'C-5',
    dice: '1d20',
    modifiers: ({ sheet }) => [modifier('Might', sheet.might)],
  },
  leastRoll: 0,
  damage: (play, target, amount, damageType) => hurt(play, target, amount, { damageType }),
  hooks: {
    turnStart: (_play, character) => character.mark({ swung: undefined }),
    tick: (play, character, { name }) => (name === 'bleeding' ? hurt(play, character, 1) : undefined),
  },
  actions: [swing, cheer, sneak, move],
  panel: (_table, { id, sheet }) => ({
    meters: [{ label: 'Luck', value: sheet.luck, style: 'count' }],
    bands: [{ label: 'Move', cells: 6 }],
    offers: [
      {
        id: 'swing',
        label: 'Swing',
        group: 'Fight',
        icon: 'fist',
        verb: 'swing',
        primary: true,
        command: { type: 'swing', actor: id },
        inputs: [{ field: 'target', label: 'Target', kind: 'character', among: 'others' }],
      },
    ],
  }),
  compendium: {},
  objects: { schema: z.strictObject({ lock: field.count.default(0) }), fields: [], shown: () => ({}) },
});
