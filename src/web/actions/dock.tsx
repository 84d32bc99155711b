import { type ReactElement, useEffect, useRef } from 'react';
import { isAsked } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { useScreen } from '../table/screen.ts';
import { useUntil } from '../ui/state/use-until.ts';
import { Composer } from './composer.tsx';
import { DockHead } from './dock-head.tsx';
import { actorOf } from './draft.ts';
import { Offers } from './offers.tsx';
import { Welcome } from './welcome.tsx';
import './actions.css';

/** The selected character's meters and actions, or the action being put together. */
export function Dock(): ReactElement | undefined {
  const { view, gm } = useTable();
  const { selected, panel, draft } = useScreen();
  const character = view.characters[selected ?? ''];
  const dock = useRef<HTMLElement>(null);
  // What the story offers is on the first tab, so a new deed or speaker brings that back.
  const { deeds, speakers } = view.story;
  const [group, setGroup] = useUntil<string>(`${selected} ${view.me.scene} ${view.combat?.round} ${deeds} ${speakers}`);
  // In a fight the next thing to do is on the first tab. Outside one, it is often the same again.
  if (draft && view.combat && !draft.offer.repeats && group !== undefined) setGroup(undefined);
  const composing = draft !== undefined;
  const asked = isAsked(view);
  // The focused button goes when the composer closes or a question is answered; the keyboard carries on from here.
  useEffect(() => {
    if (!composing && !asked && document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [composing, asked]);
  useShortcut('actions', !asked && (() => dock.current?.querySelector<HTMLElement>('.offer, .composer')?.focus()));

  // Dismiss is beside what it ends.
  const offers = panel?.offers.filter(({ id }) => !panel.keptUp?.some(({ offer }) => offer === id)) ?? [];

  if (view.solo?.summary) return undefined;
  if (!character && !draft) return gm ? undefined : <Welcome />;
  return (
    <section ref={dock} className="dock" aria-label="Actions" tabIndex={-1}>
      {character && (!draft || actorOf(draft) === selected) && <DockHead character={character} />}
      {draft ? (
        <Composer key={draft.offer.id} draft={draft} />
      ) : (
        <Offers key={selected} offers={offers} group={group} onGroup={setGroup} />
      )}
    </section>
  );
}
