import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addServeCommand } from './serve.ts';

function optionsOf(...flags: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addServeCommand(program);
  program.commands[0].parseOptions(flags);
  return program.commands[0].opts();
}

test('names to answer to are taken in any case, and one that no request could match is refused', () => {
  expect(optionsOf('--allow-host', '.Example.org, play.example.net,').allowHost).toEqual([
    '.example.org',
    'play.example.net',
  ]);
  for (const name of ['https://example.org', 'example.org:8080', '*.example.org'])
    expect(() => optionsOf('--allow-host', name)).toThrow('with no');
});

test('a host key that no header could carry is refused, and not repeated', () => {
  expect(optionsOf('--host-key', 'two wörds').hostKey).toBe('two wörds');
  for (const key of ['巻物', 'secret ']) expect(() => optionsOf('--host-key', key)).toThrow(/^A host key/);
});
