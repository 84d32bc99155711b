// As `episodes.ts`, for each game's own commands. Every one of those must be on offer when it is sent.

import { byAki, type Episodes, place } from './episodes.ts';

const foe = { target: 'champion' };
const HOME = place('aki', [2, 2]);

export const OWN_EPISODES: Record<string, Episodes> = {
  'naruto-wars': {
    checks: [byAki('check', { skill: 'spot' }), byAki('sneak'), byAki('attack', { ...foe, weapon: 'dart' })],
    arts: [byAki('use-feature', { feature: 'rally' }), byAki('use-gear', { gear: 'salve' })],
    rulings: [
      { type: 'change-ability', target: 'aki', ability: 'str', by: -1, cause: 'damage' },
      { type: 'energy-drain', target: 'aki' },
      byAki('level-up'),
      byAki('reputation', { observer: 'champion', fame: 'wide', dice: { d20: [20] } }),
    ],
  },
  'eighteen-rules': {
    checks: [byAki('check', { skill: 'stealth' }), byAki('sneak'), byAki('attack', foe)],
    hands: [byAki('equip', { holding: [] }), byAki('use-item', { item: 'salve' })],
    rulings: [
      byAki('clash', { technique: 'counter', against: { actor: 'rival', technique: 'counter' }, sender: 'gm' }),
      { type: 'reward', target: 'aki', inspiration: 1 },
    ],
  },
  'ninja-vs-samurai': {
    deeds: [
      byAki('awareness-test'),
      byAki('persuade', foe),
      byAki('free-move', { text: 'glances' }),
      byAki('act', { text: 'listens' }),
      byAki('use-item', { item: 'salve' }),
    ],
    blows: [
      byAki('sneak'),
      byAki('attack', { ...foe, weapon: 'sword' }),
      byAki('strike-blind', { aim: [1, 1] }),
      byAki('toss', { item: 'bomb', to: [1, 1] }),
    ],
    holds: [
      { type: 'condition', target: 'aki', add: 'held' },
      byAki('struggle', { dice: { d6: [6, 1] } }),
      byAki('grab', { ...foe, dice: { d6: [6, 1] } }),
      byAki('release'),
    ],
    falls: [
      byAki('jump', { yards: 1 }),
      byAki('fall', { height: 1, sender: 'gm' }),
      { type: 'condition', target: 'aki', add: 'knocked-down' },
      byAki('stand'),
    ],
    locks: [
      byAki('unlock', { object: 'box' }),
      byAki('pick-lock', { object: 'chest', dice: { d6: [1, 6] } }),
      byAki('break-open', { object: 'chest' }),
    ],
    water: [place('aki', [2, 3]), byAki('swim', { to: [2, 4] }), byAki('lurk', { seconds: 5 }), byAki('surface'), HOME],
    travel: [
      { type: 'switch-movement', movement: 'general' },
      { type: 'travel', actors: ['aki'], to: [1, 1] },
      { type: 'switch-movement', movement: 'individual' },
      HOME,
      { type: 'roll-character', actor: 'rival' },
    ],
  },
  'tools-and-skills': {
    checks: [byAki('check', { skill: 'lore', ...foe }), byAki('search'), { type: 'resist', actor: 'ben' }],
    hiding: [byAki('disguise'), byAki('hide'), byAki('strike', foe), byAki('use-tool', { tool: 'kunai', ...foe })],
    'set traps': [
      byAki('set-trap', { tool: 'ninja-wire', at: [1, 1] }),
      byAki('spring-trap', { tool: 'ninja-wire', ...foe }),
    ],
  },
};
