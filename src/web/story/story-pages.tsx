// The GM's lists of triggers and talks, in the mission's dialog.
import { MessageCircle, Pencil, Plus, RotateCcw, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../engine/base/names.ts';
import type { Trigger } from '../../engine/state/schemas/triggers.ts';
import { useTable } from '../connection/use-table.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Toggle } from '../ui/inputs/field.tsx';
import { causeInWords, consequenceInWords } from './in-words.ts';
import type { StoryEditing } from './story-editor.tsx';
import { useCatalogue } from './use-catalogue.ts';
import './story.css';

interface PageProps {
  onEdit(editing: StoryEditing): void;
}

function byOrder<Item extends { order: number }>(all: Record<string, Item>): [string, Item][] {
  return Object.entries(all).sort(([, a], [, b]) => a.order - b.order);
}

function TriggerCard({ id, trigger, onEdit }: PageProps & { id: string; trigger: Trigger }): ReactElement {
  const { send } = useTable();
  const { name } = useCatalogue();
  const { off, state, firedAt, hint, then } = trigger;
  const title = nameOf(id, trigger);
  return (
    <li className="card stack trigger" data-idle={off || state === 'spent'} aria-label={title}>
      <div className="row">
        <h4>{title}</h4>
        {firedAt !== undefined && <span className="tag accent">Fired</span>}
        <span className="grow" />
        <div className="row">
          <Toggle label="On" checked={!off} onChange={(on) => send({ type: 'switch-triggers', trigger: id, on })} />
          {state === 'spent' ? (
            <Button icon={RotateCcw} onClick={() => send({ type: 'rearm-trigger', trigger: id })}>
              Arm again
            </Button>
          ) : (
            <Button icon={Zap} onClick={() => send({ type: 'fire-trigger', trigger: id })}>
              Fire now
            </Button>
          )}
          <IconButton icon={Pencil} label={`Edit ${title}`} onClick={() => onEdit({ kind: 'trigger', id })} />
        </div>
      </div>
      <div>
        <p>{causeInWords(name, trigger)}</p>
        <ol>
          {then.map((what, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two may say the same
            <li key={index}>{consequenceInWords(name, what)}</li>
          ))}
        </ol>
      </div>
      {hint && <p className="soft">Hint for the players: {hint}</p>}
    </li>
  );
}

export function TriggerPage({ onEdit }: PageProps): ReactElement {
  const { view, send } = useTable();
  const { name } = useCatalogue();
  const all = byOrder(view.triggers);
  // The scene in play comes first.
  const scenes = new Set([view.me.scene, undefined, ...all.map(([, { scene }]) => scene)]);
  return (
    <>
      {all.length === 0 && (
        <p className="soft">
          A trigger makes something happen by itself: when the party reaches the stair, bring the guards. Players learn
          nothing of it until then.
        </p>
      )}
      <div className="row">
        <Button icon={Plus} onClick={() => onEdit({ kind: 'trigger' })}>
          New trigger
        </Button>
        <span className="grow" />
        {all.length > 0 && (
          <Toggle
            label="Triggers run"
            checked={!view.story.off}
            onChange={(on) => send({ type: 'switch-triggers', on })}
          />
        )}
      </div>
      {view.story.ending && (
        <div className="row">
          <p>The mission is {view.story.ending.outcome}, so nothing more fires.</p>
          <Button onClick={() => send({ type: 'end-mission', outcome: 'open' })}>Play on</Button>
        </div>
      )}
      {[...scenes].map((scene) => {
        const own = all.filter(([, trigger]) => trigger.scene === scene);
        return (
          own.length > 0 && (
            <section key={scene ?? ''} className="stack">
              <h3 className="eyebrow">{scene === undefined ? 'Wherever the party is' : name('scene', scene)}</h3>
              <ul className="stack">
                {own.map(([id, trigger]) => (
                  <TriggerCard key={id} id={id} trigger={trigger} onEdit={onEdit} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}

export function TalkPage({ onEdit, onOpened }: PageProps & { onOpened(): void }): ReactElement {
  const { view, send } = useTable();
  const { name } = useCatalogue();
  const all = byOrder(view.talks);
  return (
    <>
      {all.length === 0 && (
        <p className="soft">
          A talk is a card of choices for the players. A choice can need a roll, a thing or a price.
        </p>
      )}
      <div className="row">
        <Button icon={Plus} onClick={() => onEdit({ kind: 'talk' })}>
          New talk
        </Button>
      </div>
      <ul className="stack">
        {all.map(([id, talk]) => (
          <li key={id} className="card stack" aria-label={nameOf(id, talk)}>
            <div className="row">
              <h3>{nameOf(id, talk)}</h3>
              {(talk.open || talk.ended) && <span className="tag accent">{talk.open ? 'Open' : 'Ended'}</span>}
              <span className="soft grow">{talk.speaker !== undefined && name('character', talk.speaker)}</span>
              <Button
                icon={MessageCircle}
                onClick={async () => (await send({ type: 'open-talk', talk: id })) && onOpened()}
              >
                Open now
              </Button>
              <IconButton
                icon={Pencil}
                label={`Edit ${nameOf(id, talk)}`}
                onClick={() => onEdit({ kind: 'talk', id })}
              />
            </div>
            <p className="prose talk-words">{talk.steps[talk.start]?.says}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
