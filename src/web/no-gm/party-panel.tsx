import { Flag, Link } from 'lucide-react';
import type { ReactElement } from 'react';
import { heroesOf, isKeeper } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import './no-gm.css';

/** With no GM: who plays whom, and what the players decide in a GM's place. */
export function PartyPanel(): ReactElement | undefined {
  const { view, send } = useTable();
  const { open } = useScreen();
  if (!view.solo || view.me.role !== 'player') return undefined;
  const mine = heroesOf(view);
  const party = Object.entries(view.characters).filter(([, { player, summoner }]) => player && !summoner);
  return (
    <section className="party-panel">
      <h2 className="eyebrow">Who plays whom</h2>
      <ul>
        {party.map(([id, { name, player = '', open: isAlly }]) => (
          <li key={id} className="row">
            <p className="grow">
              <bdi>{name}</bdi> <span className="soft">{isAlly ? 'ally' : view.seats[player]?.name}</span>
            </p>
            {isAlly && (
              <Button look="quiet" aria-label={`Take ${name}`} onClick={() => send({ type: 'pick', target: id })}>
                Take
              </Button>
            )}
            {mine.includes(id) && mine.length > 1 && (
              <Button
                look="quiet"
                aria-label={`Let ${name} go`}
                onClick={() => send({ type: 'step-aside', actor: id })}
              >
                Let go
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div className="row">
        {isKeeper(view) && (
          <Button icon={Link} onClick={() => open('invite')}>
            Invite friends
          </Button>
        )}
        {!view.story.ending && (
          <ConfirmButton icon={Flag} label="Give up" question="Lose?" onConfirm={() => send({ type: 'give-up' })} />
        )}
      </div>
    </section>
  );
}
