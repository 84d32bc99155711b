// What `makimono simulate` reads from its flags, and prints for people.
import { parseDocument } from 'yaml';
import { invalid } from '../engine/base/refusal.ts';
import type { EngineTable } from '../engine/pipeline/table.ts';
import { houseRulesOf } from '../engine/ruleset/shared-rules/house-rules.ts';
import type { Report } from '../simulate/report.ts';
import type { WrittenSetup } from '../simulate/setup.ts';

const BAR = 30;

/** Each change is `houseRule=value` or `character=count`. */
export function changesOf({ ruleset, records }: EngineTable, changes: string[]): WrittenSetup {
  const rules = Object.keys(houseRulesOf(ruleset));
  const pairs = changes.map((change) => {
    const name = change.slice(0, change.indexOf('='));
    if (!rules.includes(name) && !records.get('profile', name)) {
      invalid(`"${name}" is neither a character nor one of the house rules: ${rules.join(', ')}.`);
    }
    const value = parseDocument(change.slice(name.length + 1));
    if (value.errors.length) invalid(`"${change}" has a value that is not YAML, such as 8, true or [1, 2].`);
    return [name, value.toJS()] as const;
  });
  return {
    houseRules: Object.fromEntries(pairs.filter(([name]) => rules.includes(name))),
    counts: Object.fromEntries(pairs.filter(([name]) => !rules.includes(name))),
  };
}

const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;

function columns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd());
}

function describe({ fights, chances, draws, rounds, difficulty, characters, seed }: Report): string[] {
  const bar = (chance: number): string => '█'.repeat(Math.round(chance * BAR));
  const sides = Object.entries(chances).map(([side, { chance, low, high }]) => [
    `${side} wins`,
    percent(chance),
    `(${percent(low)} to ${percent(high)})`,
    bar(chance),
  ]);
  const rows = characters.map(({ name, side, down, hpLost, spent }) => {
    const used = Object.entries(spent).map(([label, amount]) => `${label} ${amount.toFixed(1)}`);
    return [name, side, percent(down), hpLost.toFixed(1), used.join(', ')];
  });
  const verdict = difficulty ? ` For the party it is ${difficulty}.` : '';
  return [
    `${fights} fights of ${rounds.mean.toFixed(1)} rounds on average, from seed ${seed}.${verdict}`,
    ...columns([...sides, ['draw', percent(draws / fights), '', bar(draws / fights)]]),
    '',
    ...columns([['', 'Side', 'Goes down', 'Health lost', 'Uses'], ...rows]),
    '',
  ];
}

export function describeReports([report, other]: Report[], change: string | undefined, withSample: boolean): string {
  if (!report) return '';
  const notes = new Set([...report.notModelled, ...(other?.notModelled ?? [])]);
  const sample = report.sample.map(
    ({ text, kind }) => `${kind === 'round' ? '' : kind === 'turn' ? '  ' : '    '}${text}`,
  );
  return [
    ...describe(report),
    ...(other ? [`With ${change}:`, ...describe(other)] : []),
    `Policy: ${report.policy.name}. ${report.policy.summary}`,
    '',
    notes.size > 0 ? 'Not modelled:' : 'Not modelled: nothing.',
    ...[...notes].map((note) => `  ${note}`),
    ...(withSample ? ['', 'One of the fights:', ...sample] : []),
  ].join('\n');
}
