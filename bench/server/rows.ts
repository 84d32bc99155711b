import { figure } from '../measure.ts';

/** One line of the report. A line with no target is there to explain another. */
export interface Row {
  measure: string;
  ours: string;
  beside?: string;
  result?: string;
  target?: { text: string; met: boolean };
}

export function atLeast(ratio: number, target: number): Pick<Row, 'result' | 'target'> {
  return { result: `${figure(ratio)}x`, target: { text: `at least ${target}x`, met: ratio >= target } };
}

export function atMost(ratio: number, target: number): Pick<Row, 'result' | 'target'> {
  return { result: `${figure(ratio)}x`, target: { text: `at most ${target}x`, met: ratio <= target } };
}

/** Prints a Markdown table, under a statement of how it was measured. */
export function printRows(title: string, method: string[], rows: Row[]): void {
  console.log(`\n## ${title}\n\n${method.join('\n')}\n\n| Measure | Makimono | Beside | Ratio | Target |`);
  console.log('|---|--:|---|--:|---|');
  for (const { measure, ours, beside = '', result = '', target } of rows) {
    const verdict = target ? `${target.text}, ${target.met ? 'met' : 'missed'}` : '';
    console.log(`| ${measure} | ${ours} | ${beside} | ${result} | ${verdict} |`);
  }
}

/** Each one's results. They take turns, so that a busy machine slows them all. */
export async function inRounds<Who, Result>(
  rounds: number,
  contenders: Who[],
  run: (who: Who) => Promise<Result>,
): Promise<Result[][]> {
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, who] of contenders.entries()) results[index]?.push(await run(who));
  }
  return results;
}
