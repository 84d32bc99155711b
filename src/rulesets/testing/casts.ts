// For each game, a character who can try every rule.
import type { Fields } from '../../engine/base/json.ts';

export interface Cast {
  sheet: Fields;
  /** A field of the sheet that can hold any large number. */
  purse: string;
  /** Something on the sheet that the shop deals in, and the fields of `buy` if they are not just that `item`. */
  item: string;
  order?: Fields;
  /** The command that uses a technique, which is also its field, and the category that holds them. */
  technique: string;
  category: string;
  /** Conditions that play seldom reaches. One character starts with them. */
  rare?: string[];
  /** More of them, which would get in the way of those. Another character starts with these. */
  alsoRare?: string[];
  /** A pack's entries. */
  entries?: Fields;
}

const prices = { salve: { price: 4 } };

export const CASTS: Record<string, Cast> = {
  'naruto-wars': {
    purse: 'maxChakra',
    item: 'salve',
    technique: 'jutsu',
    category: 'jutsu',
    entries: { gear: { salve: { consumable: true, heal: '1d4' } }, prices },
    sheet: {
      level: 3,
      abilities: { str: 14, dex: 13, con: 12 },
      baseAttack: 3,
      actionPoints: 6,
      reputation: 2,
      chakra: 30,
      ryo: 20,
      skills: { hide: 4, spot: 2 },
      weapons: {
        sword: { damage: '1d8', threat: 17, extra: '1d4' },
        dart: { damage: '1d4-2', kind: 'thrown', range: 30 },
      },
      features: { rally: { actionPoint: true, heal: '1d6', bonus: 2, bonusTo: ['attack'], rounds: 2 } },
      jutsu: {
        twins: { summon: { copy: true, count: 2 }, rounds: 2 },
        mask: { disguise: true },
        flame: { chakra: 2, area: 'cone', size: 15, save: 'ref', half: true, damage: '2d6' },
        bind: { chakra: 1, range: 30, attack: 'ranged', condition: 'bound', prevents: 'acting', rounds: 1 },
        mend: { chakra: 1, range: 'touch', targets: 2, heal: '1d8', cures: ['bound'] },
        wither: { save: 'will', tags: ['mind'], abilityDamage: { ability: 'con', amount: '1d4' }, energyDrain: 1 },
        focus: { self: true, restoreChakra: '1d4' },
        gate: { bonus: { attack: 2 }, eachTurn: { heal: 1 }, upkeep: { cost: 1 }, recharge: 2 },
        log: { negate: true, teleport: 10, chakra: 3 },
        flit: { teleport: 20, zone: { size: 5, damage: 1, conditions: ['scorched'] }, rounds: 1 },
        screen: { barrier: { length: 10, hp: 4 }, zone: { size: 5, obscures: true }, rounds: 2 },
      },
      gear: { salve: { count: 4, consumable: true, heal: '1d4' } },
    },
  },
  'eighteen-rules': {
    purse: 'ryo',
    item: 'salve',
    technique: 'technique',
    category: 'techniques',
    entries: {
      items: {
        rope: { price: 5 },
        salve: { price: 5, heal: '1d4' },
        bomb: { damage: '1d6', save: 'dex' },
        scroll: { price: 50, rank: 'jonin' },
      },
    },
    sheet: {
      abilities: { pow: 2, dex: 1, int: 2 },
      inspiration: 2,
      chakra: 30,
      skills: { stealth: 2 },
      holding: ['sword'],
      oneHandedSeals: true,
      resistances: { fire: 2 },
      items: { rope: 1, salve: 4, bomb: 2 },
      weapons: { sword: { damage: '1d8' }, bow: { damage: '1d6', ability: 'dex', range: 60, twoHanded: true } },
      techniques: {
        twins: { summon: { copy: true, count: 2 }, rounds: 2 },
        mask: { disguise: true },
        flame: { area: { shape: 'radius', size: 10 }, range: 40, save: 'dex', damage: '2d6', damageType: 'fire' },
        gust: { area: { shape: 'line', size: 30 }, save: 'pow', damage: '1d4', push: 15, cost: 2 },
        palm: { school: 'taijutsu', range: 30, damage: '1d6', push: 10, conditions: ['prone'], rounds: 1 },
        counter: { action: 'reaction', range: 40, damage: '1d8', cost: 1 },
        mend: { action: 'minor', heal: '1d6', range: 30 },
        gate: { action: 'minor', bonus: { attack: 2 }, eachTurn: { heal: 1 }, upkeep: { cost: 1 }, recharge: 2 },
        log: { negate: true, teleport: 10, cost: 3 },
        flit: { teleport: 20, zone: { size: 5, damage: 1, conditions: ['scorched'] }, rounds: 1 },
        screen: { barrier: { length: 10, hp: 4 }, zone: { size: 5, obscures: true }, rounds: 2 },
      },
    },
  },
  'ninja-vs-samurai': {
    purse: 'hansatsu',
    item: 'salve',
    technique: 'technique',
    category: 'techniques',
    rare: ['underwater', 'knocked-down'],
    alsoRare: ['held'],
    entries: {
      items: { salve: { heal: '1d4', lockPick: true }, bomb: { damage: '1d6', range: 8, conditions: ['ablaze'] } },
      prices,
    },
    sheet: {
      attributes: { movement: 3, stamina: 4, defense: 2, strength: 1, stealth: 2, awareness: 1 },
      ki: 9,
      armor: 1,
      lockPicks: 3,
      keys: ['brass'],
      items: { salve: 4, bomb: 2 },
      weapons: { sword: { damage: '1d8' }, star: { damage: '1d4', kind: 'thrown', range: 8 } },
      techniques: {
        twins: { summon: { copy: true, count: 2 }, rounds: 2 },
        mask: { disguise: true },
        daze: { ki: 1, damage: '1d4', conditions: ['dazed'], rounds: 1 },
        trip: { conditions: ['knocked-down', 'frightened'], rounds: 2 },
        fade: { self: true, conditions: ['invisible'], rounds: 1 },
        mend: { ki: 2, heal: '1d4' },
        guard: { ki: 1, bonus: { defense: 2 }, upkeep: { cost: 1 } },
        slip: { ki: 1, negate: true, teleport: 2 },
        flit: { teleport: 4, zone: { size: 1, damage: 1, conditions: ['scorched'] }, rounds: 1 },
        screen: {
          barrier: { length: 2, hp: 4 },
          zone: { size: 1, obscures: true, conditions: ['heavy-smoke'] },
          rounds: 2,
        },
      },
    },
  },
  'tools-and-skills': {
    purse: 'tokens',
    item: 'kunai',
    order: { tool: 'kunai' },
    technique: 'jutsu',
    category: 'jutsu',
    rare: ['stun-physical', 'seal-elemental', 'bleed'],
    sheet: {
      cp: 20,
      stats: { str: 1, dex: 2, con: 0, int: 1, wis: 1, cha: 0 },
      tools: {
        kunai: 6,
        senbon: 6,
        'windmill-shuriken': 1,
        'explosive-tag': 2,
        'ninja-wire': 2,
        caltrops: 2,
        'poison-smoke-bomb': 2,
        'chakra-pill': 1,
      },
      jutsu: {
        twins: { summon: { copy: true, count: 2 }, rounds: 2 },
        mask: { disguise: true },
        flame: { cp: 2, damage: '2d6' },
        mend: { cp: 1, heal: '1d6', medical: true },
        mist: { cp: 1, hideRounds: 2 },
        gate: { bonus: { attack: 2 }, eachTurn: { heal: 1 }, upkeep: { cost: 1 }, recharge: 2 },
        log: { negate: true, teleport: 10, cp: 3 },
        flit: { teleport: 20, zone: { size: 5, damage: 1, conditions: ['scorched'] }, rounds: 1 },
        screen: { barrier: { length: 10, hp: 4 }, zone: { size: 5, obscures: true }, rounds: 2 },
      },
    },
  },
};
