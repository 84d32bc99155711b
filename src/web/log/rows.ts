import type { Line, ShownRoll } from '../../engine/state/schemas/lines.ts';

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

/** Fewer rolls than this are shown in full. */
const LEAST_CALLED = 3;

export function isWatchersRoll(line: Line | undefined): boolean {
  return line?.roll?.noticed !== undefined;
}

/** Of the rolls that the reader was sent, so it counts nobody unseen. A watcher may have several, one after another. */
function watchersIn(lines: readonly Line[]): ShownRoll[] {
  const rolls = lines.flatMap(({ roll }) => roll ?? []);
  return rolls.filter(({ label }) => label === rolls[0]?.label);
}

export function watchSummary(lines: readonly Line[]): string {
  const watchers = watchersIn(lines);
  const finders = watchers.flatMap(({ who, noticed }) => (noticed ? (who ?? []) : []));
  const names = new Intl.ListFormat('en-GB').format(finders);
  return `${watchers.length} watchers: ${finders.length === 0 ? 'nobody notices' : `${names} ${finders.length > 1 ? 'notice' : 'notices'}`}`;
}

/** More plain lines than this in a row are book-keeping, such as the making of a place or a mission. */
const MOST_PLAIN = 9;

/** More walks than this in a row are a long way, with the patrols of each round. */
const MOST_WALKS = 2;

export function isWalk(line: Line | undefined): boolean {
  return line?.routine === true && !line.kind;
}

export function isPlain(line: Line | undefined): boolean {
  return line !== undefined && !line.roll && !line.kind && !line.rule && !line.show && !line.routine;
}

/**
 * The same roll made by one character after another and not judged, as initiative is, goes into one list. So do the
 * rolls of several watchers against a sneaker, and a long run of walks or of book-keeping.
 */
export function withRunsFolded(lines: readonly Line[]): (Line | Line[])[] {
  const callOf = ({ roll }: Line): string | undefined =>
    roll?.who && !roll.verdict && roll.against === undefined ? roll.label : undefined;
  const runs: Line[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    const joins = (other: Line): boolean => callOf(other) === callOf(line) && other.roll?.who !== line.roll?.who;
    if (last && isWatchersRoll(line) && isWatchersRoll(last[0])) last.push(line);
    else if (last && isWalk(line) && isWalk(last[0])) last.push(line);
    else if (last && isPlain(line) && isPlain(last[0])) last.push(line);
    else if (callOf(line) !== undefined && last?.every(joins)) last.push(line);
    else runs.push([line]);
  }
  const isLong = (run: Line[]): boolean => {
    if (isWatchersRoll(run[0])) return watchersIn(run).length > 1;
    if (isWalk(run[0])) return run.length > MOST_WALKS;
    return isPlain(run[0]) ? run.length > MOST_PLAIN : run.length >= LEAST_CALLED;
  };
  return runs.flatMap((run): (Line | Line[])[] => (isLong(run) ? [run] : run));
}
