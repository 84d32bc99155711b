import { type Command, Option } from 'commander';
import { describeFault } from '../content/files/fault.ts';
import { DELIMITER_NAMES, LAYOUTS, type RosterAnswers } from '../content/roster/rows.ts';
import { encodingOption } from './arguments.ts';

interface Options extends RosterAnswers {
  ruleset: string;
  json?: true;
  encoding?: string;
}

async function importSheets(file: string, options: Options): Promise<void> {
  const { rulesetFor } = await import('../rulesets/index.ts');
  const { MAX_ROSTER_BYTES, readRoster } = await import('../content/roster/read.ts');
  const { charactersJson, rosterText } = await import('../content/roster/write.ts');
  const { sourceAt } = await import('../content/files/disk.ts');
  const { libraryOf } = await import('../content/pack/library.ts');
  const { startersOf } = await import('../content/mission/shipped.ts');
  const ruleset = rulesetFor(options.ruleset);
  const lookups = { ruleset, library: libraryOf(startersOf(ruleset)) };
  const source = sourceAt(file, MAX_ROSTER_BYTES, options.encoding);
  const { characters, warnings } = await readRoster(source, lookups, options);
  for (const warning of warnings) console.error(`makimono: ${describeFault(warning)}`);
  console.log(options.json ? charactersJson(characters) : rosterText(lookups, characters, 'yaml').trimEnd());
}

export function addImportSheetsCommand(program: Command): void {
  program
    .command('import-sheets')
    .description('read a roster (.xlsx, CSV, TSV, JSON or YAML)')
    .argument('<file>')
    .requiredOption('--ruleset <id>', 'the game that the sheets are for')
    .option('--json', "print it as a script's characters, rather than as a whole script in YAML")
    .addOption(encodingOption())
    .addOption(new Option('--delimiter <name>', 'what parts the cells').choices(DELIMITER_NAMES))
    .addOption(new Option('--layout <way>', 'whether characters are rows or columns').choices(LAYOUTS))
    .option('--sheet <name>', `a workbook's sheet, or "*" for all`)
    .action(importSheets);
}
