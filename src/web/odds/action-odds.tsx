import type { ReactElement } from 'react';
import { titleOf } from '../../engine/base/names.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import type { ActionOdds as Odds } from '../../simulate/odds/action-odds.ts';
import type { TargetOdds } from '../../simulate/odds/odds-totals.ts';
import { useAnswer, useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { signedForScreen } from '../ui/signed.ts';
import { meanOf, percent, rangeOf } from './figures.ts';
import './action-odds.css';

function useCommandOdds(command: Command | undefined): { result?: Odds; outdated?: boolean } {
  const { showOdds } = useTable().view.table;
  return useAnswer('odds', showOdds && command ? { command } : undefined, command?.type);
}

/** A player's sure thing may be watched by somebody unseen. */
function captionOf(success: number, gm: boolean): string {
  return gm || success < 1 ? 'to succeed' : 'as far as you know';
}

function describeTarget({ damage, healing, out, outcomes }: TargetOdds): string {
  return [
    ...Object.entries(outcomes).map(([outcome, chance]) => `${percent(chance)} ${outcome}`),
    damage > 0 && `${damage.toFixed(1)} damage on average`,
    healing > 0 && `${healing.toFixed(1)} healed on average`,
    out > 0 && `${percent(out)} to fall`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Those who would fare alike share a line, so that a crowd leaves room for the map. */
function targetLines(targets: TargetOdds[], nameOf: (id: string) => string): [names: string, text: string][] {
  const alike = new Map<string, string[]>();
  for (const target of targets) {
    const text = describeTarget(target);
    alike.set(text, [...(alike.get(text) ?? []), nameOf(target.id)]);
  }
  return Array.from(alike, ([text, names]) => [names.join(', '), text]);
}

function bonusLines({ bonuses = [] }: Odds, nameOf: (id: string) => string): [name: string, text: string][] {
  return [...new Set(bonuses.map(({ of }) => of))].map((id) => [
    nameOf(id),
    bonuses
      .filter(({ of }) => of === id)
      .map(({ name, value, to }) => `${signedForScreen(value)} ${to.map(titleOf).join(', ').toLowerCase()} (${name})`)
      .join(' · '),
  ]);
}

function describeBoost({ totals, boosted }: Odds): string | undefined {
  if (boosted?.success !== undefined) return `${percent(boosted.success)} if you spend`;
  if (!boosted?.totals || !totals) return undefined;
  return `+${(meanOf(boosted.totals) - meanOf(totals)).toFixed(1)} on average if you spend`;
}

/** The chances of the action in the composer. */
export function ActionOdds({ command }: { command: Command | undefined }): ReactElement | undefined {
  const { view, gm } = useTable();
  const { result: odds, outdated } = useCommandOdds(command);
  if (!odds) return undefined;
  const { success, totals, onHit, targets = [], boosted, samples, mayCounter = [] } = odds;
  const nameOf = (id: string): string => view.characters[id]?.name ?? id;
  const lines = [
    ...(success === undefined && totals ? [['Your total', rangeOf(totals)]] : []),
    ...(onHit ? [['Damage on a hit', rangeOf(onHit)]] : []),
    ...targetLines(targets, nameOf),
    ...bonusLines(odds, nameOf),
    ['May counter', mayCounter.length > 0 && `${mayCounter.map(nameOf).join(', ')}. These odds are without it.`],
    [boosted?.label, describeBoost(odds)],
    ...(samples ? [['An estimate', `from ${samples.toLocaleString()} tries`]] : []),
  ].filter(([, text]) => text);
  if (success === undefined && lines.length === 0) return undefined;
  return (
    <section className="action-odds" aria-label="Odds" aria-busy={outdated}>
      {success !== undefined && (
        <p className="action-chance">
          <b>{percent(success)}</b> <small>{captionOf(success, gm)}</small>
        </p>
      )}
      <div>
        {lines.map(([label, text]) => (
          <p key={`${label} ${text}`}>
            <b>{label}:</b> {text}
          </p>
        ))}
      </div>
    </section>
  );
}

/** On the button of an action that is done in one tap. */
export function OfferOdds({ command }: { command: Command }): ReactElement | undefined {
  const { gm } = useTable();
  const { result, outdated } = useCommandOdds(command);
  if (!result || outdated) return undefined;
  const { success, totals, samples } = result;
  // A search finds nobody whom the player knows of, which is the very reason to make it.
  if (success === 0 && !gm) return undefined;
  if (success === 1 && !gm) return <small>No known risk</small>;
  if (success !== undefined) return <small>{`${samples ? 'About ' : ''}${percent(success)} to succeed`}</small>;
  return totals && totals.length > 1 ? <small>{`Rolls ${totals[0]?.[0]} to ${totals.at(-1)?.[0]}`}</small> : undefined;
}

/** On the card of a roll that a point could still be spent on. */
export function HeldOdds({ pending, question }: { pending: string; question: string }): ReactElement | undefined {
  const { showOdds } = useTable().view.table;
  const { totals, success } = useQuery('held-odds', showOdds ? { pending } : undefined, question) ?? {};
  if (!totals) return undefined;
  return (
    <p className="soft">
      Spending makes it {rangeOf(totals)}
      {success !== undefined && `: ${percent(success)} to succeed`}.
    </p>
  );
}
