import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../engine/base/refusal.ts';
import { DEFAULT_FIGHTS, DEFAULT_ROUNDS, LIMITS } from '../simulate/limits.ts';
import type { Report } from '../simulate/report.ts';
import { encodingOption, parseSeed, wholeNumber } from './arguments.ts';
import { UsageError } from './failure.ts';

interface Options {
  fights: number;
  rounds: number;
  threads: number;
  seed?: string;
  scene?: string;
  set?: string[];
  versus?: string[];
  positions: boolean;
  afterSteps?: true;
  sample?: true;
  json?: true;
  encoding?: string;
}

/** More threads than this take longer to start than they save on a run of the usual size. */
const USUAL_THREADS = 4;

function collect(text: string, earlier: string[] = []): string[] {
  if (!/^[^=]+=.+$/.test(text)) throw new InvalidArgumentError('Write it as dcBase=8, or as guard=3.');
  return [...earlier, text];
}

function showProgress({ fights }: Report, total: number): void {
  process.stderr.write(`\r\x1b[K${fights < total ? `${fights} of ${total} fights. Ctrl-C stops early.` : ''}`);
}

async function simulate(file: string, options: Options): Promise<void> {
  const { readScript } = await import('../content/script/script.ts');
  const { tableFor } = await import('../content/script/play.ts');
  const { sourceAt } = await import('../content/files/disk.ts');
  const { Simulator } = await import('../simulate/simulator.ts');
  const { changesOf, describeReports } = await import('./simulate-text.ts');
  const { fights, rounds, scene, positions, set = [], versus } = options;
  const script = readScript({ ...sourceAt(file), encoding: options.encoding });
  let seed = options.seed ?? script.seed;
  const played = tableFor({ ...script, seed });
  for (const [index, step] of (options.afterSteps ? script.steps : []).entries()) {
    const answer = played.send(step);
    if (!answer.ok) throw new UsageError(`${file}: step ${index + 1}: ${answer.error.message}`);
  }

  const simulator = new Simulator(options.threads);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const onProgress = process.stderr.isTTY ? (soFar: Report): void => showProgress(soFar, fights) : undefined;
  const reports: Report[] = [];
  try {
    for (const changes of versus ? [set, [...set, ...versus]] : [set]) {
      const setup = { scene, rounds, positions, ...changesOf(played.table, changes) };
      const report = await simulator.run(played.table, { setup, fights, seed, signal: stop.signal, onProgress });
      reports.push(report);
      seed = report.seed;
    }
  } catch (thrown) {
    throw thrown instanceof Refusal ? new UsageError(`${file}: ${thrown.reason.message}`) : thrown;
  } finally {
    await simulator.close();
  }
  const [report, other] = reports;
  if (options.json) console.log(JSON.stringify({ ...report, versus: other }));
  else console.log(describeReports(reports, versus?.join(' '), options.sample ?? false));
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description("fight a script's characters many times")
    .argument('<script>')
    .option('--fights <n>', 'how many', wholeNumber(1, LIMITS.fights), DEFAULT_FIGHTS)
    .option('--seed <n>', 'the same seed gives the same counts', parseSeed)
    .option(
      '--threads <n>',
      'how many to use',
      wholeNumber(1, LIMITS.threads),
      Math.min(USUAL_THREADS, availableParallelism()),
    )
    .option('--rounds <n>', 'a longer fight is a draw', wholeNumber(1, LIMITS.rounds), DEFAULT_ROUNDS)
    .option('--scene <id>', "fight in this scene of the script's mission")
    .option('--set <name=value>', 'a house rule, or how many of a character fight (0 leaves them out)', collect)
    .option('--versus <name=value>', 'compare with a second set-up that has this change too', collect)
    .option('--no-positions', 'put everyone in reach of everyone')
    .option('--after-steps', "play the script's steps first")
    .option('--sample', 'print one fight as a log')
    .option('--json', 'print JSON')
    .addOption(encodingOption())
    .action(simulate);
}
