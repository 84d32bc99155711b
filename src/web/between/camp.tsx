import { Flame, Sparkles, Store } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CharacterView } from '../../engine/view/types.ts';
import { Avatar } from '../characters/avatar.tsx';
import { Bar } from '../characters/meters.tsx';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { partyOf } from './party.ts';

function Camper({ one, onTrain }: { one: CharacterView; onTrain(): void }): ReactElement {
  const { view, gm, ruleset } = useTable();
  const { name, hp = 0, maxHp = 0, levelsDue, player } = one;
  return (
    <li className="camper" data-due={levelsDue !== undefined}>
      <Avatar character={one} />
      <div className="grow">
        <b dir="auto">{name}</b> <span className="soft">level {Number(one.level ?? 1)}</span>
        <Bar share={hp / Math.max(1, maxHp)} />
        <small className="soft">
          {hp} of {maxHp} {ruleset.terms.hp}
        </small>
      </div>
      {levelsDue && (gm || player === view.me.seat) ? (
        <Button look="primary" icon={Sparkles} aria-label={`Advance ${name}`} onClick={onTrain}>
          Advance
        </Button>
      ) : (
        levelsDue && <small className="soft">Has a level to take</small>
      )}
    </li>
  );
}

export function Camp({ onTrain, onShop }: { onTrain(id: string): void; onShop?(): void }): ReactElement {
  const { view, gm, send } = useTable();
  const [busy, run] = useBusy();
  const [isRested, setRested] = useState(false);
  const party = partyOf(view);
  const mayRest = !view.combat && (gm || view.story.ending?.outcome === 'won');
  const rest = async (): Promise<unknown> => (await send({ type: 'rest-party' })) && setRested(true);
  const targets = party.flatMap(([id, { conditions }]) => (conditions.includes('dead') ? [] : id));
  return (
    <>
      <section className="campfire dark-colours">
        <Flame aria-hidden />
        <div className="grow">
          <h3 aria-live="polite">{isRested ? 'The party is rested' : mayRest ? 'The fire is lit' : 'Not yet'}</h3>
          <p>
            {mayRest
              ? 'A night’s rest heals everybody who lives, and fills their reserves.'
              : `The party rests when the ${view.combat ? 'fight is over' : 'mission is won'}.`}
          </p>
        </div>
        <Button look="primary" disabled={busy || !mayRest} onClick={() => run(rest)}>
          Rest the party
        </Button>
      </section>
      <ul className="between-grid" aria-label="The party">
        {party.map(([id, one]) => (
          <Camper key={id} one={one} onTrain={() => onTrain(id)} />
        ))}
      </ul>
      <div className="row">
        {onShop && (
          <Button icon={Store} onClick={onShop}>
            Go to the shop
          </Button>
        )}
        {gm && targets.length > 0 && (
          <ConfirmButton
            label="Grant the party a level"
            question="A level for each?"
            onConfirm={() => run(() => send({ type: 'grant-level', targets }))}
          />
        )}
      </div>
    </>
  );
}
