import type { Line } from '../../engine/log.ts';

const targetOf = (row: Line[] | undefined): string | undefined => row?.[0]?.row;

/** Runs of lines that concern one target, or none. */
function runsOf(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && targetOf(last) === line.row) last.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** A roll that several targets share goes above them, so that each keeps one row from its save to its damage. */
export function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  let sharing: Line[][] = [];
  for (const run of runsOf(lines)) {
    if (targetOf(run) === undefined) {
      const above = rows.slice(rows.findLastIndex((row) => targetOf(row) === undefined) + 1);
      const shared = sharing.length === 0 && above.length > 1 && run.every(({ roll }) => roll);
      sharing = shared ? above : [];
      rows.splice(rows.length - sharing.length, 0, run);
      continue;
    }
    const own = sharing.find((row) => targetOf(row) === targetOf(run));
    if (own) own.push(...run);
    else rows.push(run);
  }
  return rows;
}
