import type { ReactElement } from 'react';
import type { RulesetSummary, TableSummary } from '../../server/base/protocol.ts';
import { useApi } from '../connection/use-api.ts';
import { Button } from '../ui/button.tsx';
import type { MyTable } from './my-tables.ts';

interface TableCardProps {
  table: MyTable;
  games: RulesetSummary[];
  onForget(): void;
}

export function TableCard({ table, games, onForget }: TableCardProps): ReactElement {
  const { answer, failure } = useApi<TableSummary>(`tables/${table.id}/summary`, { token: table.token });
  const game = games.find(({ id }) => id === answer?.ruleset);
  const href = table.seat === undefined ? `/t/${table.id}` : `/t/${table.id}#seat=${encodeURIComponent(table.seat)}`;
  const { player: name = 'Player' } = table;
  // Whoever begins alone is never asked their name, and is "Player 1".
  const player = /^Player( \d+)?$/.test(name) ? name : `Player (${name})`;
  const lost = failure?.code === 'unauthorized' || failure?.code === 'not-found';
  return (
    <li className="card table-card stack">
      <h3>{lost ? table.name : <a href={href}>{answer?.name ?? table.name}</a>}</h3>
      <div className="row">
        <span className="soft grow">
          {lost ? 'Your seat is gone.' : game && `${game.name} · ${table.role === 'gm' ? game.terms.gm : player}`}
        </span>
        {answer?.myTurn && <span className="tag accent">Your turn</span>}
        {!!answer?.waiting && <span className="tag accent">Waiting for you</span>}
        {lost && <Button onClick={onForget}>Forget it</Button>}
      </div>
    </li>
  );
}
