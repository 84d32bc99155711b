// How each game spells the same few things, so that one test of a shared rule runs in all of them.
import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { Scripted, type Setting } from '../../engine/testing/scripted.ts';
import { eighteenRules } from '../eighteen-rules/index.ts';
import { narutoWars } from '../naruto-wars/index.ts';
import { ninjaVsSamurai } from '../ninja-vs-samurai/index.ts';
import { toolsAndSkills } from '../tools-and-skills/index.ts';

export interface GameUnderTest {
  name: string;
  ruleset: Ruleset;
  /** The sheet's field for the pool. */
  pool: string;
  /** The fields of a sheet that knows these techniques, each written with `cost` for its price. */
  knowing(techniques: Record<string, Fields>): Fields;
  /** The fields of a sheet that is ready to attack with this weapon. It adds nothing to the damage. */
  armed(weapon: Fields): Fields;
  /** The command that uses a technique. */
  use(actor: string, technique: string): Fields;
  /** The command that attacks with that weapon. */
  attack(actor: string, target: string): Fields;
  /** Dice with which an attack or a harmful technique hits a blank sheet, and with which an attack misses. */
  hits: Fields;
  misses: Fields;
  /** What a technique needs to give its conditions to a foe by a roll, and dice that let them in. */
  resisted: { fields: Fields; dice: Fields };
  /** Dice for the save at the end of a turn. */
  savePasses: Fields;
  saveFails: Fields;
}

export const GAMES: GameUnderTest[] = [
  {
    name: narutoWars.name,
    ruleset: narutoWars,
    pool: 'chakra',
    knowing: (techniques) => ({
      jutsu: Object.fromEntries(
        Object.entries(techniques).map(([id, { cost = 0, ...rest }]) => [id, { chakra: cost, ...rest }]),
      ),
    }),
    // Too hardy for massive damage.
    armed: (weapon) => ({ weapons: { blade: weapon }, abilities: { con: 30 } }),
    use: (actor, jutsu) => ({ type: 'jutsu', actor, jutsu }),
    attack: (actor, target) => ({ type: 'attack', actor, target, weapon: 'blade' }),
    hits: { d20: [12] },
    misses: { d20: [2] },
    resisted: { fields: { save: 'will' }, dice: { d20: [1] } },
    savePasses: { d20: [19] },
    saveFails: { d20: [1] },
  },
  {
    name: eighteenRules.name,
    ruleset: eighteenRules,
    pool: 'chakra',
    knowing: (techniques) => ({ techniques, oneHandedSeals: true }),
    armed: (weapon) => ({ weapons: { blade: weapon }, holding: ['blade'] }),
    use: (actor, technique) => ({ type: 'technique', actor, technique }),
    attack: (actor, target) => ({ type: 'attack', actor, target }),
    hits: { d20: [12] },
    misses: { d20: [2] },
    resisted: { fields: { save: 'wis' }, dice: { d20: [12, 1] } },
    savePasses: { d20: [19] },
    saveFails: { d20: [1] },
  },
  {
    name: ninjaVsSamurai.name,
    ruleset: ninjaVsSamurai,
    pool: 'ki',
    knowing: (techniques) => ({
      techniques: Object.fromEntries(
        Object.entries(techniques).map(([id, { cost, ...rest }]) => [id, { ki: cost, ...rest }]),
      ),
    }),
    armed: (weapon) => ({ weapons: { blade: weapon }, attributes: { defense: 3, stamina: 1 } }),
    use: (actor, technique) => ({ type: 'technique', actor, technique }),
    attack: (actor, target) => ({ type: 'attack', actor, target, weapon: 'blade' }),
    hits: { d6: [5, 1] },
    misses: { d6: [1, 6] },
    resisted: { fields: { damage: 0 }, dice: { d6: [5, 1] } },
    savePasses: { d6: [6] },
    saveFails: { d6: [1] },
  },
  {
    name: toolsAndSkills.name,
    ruleset: toolsAndSkills,
    pool: 'cp',
    knowing: (techniques) => ({
      jutsu: Object.fromEntries(
        Object.entries(techniques).map(([id, { cost = 0, ...rest }]) => [id, { cp: cost, ...rest }]),
      ),
    }),
    armed: ({ damage, ...onStrike }) => ({ bodyDamage: damage, onStrike }),
    use: (actor, jutsu) => ({ type: 'jutsu', actor, jutsu }),
    attack: (actor, target) => ({ type: 'strike', actor, target }),
    hits: { d20: [12, 1] },
    misses: { d20: [2, 19] },
    resisted: { fields: {}, dice: { d20: [12, 1] } },
    savePasses: { d20: [19] },
    saveFails: { d20: [1] },
  },
];

/** The fields of a technique with an area, whose `size` is in the game's unit. */
export function areaIn({ ruleset }: GameUnderTest, shape: string, size: number): Fields {
  return ruleset === narutoWars ? { area: shape, size } : { area: { shape, size } };
}

/** Well clear of where any game counts a character as out. */
export const HP = 50;

interface Duel extends Setting {
  a?: Fields;
  b?: Fields;
  /** Those that `a` knows. */
  techniques?: Record<string, Fields>;
  conditions?: Record<string, Fields>;
}

/** `a` of the party with a pool of 10, next to the foe `b`. Each has a weapon that does 4. */
export function duel(
  game: GameUnderTest,
  { a, b, techniques = {}, conditions, characters, ...setting }: Duel = {},
): Scripted {
  const fighter = { hp: HP, ...game.armed({ damage: 4 }) };
  const table = new Scripted(game.ruleset, {
    ...setting,
    characters: {
      a: { ...fighter, at: [0, 0], [game.pool]: 10, ...game.knowing(techniques), ...a },
      b: { ...fighter, at: [1, 0], side: 'foes', ...b },
      ...characters,
    },
  });
  if (conditions) table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries: { conditions } });
  return table;
}

export const FIGHT = { type: 'start-combat', order: ['a', 'b'] };

export function endTurns(table: Scripted, count: number): void {
  for (let turn = 0; turn < count; turn++) table.do({ type: 'end-turn' });
}
