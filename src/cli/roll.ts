import type { Command } from 'commander';
import { parseSeed } from './arguments.ts';
import { type NotationOptions, notationCommand, notationOf } from './notation.ts';

export function addRollCommand(program: Command): void {
  notationCommand(program, 'roll')
    .description('roll dice')
    .option('--seed <n>', 'the same seed gives the same dice', parseSeed)
    .action(async (words: string[], options: NotationOptions & { seed?: string }) => {
      const { roll } = await import('../dice/index.ts');
      const { explainRoll } = await import('../dice/explain.ts');
      const result = roll(notationOf(words), { seed: options.seed, variables: options.var });
      const breakdown = explainRoll(result);
      const comment = result.comment === undefined ? '' : `${result.comment}: `;
      console.log(options.json ? JSON.stringify({ ...result, breakdown }) : `${comment}${breakdown} = ${result.total}`);
    });
}
