import { Unlink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { DiscordStatus, DiscordTrouble } from '../../server/base/protocol.ts';
import { isKeeper } from '../characters/cast.ts';
import { api, messageOf } from '../connection/api.ts';
import { usePolledApi } from '../connection/use-api.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { dateAndTime } from '../ui/date-and-time.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

const TROUBLES: Record<DiscordTrouble, string> = {
  deleted: 'Posting has stopped: the webhook was deleted, or its address is wrong. Paste a new one.',
  'no-channel': "Posting has stopped: that channel takes no messages. Paste a text channel's webhook.",
  refused: 'Discord refused the last message, which was left out. Posting goes on.',
  unreachable: 'Discord is not answering. Messages are kept, and will be posted when it does.',
};

type Change = (path: string, body?: object) => Promise<void>;

interface EntryProps {
  label: string;
  button: string;
  /** What is saved now. A secret is not shown again, so its box is emptied. */
  saved?: string;
  isSecret?: boolean;
  onSave(typed: string): Promise<void>;
}

function Entry({ label, button, saved = '', isSecret, onSave }: EntryProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<string>();
  const [busy, run] = useBusy();
  const value = (typed ?? saved).trim();
  async function save(): Promise<void> {
    try {
      await onSave(value);
      setTyped(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  }
  return (
    <>
      <Form className="row field-and-button" onSubmit={() => run(save)}>
        <TextField
          label={label}
          type={isSecret ? 'password' : 'text'}
          inputMode={isSecret ? 'url' : 'numeric'}
          aria-invalid={fault !== undefined}
          value={typed ?? saved}
          onChange={(text) => {
            setTyped(text);
            setFault(undefined);
          }}
        />
        <Button type="submit" look="primary" disabled={busy || value === saved}>
          {button}
        </Button>
      </Form>
      {fault && (
        <p className="problem" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

function Channel({ status, change }: { status: DiscordStatus; change: Change }): ReactElement {
  const { posting, trouble, postedAt, link } = status;
  const [, run] = useBusy();
  const when = postedAt && dateAndTime.format(postedAt);
  return (
    <section className="stack">
      <h3>The channel</h3>
      <p>
        The table posts what the whole party sees, chat included, a turn to a message. Whispers and secrets stay here.
      </p>
      <div role="status">
        {trouble && <p className="problem">{TROUBLES[trouble]}</p>}
        {posting && !trouble && <b>{when ? `Connected. The last post was on ${when}.` : 'Sending a first message…'}</b>}
      </div>
      {posting ? (
        <div className="row">
          <ConfirmButton
            icon={Unlink}
            label="Stop posting"
            question="Stop, and forget the webhook?"
            onConfirm={() => run(() => change('webhook'))}
          />
        </div>
      ) : (
        <>
          <Entry
            label="Webhook address"
            button="Connect"
            isSecret
            onSave={(address) => change('webhook', { address })}
          />
          <p className="soft">
            In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL. Whoever has the address can
            post there, so it is never shown again.
          </p>
        </>
      )}
      {posting && !link && (
        <p className="soft">
          Mentions have no link to the table, since only this computer can open it. Start Makimono with{' '}
          <code>--share</code>.
        </p>
      )}
    </section>
  );
}

export default function DiscordDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token, view } = useTable();
  const { answer: status, failure, setAnswer } = usePolledApi<DiscordStatus>(`tables/${id}/discord`, token);
  const change: Change = async (path, body) =>
    setAnswer(await api(`tables/${id}/discord/${path}`, { token, body, method: body ? 'PUT' : 'DELETE' }));

  return (
    <Dialog title="Discord" onClose={onClose}>
      {failure && <p className="problem">{failure}</p>}
      {status && isKeeper(view) && <Channel status={status} change={change} />}
      {status && !isKeeper(view) && (
        <p>
          {status.posting
            ? 'This table posts what the whole party sees, chat included, to a Discord channel.'
            : 'This table does not post to Discord. Whoever invited you can connect a channel.'}
        </p>
      )}
      {status && (
        <section className="stack">
          <h3>When it is your turn</h3>
          <p role="status">
            {status.user
              ? 'You are mentioned in the channel when the table waits for you and you do not have it open.'
              : 'Give your id to be mentioned in the channel when the table waits for you and you do not have it open.'}
          </p>
          <Entry
            label="Your Discord user id"
            button="Save"
            saved={status.user}
            onSave={(user) => change('user', { user: user || null })}
          />
          <p className="soft">
            In Discord's settings, under Advanced, turn on Developer Mode. Then open your profile and choose Copy User
            ID. Save an empty box to stop the mentions.
          </p>
        </section>
      )}
    </Dialog>
  );
}
