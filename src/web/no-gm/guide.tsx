import { ChevronDown, Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view/types.ts';
import { heroesOf, isAutomatic } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { notesOf } from '../missions/notes.ts';
import { Button } from '../ui/button.tsx';
import { useUntil } from '../ui/state/use-until.ts';
import '../story/guide.css';

/** Another player's character, whose turn or answer the table is waiting for. */
function awaited(view: View): string | undefined {
  const asked = Object.values(view.pending).flatMap(({ waitingFor }) => waitingFor);
  const [id] =
    Object.entries(view.characters).find(([id, { name, player }]) => {
      if (player === undefined || player === view.me.seat || isAutomatic(view, id)) return false;
      return asked.length > 0 ? asked.includes(name) : view.combat?.turn === id;
    }) ?? [];
  return id;
}

/** With no GM: what to do next, always in view. */
export function Guide(): ReactElement | undefined {
  const { view, online, send } = useTable();
  const { story, solo, combat, table, me } = view;
  const [isUnfolded, unfold] = useUntil<boolean>(`${story.hints}`);
  if (!solo || story.ending || story.card || heroesOf(view).length === 0) return undefined;
  const target = awaited(view);
  const friend = view.characters[target ?? ''];
  if (friend) {
    const seat = friend.player ?? '';
    return (
      <section className="guide" aria-label="What now?">
        <p className="grow">
          Waiting for <bdi>{view.seats[seat]?.name}</bdi>
          {online.includes(seat) ? '.' : ', who is away.'}
        </p>
        <Button onClick={() => send({ type: 'auto', target })}>Let the table play {friend.name}</Button>
      </section>
    );
  }
  const [heir, ally] = Object.entries(view.characters).find(([, { open, health }]) => open && health !== 'out') ?? [];
  if (!combat && ally && heroesOf(view).every((id) => view.characters[id]?.health === 'out')) {
    return (
      <section className="guide" aria-label="What now?">
        <p className="grow">You have fallen, but the party goes on.</p>
        <Button onClick={() => send({ type: 'pick', target: heir })}>Play {ally.name}</Button>
      </section>
    );
  }
  const objective = notesOf(view, 'objective').find(({ outcome }) => !outcome);
  const next = story.hints?.join('\n') ?? (combat ? undefined : objective?.title);
  if (next === undefined && !solo.canMoveOn) return undefined;
  return (
    <section className="guide" aria-label="What now?">
      <Compass aria-hidden />
      <button
        type="button"
        className="hint grow"
        aria-expanded={Boolean(isUnfolded)}
        onClick={() => unfold(!isUnfolded)}
      >
        <span aria-live="polite" dir="auto">
          {next ?? 'Go on when you are ready.'}
        </span>
        <ChevronDown className="chevron" aria-hidden />
      </button>
      {solo.canMoveOn && me.role === 'player' && (
        <Button onClick={() => send({ type: 'move-on', from: table.scene })}>Move on</Button>
      )}
    </section>
  );
}
