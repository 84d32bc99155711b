import { Lightbulb, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { heroesOf } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { bringsNews, isRoutine } from '../log/routine.ts';
import { IconButton } from '../ui/button.tsx';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { Store, useStore } from '../ui/state/store.ts';
import './guide.css';

const KEY = 'makimono.dismissed-tips';
const MOST_REMEMBERED = 200;
/** After so many of their own actions, a player has read a tip or does not want to. */
const SHOWN_FOR = 3;

const dismissed = new Store(readStored<string[]>(KEY) ?? []);

/** When each tip first showed. It is kept here because on a phone the tip makes way for every form and question. */
const firstShown = new Map<string | undefined, { at: number; inFight: boolean; inTalk: boolean }>();

function dismiss(text: string): void {
  dismissed.set([...dismissed.value, text].slice(-MOST_REMEMBERED));
  writeStored(KEY, dismissed.value);
}

/** The scene's newest tip, if this player has yet to read it. */
export function useTip(): string | undefined {
  const { view, gm } = useTable();
  const { tips, ending, card } = view.story;
  const isRead = useStore(dismissed).includes(tips?.at(-1) ?? '');
  const isHidden = gm || isRead || ending || (card && !view.solo) || heroesOf(view).length === 0;
  return isHidden ? undefined : tips?.at(-1);
}

/** Whether the log has anything but walks to tell since a tip first showed, or news that came with it. */
export function useNewsSince(tip: string | undefined): boolean {
  const { entries } = useStore(useConnection().log);
  const since = firstShown.get(tip)?.at ?? entries.at(-1)?.at ?? 0;
  return entries.some((entry) => (entry.at === since ? bringsNews(entry) : entry.at > since && !isRoutine(entry)));
}

/** It stays until it is put away, the player has played on, its talk is over, or a fight begins or ends. */
export function Tip(): ReactElement | undefined {
  const { view } = useTable();
  const { entries } = useStore(useConnection().log);
  const tip = useTip();
  const inTalk = view.story.card !== undefined;
  if (tip !== undefined && !firstShown.has(tip))
    firstShown.set(tip, { at: entries.at(-1)?.at ?? 0, inFight: view.combat !== undefined, inTalk });
  const since = firstShown.get(tip);
  const done = entries.filter(
    ({ at, seat, kind }) => at > (since?.at ?? Infinity) && seat === view.me.seat && kind === 'action',
  );
  const isStale = done.length >= SHOWN_FOR || since?.inFight === !view.combat || (since?.inTalk && !inTalk);
  useEffect(() => {
    if (tip !== undefined && isStale) dismiss(tip);
  }, [tip, isStale]);
  if (tip === undefined) return undefined;
  return (
    <section className="guide tip" aria-label="Tip">
      <Lightbulb aria-hidden />
      <p className="grow" aria-live="polite" dir="auto">
        {tip}
      </p>
      <IconButton icon={X} label="Put the tip away" onClick={() => dismiss(tip)} />
    </section>
  );
}
