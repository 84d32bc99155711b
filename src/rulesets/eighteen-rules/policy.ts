import {
  cellsLeft,
  commandOf,
  d20Chance,
  leftToGm,
  type Move,
  meanOf,
  obstaclesTo,
  type Ploy,
  type Policy,
  purposeOf,
  Shelf,
  type Worths,
} from '../../engine/kit.ts';
import type { EighteenRules, Ninja, Situation } from './game.ts';
import { attack, isWielded } from './rules/attack.ts';
import { type Casting, castingOf, dcOf, techniques } from './rules/casting.ts';
import { equip } from './rules/hands.ts';
import { items } from './rules/items.ts';
import { move } from './rules/move.ts';
import { HANDS, variablesOf, type Weapon } from './sheet.ts';

/** Inspiration rerolls a die that shows this or less. */
const POOR_DIE = 6;
/** Guesses, since nobody is told another side's numbers. `dc` is above the house rules' base. */
const USUAL = { ac: 12, save: 1, dc: 5 };
/** In hit points: a foot of push. */
const PUSH = 0.05;
const HANDS_RULE = 'ER-14';

const worths: Worths = {
  turn: 4,
  bonuses: { attack: 0.4, technique: 0.4, 'attack-advantage': 1.2, defense: 0.3, damage: 0.5, speed: 0.03 },
};

function holding(actor: Ninja, held: string[], why: string): Move {
  return { command: commandOf(equip, { actor: actor.id, holding: held }), why };
}

/** Undefined if it is not in hand, and the minor action that would draw it is spent. */
function weaponPloy(table: Situation, actor: Ninja, id: string, weapon: Weapon): Ploy | undefined {
  const { sheet, tally } = actor;
  const inHand = isWielded(actor, id);
  if (!inHand && tally.minor) return undefined;
  const ability = sheet.abilities[weapon.ability];
  const purpose = purposeOf(table, worths, id, weapon, weapon.range === undefined ? 1 : table.cells(weapon.range));
  return {
    id,
    purpose,
    command: commandOf(attack, { actor: actor.id, weapon: id }),
    chance: d20Chance(USUAL.ac + 1 - ability - sheet.proficiency),
    damage: Math.max(0.1, meanOf(weapon.damage, () => variablesOf(sheet)) + ability),
    first: inHand
      ? undefined
      : holding(actor, Array(weapon.twoHanded ? HANDS : 1).fill(id), `${purpose.name} promises most.`),
  };
}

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

function appraise(table: Situation, casting: Casting, ploy: Ploy): void {
  const { user, entry, name } = casting;
  const { dcBase, missWithoutSave } = table.houseRules;
  ploy.free = entry.action === 'minor';
  if (needsHands(table, casting)) ploy.first = holding(user, [], `${name} needs its hands free.`);
  if (ploy.purpose.aim !== 'foes') return;
  const dc = dcOf(table, casting);
  const hits = d20Chance(USUAL.ac + 1 - (dc - dcBase - user.sheet.proficiency));
  const fallback = entry.save ? 1 - d20Chance(dc - USUAL.save) : missWithoutSave === 'half' ? 1 : hits;
  ploy.chance = (hits + fallback) / 2;
  ploy.damage += entry.push * PUSH;
}

const shelves = [
  new Shelf({ kind: techniques, field: 'technique', worths, isOpen, appraise, overcomes: HANDS_RULE }),
  new Shelf({ kind: items.kind, field: 'item', worths, isOpen, appraise }),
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
  worths,

  ploys(table, actor) {
    const ploys: Ploy[] = [];
    for (const [id, weapon] of actor.tally.main ? [] : Object.entries(actor.sheet.weapons)) {
      const ploy = weaponPloy(table, actor, id, weapon);
      if (ploy) ploys.push(ploy);
    }
    for (const shelf of shelves) shelf.addTo(ploys, table, actor);
    return ploys;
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
    ...shelves.flatMap((shelf) => shelf.unmodelled(table, ninja)),
  ],
};
