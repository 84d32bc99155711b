import { Coins } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Deal, Stall } from '../../engine/preview/between.ts';
import { useTable } from '../connection/use-table.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

/** In letters. Longer rules are folded away behind a description. */
const BRIEF = 60;

function About({ description, does }: Pick<Deal, 'description' | 'does'>): ReactElement {
  if (!description || does.length <= BRIEF) return <small dir="auto">{[description, does].join(' ')}</small>;
  return (
    <>
      <small dir="auto">{description}</small>
      <details>
        <summary>Rules</summary>
        <small>{does}</small>
      </details>
    </>
  );
}

/** One side of the shop's counter. */
export function Deals({ stall, selling }: { stall: Stall; selling: boolean }): ReactElement {
  const { send } = useTable();
  const [busy, run] = useBusy();
  const { coin, purses, load, shut } = stall;
  const [verb, deals] = selling ? ['Sell', stall.bids] : ['Buy', stall.wares];

  const card = ({ id, name, icon, count, has, price, description, does, command, blocked }: Deal): ReactElement => (
    <li key={id} className="deal" data-blocked={blocked !== undefined}>
      <EntryIcon icon={icon} />
      <div className="grow">
        <b dir="auto">{name}</b> {count > 1 && <span>× {count}</span>}{' '}
        {has > 0 && <span className="soft">has {has}</span>}
        <About description={description} does={does} />
        {blocked && !shut && <small className="why-not">{blocked}</small>}
      </div>
      <Button
        aria-label={`${verb} ${name} for ${price} ${coin}`}
        disabled={blocked !== undefined}
        onClick={() => busy || run(() => send(command))}
      >
        {verb} <b>{price}</b>
      </Button>
    </li>
  );

  return (
    <>
      <p className="purse" role="status">
        <Coins aria-hidden />
        {purses.map(({ label, amount }) => (
          <span key={label}>
            <b>{amount}</b> {label.toLowerCase()}
          </span>
        ))}
        {load && <span className="soft">{load}</span>}
        {shut && <span className="why-not">{shut}</span>}
      </p>
      {selling && <p className="soft">The shop pays half its own price.</p>}
      {deals.length === 0 && (
        <p className="soft">{selling ? 'Nothing here that it deals in.' : 'The shelves are bare.'}</p>
      )}
      <ul className="between-grid" aria-label={selling ? 'To sell' : 'On sale'}>
        {deals.map(card)}
      </ul>
    </>
  );
}
