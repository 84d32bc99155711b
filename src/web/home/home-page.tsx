import { type ReactElement, useState } from 'react';
import type { MissionCover, MissionSummary, RulesetSummary } from '../../server/base/protocol.ts';
import { useApi } from '../connection/use-api.ts';
import { address, goTo } from '../navigation.ts';
import { useStore } from '../ui/state/store.ts';
import { GameCard } from './game-card.tsx';
import { useHostLink } from './host-key.tsx';
import { ImportTable } from './import-table.tsx';
import { Landscape } from './landscape.tsx';
import { MissionCard } from './mission-card.tsx';
import { forgetToken, myTables } from './my-tables.ts';
import { NewMissionDialog } from './new-mission-dialog.tsx';
import { NewTableDialog } from './new-table-dialog.tsx';
import { OpenLink } from './open-link.tsx';
import { Page } from './page.tsx';
import { TableCard } from './table-card.tsx';

export function HomePage(): ReactElement {
  const { answer: games = [], failure } = useApi<RulesetSummary[]>('rulesets');
  const [tables, setTables] = useState(myTables);
  const [chosen, setChosen] = useState<{ game: RulesetSummary; mission?: MissionSummary }>();
  const { answer: missions } = useApi<MissionSummary[]>('missions');
  const { answer: covers = [] } = useApi<MissionCover[]>('mission-covers');
  const { searchParams } = useStore(address);
  const generating = games.find(({ id }) => id === searchParams.get('game'));
  useHostLink();
  const forget = (token: string): void => {
    forgetToken(token);
    setTables(myTables());
  };
  return (
    <Page>
      <section className="hero">
        <div className="stack">
          <h1>
            The table that <em>knows the rules</em>
          </h1>
          <p>
            Play a ninja story alone, or send your friends a link. It does the arithmetic, explains every roll and keeps
            your secrets.
          </p>
        </div>
        <Landscape />
      </section>
      <OpenLink />
      {tables.length > 0 && (
        <section className="stack">
          <h2>My tables</h2>
          <ul className="home-grid">
            {tables.map((table) => (
              <TableCard key={table.token} table={table} games={games} onForget={() => forget(table.token)} />
            ))}
          </ul>
        </section>
      )}
      <section className="stack">
        <h2>Choose a mission</h2>
        {failure && <p className="problem">{failure.message}</p>}
        <ul className="mission-cards" aria-busy={!missions}>
          {!missions && [1, 2].map((key) => <li key={key} className="mission-card hanging-scroll awaited" />)}
          {games.flatMap((game) =>
            (missions ?? [])
              .filter(({ ruleset }) => ruleset === game.id)
              .map((mission) => (
                <MissionCard
                  key={`${game.id} ${mission.id}`}
                  game={game}
                  mission={mission}
                  cover={covers.find((cover) => cover.ruleset === game.id && cover.mission === mission.id)}
                  onRun={() => setChosen({ game, mission })}
                />
              )),
          )}
        </ul>
      </section>
      <section className="stack">
        <h2>Or start your own</h2>
        <ul className="home-grid">
          {games.map((game) => (
            <GameCard
              key={game.id}
              game={game}
              onChoose={() => setChosen({ game })}
              onGenerate={() => goTo(`/?game=${game.id}`)}
            />
          ))}
        </ul>
      </section>
      <section className="stack">
        <h2>Missing a table?</h2>
        <p className="soft">
          Some browsers clear their list after a week away. Open the table's address or its invitation, and your seat is
          back. Whoever runs this server can also print a GM's link, with <code>makimono seat</code>.
        </p>
      </section>
      <ImportTable />
      {generating && <NewMissionDialog game={generating} onClose={() => goTo('/', { replace: true })} />}
      {chosen && <NewTableDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
