// What earlier starter packs left to the GM, and older copies of it now do by themselves.

import type { Revisions } from '../../engine/kit.ts';
import { shelves } from './filled.ts';

export const revisions: Revisions = {
  shelves,
  entries: {
    weapons: {
      'weighted-chain': {
        was: {
          description: 'Wraps a wrist or an ankle.',
          manual: 'The target drops what is in one hand, and picking it up takes 1 Stamina.',
        },
        now: {
          description: 'Wraps an ankle, and holds it for a melee.',
          manual: null,
          conditions: ['entangled'],
          rounds: 1,
        },
      },
      matchlock: {
        was: {
          description: 'Heard all over the castle.',
          manual: 'Loading it again takes a whole melee.',
        },
        now: { description: 'Loading it again takes a whole melee.', manual: null, recharge: 2 },
      },
    },
    techniques: {
      'pepper-egg': {
        was: {
          description: 'A blown eggshell of ash and pepper, in one face.',
          manual: 'While blinded, the target takes every hit with no Reaction Roll.',
        },
        now: { manual: null, mostTargets: 1 },
      },
      'rice-bale-throw': {
        was: {
          description: 'Lifts someone next to you by the belt.',
          manual: 'Put the target down anywhere within 2 yards, water included.',
        },
        now: {
          description: 'Lifts someone next to you by the belt, and leaves them winded.',
          manual: null,
          mostTargets: 1,
          conditions: ['winded'],
          rounds: 1,
        },
      },
      undertow: {
        was: {
          description: 'From the water, at someone on its edge.',
          manual: 'The target is pulled into the water, and cannot shout this round.',
        },
        now: {
          description: "A diver's hold, which leaves one foe choking on water.",
          manual: null,
          mostTargets: 1,
          damageType: 'water',
          conditions: ['choking'],
          rounds: 1,
        },
      },
      'borrowed-voice': {
        was: {
          description: 'Speak in any voice that you have heard, from anywhere within 10 yards.',
          manual: 'One guard who hears it goes to look, and is away from the post for a round.',
        },
        now: {
          description: 'A voice from the wrong corner distracts one guard within 10 yards.',
          manual: null,
          range: 10,
          mostTargets: 1,
          conditions: ['distracted'],
          rounds: 1,
        },
      },
    },
    items: {
      grapnel: {
        was: { description: 'Once one climber is over a wall, the rest follow with no roll.' },
        now: {
          description: 'Up to four climbers within 3 yards have +4 to climb for 2 rounds, which cannot fail.',
          works: 'repeatedly',
          range: 3,
          mostTargets: 4,
          bonus: { climbing: 4 },
          rounds: 2,
        },
      },
      'dark-lantern': {
        was: { description: 'Lights one page or one keyhole, and nothing else.' },
        now: {
          description: 'Lights one keyhole and nothing else. +1 to pick locks for a round.',
          works: 'repeatedly',
          self: true,
          bonus: { picking: 1 },
          rounds: 1,
        },
      },
      'hinge-oil': {
        was: { description: 'One lock is forced with no noise. The GM names no watchers.' },
        now: {
          description: '+3 to force locks for a round. One use.',
          self: true,
          bonus: { forcing: 3 },
          rounds: 1,
        },
      },
      'dried-fish': {
        was: { description: 'Keeps a dog busy for a scene.' },
        now: {
          description: 'Thrown up to 6 yards, it distracts a dog or a hungry sentry for 10 rounds.',
          range: 6,
          conditions: ['distracted'],
          rounds: 10,
        },
      },
      caltrops: {
        was: { description: 'Cover a doorway. Crossing them takes 1 more Stamina.' },
        now: {
          description: 'Cover a doorway. Whoever treads on them takes 1d6 and is lamed.',
          range: 3,
          zone: { size: 1, damage: '1d6', conditions: ['lamed'] },
        },
      },
      'pedlars-pack': {
        was: { description: 'Combs, needles and a reason to be at any gate.' },
        now: {
          description: 'Combs, needles and a reason to be at any gate. A disguise, put on out of combat.',
          works: 'repeatedly',
          outOfCombat: true,
          disguise: true,
        },
      },
      'wound-salve': {
        was: { description: 'Heals 10 Health, out of combat. One use.' },
        now: { heal: 10, outOfCombat: true },
      },
      cord: {
        was: { description: 'Keeps one guard quiet until somebody finds him.' },
        now: {
          description:
            'Out of combat, an attack for Strength alone that leaves one guard bound until somebody frees him.',
          outOfCombat: true,
          range: 1,
          damage: 0,
          conditions: ['bound'],
        },
      },
    },
  },
  later: {
    weapons: {
      'throwing-stars': {
        was: { description: 'Flat enough to carry in a sash.' },
        now: { description: 'Flat enough to carry six in a sash.', count: 6 },
      },
      'weighted-chain': { was: { description: 'Wraps an ankle, and holds it for a melee.' }, now: { weight: 2 } },
      'iron-staff': { was: { description: "Passes for a porter's carrying pole." }, now: { weight: 3 } },
      knife: {
        was: { description: 'Nobody is arrested for owning one.' },
        now: { description: 'Nobody is arrested for owning one. Its point will turn a lock.', lockPick: true },
      },
      blowpipe: {
        was: { description: 'Also serves to breathe through.' },
        now: { description: 'Passes for a flute.' },
      },
    },
    items: {
      grapnel: { was: { bonus: { climbing: 4 } }, now: { weight: 2 } },
      caltrops: {
        was: { description: 'Cover a doorway. Whoever treads on them takes 1d6 and is lamed.' },
        now: { weight: 1 },
      },
      'pedlars-pack': { was: { disguise: true }, now: { weight: 3 } },
    },
  },
  conditions: {
    blinded: {
      name: 'Blinded',
      description: 'Cannot see, and makes no Reaction Roll.',
      prevents: ['seeing', 'reactions'],
    },
    entangled: { name: 'Entangled', description: 'Cannot move.', prevents: ['moving'] },
    winded: { name: 'Winded', description: '-2 on Action Rolls.', bonus: { attack: -2 } },
    choking: {
      name: 'Choking',
      description: 'Cannot use techniques, and has -1 Movement.',
      prevents: ['techniques'],
      bonus: { speed: -1 },
    },
    distracted: { name: 'Distracted', description: '-3 on Awareness Tests.', bonus: { awareness: -3 } },
    lamed: { name: 'Lamed', description: '-1 Movement.', bonus: { speed: -1 } },
    bound: {
      name: 'Bound',
      description: 'Cannot move or act until freed.',
      prevents: ['moving', 'acting'],
    },
  },
};
