// What the story puts before the players: a talk, the ways on from a scene with no map, and the ending.

import { X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CardView, ChoiceView, View } from '../../engine/view/types.ts';
import { Avatar } from '../characters/avatar.tsx';
import { hasMap, heroesOf, isAsked, isFriend, plays, presentIn } from '../characters/cast.ts';
import { WhoPicker } from '../characters/who-picker.tsx';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Lines } from '../log/lines.tsx';
import { notesOf } from '../missions/notes.ts';
import { Opening } from '../no-gm/opening.tsx';
import { Summary } from '../no-gm/summary.tsx';
import { OfferOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useStore } from '../ui/state/store.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { EndingCard } from './ending-card.tsx';
import { Narration, useUnread } from './narration.tsx';
import { decidingRoll } from './passages.ts';
import '../questions/questions.css';
import './story.css';

/** Those in the scene whom this seat can answer for, the able first. */
function voicesOf(view: View): string[] {
  const isOut = (id: string): number => Number(view.characters[id]?.health === 'out');
  return presentIn(view, view.me.scene)
    .filter((id) => {
      const { side = '', player, summoner, gmOnly } = view.characters[id] ?? {};
      return plays(view, id) && !summoner && !gmOnly && (player !== undefined || isFriend(view, side));
    })
    .sort((a, b) => isOut(a) - isOut(b));
}

function useVoice(): { actor: string | undefined; picker: ReactElement | false } {
  const { view } = useTable();
  const { selected } = useScreen();
  const [picked, pick] = useState<string>();
  const voices = voicesOf(view);
  const actor = [picked, selected, voices[0]].find((id) => id !== undefined && voices.includes(id));
  return {
    actor,
    picker: voices.length > 1 && <WhoPicker label="Who speaks or acts" among={voices} chosen={actor} onPick={pick} />,
  };
}

function termsOf({ check, needs, price }: ChoiceView): string {
  return [check, needs && `Needs ${needs}`, price && `Costs ${price}`].filter(Boolean).join(' · ');
}

/** How the last choice went, which the log would otherwise say. */
function LastRoll(): ReactElement | undefined {
  const entry = useStore(useConnection().log).entries.findLast(({ kind }) => kind === 'action');
  const roll = entry && decidingRoll(entry.lines);
  return roll && <Lines lines={[roll]} />;
}

function TalkCard({ card, isNarrated }: { card: CardView; isNarrated: boolean }): ReactElement {
  const { view, gm, send } = useTable();
  const { actor, picker } = useVoice();
  const [busy, run] = useBusy();
  const top = useRef<HTMLElement>(null);
  const { id, says, choices, canLeave } = card;
  const speaker = view.characters[card.speaker ?? ''];
  const close = (): unknown => run(() => send({ type: 'close-talk', card: id }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new step is read from its top
  useEffect(() => {
    top.current?.scrollTo(0, 0);
    // The button that was pressed has gone. Whoever is busy elsewhere keeps their place.
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [id]);
  return (
    <section
      ref={top}
      className={`questions story-card talk ${isNarrated ? 'narrated' : ''}`}
      aria-label="Talk"
      tabIndex={-1}
    >
      <div className="question" data-mine={actor !== undefined}>
        {isNarrated && <LastRoll />}
        {(speaker || gm) && (
          <div className="question-head">
            {speaker && <Avatar character={speaker} />}
            <p className="speaker grow">{speaker?.name}</p>
            {gm && <IconButton icon={X} label="Close the talk" onClick={close} />}
          </div>
        )}
        <p className="prose talk-words" aria-live="polite">
          {says}
        </p>
        {choices.length > 0 && picker}
        <div key={id} className="talk-choices">
          {choices.map((choice) => {
            const command = { type: 'choose', actor, choice: choice.text, card: id };
            const isBarred = actor === undefined || (choice.lacking && !gm);
            return (
              <Button
                key={choice.text}
                data-taken={choice.taken}
                disabled={busy || isBarred}
                onClick={() => run(() => send(command))}
              >
                <span>{choice.text}</span>
                {termsOf(choice) && <small>{termsOf(choice)}</small>}
                {choice.check && !isBarred && <OfferOdds command={command} />}
              </Button>
            );
          })}
          {canLeave && actor !== undefined && (
            <Button look={choices.length > 0 ? 'quiet' : 'primary'} disabled={busy} onClick={close}>
              {choices.length > 0 ? 'Leave' : 'Go on'}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}

function DeedsCard({ deeds }: { deeds: string[] }): ReactElement {
  const { send } = useTable();
  const { actor, picker } = useVoice();
  const [busy, run] = useBusy();
  return (
    <section className="questions story-card" aria-label="What you can do here">
      <div className="question">
        <p className="eyebrow">What do you do?</p>
        {picker}
        <div className="talk-choices">
          {deeds.map((deed) => (
            <Button
              className="deed"
              key={deed}
              disabled={busy || actor === undefined}
              onClick={() => run(() => send({ type: 'deed', actor, deed }))}
            >
              {deed}
            </Button>
          ))}
        </div>
      </div>
    </section>
  );
}

/** A question comes first, since the talk waits for it. On a map, deeds are among a character's actions. */
export function StoryCards({ besideLog }: { besideLog?: boolean }): ReactElement | undefined {
  const { view } = useTable();
  const { draft } = useScreen();
  const { card, deeds, ending } = view.story;
  const hasNoGm = view.solo !== undefined && view.me.role === 'player';
  const isNarrated = hasNoGm && !besideLog;
  const unread = useUnread(isNarrated);
  const [briefing] = notesOf(view, 'briefing');
  if (isAsked(view)) return undefined;
  if (hasNoGm && !ending && heroesOf(view).length === 0) return briefing && <Opening briefing={briefing} />;
  if (unread.pages.length > 0 && !draft) return <Narration {...unread} />;
  if (card) return <TalkCard card={card} isNarrated={isNarrated} />;
  // A wide screen has the summary in its middle.
  if (view.solo?.summary) return besideLog ? undefined : <Summary />;
  if (ending) return <EndingCard ending={ending} />;
  return deeds && !view.combat && !hasMap(view, view.me.scene) ? <DeedsCard deeds={deeds} /> : undefined;
}
