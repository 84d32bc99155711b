import { type Command, InvalidArgumentError } from 'commander';
import { type ExpressionOptions, expressionCommand, expressionOf } from './expression.ts';

export function parseSeed(text: string): string {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('A seed is a whole number.');
  return BigInt(text).toString();
}

export function addRollCommand(program: Command): void {
  expressionCommand(program, 'roll')
    .description('roll dice')
    .option('--seed <n>', 'the same seed gives the same dice', parseSeed)
    .action(async (words: string[], options: ExpressionOptions & { seed?: string }) => {
      const [{ roll }, { explainRoll }] = await Promise.all([import('../dice/index.ts'), import('../dice/explain.ts')]);
      const result = roll(expressionOf(words), { seed: options.seed, variables: options.var });
      const breakdown = explainRoll(result);
      const comment = result.comment === undefined ? '' : `${result.comment}: `;
      console.log(options.json ? JSON.stringify({ ...result, breakdown }) : `${comment}${breakdown} = ${result.total}`);
    });
}
