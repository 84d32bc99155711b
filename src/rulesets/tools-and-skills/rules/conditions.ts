import {
  type Effect,
  findCondition,
  hurt,
  lookup,
  type Ruleset,
  reveal,
  type Technique,
  type Traits,
} from '../../../engine/kit.ts';
import type { Ninja, Play, Situation } from '../game.ts';
import { isResisted, wearOff } from './resist.ts';

const HAMPERED = { attack: -1, defense: -1 };

const HELPLESS = 'Can do nothing but resist, and still defends.';
const STUNNED = `${HELPLESS} A later attack that does damage ends it.`;
const SEALED = 'What is already kept up goes on. Resisted with Con, Wis or Cha.';

export const conditions: Ruleset['conditions'] = {
  down: { name: 'Down', rule: 'C-2', text: 'At 0 HP: cannot act, and is hit with no roll.' },
  caltrops: {
    name: 'Caltrops',
    rule: 'TS-12',
    text: '-1 to attack and defense, and no Sneak Attack bonus.',
    does: { bonus: HAMPERED, prevents: ['sneak-attacks'] },
  },
  smoke: { name: 'Smoke', rule: 'TS-13', text: '-1 to attack and defense.', does: { bonus: HAMPERED } },
  poison: {
    name: 'Poison',
    rule: 'TS-14',
    text: 'Takes 1d4 poison damage as each turn starts. Its latest damage comes off that of the bearer’s attacks.',
    does: { eachTurn: { damage: '1d4', damageType: 'poison' } },
  },
  bleed: {
    name: 'Bleed',
    rule: 'TS-30',
    text: 'Takes 1d4 damage as each turn starts. Its latest damage comes off any healing.',
    does: { eachTurn: { damage: '1d4' } },
  },
  'chakra-pill': {
    name: 'Chakra Pill',
    rule: 'TS-15',
    text: 'Regains 1d6+1 CP as each turn starts.',
    does: { eachTurn: { restore: '1d6+1' } },
  },
  'stun-physical': { name: 'Physical stun', rule: 'TS-17', text: `${STUNNED} Resisted with Str, Dex or Wis.` },
  'stun-neural': { name: 'Neural stun', rule: 'TS-17', text: `${STUNNED} Resisted with Con, Str or Cha.` },
  'stun-mental': {
    name: 'Mental stun',
    rule: 'TS-28',
    text: `${HELPLESS} No hit ends it. Resisted with Int, Wis or Cha.`,
  },
  'seal-elemental': { name: 'Elemental seal', rule: 'TS-29', text: `Cannot cast elemental jutsu. ${SEALED}` },
  'seal-chakra': {
    name: 'Chakra seal',
    rule: 'TS-29',
    text: `Cannot cast any jutsu, or take a disguise. ${SEALED}`,
    does: { prevents: ['techniques'] },
  },
  hidden: {
    name: 'Hidden',
    rule: 'TS-22',
    shields: 'TS-23',
    text: 'Other sides cannot see or target this character. The next attack is a Sneak Attack.',
  },
  disguised: {
    name: 'Disguised',
    rule: 'TS-26',
    text: 'Passes for someone else, until they attack or are hurt. Other sides are not shown this condition.',
    does: { endsOn: ['attack', 'damage'] },
  },
};

/** The conditions that a tool or a jutsu gives, each with what it would do. */
export function conditionsGiven(table: Situation, { conditions = [], conditionTraits }: Technique): [string, Traits][] {
  return conditions.map((name) => [name, { ...findCondition(table, name)?.traits, ...lookup(conditionTraits, name) }]);
}

/** TS-23: any damage reveals the hidden. */
export function wound(play: Play, target: Ninja, amount: number, damageType?: string, rule?: string): void {
  if (amount > 0) reveal(play, target, 'TS-23');
  hurt(play, target, amount, { damageType, rule });
}

export function tick(_play: Play, bearer: Ninja, effect: Effect): void {
  if (isResisted(effect.name)) wearOff(bearer, effect);
}
