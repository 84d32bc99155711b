// What `roll` and `odds` share: dice notation as an argument, and its variables.
import { type Command, InvalidArgumentError } from 'commander';
import { UsageError } from './failure.ts';

export interface NotationOptions {
  var?: Record<string, number>;
  json?: true;
}

function addVariable(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, value] = /^@?([^=]+)=([-+]?\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write a name and a number, such as dex=3.');
  return { ...earlier, [name]: Number(value) };
}

export function notationCommand(program: Command, name: string): Command {
  return (
    program
      .command(name)
      .argument('<expression...>', 'dice notation, such as "4d6kh3+2"')
      .option('--var <name=number>', 'the value of @name; may be repeated', addVariable)
      .option('--json', 'print JSON')
      // Otherwise -1d4 would be taken for an option.
      .allowUnknownOption()
  );
}

export function notationOf(words: string[]): string {
  const option = words.find((word) => /^--[a-z][a-z-]*(=|$)/.test(word));
  if (option) throw new UsageError(`Unknown option ${option}`);
  return words.join(' ');
}
