import { type ReactElement, useState } from 'react';
import type { Invitation, MadeClaim, PlayerSeat, RulesetSummary } from '../../server/base/protocol.ts';
import { api } from '../connection/api.ts';
import { useApi } from '../connection/use-api.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { rememberTable } from '../home/my-tables.ts';
import { Page } from '../home/page.tsx';
import { sitIn } from '../home/tab-seat.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { numbered } from '../ui/numbered.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import type { MyClaim } from './claim-page.tsx';
import { DeadEnd } from './dead-end.tsx';
import { OldSeatLink } from './old-seat-link.tsx';

interface JoinPageProps {
  id: string;
  invite: string;
  onClaim(claim: MyClaim): void;
}

export function JoinPage({ id, invite, onClaim }: JoinPageProps): ReactElement {
  const { answer: table, failure } = useApi<Invitation>(`tables/${id}/invitation`, { body: { invite } });
  const { answer: players } = useApi<PlayerSeat[]>(`tables/${id}/players`, { body: { invite } });
  const game = useApi<RulesetSummary[]>('rulesets').answer?.find((one) => one.id === table?.ruleset);
  const [name, setName] = useState('');
  const [busy, run] = useBusy();

  async function join(): Promise<void> {
    const seated = await api<{ seat: string; token: string }>(`tables/${id}/seats`, { body: { invite, name } });
    rememberTable({ id, ...seated, name: table?.name ?? '', role: 'player' });
    sitIn(id, seated);
  }

  async function claim(player: PlayerSeat): Promise<void> {
    const made = await api<MadeClaim>(`tables/${id}/claims`, { body: { invite, seat: player.seat } });
    onClaim({ ...made, ...player, table: table?.name ?? '', gm: game?.terms.gm ?? 'GM' });
  }

  if (failure) {
    const text =
      failure.code === 'forbidden' ? 'It is incomplete, or has been replaced. Ask for a new link.' : failure.message;
    return <DeadEnd title="This invitation does not work" text={text} />;
  }
  return (
    <Page narrow>
      {table && (
        <Form className="hanging-scroll stack" onSubmit={() => run(join)}>
          <p className="eyebrow">You are invited to {game && `play ${game.name}`}</p>
          <h1>{table.name}</h1>
          <p className="soft">{game?.summary}</p>
          {table.heroes && (
            <ul className="waiting-heroes" aria-label="Waiting for a player">
              {numbered(table.heroes).map(([key, { name, face }]) => (
                <li key={key}>
                  <FacePicture face={face} />
                  <bdi>{name}</bdi>
                </li>
              ))}
            </ul>
          )}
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
        </Form>
      )}
      {table && !!players?.length && (
        <section className="card stack">
          <h2>Played here before?</h2>
          <OldSeatLink id={id} />
          <p className="soft">Or ask for your old seat back, with its characters.</p>
          <div className="row">
            {players.map((player) => (
              <Button key={player.seat} disabled={busy} onClick={() => run(() => claim(player))}>
                I am {player.name}
              </Button>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
