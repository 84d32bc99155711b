import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { KeptUp } from '../../engine/ruleset/description.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { ConditionTag, conditionText } from '../characters/conditions.tsx';
import { useTable } from '../connection/use-table.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import './dock-tags.css';

function termsOf({ cost, rounds }: KeptUp): string {
  const left = rounds === undefined ? undefined : rounds === 0 ? 'ends this turn' : counted(rounds, 'round');
  return [cost && `${cost} a turn`, left].filter(Boolean).join(' · ') || 'this scene';
}

function Dismiss({ kept }: { kept: KeptUp }): ReactElement | undefined {
  const { send } = useTable();
  const offer = useScreen().panel?.offers.find(({ id }) => id === kept.offer);
  const [busy, run] = useBusy();
  if (!offer) return undefined;
  return (
    <Button
      look="quiet"
      icon={X}
      aria-label={offer.label}
      disabled={busy}
      onClick={() => run(() => send(offer.command))}
    >
      <span>Dismiss</span>
    </Button>
  );
}

/** A character's conditions and badges, and what they keep up. A tap on a condition or a stance says what it does. */
export function DockTags({ character }: { character: CharacterView }): ReactElement {
  const { panel, draft } = useScreen();
  const [asked, setAsked] = useState<string>();
  const { conditions } = character;
  // While an action is put together, the board needs the room.
  const keptUp = draft ? [] : (panel?.keptUp ?? []);
  const explaining = (id: string) => ({
    'aria-expanded': asked === id,
    onClick: () => setAsked(asked === id ? undefined : id),
  });
  return (
    <>
      <div className="dock-tags">
        {conditions
          .filter((id) => !keptUp.some(({ name }) => name === id))
          .map((id) => (
            <button key={id} type="button" {...explaining(id)}>
              <ConditionTag character={character} id={id} />
            </button>
          ))}
        {panel?.badges.map(({ label }) => (
          <span key={label} className="tag">
            {label}
          </span>
        ))}
        {keptUp.length > 0 && (
          <ul className="kept-up" aria-label="Kept up">
            {keptUp.map((kept) => (
              <li key={kept.offer}>
                <button type="button" disabled={!conditions.includes(kept.name)} {...explaining(kept.name)}>
                  <b>
                    <EntryIcon icon={panel?.offers.find(({ label }) => label === kept.name)?.entryIcon ?? 'seal'} />{' '}
                    {kept.name}
                  </b>{' '}
                  <small>{termsOf(kept)}</small>
                </button>
                <Dismiss kept={kept} />
              </li>
            ))}
          </ul>
        )}
      </div>
      {!draft && asked !== undefined && conditions.includes(asked) && (
        <p className="dock-note soft" role="status">
          {conditionText(character, asked)}
        </p>
      )}
    </>
  );
}
