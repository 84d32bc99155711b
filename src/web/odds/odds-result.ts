import {
  type Chance,
  chancesOf,
  DiceError,
  estimateOdds,
  type Odds,
  oddsOfParsed,
  parseDice,
} from '../../dice/internal.ts';

export type OddsResult =
  | { problem: string }
  | {
      chances: Chance[];
      mean: number;
      /** It is an estimate from this many rolls. */
      samples?: number;
      /** Exploding dice were followed this far. */
      explosionDepth?: number | undefined;
    };

function shown(odds: Odds): Exclude<OddsResult, { problem: string }> {
  return { chances: chancesOf(odds), mean: odds.mean, explosionDepth: odds.explosionDepth };
}

function exactOrEstimated(text: string): OddsResult {
  try {
    return shown(oddsOfParsed(parseDice(text)));
  } catch (error) {
    if (!(error instanceof DiceError && error.code === 'too-costly')) throw error;
    const estimate = estimateOdds(text);
    return { ...shown(estimate), samples: estimate.samples };
  }
}

export function oddsOfText(text: string): OddsResult {
  try {
    return exactOrEstimated(text);
  } catch (error) {
    if (error instanceof DiceError) return { problem: error.message };
    throw error;
  }
}
