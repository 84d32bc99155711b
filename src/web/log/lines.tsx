import { type ReactElement, useState } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { useTable } from '../connection/use-table.ts';
import { RuleNote } from '../rules/rule-note.tsx';
import { useScreen } from '../table/screen.ts';
import { numbered } from '../ui/numbered.ts';
import { hasRightToLeft, Sentence } from '../ui/sentence.tsx';
import { RollLine } from './roll-line.tsx';
import { isPlain, isWalk, isWatchersRoll, rowsOf, withRunsFolded } from './rows.ts';
import { WatchCall } from './watch-call.tsx';

/** Somebody's own words, which run in the direction of their first letter. */
export function Speech({ line: { text, spoken, speaker } }: { line: Line }): ReactElement {
  const lead = spoken ? text.slice(0, -spoken) : '';
  // The speaker's name and face head the card.
  const aside = speaker ? lead.replace(`(as ${speaker.name}) `, '') : lead;
  return (
    <div className="lines">
      <p className="line" dir={aside ? 'ltr' : 'auto'}>
        {aside ? (
          <>
            <Sentence text={aside} />
            <bdi>{text.slice(lead.length)}</bdi>
          </>
        ) : (
          text.slice(lead.length)
        )}
      </p>
    </div>
  );
}

export function Lines({ lines }: { lines: readonly Line[] }): ReactElement[] {
  const severalTargets = new Set(lines.flatMap(({ row }) => row ?? [])).size > 1;
  const titleOver = (line: Line): string | undefined =>
    line.roll && lines.slice(0, lines.indexOf(line)).findLast(({ kind }) => kind === 'title')?.text;
  return numbered(rowsOf(lines)).map(([key, row]) => {
    const target = severalTargets ? row[0]?.row : undefined;
    return (
      <div key={key} className={target ? 'lines target-row' : 'lines'}>
        {target && (
          <p className="eyebrow">
            <bdi>{target}</bdi>
          </p>
        )}
        {numbered(withRunsFolded(row)).map(([key, line]) =>
          Array.isArray(line) ? (
            <FoldedLines key={key} lines={line} />
          ) : (
            <LogLine key={key} line={line} title={titleOver(line)} />
          ),
        )}
      </div>
    );
  });
}

/** A run of lines in brief, which opens to all of them. Rolls give their totals, from high to low. */
function FoldedLines({ lines }: { lines: Line[] }): ReactElement {
  const each = numbered(lines).map(([key, line]) => <LogLine key={key} line={line} />);
  if (isWatchersRoll(lines[0])) return <WatchCall lines={lines}>{each}</WatchCall>;
  if (isPlain(lines[0]) || isWalk(lines[0]))
    return (
      <>
        {each[0]}
        <details>
          <summary>
            {lines.length - 1} more {isWalk(lines[0]) ? 'moves' : 'lines'}
          </summary>
          <div className="lines">{each.slice(1)}</div>
        </details>
      </>
    );
  const rolls = lines.flatMap(({ roll }) => roll ?? []).sort((a, b) => b.total - a.total);
  return (
    <details className="roll-call">
      <summary>
        <span className="roll-label">{rolls[0]?.label}</span>{' '}
        {rolls.map(({ who, total }) => (
          <span key={who}>
            <bdi>{who}</bdi> <b>{total}</b>{' '}
          </span>
        ))}
      </summary>
      <div className="lines">{each}</div>
    </details>
  );
}

function LogLine({ line: { text, roll, rule, kind }, title }: { line: Line; title?: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const content = roll ? (
    <RollLine roll={roll} title={title} />
  ) : hasRightToLeft(text) ? (
    <WithNames text={text} />
  ) : (
    text
  );
  const className = `line ${kind ?? ''}`;
  if (rule === undefined) return <p className={className}>{content}</p>;
  return (
    <>
      <button
        type="button"
        className={className}
        aria-expanded={open}
        title="Show the rule"
        onClick={() => setOpen(!open)}
      >
        {content}
      </button>
      {open && <LinkedRule id={rule} />}
    </>
  );
}

/** Apart from `LogLine`, so that other lines are not drawn again whenever the table changes. */
function WithNames({ text }: { text: string }): ReactElement {
  const { characters, seats, objects, scenes } = useTable().view;
  const names = [characters, seats, objects, scenes].flatMap((all) => Object.values(all).map(({ name }) => name));
  return <Sentence text={text} names={names} />;
}

function LinkedRule({ id }: { id: string }): ReactElement {
  const { open } = useScreen();
  return (
    <RuleNote id={id}>
      <button type="button" className="link" onClick={() => open('rules', id)}>
        See it in the rules
      </button>
    </RuleNote>
  );
}
