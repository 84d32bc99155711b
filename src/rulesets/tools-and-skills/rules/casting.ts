// TS-19: what it takes to cast a jutsu.
import { modifier, onLoneTarget, reveal, type TechniqueKind, type Use, words } from '../../../engine/kit.ts';
import type { ToolsAndSkills } from '../game.ts';
import { type Jutsu, readJutsu } from '../sheet.ts';
import { sealsOn } from './seals.ts';
import { takeAction } from './turn.ts';

const rule = 'TS-19';

/** TS-32: a medical jutsu heals 1 more for each so many points of Heal. */
const HEAL_STEP = 5;

export type Casting = Use<ToolsAndSkills, Jutsu>;

export const castings: TechniqueKind<ToolsAndSkills, Jutsu> = {
  command: 'jutsu',
  noun: 'jutsu',
  rule,
  entriesOf: (_table, user) => user.sheet.jutsu,
  read: readJutsu,
  title: ({ user, called }, named) => words`${user} casts ${called}${onLoneTarget(user, named)}`,
  obstacles: (table, { user, name, entry }) => [
    ...sealsOn(table, user, entry),
    ...(entry.medical && user.sheet.skills.heal < 1
      ? [{ rule, message: `${name} is a medical jutsu, and needs a Heal skill of 1 or more.` }]
      : []),
  ],
  healingBonuses({ sheet }, { medical }) {
    const bonus = medical ? Math.floor(sheet.skills.heal / HEAL_STEP) : 0;
    return bonus > 0 ? [modifier('Heal skill (TS-32)', bonus)] : [];
  },
  spendAction(play, { user }, reacting) {
    if (!reacting) takeAction(play, user.id);
    reveal(play, user, 'TS-23');
  },
};

/** TS-25: a jutsu that is cast to hide is part of the Hide action, and gives nobody away. */
export const hidingCastings: typeof castings = { ...castings, spendAction: () => {} };
