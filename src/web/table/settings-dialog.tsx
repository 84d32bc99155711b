import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { StandingAnswer } from '../questions/standing-answer.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/inputs/field.tsx';
import { SavedField } from '../ui/inputs/saved-field.tsx';
import { useStore } from '../ui/state/store.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { canNotify, chimeWanted, noticeWanted, soundWanted, wantChime, wantNotice, wantSound } from './alerts.ts';
import type { TableDialogProps } from './dialog-types.ts';

export default function SettingsDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, ruleset, gm, send } = useTable();
  const decisions = Object.entries(ruleset.decisions).filter(([name]) => gm || name !== 'watchers');
  const rename = (label: string, type: string, old = ''): ReactElement => (
    <SavedField label={label} value={old} onSave={(name) => send({ type, name })} />
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      {rename('My name', 'rename-seat', view.seats[view.me.seat]?.name)}
      {gm && (
        <>
          {rename('Table name', 'configure', view.table.name)}
          <Toggle
            label="Players may type in real dice"
            help="The log marks such rolls."
            checked={view.table.realDice}
            onChange={(realDice) => send({ type: 'configure', realDice })}
          />
          <Toggle
            label="Ask me for my characters' decisions"
            help="Otherwise they decide for themselves, and nobody waits."
            checked={!view.table.autoAnswers}
            onChange={(asks) => send({ type: 'configure', autoAnswers: !asks })}
          />
          <Toggle
            label="Play automatic turns quickly"
            help="The pauses between moves are a third as long."
            checked={view.table.quickTurns ?? false}
            onChange={(quickTurns) => send({ type: 'configure', quickTurns })}
          />
        </>
      )}
      <Alerts />
      {decisions.length > 0 && (
        <>
          <h3>Standing answers</h3>
          <p className="soft">Answer ahead of time, and the table never waits for you.</p>
          {decisions.map(([name, { label }]) => (
            <StandingAnswer key={name} decision={name} label={label} />
          ))}
        </>
      )}
    </Dialog>
  );
}

function Alerts(): ReactElement {
  const [, run] = useBusy();
  return (
    <>
      <Toggle
        label="Play the sounds of a fight"
        help="On this device only."
        checked={useStore(soundWanted)}
        onChange={wantSound}
      />
      <h3>When the table waits for me</h3>
      <Toggle label="Play a chime" checked={useStore(chimeWanted)} onChange={wantChime} />
      <Toggle
        label="Show a notice if I am in another window"
        help={canNotify ? undefined : 'This browser offers none here. Notices need an https address.'}
        disabled={!canNotify}
        checked={useStore(noticeWanted)}
        onChange={(wanted) => run(() => wantNotice(wanted))}
      />
    </>
  );
}
