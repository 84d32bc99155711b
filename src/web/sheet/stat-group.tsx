import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Offer, Stat } from '../../engine/ruleset/description.ts';
import { RuleNote } from '../rules/rule-note.tsx';
import { useScreen } from '../table/screen.ts';
import { signedForScreen } from '../ui/signed.ts';

/** Letters of a detail that fit beside its label. */
const BRIEF = 10;

/** Such as "+3 Base attack, +2 Strength". */
export function sumOf({ parts = [] }: Stat): string {
  return parts.flatMap(({ value, label, ignored }) => (ignored ? [] : `${signedForScreen(value)} ${label}`)).join(', ');
}

interface StatGroupProps {
  title: string;
  stats: Stat[];
  offers: Offer[];
  /** A row of large figures, and not a list. */
  leading?: boolean;
}

/** A tap on a number rolls it, or else says where it comes from. */
export function StatGroup({ title, stats, offers, leading }: StatGroupProps): ReactElement {
  const { begin } = useScreen();
  const [asked, setAsked] = useState<string>();
  const explained = stats.find(({ label }) => label === asked);
  return (
    <section className="sheet-part">
      <h3 className={leading ? 'visually-hidden' : undefined}>{title}</h3>
      <ul className={leading ? 'figures' : 'ledger'}>
        {stats.map((stat) => {
          const { label, value, detail, rule } = stat;
          const offer = offers.find(({ id }) => id === stat.offer);
          return (
            <li key={label}>
              <button
                type="button"
                className={offer ? 'stat rolls' : 'stat'}
                title={sumOf(stat) || undefined}
                disabled={!offer && !rule}
                onClick={() => (offer ? begin(offer, { atOnce: true }) : setAsked(label === asked ? undefined : label))}
              >
                <span>{label}</span> <b>{value}</b>{' '}
                {detail && <small className={detail.length > BRIEF ? 'long' : undefined}>{detail}</small>}
                {offer && !leading && <Dices aria-hidden />}
              </button>
            </li>
          );
        })}
      </ul>
      {explained?.parts && <p className="soft">{sumOf(explained)}</p>}
      {explained?.rule && <RuleNote id={explained.rule} />}
    </section>
  );
}
