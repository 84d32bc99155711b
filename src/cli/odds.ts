import type { Command } from 'commander';
import type { Odds } from '../dice/index.ts';
import { UsageError } from './failure.ts';
import { type NotationOptions, notationCommand, notationOf } from './notation.ts';

/** Whole numbers go as strings, since they outgrow what JSON readers hold exactly. */
function toJson(odds: Odds): string {
  return JSON.stringify({ ...odds, weights: Object.fromEntries(odds.weights) }, (_key, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );
}

export function addOddsCommand(program: Command): void {
  notationCommand(program, 'odds')
    .description('chart the exact chance of every total')
    .option('--estimate', 'roll many times instead, when the exact odds would take too long')
    .action(async (words: string[], options: NotationOptions & { estimate?: true }) => {
      const dice = await import('../dice/internal.ts');
      const { oddsChart } = await import('./odds-chart.ts');
      const text = notationOf(words);
      try {
        const odds = options.estimate
          ? dice.estimateOdds(text, { variables: options.var })
          : dice.oddsOfParsed(dice.parseDice(text), options.var);
        console.log(options.json ? toJson(odds) : oddsChart(odds));
      } catch (error) {
        if (!(error instanceof dice.DiceError) || error.code !== 'too-costly') throw error;
        throw new UsageError(`${error.message}. Add --estimate for a sampled estimate.`);
      }
    });
}
