import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { parseSeed } from './arguments.ts';

interface Options {
  ruleset: string;
  seed?: string;
  kind?: string;
  difficulty?: string;
}

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description("make a new mission for a game's ready characters, and print it as YAML")
    .requiredOption('--ruleset <id>', 'the game')
    .option('--seed <n>', 'the same seed gives the same mission (default: any)', parseSeed)
    .option('--kind <kind>', 'steal, rescue, sabotage, escort, defend or hunt (default: any)')
    .option('--difficulty <label>', 'trivial, easy, fair, hard or deadly (default: fair)')
    .action(async ({ ruleset, seed = `${randomInt(1e6)}`, kind, difficulty }: Options) => {
      const { generateMission } = await import('../generate/missions/generate-mission.ts');
      const { missionOrder } = await import('../generate/missions/order.ts');
      const { parseFields } = await import('../engine/base/parse-fields.ts');
      const { yamlOf } = await import('../content/files/yaml.ts');
      const { rulesetFor } = await import('../rulesets/index.ts');
      const order = parseFields(missionOrder, {
        seed,
        kind: kind?.toLowerCase(),
        difficulty: difficulty?.toLowerCase(),
      });
      const { written, briefing } = generateMission(rulesetFor(ruleset), order);
      if (briefing.difficulty !== (order.difficulty ?? 'fair'))
        console.error(`makimono: the nearest fight that could be made is ${briefing.difficulty}.`);
      process.stdout.write(yamlOf(written));
    });
}
