import { memo, type ReactElement, type ReactNode, useState } from 'react';
import type { Entry } from '../../engine/state/log.ts';
import { Avatar } from '../characters/avatar.tsx';
import { ActorFace } from './actor-face.tsx';
import { Lines, Speech } from './lines.tsx';

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface EntryCardProps {
  entry: Entry;
  /** It has just happened, so its dice tumble. */
  live: boolean;
  /** Goes above the lines. */
  children?: ReactNode;
}

export const EntryCard = memo(function EntryCard({ entry, live, children }: EntryCardProps): ReactElement {
  const { kind, lines, by, at, undone } = entry;
  const [fresh] = useState(live);
  const spoken = kind === 'chat' || kind === 'whisper';
  const speaker = lines[0]?.speaker;
  const eventful = lines.some((line) => line.roll || line.kind === 'title');
  const isHeading = lines.every((line) => line.kind === 'turn' || line.kind === 'round');
  // A free roll names no character, so the card says whose it is.
  const attributed = spoken || (lines[0]?.roll !== undefined && lines[0].roll.who === undefined);
  return (
    <article className={`entry ${kind}-entry`} data-eventful={eventful} data-undone={undone} data-fresh={fresh}>
      {eventful && !attributed && !undone && lines[0] && <ActorFace line={lines[0]} />}
      {attributed && (
        <p className="entry-by">
          {speaker && <Avatar character={speaker} />} <b>{speaker?.name ?? by}</b> {speaker && `(${by})`}{' '}
          {kind === 'whisper' && 'whispers'} <time>{clock.format(at)}</time>
        </p>
      )}
      {undone && !isHeading && <span className="tag">Struck out</span>}
      {children}
      {spoken && lines[0] ? <Speech line={lines[0]} /> : <Lines lines={lines} />}
    </article>
  );
});
