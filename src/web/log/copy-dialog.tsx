import { type ReactElement, useRef, useState } from 'react';
import type { Span } from '../../text/log/transcript.ts';
import { useAnswer } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { TextArea, Toggle } from '../ui/inputs/field.tsx';
import { numbered } from '../ui/numbered.ts';

const TARGETS = [
  { value: 'bbcode', label: 'BBCode' },
  { value: 'markdown', label: 'Markdown' },
  { value: 'discord', label: 'Discord' },
] as const;

function Part({ label, text, rows }: { label: string; text: string; rows: number }): ReactElement {
  const area = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <TextArea ref={area} label={label} rows={rows} readOnly value={text} />
      <CopyButton field={area} text={text} />
    </>
  );
}

export default function CopyDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, gm, ruleset } = useTable();
  const [span, setSpan] = useState<Span>(view.combat ? 'turn' : 'all');
  const [target, setTarget] = useState<(typeof TARGETS)[number]['value']>('bbcode');
  const [secrets, setSecrets] = useState(false);
  const format = target === 'bbcode' ? target : 'markdown';
  const { result: parts = [], failure } = useAnswer('transcript', {
    format,
    span,
    secrets,
    discord: target === 'discord',
  });
  const spans = [
    { value: 'turn', label: `Last ${ruleset.terms.turn}` },
    { value: 'round', label: 'Last round' },
    { value: 'all', label: 'Everything' },
  ] as const;
  return (
    <Dialog title="Copy the log" wide onClose={onClose}>
      <Chips<Span> label="How much" options={spans} chosen={[span]} onChange={([one = span]) => setSpan(one)} />
      <Chips label="For" options={TARGETS} chosen={[target]} onChange={([one = target]) => setTarget(one)} />
      <Toggle
        label="Include what only I may see"
        help={
          gm ? "Enemies' numbers, secret rolls and whispers. Not for a public post." : 'My whispers and secret rolls.'
        }
        checked={secrets}
        onChange={setSecrets}
      />
      {failure && (
        <p className="problem" role="alert">
          {failure}
        </p>
      )}
      {numbered(parts).map(([number, text]) => (
        <Part
          key={number}
          label={parts.length > 1 ? `Message ${number + 1} of ${parts.length}` : 'Text'}
          text={text}
          rows={parts.length > 1 ? 4 : 12}
        />
      ))}
    </Dialog>
  );
}
