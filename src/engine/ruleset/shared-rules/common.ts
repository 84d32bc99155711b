import type { RuleText } from '../description.ts';
import { filled } from '../rule-text.ts';
import { SEEING_RULES } from './sight.ts';

/** The rules that every game shares. No published text gives them, so all are filled. */
export const COMMON_RULES: Record<string, RuleText> = {
  'C-1': filled(
    'Characters',
    'Every sheet',
    'Every sheet has a name, a side, hit points and their maximum, conditions and notes, and may have a place on the map. Other numbers start at 0 unless the game says otherwise, so a name alone is a character.',
  ),
  'C-2': filled(
    'Characters',
    'Damage and healing',
    'Damage never heals, and healing never passes the maximum or revives the dead. The down and the dead cannot act. Conditions that follow from a number always match it.',
  ),
  'C-3': filled(
    'Characters',
    'Refusals and rulings',
    'A command that the rules refuse changes nothing: no die, item, point or action is spent. The GM may do it anyway, and the log marks that as a ruling. A character with a roll waiting does nothing else until it is settled.',
  ),
  'C-4': filled(
    'Turns',
    'In and out of combat',
    'Outside combat there are no turns and no action budget. In combat only the character whose turn it is may act, saves and reactions aside. A roll that the GM calls for is free.',
  ),
  'C-5': filled(
    'Turns',
    'Initiative',
    'Initiative runs from high to low. Ties go to the higher initiative modifier, then to the character added to the table first. The first turn begins at once, in round 1.',
  ),
  'C-6': filled(
    'Turns',
    'Whose turn',
    'The turn belongs to a character, not to a list position. Adding, removing or re-ranking others never changes whose turn it is, and nobody has two turns in a round. Whoever joins above the current turn first acts next round. The down and the dead are skipped, as is whoever goes down as their turn starts.',
  ),
  'C-7': filled(
    'Turns',
    'Timed effects',
    "An effect of N rounds lasts for its bearer's next N turns. It ticks at the start of each and ends at the end of the last. The same effect again keeps the longer duration. Outside combat durations wait, unless the GM passes a round.",
  ),
  'C-8': filled(
    'Turns',
    'Ending a combat or a scene',
    'Ending combat keeps running effects and spent items. Ending the scene ends combat, and clears timed effects and whatever lasts for the encounter.',
  ),
  'C-9': filled(
    'Space',
    'With and without a map',
    'A map is optional. Range is checked only when both characters have a place; otherwise the targets named are the targets. A thrown or ranged attack with no stated range reaches any distance.',
  ),
  'C-10': filled(
    'Space',
    'Moving and reach',
    "A diagonal step counts as one cell. A move takes the shortest way round walls and other sides' characters, may be split, and cannot end on an occupied cell. Melee reach is one cell. A wall or closed door between two cell centres blocks a step and an attack; a solid object blocks only steps and pushes. A bystander who is hidden from the players, and is in no fight, is not there yet: they block nobody, and no area or zone catches them.",
  ),
  'C-11': filled(
    'Space',
    'Areas',
    "An area holds the cells whose centre is inside it or on its edge, unless a wall lies between that centre and the area's origin. A radius starts at the aimed cell and may hold the user. A cone is 90 degrees wide and a line one cell wide; both start at the user and leave the user out.",
  ),
  ...SEEING_RULES,
  'S-11': filled(
    'Heights and floors',
    'Climbing and falling',
    "A floor or a wall may have a height. A rise of more than one cell's length must be climbed, by the game's own rule, and a drop of more than two is a fall. Someone as high as a wall sees and is seen over it, and a wall with no height reaches the ceiling. Melee reaches one cell's length up or down. In a game with no rule of its own, a climb is a check against 12 and takes its height in movement, failing by 5 or more on the way down is a fall, and a fall does 1d6 for each full 10 feet.",
  ),
  'S-12': filled(
    'Heights and floors',
    'Stairs and a split party',
    'Each character is in a scene, and a player is shown the scene of the character that they are playing. Stairs and exits link a cell of one scene to a cell of another, and taking one is a step. A fight can span linked scenes in one turn order, but nothing reaches from one scene into another. On a linked floor with no player, timed effects still run out, and the end of the scene clears them. Players are told only of what happens where they have a character.',
  ),
};
