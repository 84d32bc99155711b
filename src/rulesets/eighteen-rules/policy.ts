import {
  cellsLeft,
  commandOf,
  d20Chance,
  type FightOption,
  leftToGm,
  type Move,
  meanFor,
  obstaclesTo,
  type Policy,
  perSheetAndEffects,
  purposeOf,
  TechniqueOptions,
  type Weights,
} from '../../engine/kit.ts';
import type { EighteenRules, Ninja, Situation } from './game.ts';
import { attack, isWielded } from './rules/attack.ts';
import { type Casting, castingOf, dcOf, techniques } from './rules/casting.ts';
import { equip } from './rules/hands.ts';
import { items } from './rules/items.ts';
import { move } from './rules/move.ts';
import { HANDS, type Weapon } from './sheet.ts';

/** Inspiration rerolls a die that shows this or less. */
const POOR_DIE = 6;
/** Guesses, since nobody is told another side's numbers. `dc` is above the house rules' base. */
const USUAL = { ac: 12, save: 1, dc: 5 };
/** In hit points: a foot of push. */
const PUSH = 0.05;
const HANDS_RULE = 'ER-14';

const weights: Weights = {
  turn: 4,
  bonuses: { attack: 0.4, technique: 0.4, 'attack-advantage': 1.2, defense: 0.3, damage: 0.5, speed: 0.03 },
};

function holding(actor: Ninja, held: string[], why: string): Move {
  return { command: commandOf(equip, { actor: actor.id, holding: held }), why };
}

function weaponOption(table: Situation, actor: Ninja, id: string, weapon: Weapon): FightOption {
  const { sheet } = actor;
  const ability = sheet.abilities[weapon.ability];
  const purpose = purposeOf(table, weights, id, weapon, weapon.range === undefined ? 1 : table.cells(weapon.range));
  return {
    id,
    purpose,
    command: commandOf(attack, { actor: actor.id, weapon: id }),
    chance: d20Chance(USUAL.ac + 1 - ability - sheet.proficiency),
    damage: Math.max(0.1, meanFor(table, actor, weapon.damage) + ability),
    first: isWielded(actor, id)
      ? undefined
      : holding(actor, Array(weapon.twoHanded ? HANDS : 1).fill(id), `${purpose.name} promises most.`),
  };
}

const weaponOptions = perSheetAndEffects((table: Situation, actor: Ninja): FightOption[] =>
  Object.entries(actor.sheet.weapons).map(([id, weapon]) => weaponOption(table, actor, id, weapon)),
);

function needsHands(table: Situation, casting: Casting): boolean {
  return casting.user.sheet.holding.length > 0 && obstaclesTo(table, casting).some(({ rule }) => rule === HANDS_RULE);
}

/** ER-14, ER-19: freeing the hands takes the minor action. */
function isOpen(table: Situation, casting: Casting): boolean {
  const { action } = casting.entry;
  const { tally } = casting.user;
  if (action === 'reaction' || tally[action]) return false;
  return (action === 'main' && !tally.minor) || !needsHands(table, casting);
}

function appraise(table: Situation, casting: Casting, option: FightOption): void {
  const { user, entry, name } = casting;
  const { dcBase, missWithoutSave } = table.houseRules;
  option.free = entry.action === 'minor';
  if (needsHands(table, casting)) option.first = holding(user, [], `${name} needs its hands free.`);
  if (option.purpose.role !== 'foes') return;
  const dc = dcOf(table, casting);
  const hits = d20Chance(USUAL.ac + 1 - (dc - dcBase - user.sheet.proficiency));
  const fallback = entry.save ? 1 - d20Chance(dc - USUAL.save) : missWithoutSave === 'half' ? 1 : hits;
  option.chance = (hits + fallback) / 2;
  option.damage += entry.push * PUSH;
}

const lists = [
  new TechniqueOptions({ kind: techniques, weights, isOpen, appraise, overcomes: HANDS_RULE }),
  new TechniqueOptions({ kind: items.kind, weights, isOpen, appraise }),
];

/** ER-13: with its highest DC, if that looks like winning. */
function chooseClash(table: Situation, defender: Ninja, offered: unknown[]): string | false {
  const dcs = offered.flatMap((id) =>
    typeof id === 'string' ? { id, dc: dcOf(table, castingOf(table, defender, id)) } : [],
  );
  const [best] = dcs.sort((a, b) => b.dc - a.dc);
  return best !== undefined && best.dc >= table.houseRules.dcBase + USUAL.dc && best.id;
}

export const policy: Policy<EighteenRules> = {
  name: 'Strongest art',
  summary:
    'Changes what is in hand for its best attack, and then uses a minor technique. Takes every opportunity attack, ' +
    `clashes when its own DC is good, and spends Inspiration on a die of ${POOR_DIE} or less.`,
  weights,

  options(table, actor) {
    const { main, minor } = actor.tally;
    // Drawing a weapon takes the minor action.
    const options = main ? [] : weaponOptions(table, actor).filter(({ first }) => !first || !minor);
    for (const list of lists) list.addTo(options, table, actor);
    return options;
  },

  mobility(table, actor) {
    const stride = cellsLeft(table, actor);
    return { stride, dash: stride, provokes: true, command: (to) => commandOf(move, { actor: actor.id, to }) };
  },

  answer(play, { decision, subject, options }) {
    if (decision === 'opportunity-attack') return true;
    if (decision !== 'clash' || subject === 'gm') return undefined;
    const offered = options.map(({ value }) => value);
    return chooseClash(play, play.character(subject.id), offered);
  },

  vote({ lastRoll }, { subjects, closer }) {
    const spender = subjects.find(({ id }) => id === closer.id) ?? subjects[0];
    return spender && lastRoll && lastRoll.natural <= POOR_DIE ? [spender.id] : [];
  },

  resources: ({ sheet }) => ({ Chakra: sheet.chakra, Inspiration: sheet.inspiration }),

  unmodelled: (table, ninja) => [
    ...leftToGm(table, ninja.sheet.weapons),
    ...lists.flatMap((list) => list.unmodelled(table, ninja)),
  ],
};
