import type { ReactElement } from 'react';
import type { Note } from '../../engine/state/kinds.ts';
import { Counter } from '../ui/inputs/counter.tsx';
import { Toggle } from '../ui/inputs/field.tsx';

const MOST = 1_000_000;

interface CounterFieldsProps {
  note: Partial<Note>;
  onChange(fields: Partial<Note>): void;
}

export function CounterFields({ note, onChange }: CounterFieldsProps): ReactElement {
  const {
    count,
    limit,
    revealed = false,
    eachRound = false,
    alarm = /^(the )?alarm$/i.test(note.title?.trim() ?? ''),
  } = note;
  return (
    <>
      <div className="row">
        <Counter label="Count" min={0} max={limit ?? MOST} value={count} onChange={(count) => onChange({ count })} />
        <Counter label="Limit, if any" min={1} max={MOST} value={limit} onChange={(limit) => onChange({ limit })} />
      </div>
      <Toggle label="Shown to the players" checked={revealed} onChange={(revealed) => onChange({ revealed })} />
      <Toggle
        label="Steps up at each new round of a fight"
        checked={eachRound}
        onChange={(eachRound) => onChange({ eachRound })}
      />
      <Toggle label="Steps up when guards are alerted" checked={alarm} onChange={(alarm) => onChange({ alarm })} />
    </>
  );
}
