import type { ReactElement } from 'react';
import type { Interval, Report } from '../../simulate/report.ts';
import { useTable } from '../connection/use-table.ts';
import { percent } from '../odds/figures.ts';
import { numbered } from '../ui/numbered.ts';
import { DifficultyTag } from './difficulty.tsx';

function Bar({
  chance,
  low,
  high,
  side,
}: Pick<Interval, 'chance'> & Partial<Interval> & { side?: string }): ReactElement {
  return (
    <svg className="chance-bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <rect
        width={chance}
        height={low === undefined ? 1 : 0.55}
        className={side === undefined ? 'drawn' : side === 'party' ? 'ally' : 'foe'}
      />
      {low !== undefined && <path d={`M${low} .6v.4M${low} .8H${high}M${high} .6v.4`} />}
    </svg>
  );
}

function Wins({ chances, draws, fights }: Report): ReactElement {
  return (
    <table className="result-table wins" aria-label="Wins">
      <caption>With 95% confidence intervals</caption>
      <tbody>
        {Object.entries(chances).map(([side, interval]) => (
          <tr key={side}>
            <th scope="row" className="side">
              {side}
            </th>
            <td className="chart">
              <Bar {...interval} side={side} />
            </td>
            <td>
              <b>{percent(interval.chance, 1)}</b>
              <small>
                {percent(interval.low, 1)} to {percent(interval.high, 1)}
              </small>
            </td>
          </tr>
        ))}
        {draws > 0 && (
          <tr>
            <th scope="row">A draw</th>
            <td className="chart">
              <Bar chance={draws / fights} />
            </td>
            <td>{percent(draws / fights, 1)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Rounds({ rounds: { counts, mean }, fights }: Report): ReactElement {
  const most = Math.max(...counts);
  const columns = counts.map((count, index) => ({ round: index + 1, count }));
  return (
    <figure className="rounds">
      <figcaption className="eyebrow">Rounds: {mean.toFixed(1)} on average</figcaption>
      <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" role="img" aria-label="Fights by their length">
        {columns.map(({ round, count }) => (
          <rect key={round} x={round - 0.92} width={0.84} y={1 - count / most} height={count / most}>
            <title>{`Round ${round}: ${percent(count / fights, 1)}`}</title>
          </rect>
        ))}
      </svg>
      <p className="soft">
        <span>1</span> <span>{counts.length}</span>
      </p>
    </figure>
  );
}

/** Somebody who starts hurt may end up better off. */
function describeCost([label, amount]: [string, number]): string {
  return `${Math.abs(amount).toFixed(1)} ${label}${amount < 0 ? ' gained' : ''}`;
}

function Fighters({ characters }: Report): ReactElement {
  const { hp } = useTable().ruleset.terms;
  return (
    <table className="result-table">
      <caption className="eyebrow">Who goes down, and the average cost</caption>
      {characters.map(({ id, name, side, down, dead, hpLost, spent }) => (
        <tbody key={id}>
          <tr>
            <th scope="row">{name}</th>
            <td className="chart">
              <Bar chance={down} side={side} />
            </td>
            <td>{percent(down)}</td>
          </tr>
          <tr>
            <td colSpan={3} className="costs">
              {[
                ...Object.entries({ [hp]: hpLost, ...spent }).map(describeCost),
                ...(dead > 0 ? [`${percent(dead)} dead`] : []),
              ].join(' · ')}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

export function Results({ report }: { report: Report }): ReactElement {
  const { fights, difficulty, chances, policy, notModelled, sample } = report;
  return (
    <>
      <p className="row">
        <span className="eyebrow grow">Who wins, in {fights.toLocaleString()} fights</span>
        <DifficultyTag difficulty={difficulty} wins={chances.party?.chance} />
      </p>
      <Wins {...report} />
      <Rounds {...report} />
      <Fighters {...report} />
      <div className="setup-form">
        <details>
          <summary>What is not modelled ({notModelled.length})</summary>
          <p className="soft">
            Everyone plays by the policy <b>{policy.name}</b>. {policy.summary}
          </p>
          <ul className="soft unmodelled">
            {notModelled.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
        <details>
          <summary>One of the fights</summary>
          {numbered(sample).map(([number, { text, kind }]) => (
            <p key={number} className="sample-line" data-kind={kind}>
              {text}
            </p>
          ))}
        </details>
      </div>
    </>
  );
}
