import { book, filled, type RuleText } from '../../engine/kit.ts';

export const rules: Record<string, RuleText> = {
  'ER-1': book(
    'Turns',
    'Initiative',
    'Combat goes from the highest initiative to the lowest.',
    'initiative is d20 + Dexterity.',
  ),
  'ER-2': book('The GM', 'Rewards', 'The GM rewards good play with Inspiration, ryo or an extra combat ability.'),
  'ER-3': book(
    'The GM',
    'Death is optional',
    'Death is optional, though advised.',
    "at 0 hit points a character is down. Only the GM's own act makes them dead. A player can mark theirs as not to be killed, which the GM then sees.",
  ),
  'ER-4': book(
    'The GM',
    'Changing the rules',
    'The GM may change any rule or number, and tells the party beforehand. A house rule is announced to every seat.',
  ),
  'ER-5': book(
    'The GM',
    'The last say',
    'The GM has the last say, and a ruling against the rules counts as homebrew. The log marks it as a ruling.',
  ),
  'ER-6': book('Rolls', 'Natural 20', 'A natural 20 succeeds on any skill, save, check or attack.'),
  'ER-7': book(
    'Rolls',
    'Natural 1',
    'A natural 1 fails.',
    'a natural settles only its own roll, and there are no critical hits.',
  ),
  'ER-8': book(
    'Rolls',
    'Advantage and disadvantage',
    'Three stacks of advantage succeed outright, and three of disadvantage fail outright.',
    'stacks cancel one for one first. At three no die is rolled. One or two stacks roll two or three d20 and keep the best, or the worst.',
  ),
  'ER-9': book(
    'Damage',
    'Resistance',
    'Two stacks of resistance are immunity, and two stacks of ignoring resistance get past it.',
    'one stack halves. One stack of ignoring cancels a single resistance and does nothing to immunity; two always give full damage. Resistance comes after the attack and the save, and each halving rounds down. It changes damage only, not conditions or pushes.',
  ),
  'ER-10': book('Techniques', 'Areas', 'A cone or radius catches everyone in it, allies too.'),
  'ER-11': book(
    'Techniques',
    'Pushes',
    'A pushed target takes an extra die of damage for each thing it hits. Whoever it hits makes a Dexterity or Power save to avoid a die of damage, and on a failure is also pushed the rest of the distance.',
    "a push goes cell by cell away from the user, after all of the technique's damage, whenever its conditions would apply. The farthest target moves first. The die is the technique's first damage die, or a d6. A wall, closed door or solid object stops the push. If the other passes the save, both stay; if not, the first follows as far as the cells are free, with no further damage.",
  ),
  'ER-12': book(
    'Techniques',
    'Technique DC',
    "A technique's DC is technique bonus + proficiency, to which an ability may be added: Wisdom for most, Power or Dexterity for Taijutsu and Kenjutsu, Intelligence for Genjutsu, Medical and Puppets.",
    'the ability is always added, it is the better of Power and Dexterity, and a technique may name its own. The book has no base number; a house rule can add one.',
  ),
  'ER-13': book(
    'Techniques',
    'Clashes',
    "When two techniques meet, the higher DC or score wins, and the loser takes all of the winner's damage.",
    'DCs are compared, and no attack or save is rolled. Resistance counts, and conditions and pushes apply. A tie cancels both, and the loser’s does nothing. Both pay their chakra, and the answering side uses its reaction. An answer that is no attack only stops the other. A target with a reaction technique is offered a clash.',
  ),
  'ER-14': book(
    'Techniques',
    'Hand seals',
    'Any school but Taijutsu and Kenjutsu needs both hands free. With one-handed seals the user may hold a weapon.',
    'one hand must still be free.',
  ),
  'ER-15': book(
    'Techniques',
    'Attack and save',
    "A technique makes one attack roll, d20 + technique bonus + other modifiers, against each target's AC. Beating the AC and a failed save give full damage; only one of the two gives half; neither gives nothing. A failed save brings the conditions.",
    "the roll adds the technique's ability. With no save, a hit brings full damage and the conditions, and a miss nothing, or half damage by a house rule. An AC equal to the total is not beaten. A save is d20 + the ability, and passes on reaching the DC. One damage roll serves all targets. A technique that only heals rolls no attack.",
  ),
  'ER-16': book(
    'Rolls',
    'Inspiration',
    'If two players spend Inspiration on one roll, both points are gone and the GM says what happens.',
    "one point rerolls the d20 that was kept, and the new face stands. Anyone on the roller's side may spend, on every d20 but initiative.",
  ),
  'ER-17': book(
    'Rank',
    'Buying equipment',
    'Nobody buys equipment above their rank.',
    'it may still be given or found. Buying takes the price in ryo.',
  ),
  'ER-18': book('Rank', 'Kekkei Genkai', "A Kekkei Genkai ability above the character's rank cannot be used."),
  'ER-19': book(
    'Turns',
    'Actions',
    'Main actions: an attack or a main technique. Minor: a skill check, a minor technique, changing equipment. Reactions: an opportunity attack or a reaction technique. Free: talking, dropping an item.',
    "a turn has one main action, one minor action and the character's speed in movement. The one reaction is there from the start of combat, and comes back as one's own turn starts. Every check is a minor action, and a save costs nothing.",
  ),
  'ER-20': filled(
    'Damage',
    'Weapons',
    'A weapon must be held. Its attack is d20 + ability + proficiency, and must beat the AC. It deals its dice + the ability. A weapon with no range is melee.',
  ),
  'ER-21': filled(
    'Turns',
    'Opportunity attacks',
    'In combat, moving out of the reach of an enemy who holds a melee weapon and has a reaction lets that enemy attack, whether by a walk, a climb, a drop or stairs. Being pushed does not, and neither does slipping past a bystander or an enemy who cannot see you.',
  ),
  'ER-22': filled(
    'Rolls',
    'Checks and chakra',
    "A check is d20 + ability + skill + any bonus, and succeeds on reaching the DC. A technique's cost comes out of chakra.",
  ),
};
