import { Plus, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { percent } from './figures.ts';
import { type Curve, columnsOf, type Measure, OddsChart } from './odds-chart.tsx';
import type { OddsResult } from './odds-result.ts';
import { useOdds } from './use-odds.ts';
import './comparison.css';

export const EXAMPLES = ['1d20', '2d20kh1', '3d6'];
export const MOST_EXPRESSIONS = 4;
const MOST_ROWS = 200;
const MEASURES: { value: Measure; label: string }[] = [
  { value: 'exactly', label: 'Exactly' },
  { value: 'atLeast', label: 'At least' },
  { value: 'atMost', label: 'At most' },
];

function summaryOf(odds: OddsResult | undefined): string {
  if (!odds) return 'Working it out…';
  if ('problem' in odds) return odds.problem;
  const { chances, mean, samples, explosionDepth } = odds;
  const range = `${chances[0]?.total} to ${chances.at(-1)?.total}, ${+mean.toFixed(2)} on average.`;
  if (samples) return `An estimate from ${samples.toLocaleString()} rolls, as exact odds would take too long: ${range}`;
  return explosionDepth ? `${range} Explosions are followed ${explosionDepth} deep.` : range;
}

function Figures({ curves, measure }: { curves: Curve[]; measure: Measure }): ReactElement {
  const [totals, ...columns] = columnsOf(curves, measure);
  const step = Math.ceil(totals.length / MOST_ROWS);
  return (
    <details>
      <summary>The figures{step > 1 && `, for one total in ${step}`}</summary>
      <table className="odds-figures">
        <thead>
          <tr>
            <th>Total</th>
            {curves.map(({ label, slot }) => (
              <th key={slot}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {totals.map(
            (total, row) =>
              row % step === 0 && (
                <tr key={total}>
                  <th scope="row">{total}</th>
                  {curves.map(({ slot }, column) => (
                    <td key={slot}>{percent(columns[column]?.[row] ?? 0, 2)}</td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </details>
  );
}

/** Several dice expressions on one chart. */
export function Comparison({ texts, onChange }: { texts: string[]; onChange(texts: string[]): void }): ReactElement {
  const [measure, setMeasure] = useState<Measure>('exactly');
  const known = useOdds(texts);
  const curves = useMemo(
    () =>
      texts.flatMap((text, slot): Curve[] => {
        const odds = known.get(text);
        if (!odds || 'problem' in odds) return [];
        return [{ label: odds.samples ? `${text} (estimate)` : text, slot, chances: odds.chances }];
      }),
    [texts, known],
  );
  const rows = texts.map((text, slot) => ({ text, slot, odds: known.get(text) }));
  return (
    <div className="comparison">
      <div className="stack">
        {rows.map(({ text, slot, odds }) => (
          <div key={slot} className="expression" data-slot={slot} data-faulty={odds && 'problem' in odds}>
            <TextField
              label={`Roll ${slot + 1}`}
              value={text}
              help={text === '' ? 'Such as 4d6kh3, 2d6+3 or 1d6!' : summaryOf(odds)}
              autoCapitalize="none"
              spellCheck={false}
              onChange={(typed) => onChange(texts.map((old, index) => (index === slot ? typed : old)))}
            />
            <IconButton
              icon={X}
              label={`Remove roll ${slot + 1}`}
              disabled={texts.length === 1}
              onClick={() => onChange(texts.filter((_, index) => index !== slot))}
            />
          </div>
        ))}
        <Button icon={Plus} disabled={texts.length >= MOST_EXPRESSIONS} onClick={() => onChange([...texts, ''])}>
          Compare another
        </Button>
      </div>
      <div className="stack">
        <Chips
          label="The chance of rolling"
          options={MEASURES}
          chosen={[measure]}
          onChange={([one]) => one && setMeasure(one)}
        />
        {curves.length > 0 && <OddsChart curves={curves} measure={measure} />}
        {curves.length > 0 && <Figures curves={curves} measure={measure} />}
      </div>
    </div>
  );
}
