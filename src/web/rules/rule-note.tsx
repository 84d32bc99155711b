import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { inWords, isChanged, valueAtTable } from './house-rule.ts';

const MARKS = {
  book: 'From the published rules.',
  filled: 'The book is silent here, so this is our reading.',
  house: 'Changed at this table.',
};

/** A rule's text, marked book, filled or house. */
export function RuleNote({ id }: { id: string }): ReactElement | undefined {
  const { ruleset, view } = useTable();
  const rule = ruleset.rules[id];
  if (!rule) return undefined;
  const changes = ruleset.houseRules.filter((one) => one.rule === id && isChanged(one, view.houseRules));
  const mark = changes.length ? 'house' : rule.mark;
  return (
    <div className="rule-note" role="note">
      <p className="row">
        <b className="grow">{rule.title}</b>
        <span className={mark === 'house' ? 'tag accent' : 'tag'}>{mark}</span>
      </p>
      <p>{rule.text}</p>
      {changes.map((one) => (
        <p key={one.field.path}>
          <b>{one.field.label}:</b> {inWords(one, valueAtTable(one, view.houseRules))}
        </p>
      ))}
      <p className="soft">
        {MARKS[mark]} ({id})
      </p>
    </div>
  );
}
