import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import type { ShownRoll } from '../../engine/state/schemas/lines.ts';
import { numbered } from '../ui/numbered.ts';
import { Sentence } from '../ui/sentence.tsx';
import { signedForScreen } from '../ui/signed.ts';
import './roll-line.css';

const MOST_DICE = 12;
/** Dice whose faces tell the whole story, with nothing added in the notation. */
const PLAIN_DICE = /^\d*d\d+(k[hl]\d*)?$/;

/** As dice notation names one, such as `@str`. */
const SHEET_NUMBER = /@([\w-]+)/g;

/** A roll that explains itself: its dice, each modifier by name, the total and what came of it. `title` is the one above it. */
export function RollLine({ roll, title }: { roll: ShownRoll; title?: string }): ReactElement {
  const { who, label, expression, dice = [], working, modifiers = [], total, against, verdict, success, real } = roll;
  const plain = PLAIN_DICE.test(expression ?? '') && dice.length <= MOST_DICE;
  const titled = !real && title === `${who}: ${label}`;
  return (
    <span className="roll">
      <span className={titled ? 'visually-hidden' : 'roll-label'}>
        {who && (
          <>
            <bdi>{who}</bdi> ·{' '}
          </>
        )}
        <bdi>{label}</bdi> {real && <span className="tag">real dice</span>}
      </span>{' '}
      <span className="roll-sum">
        {numbered(dice.slice(0, MOST_DICE)).map(([key, { sides, face, kept }]) => (
          <span
            key={key}
            className={kept ? 'die' : 'die dropped'}
            data-sides={sides}
            role="img"
            aria-label={`d${sides} shows ${face}${kept ? '' : ', dropped'}`}
          >
            {face}
          </span>
        ))}
        {!plain && working && (
          <span>
            <Sentence text={working.replace(SHEET_NUMBER, (_, name: string) => titleOf(name))} />
          </span>
        )}
        {numbered(modifiers).map(([key, { label, value, ignored }]) => (
          <span key={key}>
            {ignored === undefined ? (
              <>
                <b>{signedForScreen(value)}</b> <bdi>{label}</bdi>{' '}
              </>
            ) : (
              <>
                <s>
                  {signedForScreen(value)} <bdi>{label}</bdi>
                </s>{' '}
                ({ignored}){' '}
              </>
            )}
          </span>
        ))}
      </span>{' '}
      <span className="roll-total">
        <span className="visually-hidden">total </span>
        {total}
      </span>{' '}
      {(verdict || against !== undefined) && (
        <span className="roll-verdict" data-success={success}>
          {success !== undefined && (success ? <Check /> : <X />)}
          <span>
            <Sentence text={[against !== undefined && `against ${against}`, verdict].filter(Boolean).join(': ')} />
          </span>
        </span>
      )}
    </span>
  );
}
