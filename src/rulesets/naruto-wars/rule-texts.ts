import { book, filled, type RuleText } from '../../engine/kit.ts';

export const rules: Record<string, RuleText> = {
  'NW-1': book(
    'Arithmetic',
    'Dice',
    'The game uses the d4, d6, d8, d10, d12 and d20. 3d6+2 means three six-sided dice, plus 2.',
  ),
  'NW-2': book(
    'Arithmetic',
    'Rounding',
    'Round fractions down. A damage roll or a hit-point roll comes to at least 1.',
  ),
  'NW-3': book(
    'Arithmetic',
    'Multipliers',
    'Multipliers add up: each after the first gives one less than its value. Two doublings make x3, and x2 with x3 makes x4.',
  ),
  'NW-4': book('Arithmetic', 'Tests', 'Roll a d20 and add the modifiers. Reaching the target number is a success.'),
  'NW-5': book(
    'Arithmetic',
    'Natural 20 and 1',
    'A 20 on the die does not succeed by itself, and a 1 does not fail, unless another rule says so.',
  ),
  'NW-6': book(
    'Abilities',
    'Modifiers',
    'A modifier is half the score, rounded down, less 5. Scores have no ceiling; 3 to 18 is human. Whatever can handle things, move, live, think, perceive or know itself has at least 1 in the matching score.',
  ),
  'NW-7': book(
    'Abilities',
    'A score of 0',
    'A score never drops below 0. At Constitution 0 a character is dead. At any other 0 they are helpless, and cannot move until it rises.',
    'nor can they act, and they lose a Dexterity bonus to Defense.',
  ),
  'NW-8': book(
    'Abilities',
    'Absent abilities',
    'An absent ability is not a 0: its modifier is +0. A check of an absent Strength, Dexterity, Constitution or Intelligence fails with no roll.',
    'so does one of Wisdom or Charisma, and a skill keyed to any absent ability.',
  ),
  'NW-9': book(
    'Abilities',
    'No Strength',
    'A creature without Strength exerts no force, and its attack rolls use Dexterity.',
    'it opens and carries nothing, and its damage adds +0.',
  ),
  'NW-10': book(
    'Abilities',
    'No Dexterity',
    'A creature without Dexterity cannot move, fails Reflex saves with no roll, and uses Intelligence for initiative.',
  ),
  'NW-11': book(
    'Abilities',
    'No Constitution',
    'A creature without Constitution is immune to whatever calls for a Fortitude save, unless it works on objects; and to ability damage, ability drain, energy drain and massive damage.',
    'such a save succeeds with no roll.',
  ),
  'NW-12': book(
    'Abilities',
    'No Intelligence',
    'A creature without Intelligence is an automaton, immune to whatever works on the mind, from charms to morale.',
    'whatever is tagged mind does nothing to it, with or without a save.',
  ),
  'NW-13': book(
    'Abilities',
    'No Wisdom or Charisma',
    'Wisdom and Charisma are absent together or not at all. A thing without them is an object.',
    'an object neither moves nor acts.',
  ),
  'NW-14': book(
    'Abilities',
    'Constitution and hit points',
    'When the Constitution modifier changes, hit points follow at once.',
    'current and maximum both move by the change times the level.',
  ),
  'NW-15': book(
    'Action points',
    'Adding to a roll',
    'One action point adds a d6 to one attack, skill check, ability check, level check or save.',
  ),
  'NW-16': book(
    'Action points',
    'The held roll',
    'You choose after seeing the d20 and before being told the outcome. You are asked whenever you could spend a point, whether or not it would help.',
    'never on initiative, a reputation check or the second roll of a threat.',
  ),
  'NW-17': book(
    'Action points',
    'Action dice',
    'Roll one d6 at levels 1 to 7, two at 8 to 14, and three from 15. Only the highest counts.',
  ),
  'NW-18': book('Action points', 'Not when taking 10 or 20', 'No action point can be spent when taking 10 or 20.'),
  'NW-19': book(
    'Action points',
    'Talents',
    "A point may instead pay for a class talent or feature, on one's own turn. No d6 is rolled.",
  ),
  'NW-20': book(
    'Action points',
    'One a round',
    'A character spends at most one point a round, over both uses.',
    'a round starts at the top of the order; outside combat it is one point a command.',
  ),
  'NW-21': book(
    'Action points',
    'New points',
    'Each new level replenishes action points.',
    '5 plus half the new level, added to what is left.',
  ),
  'NW-22': book(
    'Reputation',
    'The reputation check',
    "When the Ninja Master decides that it matters, an observer rolls d20 + the hero's reputation + their own Intelligence modifier against 25. A fitting Knowledge skill's whole modifier may stand in for Intelligence.",
    'players do not see this roll.',
  ),
  'NW-23': book(
    'Reputation',
    'Fame and circles',
    "Add 10 for a hero known far and wide, 2 for one of a little fame, and 5 when the observer is in the hero's professional or social circle.",
    'the 5 stacks with either.',
  ),
  'NW-24': book('Reputation', 'Strangers', 'An observer who cannot know the hero fails with no roll.'),
  'NW-25': book(
    'Reputation',
    'Being recognised',
    'For the encounter, a recognised hero has +4 (good opinion) or -4 (bad) on Bluff, Diplomacy, Gather information, Intimidate and Perform toward that observer.',
  ),
  'NW-26': book(
    'Reputation',
    'Well known',
    'With a reputation of +4 or more a hero is usually well known in their own circle. Those who know and like a hero are readier to help, and fame makes it harder to hide who you are.',
    "the Ninja Master is shown who has recognised whom, and a well known hero's Disguise checks have a penalty of their reputation.",
  ),
  'NW-27': filled(
    'Checks and combat',
    'Skills and saves',
    "A skill adds its ranks and its ability's modifier. Fortitude, Reflex and Will saves add their base bonus and Constitution, Dexterity and Wisdom in turn. A level check adds the level.",
  ),
  'NW-28': filled(
    'Checks and combat',
    'Taking 10 or 20, and opposed checks',
    'Outside combat a skill or ability check may use 10 or 20 in place of the die. In an opposed check the actor rolls first; a tie goes to the higher modifier, then to the opponent.',
  ),
  'NW-29': filled(
    'Checks and combat',
    'Initiative and Defense',
    'Initiative is d20 + Dexterity. Defense is 10 + Dexterity + the bonus from class and equipment. Until their first turn in a combat a character is flat-footed, and loses a Dexterity bonus but not a penalty.',
  ),
  'NW-30': filled(
    'Checks and combat',
    'A turn',
    'A turn is an attack and a move, or two moves. In combat a check, a jutsu or using gear takes the attack action. Saves and talents cost no action.',
  ),
  'NW-31': filled(
    'Checks and combat',
    'Attacks',
    "An attack adds base attack and Strength (melee) or Dexterity (thrown, ranged) against Defense. A hit whose die is in the threat range is rolled again, and a second hit adds the weapon's multiplier. Damage is the weapon's dice, plus Strength unless it is ranged, times the multiplier; extra dice are not multiplied. Anyone can strike unarmed for 1d4.",
  ),
  'NW-32': filled(
    'Checks and combat',
    'Massive damage',
    'One blow greater than the Constitution score that leaves hit points above 0 calls for a Fortitude save against 15. Failing it sets hit points to -1.',
  ),
  'NW-33': filled(
    'Checks and combat',
    'Disabled, dying and dead',
    'At 0 hit points a character is disabled, with one action a turn; from -1 to -9 dying, and unable to act; at -10 dead. The dying save Fortitude against 20 as their turn starts: success makes them stable, and failure costs 1 hit point. The stable cannot act, and damage makes them dying again.',
  ),
  'NW-34': filled(
    'Checks and combat',
    'Levels, classes and jutsu',
    "A new level adds the hit die + Constitution to hit points. A class's table gives base attack, saves, Defense, reputation, chakra, talents and jutsu; a sheet without a class keeps its typed numbers. A jutsu costs chakra, which a rest restores. It may need an attack roll, or allow a save against 10 + half its user's level + its key ability.",
  ),
  'NW-35': filled(
    'Abilities',
    'Ability damage and energy drain',
    'A rest gives back 1 point of ability damage to each score, and no drain. Energy drain gives negative levels, each -1 on attacks, saves and checks. As many as the level kill.',
  ),
};
