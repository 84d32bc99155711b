import { Sparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Training as Standing } from '../../engine/preview/between.ts';
import type { Gain } from '../../engine/state/schemas/advanced.ts';
import { useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { keepInView } from '../ui/keep-in-view.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { LevelChoice } from './level-choice.tsx';

function Gains({ gains }: { gains: Gain[] }): ReactElement {
  return (
    <dl className="gains">
      {gains.map(({ label, from, to }) => (
        <div key={`${label} ${to}`}>
          <dt className="eyebrow">{label}</dt>
          <dd dir="auto">
            {from !== undefined && <span className="soft">{from} → </span>}
            {to}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What the last level brought, and the next with its choices. It starts afresh for each character and level. */
export function Training({ who, training }: { who: string; training: Standing }): ReactElement {
  const { view, gm, ruleset, send } = useTable();
  const [busy, run] = useBusy();
  const [picked, setPicked] = useState<Record<string, string[]>>({});
  const { level, due, next, last, blocked } = training;
  const name = view.characters[who]?.name;
  const choices = Object.fromEntries(
    (next?.choices ?? []).map(({ id, options, picks }) => [
      id,
      picked[id] ?? options.slice(0, picks).map(({ value }) => value),
    ]),
  );
  const unmade = next?.choices.find(({ id, picks }) => choices[id]?.length !== picks);
  return (
    <>
      {/* The button that took the level was at the foot of a long list. */}
      {last && (
        <section className="level-reached stack" aria-label="What changed" ref={keepInView}>
          <h3>
            <Sparkles aria-hidden /> <bdi>{name}</bdi> has reached level {level}
          </h3>
          <Gains gains={last.gains} />
        </section>
      )}
      {!next && <p className="soft">There is no higher level.</p>}
      {next && (
        <section className="stack" aria-label={`Level ${next.level}`}>
          <h3>{due > 0 ? `Level ${next.level} is earned` : `Level ${next.level} will bring`}</h3>
          {next.about && <p>{next.about}</p>}
          <Gains gains={next.gains} />
          {due === 0 && (
            <p className="soft">
              {next.choices.map(({ label }) => `${label}. `)}A mission’s reward grants the level
              {view.solo ? '' : `, or the ${ruleset.terms.gm} does`}.
            </p>
          )}
          {due === 0 && gm && (
            <div className="row">
              <Button
                disabled={busy}
                onClick={() => run(() => send({ type: 'grant-level', targets: [who], choose: true }))}
              >
                Grant {name} a level
              </Button>
            </div>
          )}
        </section>
      )}
      {next && due > 0 && (
        <>
          {/* What is learnt matters most, and must not lie unseen under the button. */}
          {next.choices
            .toSorted((a, b) => Number(!a.learn) - Number(!b.learn))
            .map((choice) => (
              <LevelChoice
                key={choice.id}
                choice={choice}
                chosen={choices[choice.id] ?? []}
                onChange={(values) => setPicked({ ...picked, [choice.id]: values })}
              />
            ))}
          <div className="take-level row">
            <small className="grow" role="status">
              {blocked ?? (unmade && `${unmade.label}: choose ${unmade.picks}.`)}
            </small>
            <Button
              look="primary"
              icon={Sparkles}
              disabled={busy || blocked !== undefined || unmade !== undefined}
              onClick={() => run(() => send({ type: 'advance', actor: who, level: next.level, choices }))}
            >
              Take level {next.level}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
