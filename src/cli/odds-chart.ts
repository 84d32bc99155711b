import { ratio } from '../dice/exact.ts';
import { chancesOf, type Estimate, type Odds } from '../dice/internal.ts';

const BAR_WIDTH = 40;
const MOST_ROWS = 120;
/** A chart that is too long leaves out this much of each tail before it joins totals into ranges. */
const TAIL = 0.00005;

interface Row {
  label: string;
  chance: number;
  atLeast: number;
}

function percent(chance: number): string {
  if (chance < 0.00005) return '<0.01%';
  return chance < 1 && chance >= 0.99995 ? '>99.99%' : `${(chance * 100).toFixed(2)}%`;
}

function rowsOf(odds: Odds): Row[] {
  const all = chancesOf(odds);
  const long = all.length > MOST_ROWS || odds.cutOff > 0n;
  const start = long ? all.findIndex(({ atMost }) => atMost >= TAIL) : 0;
  const end = long ? all.findLastIndex(({ atLeast }) => atLeast >= TAIL) + 1 : all.length;
  const body = start >= 0 && end > start ? all.slice(start, end) : all;
  const step = Math.ceil(body.length / MOST_ROWS);
  const bins = Array.from({ length: Math.ceil(body.length / step) }, (_, row) =>
    body.slice(row * step, (row + 1) * step),
  );
  return (body === all ? bins : [all.slice(0, start), ...bins, all.slice(end)])
    .filter((bin) => bin.length)
    .map((bin) => ({
      label: bin.length > 1 ? `${bin[0]?.total}..${bin.at(-1)?.total}` : `${bin[0]?.total}`,
      chance: bin.reduce((sum, { exactly }) => sum + exactly, 0),
      atLeast: bin[0]?.atLeast ?? 0,
    }));
}

function footnotes(odds: Odds | Estimate): string[] {
  const notes = [`Mean ${Number(odds.mean.toFixed(4))}`];
  if ('samples' in odds) notes.push(`An estimate from ${odds.samples.toLocaleString('en')} rolls, not exact odds.`);
  if (odds.cutOff) {
    const chance = ratio(odds.cutOff, odds.denominator).toPrecision(2);
    notes.push(`Explosions are followed to a depth of ${odds.explosionDepth}; the chance cut off is ${chance}.`);
  }
  return notes;
}

export function oddsChart(odds: Odds | Estimate): string {
  const rows = rowsOf(odds);
  const width = Math.max('Total'.length, ...rows.map(({ label }) => label.length));
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const line = (total: string, chance: string, atLeast: string, bar = ''): string =>
    `${total.padStart(width)}  ${chance.padStart(7)}  ${atLeast.padStart(8)}  ${bar}`.trimEnd();
  const lines = rows.map(({ label, chance, atLeast }) =>
    line(label, percent(chance), percent(atLeast), '█'.repeat(Math.round((chance / tallest) * BAR_WIDTH))),
  );
  return [line('Total', 'Chance', 'At least'), ...lines, '', ...footnotes(odds)].join('\n');
}
