import type { ReactElement, ReactNode } from 'react';
import { useTable } from '../connection/use-table.ts';
import { inWords, isChanged, valueAtTable } from './house-rule.ts';
import { MARKS, MarkTag, markOf } from './mark.tsx';
import './rule-note.css';

/** A rule's text, marked book, filled or house. */
export function RuleNote({ id, children }: { id: string; children?: ReactNode }): ReactElement | undefined {
  const { ruleset, view } = useTable();
  const rule = ruleset.rules[id];
  if (!rule) return undefined;
  const changes = ruleset.houseRules.filter((one) => one.rule === id && isChanged(one, view.houseRules));
  const mark = markOf(ruleset, view.houseRules, id) ?? rule.mark;
  return (
    <div className="rule-note" role="note">
      <p className="row">
        <b className="grow">{rule.title}</b>
        <MarkTag mark={mark} />
      </p>
      <p>{rule.text}</p>
      {changes.map((one) => (
        <p key={one.field.path}>
          <b>{one.field.label}:</b> {inWords(one, valueAtTable(one, view.houseRules))}
        </p>
      ))}
      <p className="soft">
        {MARKS[mark]} ({id}) {children}
      </p>
    </div>
  );
}
