// Text to total through the public `roll`, which has no cache, builds its tree and draws cryptographic dice.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { roll } from '../src/dice/index.ts';
import { ROLLS, rollsBeside } from './beside.ts';
import { race, report } from './measure.ts';

const rows = ROLLS.map((text) => ({
  work: `\`${text}\``,
  target: 5,
  ...race(
    () => roll(text).total,
    () => new DiceRoll(text).total,
  ),
}));

report('Rolling', '@dice-roller/rpg-dice-roller', rows);
await rollsBeside();
