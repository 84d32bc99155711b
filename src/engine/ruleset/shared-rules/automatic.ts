import { FLED, YIELDED } from '../../state/schemas/automatic.ts';
import type { RulesetDescription, RuleText } from '../description.ts';
import { filled } from '../rule-text.ts';

const TOPIC = 'Automatic play';

export const AUTOMATIC_RULES: Record<string, RuleText> = {
  'A-1': filled(
    TOPIC,
    'Characters that play themselves',
    "The table can play anybody's turn, and makes every decision of one who plays itself. It goes by what that character's side knows: never by another side's numbers, nor by what is hidden, in fog or in darkness.",
  ),
  'A-2': filled(
    TOPIC,
    'Tempers',
    'One who charges goes for the nearest foe, hand to hand. One who keeps its distance backs off before it shoots. One who guards stays within 3 cells of its ward. At half its health, one who yields gives up, and one who flees runs until it is 8 cells from every foe in sight, or yields if it is cornered or cannot move. Whoever has fled or yielded leaves the fight, and is a bystander. Whoever has fled the map is out of reach.',
  ),
  'A-3': filled(TOPIC, 'The end of a turn', 'A turn that the table plays ends after at most 50 moves.'),
  'A-4': filled(
    TOPIC,
    'A fight that goes nowhere',
    'After 20 rounds in which the table has made no attack and no hit points have changed, it ends the combat. So it does after 50 rounds of attacks that change none.',
  ),
};

export const GIVING_UP: RulesetDescription['conditions'] = {
  [FLED]: { name: 'Fled', rule: 'A-2', text: 'Has run from the fight.' },
  [YIELDED]: { name: 'Yielded', rule: 'A-2', text: 'Has given up the fight, and can be searched.' },
};
