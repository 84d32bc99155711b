import { User, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { MissionSummary } from '../../server/base/protocol.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { useHostKey } from './host-key.tsx';
import { openCreated } from './open-created.ts';

/** The ways to play a mission with no GM. Alone it takes one tap, unless the server wants its key. */
export function SoloButtons({ mission }: { mission: MissionSummary }): ReactElement {
  const [hostKeyField, post] = useHostKey();
  const [asking, setAsking] = useState<'alone' | 'together'>();
  const [player, setPlayer] = useState('');
  const [busy, run] = useBusy();
  const { name, ruleset, description } = mission;

  async function begin(): Promise<void> {
    const order = { name, ruleset, mission: mission.id, solo: true, player: player.trim() || undefined };
    openCreated(await post('tables', order), name, { toInvite: asking === 'together' });
  }

  return (
    <div className="solo-buttons">
      <Button
        look="primary"
        icon={User}
        aria-label={`Alone, with no GM: ${name}`}
        disabled={busy}
        onClick={() => (hostKeyField ? setAsking('alone') : run(begin))}
      >
        Alone
      </Button>
      <Button icon={Users} aria-label={`With friends, with no GM: ${name}`} onClick={() => setAsking('together')}>
        With friends
      </Button>
      {asking && (
        <FormDialog title={name} onClose={() => setAsking(undefined)} action="Begin" onSubmit={begin}>
          <p>{description}</p>
          {asking === 'together' && (
            <TextField label="Your name" required value={player} onChange={setPlayer} data-autofocus />
          )}
          {hostKeyField}
          <p className="soft">Everybody plays. The table runs the foes and the story, and keeps their secrets.</p>
        </FormDialog>
      )}
    </div>
  );
}
