import { type ReactElement, useState } from 'react';
import { WhoPicker } from '../characters/who-picker.tsx';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Camp } from './camp.tsx';
import { Deals } from './deals.tsx';
import { partyOf } from './party.ts';
import { Training } from './training.tsx';
import './between.css';

const PAGES = ['Camp', 'Advance', 'Buy', 'Sell'];

/** Where the party rests, advances and shops. */
export default function BetweenDialog({ onClose }: TableDialogProps): ReactElement {
  const { view, gm } = useTable();
  const { selected } = useScreen();
  const own = partyOf(view).filter(([, { player }]) => gm || player === view.me.seat);
  const [page, setPage] = useState('Camp');
  const [picked, pick] = useState(() => own.find(([, { levelsDue }]) => levelsDue)?.[0] ?? selected);
  const [who] = own.find(([id]) => id === picked) ?? own[0] ?? [];
  const between = useQuery('between', who === undefined ? undefined : { character: who });
  const { stall, training } = between ?? {};
  const train = (id: string): void => {
    pick(id);
    setPage('Advance');
  };
  return (
    <Dialog title="Between missions" wide onClose={onClose}>
      <div className="between stack">
        {who !== undefined && <Tabs label="What to do" names={PAGES} current={page} onChange={setPage} />}
        {page === 'Camp' || who === undefined ? (
          <Camp onTrain={train} onShop={who === undefined ? undefined : () => setPage('Buy')} />
        ) : (
          <>
            <WhoPicker label="For" among={own.map(([id]) => id)} chosen={who} onPick={pick} />
            {page === 'Advance' && training && (
              <Training key={`${who} ${training.level}`} who={who} training={training} />
            )}
            {page !== 'Advance' && stall && <Deals stall={stall} selling={page === 'Sell'} />}
          </>
        )}
      </div>
    </Dialog>
  );
}
