// What has happened, put together from what the table has recorded for this seat. Nothing is made up.

import type { ReactElement } from 'react';
import type { Journal } from '../../engine/view/journal.ts';
import type { View } from '../../engine/view/types.ts';
import { Avatar } from '../characters/avatar.tsx';
import { useConnection, useTable } from '../connection/use-table.ts';
import { useMissed } from '../log/catch-up.ts';
import { EntryCard } from '../log/entry-card.tsx';
import { notesOf } from '../missions/notes.ts';
import { ObjectiveList } from '../missions/objective-list.tsx';
import { numbered } from '../ui/numbered.ts';
import { useStore } from '../ui/state/store.ts';
import { PageList } from './pages.tsx';

type Mission = Journal['missions'][number];

const MOST_FACES = 8;
const MOST_PAGES = 3;
const MOST_ENTRIES = 4;

/** The earlier missions, and then the present one if there is one. */
function missionsOf({ missions, places }: Journal, view: View): Mission[] {
  const [briefing] = notesOf(view, 'briefing');
  const objectives = notesOf(view, 'objective').filter(({ revealed }) => revealed !== false);
  const isUnderWay = briefing || objectives.length > 0 || places.some(({ mission }) => mission === missions.length);
  return isUnderWay ? [...missions, { title: briefing?.title, ending: view.story.ending, objectives }] : missions;
}

interface MissionCardProps {
  journal: Journal;
  mission: Mission;
  number: number;
  /** Its places come with their descriptions. */
  inFull?: boolean;
}

function MissionCard({
  journal,
  mission: { title, ending, objectives },
  number,
  inFull,
}: MissionCardProps): ReactElement {
  const places = journal.places.filter(({ mission }) => mission === number);
  const standing = ending ? { won: 'Won', lost: 'Lost' }[ending.outcome] : number === journal.missions.length && 'Now';
  return (
    <section className="card stack">
      <h3>
        <bdi>{title ?? `Mission ${number + 1}`}</bdi> {standing && <span className="tag">{standing}</span>}
      </h3>
      {ending?.text && <p dir="auto">{ending.text}</p>}
      {!inFull && places.length > 0 && <p className="soft">{places.map(({ name }) => name).join(' → ')}</p>}
      <ObjectiveList objectives={objectives} />
      {inFull &&
        places.map(({ name, description }) => (
          <div key={name} dir="auto">
            <b>{name}</b>
            <p className="soft">{description}</p>
          </div>
        ))}
    </section>
  );
}

function missionCards(journal: Journal, view: View, inFull: boolean): ReactElement[] {
  return numbered(missionsOf(journal, view)).map(([number, mission]) => (
    <MissionCard key={number} journal={journal} mission={mission} number={number} inFull={inFull} />
  ));
}

export function Places({ journal }: { journal: Journal }): ReactElement {
  const cards = missionCards(journal, useTable().view, true).reverse();
  return <>{cards.length ? cards : <p className="soft">Wherever the party goes is remembered here.</p>}</>;
}

export function Previously({ journal, onOpen }: { journal: Journal; onOpen(page: string): void }): ReactElement {
  const cards = missionCards(journal, useTable().view, false).slice(-2);
  const missed = useMissed();
  const { entries } = useStore(useConnection().log);
  const last = (missed.length ? missed : entries).filter(({ undone, kind }) => !undone && kind !== 'notice');
  const faces = journal.people.filter(({ mission }) => mission >= journal.missions.length - 1).slice(0, MOST_FACES);
  return (
    <>
      {cards.length + last.length === 0 && <p className="soft">Nothing has happened yet.</p>}
      {cards}
      {faces.length > 0 && <h3 className="eyebrow">Whom you met</h3>}
      {faces.length > 0 && (
        <ul className="faces-met">
          {faces.map((person) => (
            <li key={person.name}>
              <Avatar character={person} /> <bdi>{person.name}</bdi> {person.dead && <span className="tag">Dead</span>}
            </li>
          ))}
        </ul>
      )}
      {journal.pages.length > 0 && <h3 className="eyebrow">Last written</h3>}
      {journal.pages.length > 0 && <PageList pages={journal.pages.slice(0, MOST_PAGES)} onOpen={onOpen} />}
      {last.length > 0 && <h3 className="eyebrow">{missed.length ? 'While you were away' : 'Where you left off'}</h3>}
      {last.slice(-MOST_ENTRIES).map((entry) => (
        <EntryCard key={entry.id} entry={entry} live={false} />
      ))}
    </>
  );
}
