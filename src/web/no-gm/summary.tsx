import { ArrowRight, House, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { Feats } from '../../engine/state/schemas/solo.ts';
import { BetweenButton } from '../between/between-button.tsx';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';
import { GenerateSequel } from '../generator/generate-sequel.tsx';
import { notesOf } from '../missions/notes.ts';
import { ObjectiveList } from '../missions/objective-list.tsx';
import { useShippedMissions } from '../missions/use-shipped-missions.ts';
import { goTo } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import './no-gm.css';

/** It names the places, so that a last fight in the open does not wipe out a night of going unseen. */
function stealthOf({ seen, seenIn = [] }: Feats): [label: string, value: string] {
  if (seenIn.length === 0) return ['Stealth', seen ? 'Seen' : 'Never seen'];
  return [seenIn.length === 1 ? 'Seen only in' : 'Seen in', seenIn.join(' · ')];
}

function factsOf(feats: Feats): [label: string, value: string][] {
  const { rounds, fights, beaten, fallen, retries } = feats;
  const facts: [string, string][] = [
    ['Time', counted(rounds, 'round')],
    ['Fights', fights === 0 ? 'None' : `${fights}`],
    ['Foes beaten', beaten === 0 ? 'None' : `${beaten}`],
    stealthOf(feats),
    ['Fell', fallen.join(', ') || 'Nobody'],
  ];
  return retries > 0 ? [...facts, ['Tried again', retries === 1 ? 'Once' : `${retries} times`]] : facts;
}

/** The same party goes on to another mission of its game. */
function Sequels(): ReactElement[] {
  const { view } = useTable();
  const [busy, run] = useBusy();
  const played = notesOf(view, 'briefing')[0]?.title;
  return useShippedMissions().map(({ id, name, begin }) => (
    <Button key={id} icon={name === played ? RotateCcw : ArrowRight} disabled={busy} onClick={() => run(begin)}>
      {name === played ? 'Play it again' : `Go on to ${name}`}
    </Button>
  ));
}

function PartyFaces(): ReactElement {
  const { view } = useTable();
  const party = Object.entries(view.characters).filter(
    ([, { player, open, summoner }]) => (player || open) && !summoner,
  );
  return (
    <div className="party-faces" aria-hidden="true">
      {party.map(([id, character]) => (
        <Avatar key={id} character={character} />
      ))}
    </div>
  );
}

/** How a mission with no GM went, and the ways on. */
export function Summary(): ReactElement | undefined {
  const { view, send } = useTable();
  const [busy, run] = useBusy();
  const [{ ending }, feats] = [view.story, view.solo?.summary];
  if (!ending || !feats) return undefined;
  const isWon = ending.outcome === 'won';
  return (
    <section className="questions story-card summary" aria-label="The ending" data-won={isWon}>
      <div className="question" data-mine="true">
        <header className="summary-banner dark-colours">
          <PartyFaces />
          <h2 aria-live="polite">The mission is {ending.outcome}</h2>
        </header>
        {ending.text && <p className="prose talk-words">{ending.text}</p>}
        <ObjectiveList objectives={notesOf(view, 'objective')} />
        <dl>
          {factsOf(feats).map(([label, value]) => (
            <div key={label}>
              <dt className="eyebrow">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {view.me.role === 'player' && (
          <div className="answers">
            {!isWon && (
              <Button
                look="primary"
                icon={RotateCcw}
                disabled={busy}
                onClick={() => run(() => send({ type: 'retry' }))}
              >
                Try the scene again
              </Button>
            )}
            {isWon && <BetweenButton />}
            {isWon && view.table.solo?.opener === view.me.seat && (
              <>
                <GenerateSequel label="Go on to a new mission" />
                <Sequels />
              </>
            )}
            <Button look="quiet" icon={House} onClick={() => goTo('/')}>
              Home
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
