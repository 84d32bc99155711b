import type { Command } from 'commander';
import { ContentError } from '../content/fault.ts';
import { ANSWER_IS_NO } from './failure.ts';

export function addCheckPackCommand(program: Command): void {
  program
    .command('check-pack')
    .description('check packs, missions and scripts, and list every fault')
    .argument('<file...>')
    .action(async (files: string[]) => {
      const { checkFile, openForCheck } = await import('../content/check.ts');
      for (const document of files.map(openForCheck)) {
        try {
          console.log(`${document.file}: ${checkFile(document)}`);
        } catch (error) {
          if (!(error instanceof ContentError)) throw error;
          console.error(error.message);
          process.exitCode = ANSWER_IS_NO;
        }
      }
    });
}
