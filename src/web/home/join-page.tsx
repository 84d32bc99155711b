import { type ReactElement, useState } from 'react';
import type { Invitation, RulesetSummary } from '../../server/protocol.ts';
import { api } from '../connection/api.ts';
import { useApi } from '../connection/use-api.ts';
import { goTo } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { useBusy } from '../ui/use-busy.ts';
import { rememberTable } from './my-tables.ts';
import { Page } from './page.tsx';

export function JoinPage({ id, invite }: { id: string; invite: string }): ReactElement {
  const { answer: table, failure } = useApi<Invitation>(`tables/${id}/invitation`, { body: { invite } });
  const game = useApi<RulesetSummary[]>('rulesets').answer?.find((one) => one.id === table?.ruleset);
  const [name, setName] = useState('');
  const [busy, run] = useBusy();

  async function join(): Promise<void> {
    const { token } = await api<{ token: string }>(`tables/${id}/seats`, { body: { invite, name } });
    rememberTable({ id, token, name: table?.name ?? '', role: 'player' });
    goTo(`/t/${id}`, { replace: true });
  }

  if (failure) return <ClosedDoor title="This invitation does not work" text={failure.message} />;
  return (
    <Page narrow>
      {table && (
        <form
          className="game-card stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(join);
          }}
        >
          <p className="eyebrow">You are invited to {game && `play ${game.name}`}</p>
          <h1>{table.name}</h1>
          <p className="soft">{game?.summary}</p>
          <TextField
            label="Your name"
            help="Your own, not your character's."
            required
            autoFocus
            value={name}
            onChange={setName}
          />
          <Button type="submit" look="primary" disabled={busy}>
            Take a seat
          </Button>
        </form>
      )}
    </Page>
  );
}

export function ClosedDoor({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <Page narrow>
      <div className="game-card stack">
        <h1>{title}</h1>
        <p>{text}</p>
        <a href="/">Go to my tables</a>
      </div>
    </Page>
  );
}
