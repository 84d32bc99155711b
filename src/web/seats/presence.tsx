import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { seatedAt } from './players.ts';
import './seats.css';

export function OnlineDot({ online }: { online: boolean }): ReactElement {
  return <span className={online ? 'online-dot online' : 'online-dot'} />;
}

export function Presence(): ReactElement {
  const { view, online } = useTable();
  return (
    <section>
      <h2 className="eyebrow">At the table</h2>
      <ul className="presence">
        {seatedAt(view).map(([id, { name }]) => (
          <li key={id} className="row">
            <OnlineDot online={online.includes(id)} />
            <bdi>{name}</bdi>
            <span className="soft">{id === view.me.seat ? 'you' : online.includes(id) ? '' : 'away'}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
