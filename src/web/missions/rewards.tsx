import { Gift } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CharacterView, View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { ICONS } from '../actions/icons.ts';
import { Avatar } from '../characters/avatar.tsx';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { notify } from '../ui/state/notice.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import type { ShownNote } from './notes.ts';
import { useGifts, useRewardOffers } from './prize.tsx';

function partyOf(view: View): [string, CharacterView][] {
  const isAlong = (one: CharacterView): boolean =>
    one.side === 'party' && !one.gmOnly && (one.player !== undefined || whereIn(view, one) === view.me.scene);
  return Object.entries(view.characters).filter(
    ([, character]) => !character.summoner && (character.player !== undefined || isAlong(character)),
  );
}

/** Those whom players play are ticked, until they have had it. */
export function GiveReward({ note, onGiven }: { note: ShownNote; onGiven?(): void }): ReactElement {
  const { view, send } = useTable();
  const [ticked, setTicked] = useState<string[]>();
  const [busy, run] = useBusy();
  const gifts = useGifts(note.prize ?? {});
  const party = partyOf(view);
  const played = party.filter(([, { player }]) => player !== undefined);
  const had = (id: string): boolean => note.given?.includes(id) ?? false;
  const targets = ticked ?? (played.length ? played : party).map(([id]) => id).filter((id) => !had(id));

  async function give(): Promise<void> {
    if (!(await send({ type: 'give-reward', note: note.id, targets }))) return;
    setTicked(undefined);
    onGiven?.();
  }

  return (
    <div className="row hand-over">
      <Chips
        many
        label={gifts.length ? `${gifts.map(({ label }) => label).join(' · ')}, for` : 'For'}
        options={party.map(([value, { name }]) => ({
          value,
          label: name,
          detail: had(value) ? 'has had it' : undefined,
        }))}
        chosen={targets}
        onChange={setTicked}
      />
      <Button
        look="primary"
        icon={Gift}
        aria-label={`Give ${note.title}`}
        disabled={busy || targets.length === 0}
        onClick={() => run(give)}
      >
        Give
      </Button>
    </div>
  );
}

function OwnRewards({ id, character }: { id: string; character: CharacterView }): ReactElement | undefined {
  const { send } = useTable();
  const { begin } = useScreen();
  const [busy, run] = useBusy();
  const offers = useRewardOffers(id);
  if (offers.length === 0) return undefined;
  return (
    <li className="row">
      <Avatar character={character} />
      <b className="grow">{character.name}</b>
      {offers.map((offer) => {
        const atOnce = async (): Promise<unknown> =>
          (await send(offer.command)) && notify(`${character.name}: ${offer.label}, done.`);
        return (
          <Button
            key={offer.id}
            icon={ICONS[offer.icon]}
            disabled={busy}
            onClick={() => (offer.inputs.length ? begin(offer) : run(atOnce))}
          >
            {offer.label} {offer.hint && <small className="soft">{offer.hint}</small>}
          </Button>
        );
      })}
    </li>
  );
}

/** Levels, money and the like, as the game itself offers them. */
export function GameRewards(): ReactElement {
  const { view } = useTable();
  return (
    <ul className="stack" aria-label="The game's own rewards">
      {partyOf(view).map(([id, character]) => (
        <OwnRewards key={id} id={id} character={character} />
      ))}
    </ul>
  );
}
