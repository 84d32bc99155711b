import { Contact, HeartPulse } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Avatar } from '../characters/avatar.tsx';
import { isAsked } from '../characters/cast.ts';
import { Conditions } from '../characters/conditions.tsx';
import { Meters } from '../characters/meters.tsx';
import { useTable } from '../connection/use-table.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { useUntil } from '../ui/use-until.ts';
import { Composer } from './composer.tsx';
import { Offers } from './offers.tsx';
import { Welcome } from './welcome.tsx';
import './actions.css';

/** The selected character's meters and actions, or the action being put together. */
export function Dock(): ReactElement | undefined {
  const { view, gm } = useTable();
  const { selected, panel, draft, open } = useScreen();
  const character = view.characters[selected ?? ''];
  const dock = useRef<HTMLElement>(null);
  const [group, setGroup] = useUntil<string>(`${selected} ${view.table.scene} ${view.combat?.round}`);
  // In a fight the next thing to do is on the first tab. Outside one, it is often the same again.
  if (draft && view.combat && !draft.offer.repeats && group !== undefined) setGroup(undefined);
  const composing = draft !== undefined;
  const asked = isAsked(view);
  // The focused button goes when the composer closes or a question is answered; the keyboard carries on from here.
  useEffect(() => {
    if (!composing && !asked && document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [composing, asked]);
  useShortcut('actions', !asked && (() => dock.current?.querySelector<HTMLElement>('.offer, .composer')?.focus()));

  if (!character && !draft) return gm ? undefined : <Welcome />;
  return (
    <section ref={dock} className="dock" aria-label="Actions" tabIndex={-1}>
      {character && (
        <div className="dock-head">
          <div className="dock-who">
            <Avatar character={character} />
            <h2>{character.name}</h2>
          </div>
          <Meters meters={panel?.meters ?? []} />
          <div className="dock-tags">
            <Conditions character={character} />
            {panel?.badges.map(({ label }) => (
              <span key={label} className="tag">
                {label}
              </span>
            ))}
          </div>
          {!draft && (
            <div className="dock-tools">
              {gm && (
                <Button look="quiet" icon={HeartPulse} onClick={() => open('vitals', selected)}>
                  Health
                </Button>
              )}
              <Button look="quiet" className="wide-only" icon={Contact} onClick={() => open('sheet', selected)}>
                Sheet
              </Button>
            </div>
          )}
        </div>
      )}
      {draft ? (
        <Composer key={draft.offer.id} draft={draft} />
      ) : (
        <Offers key={selected} offers={panel?.offers ?? []} group={group} onGroup={setGroup} />
      )}
    </section>
  );
}
