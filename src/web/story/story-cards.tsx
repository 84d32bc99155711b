// What the story puts before the players: a talk, the ways on from a scene with no map, and the ending.

import { X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CardView, ChoiceView, View } from '../../engine/view/types.ts';
import { Summary } from '../autoplay/summary.tsx';
import { Avatar } from '../characters/avatar.tsx';
import { hasMap, isFriend, plays, presentIn } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { OfferOdds } from '../odds/action-odds.tsx';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Select } from '../ui/inputs/field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { EndingCard } from './ending-card.tsx';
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
  const options = voices.map((value) => ({ value, label: view.characters[value]?.name ?? '' }));
  return {
    actor,
    picker: voices.length > 1 && (
      <div className="standing">
        <Select label="As" options={options} value={actor} onChange={pick} />
      </div>
    ),
  };
}

function termsOf({ check, needs, price }: ChoiceView): string {
  return [check, needs && `Needs ${needs}`, price && `Costs ${price}`].filter(Boolean).join(' · ');
}

function TalkCard({ card }: { card: CardView }): ReactElement {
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
    <section ref={top} className="questions story-card" aria-label="Talk" tabIndex={-1}>
      <div className="question" data-mine={actor !== undefined}>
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
export function StoryCards(): ReactElement | undefined {
  const { view } = useTable();
  const { card, deeds, ending } = view.story;
  if (Object.values(view.pending).some(({ mine }) => mine)) return undefined;
  if (card) return <TalkCard card={card} />;
  if (ending && view.solo?.summary) return <Summary ending={ending} feats={view.solo.summary} />;
  if (ending) return <EndingCard ending={ending} />;
  return deeds && !view.combat && !hasMap(view, view.me.scene) ? <DeedsCard deeds={deeds} /> : undefined;
}
