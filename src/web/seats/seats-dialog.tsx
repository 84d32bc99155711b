import { Link, Monitor } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isFriend, isKeeper } from '../characters/cast.ts';
import { api } from '../connection/api.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { playersOf, seatedAt } from './players.ts';
import { OnlineDot } from './presence.tsx';
import { ClaimCards } from './seat-cards.tsx';
import { ShareLink } from './share-link.tsx';

export default function SeatsDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token, view, online, gm, send } = useTable();
  const { open } = useScreen();
  const [display, setDisplay] = useState<{ token: string }>();
  const [busy, run] = useBusy();
  const addDisplay = async (): Promise<void> => setDisplay(await api(`tables/${id}/displays`, { token, body: {} }));

  if (display) {
    return (
      <Dialog title="Shared display" onClose={onClose}>
        <p>Open this link on a screen that everyone can see. It shows what the party knows, and has no controls.</p>
        <ShareLink label="Display link" secret={{ token: display.token }} />
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Seats"
      onClose={onClose}
      footer={
        isKeeper(view) && (
          <>
            <Button icon={Monitor} disabled={busy} onClick={() => run(addDisplay)}>
              Add a shared display
            </Button>
            <Button look="primary" icon={Link} onClick={() => open('invite')}>
              Invite
            </Button>
          </>
        )
      }
    >
      <ClaimCards />
      <ul className="stack">
        {seatedAt(view).map(([seat, { name }]) => {
          const played = Object.values(view.characters).flatMap((one) => (one.player === seat ? one.name : []));
          return (
            <li key={seat} className="row">
              <OnlineDot online={online.includes(seat)} />
              <p className="grow">
                <b>{name}</b>{' '}
                <span className="soft">{[online.includes(seat) ? 'here' : 'away', ...played].join(' · ')}</span>
              </p>
              {isKeeper(view) && seat !== view.me.seat && (
                <ConfirmButton
                  label="Remove"
                  question={`Remove ${name}?`}
                  onConfirm={() => send({ type: gm ? 'remove-seat' : 'unseat', seat })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {gm ? <Assignments /> : <FreeCharacters />}
    </Dialog>
  );
}

function Assignments(): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const characters = Object.entries(view.characters).sort(
    ([, a], [, b]) => Number(isFriend(view, b.side)) - Number(isFriend(view, a.side)),
  );
  if (characters.length === 0) return undefined;
  const options = [
    { value: {}, label: `The ${ruleset.terms.gm}` },
    { value: { open: true }, label: 'Whoever picks them' },
    ...playersOf(view).map(({ seat, name }) => ({ value: { seat }, label: name })),
  ];
  return (
    <>
      <h3>Who plays whom</h3>
      {characters.map(([target, { name, player, open }]) => (
        <Select<object>
          key={target}
          label={name}
          options={options}
          value={{ seat: player, open }}
          onChange={(control) => send({ type: 'assign', target, ...control })}
        />
      ))}
    </>
  );
}

function FreeCharacters(): ReactElement {
  const { view, send } = useTable();
  return (
    <div className="row">
      {Object.entries(view.characters).map(
        ([target, { name, open }]) =>
          open && (
            <Button key={target} onClick={() => send({ type: 'pick', target })}>
              Play {name}
            </Button>
          ),
      )}
    </div>
  );
}
