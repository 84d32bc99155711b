// What earlier starter packs left to the GM, and older copies of it now do by themselves.

import { byHand, described, type Revisions } from '../../engine/kit.ts';

/** B-2, B-3: the starter pack's prices and advancement, for tables whose copy of it is older than they are. */
const shelves = {
  advancement: {
    hardier: { name: 'Hardier', add: { maxHp: 5, maxKi: 3 } },
    technique: { name: 'A new technique', every: 2, learn: 'techniques', most: 5, overLevel: true },
    attribute: { name: 'An attribute to raise', from: 3, every: 2, raise: ['attributes'], most: 5 },
  },
  prices: {
    'wound-salve': { price: 12 },
    lockPicks: { name: 'Lock picks', price: 12, bundle: 3 },
    'smoke-egg': { price: 20 },
    caltrops: { price: 14 },
    'hinge-oil': { price: 6 },
    'dried-fish': { price: 4 },
    'damp-straw': { price: 6 },
    cord: { price: 4 },
    'oilskin-bag': { price: 10 },
    'dark-lantern': { price: 30 },
    grapnel: { price: 40 },
    'pedlars-pack': { price: 60 },
    knife: { price: 16 },
    'throwing-stars': { price: 24, bundle: 6 },
    'casting-net': { price: 30 },
    'weighted-chain': { price: 50 },
    'iron-fan': { price: 50 },
    blowpipe: { price: 50 },
    spear: { price: 70 },
    'short-sword': { price: 80 },
    'iron-staff': { price: 110 },
    longbow: { price: 120 },
    katana: { price: 200 },
    matchlock: { price: 480 },
  },
};

export const revisions: Revisions = {
  shelves,
  entries: {
    weapons: {
      'throwing-stars': described('Flat enough to carry in a sash.', {
        description: 'Flat enough to carry six in a sash.',
        count: 6,
      }),
      'iron-staff': described("Passes for a porter's carrying pole.", { weight: 3 }),
      knife: described('Nobody is arrested for owning one.', {
        description: 'Nobody is arrested for owning one. Its point will turn a lock.',
        lockPick: true,
      }),
      blowpipe: described('Also serves to breathe through.', {
        description: 'Makes no sound. Also serves to breathe through.',
        noise: 0,
        breathingTube: true,
      }),
      'weighted-chain': byHand(
        'The target drops what is in one hand, and picking it up takes 1 Stamina.',
        { description: 'Wraps an ankle, and holds it for a melee.', conditions: ['entangled'], weight: 2, rounds: 1 },
        { description: 'Wraps a wrist or an ankle.' },
      ),
      matchlock: byHand(
        'Loading it again takes a whole melee.',
        { description: 'Heard all over the castle. Loading it again takes a whole melee.', recharge: 2, noise: 60 },
        { description: 'Heard all over the castle.' },
      ),
    },
    techniques: {
      'pepper-egg': byHand(
        'While blinded, the target takes every hit with no Reaction Roll.',
        { mostTargets: 1 },
        { description: 'A blown eggshell of ash and pepper, in one face.' },
      ),
      'rice-bale-throw': byHand(
        'Put the target down anywhere within 2 yards, water included.',
        {
          description: 'Lifts someone next to you by the belt, and leaves them winded.',
          mostTargets: 1,
          conditions: ['winded'],
          rounds: 1,
        },
        { description: 'Lifts someone next to you by the belt.' },
      ),
      undertow: byHand(
        'The target is pulled into the water, and cannot shout this round.',
        {
          description: "A diver's hold, which leaves one foe choking on water.",
          mostTargets: 1,
          damageType: 'water',
          conditions: ['choking'],
          rounds: 1,
        },
        { description: 'From the water, at someone on its edge.' },
      ),
      'listening-bowl': byHand(
        'The GM says how many are in the next room, and which of them are awake.',
        {
          description: 'A rice bowl against a wall, and a slow breath. +4 on Awareness Tests for 3 rounds.',
          self: true,
          outOfCombat: true,
          bonus: { awareness: 4 },
          rounds: 3,
        },
        { description: 'A rice bowl against a wall, and a slow breath.' },
      ),
      'borrowed-voice': byHand(
        'One guard who hears it goes to look, and is away from the post for a round.',
        {
          description: 'A voice from the wrong corner distracts one guard within 10 yards.',
          range: 10,
          mostTargets: 1,
          conditions: ['distracted'],
          rounds: 1,
        },
        { description: 'Speak in any voice that you have heard, from anywhere within 10 yards.' },
      ),
    },
    items: {
      grapnel: described('Once one climber is over a wall, the rest follow with no roll.', {
        description: 'Up to four climbers within 3 yards have +4 to climb for 2 rounds, which cannot fail.',
        works: 'repeatedly',
        range: 3,
        mostTargets: 4,
        bonus: { climbing: 4 },
        weight: 2,
        rounds: 2,
      }),
      'dark-lantern': described('Lights one page or one keyhole, and nothing else.', {
        description: 'Lights one keyhole and nothing else. +1 to pick locks for a round.',
        works: 'repeatedly',
        self: true,
        bonus: { picking: 1 },
        rounds: 1,
      }),
      'hinge-oil': described('One lock is forced with no noise. The GM names no watchers.', {
        description: '+3 to force locks for a round. One use.',
        self: true,
        bonus: { forcing: 3 },
        rounds: 1,
      }),
      'dried-fish': described('Keeps a dog busy for a scene.', {
        description: 'Thrown up to 6 yards, it distracts a dog or a hungry sentry for 10 rounds.',
        range: 6,
        conditions: ['distracted'],
        rounds: 10,
      }),
      caltrops: described('Cover a doorway. Crossing them takes 1 more Stamina.', {
        description: 'Cover a doorway. Whoever treads on them takes 1d6 and is lamed.',
        range: 3,
        zone: { size: 1, damage: '1d6', conditions: ['lamed'] },
        weight: 1,
      }),
      'pedlars-pack': described('Combs, needles and a reason to be at any gate.', {
        description: 'Combs, needles and a reason to be at any gate. A disguise, put on out of combat.',
        works: 'repeatedly',
        outOfCombat: true,
        disguise: true,
        weight: 3,
      }),
      'oilskin-bag': described('Keeps paper and powder dry across a moat.', {
        description: 'Blown full of air, it serves a swimmer who keeps still to breathe from.',
        breathingTube: true,
      }),
      'wound-salve': described('Heals 10 Health, out of combat. One use.', { heal: 10, outOfCombat: true }),
      cord: described('Keeps one guard quiet until somebody finds him.', {
        description:
          'Out of combat, an attack for Strength alone that leaves one guard bound until somebody frees him.',
        outOfCombat: true,
        range: 1,
        damage: 0,
        conditions: ['bound'],
      }),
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
