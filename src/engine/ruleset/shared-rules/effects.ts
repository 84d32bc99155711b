import type { RuleText } from '../description.ts';
import { filled } from '../rule-text.ts';

const CONDITIONS = 'Conditions and resistance';
const TECHNIQUES = 'Techniques that change the board';
const BELONGINGS = 'Belongings and rest';

/** The rules of techniques, conditions and belongings, which every game shares. */
export const EFFECT_RULES: Record<string, RuleText> = {
  'E-1': filled(
    CONDITIONS,
    'Conditions',
    "A condition in the compendium acts however it arrives, and is found by its id or name in any letter case. Any other name is a plain label. It may prevent moving, acting, techniques, reactions or seeing; add to rolls; give resistances; harm or heal as its bearer's turn starts; and end on damage, an attack, a move or a save. Whoever cannot act cannot move or react either. Whoever cannot see shows their side nothing, keeps no watch, and can target only what is within reach. The save is tried as each of the bearer's turns ends, against 10 if no roll let the condition in.",
  ),
  'E-2': filled(
    CONDITIONS,
    'Stances and bonuses',
    'A technique may do all that a condition does, for its rounds or else to the end of the scene. Each bonus stands by name in the roll that it changes. A technique that harms nobody rolls no attack, and with no target it is on its user. An attack that both damages and heals is a drain: on a hit it heals its user, unless they have fallen or see no victim but themselves.',
  ),
  'E-3': filled(
    CONDITIONS,
    'Resistance and weakness',
    "One stack of resistance halves damage of its type, and two are immunity. Below zero is a weakness, which adds half again. Halves round down, and stacks from the sheet and from conditions add up. Where the compendium's elements beat one another, a character with an element has one stack less against the element that beats it.",
  ),
  'E-4': filled(
    TECHNIQUES,
    'Summons',
    "Summons stand on the free cells nearest the aim or their summoner, are on the summoner's side, are played by the summoner's player, and act straight after the summoner. One that is out vanishes. A copy has an empty pool, carries nothing that can be spent or given, and cannot summon. A summons may summon, but what it summons may not, and one character has at most 24 in all. As many come as there is room for, and none can be given anything or part with anything.",
  ),
  'E-5': filled(
    TECHNIQUES,
    'Counters',
    'When an attack or technique hits someone who has a counter, and before its damage is rolled, they may pay its cost, and the hit does nothing to them. It works once a round, and uses the reaction in a game that has one. Whatever else it does is on its user. A counter is no attack, so it cannot be countered.',
  ),
  'E-6': filled(
    TECHNIQUES,
    'Steps',
    'A step moves its user to a free cell within its length that they can see, through no cell between. Filled: a step is a move, so whoever cannot move there cannot step, and a cell that holds somebody unseen wastes the step.',
  ),
  'E-7': filled(
    TECHNIQUES,
    'Barriers',
    'A barrier is a wall across the line from its user to the aim, centred on the near edge of that cell. It stops steps, sight, attacks and pushes, can be attacked, and falls at 0. Filled: it follows the grid, and is attacked as a helpless character with a blank sheet is. An area that reaches it hits it too, even a trap’s. Only damage counts, and with no hit points it cannot be broken.',
  ),
  'E-8': filled(
    TECHNIQUES,
    'Zones',
    'Whoever steps into a zone, or starts a turn there, gets its damage and conditions with no roll to avoid them, once a turn (outside combat, once a move). One that obscures is cover (S-4) at its edge, and blocks sight past that. Filled: its conditions last one round, or until it ends, it keeps the cells that it first covered, and it catches whoever is pushed or dragged into it.',
  ),
  'E-9': filled(
    TECHNIQUES,
    'Keeping a technique up',
    "A technique lasts its rounds, counted in its user's turns, or else to the end of the scene. It ends when its user is out or dismisses it, which is free at any time. Using it again replaces it. Its upkeep is paid as each of the user's later turns starts; unpaid, it ends. Nobody pays hit points that would make them drop.",
  ),
  'E-10': filled(
    TECHNIQUES,
    'Disguises',
    "A disguise shows other sides a name and face that its wearer picks, and they take the wearer for a bystander. It ends when the wearer attacks or is hurt, or a watcher wins the game's contest to see through it. Looking closely costs what a search does; the watcher wins a tie, and one who fails stays fooled.",
  ),
  'E-11': filled(
    TECHNIQUES,
    'Recharge',
    "A technique with a recharge is refused until that many of its user's turns have begun. Outside combat, a round that the GM passes counts as a turn. A rest or the end of the scene makes it ready.",
  ),
  'E-12': filled(
    TECHNIQUES,
    'Large bodies',
    "A character's size, from 1 to 4, is the side of the square of cells that they fill, from their place right and down. Reach and range run between the nearest cells with a clear line. All of the body must fit at every step of a move or a push. It sees from each cell, and is seen, caught by an area or by a trap on any of them. Its cones and lines start at its cell nearest the aim, and it is under water only where all of it is.",
  ),
  'E-13': filled(
    BELONGINGS,
    'Coming by a thing',
    'A thing works however it was come by: bought, given, rewarded, found or taken from the fallen. A weapon can attack, money joins the purse, picks join the picks, a key opens, and an item with effects can be used. Gaining what one has adds to the count; a different thing of the same name is kept beside it.',
  ),
  'E-14': filled(
    BELONGINGS,
    'Giving, dropping, taking and searching',
    "Things are given to an ally within reach. What is dropped lies on its cell, or with no map in the scene, where anyone within reach may take it. Someone next to a fallen character may search them; the searcher's side then knows what they carry, and may take it. Nobody holds what they do not have. In combat, dropping is free on one's own turn, and a gift, a search or taking any amount from one place each costs the game's small action.",
  ),
  'E-15': filled(
    BELONGINGS,
    'Pools and rest',
    'The pool that pays for techniques has a maximum, by default what the sheet started with. A rest, outside combat, refills it.',
  ),
};
