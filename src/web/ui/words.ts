import { counted } from '../../engine/base/numbers-in-words.ts';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** How long something has left. At 0 it lasts out the present round. */
export function roundsLeft(rounds: number): string {
  return rounds === 0 ? 'last round' : counted(rounds, 'round');
}
