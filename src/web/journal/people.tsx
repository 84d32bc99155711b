import type { ReactElement } from 'react';
import type { Journal, PersonView } from '../../engine/view/journal.ts';
import { whereIn } from '../../engine/view/where.ts';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

function inWords({ hero, how, opinion, secret }: Journal['recognitions'][number]): string {
  const deed = {
    fame: `Knows ${hero} by reputation, and has a ${opinion} opinion`,
    disguise: `Saw through ${hero}'s disguise`,
    spotted: `Spotted ${hero}`,
  }[how];
  return secret ? `${deed} (the players do not know).` : `${deed}.`;
}

function factsOf({ place, posedAs, really }: PersonView): string[] {
  const facts = [place && `First seen: ${place}.`, posedAs && `Posed as ${posedAs}.`, really && `Is really ${really}.`];
  return facts.flatMap((fact) => fact || []);
}

export function People({ journal: { people, recognitions } }: { journal: Journal }): ReactElement {
  const { view, gm, send } = useTable();
  const { scene, close } = useScreen();
  const [busy, run] = useBusy();
  const isHere = (name: string): boolean =>
    Object.values(view.characters).some(
      (one) => [one.name, one.disguisedAs].includes(name) && whereIn(view, one) === scene,
    );
  const bring = async (person: string): Promise<void> => {
    if (await send({ type: 'bring-person', person, scene })) close();
  };
  const unmet = recognitions.filter(({ observer }) => !people.some(({ name }) => name === observer));
  return (
    <>
      {people.length === 0 && <p className="soft">Whoever the party sees is remembered here.</p>}
      <ul className="journal-list people" aria-label="People">
        {people.map((person) => (
          <li key={person.name} className="card">
            <Avatar character={person} />
            <div>
              <b dir="auto">{person.name}</b> {person.dead && <span className="tag">Dead</span>}
              <p className="soft">{factsOf(person).join(' ')}</p>
              <p>{recognitions.flatMap((one) => (one.observer === person.name ? inWords(one) : [])).join(' ')}</p>
            </div>
            {gm && !isHere(person.name) && (
              <Button
                aria-label={`Bring in ${person.name}`}
                disabled={busy}
                onClick={() => run(() => bring(person.name))}
              >
                Bring in
              </Button>
            )}
          </li>
        ))}
      </ul>
      {unmet.length > 0 && <h3 className="eyebrow">Not yet met</h3>}
      {unmet.map((one) => (
        <p key={`${one.observer} ${inWords(one)}`}>
          <b>{one.observer}.</b> {inWords(one)}
        </p>
      ))}
    </>
  );
}
