import type { Command } from 'commander';
import type { StepReport } from '../content/script/play.ts';
import type { MemoryTable } from '../engine/pipeline/memory-table.ts';
import { GM } from '../engine/state/kinds.ts';
import { logEntryOf } from '../engine/state/log.ts';
import { encodingOption } from './arguments.ts';
import { ANSWER_IS_NO } from './failure.ts';

function account(table: MemoryTable, report: StepReport, number: number): string {
  const commit = table.commits.at(-1);
  const text = report.ok
    ? (commit && logEntryOf(commit, [GM])?.text) || 'Done.'
    : `Refused (${report.error.code}): ${report.error.message}`;
  return `${`${number}.`.padStart(4)} ${text.replaceAll('\n', '\n     ')}`;
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play scripts with no server')
    .argument('<script...>')
    .option('--json', 'print one line of JSON for each script')
    .addOption(encodingOption())
    .action(async (files: string[], options: { json?: true; encoding?: string }) => {
      const { readScript } = await import('../content/script/script.ts');
      const { playStep, tableFor } = await import('../content/script/play.ts');
      const { sourceAt } = await import('../content/files/disk.ts');
      const scripts = files.map((file) => ({
        file,
        script: readScript({ ...sourceAt(file), encoding: options.encoding }),
      }));
      for (const { file, script } of scripts) {
        const table = tableFor(script);
        if (!options.json) console.log(`${file} (${table.table.ruleset.name})`);
        const steps = script.steps.map((step, index) => {
          const report = playStep(table, step);
          if (!options.json) console.log(account(table, report, index + 1));
          return report;
        });
        if (options.json) console.log(JSON.stringify({ steps }));
        if (steps.some(({ ok }) => !ok)) process.exitCode = ANSWER_IS_NO;
      }
    });
}
