import { type ReactElement, useEffect, useState } from 'react';
import type { Rating } from '../../server/forecasts.ts';
import { useTable } from '../connection/use-table.ts';
import { percent } from '../odds/figures.ts';
import { castOf, isFight } from './cast.ts';
import './difficulty.css';

/** So that a run of edits is rated once. */
const SETTLE_MS = 800;

export function DifficultyTag({ difficulty, wins }: Rating): ReactElement | undefined {
  if (!difficulty) return undefined;
  return (
    <span
      className="tag difficulty"
      data-difficulty={difficulty}
      title={`The party wins ${percent(wins ?? 0)} of fights`}
    >
      {difficulty}
    </span>
  );
}

/** For the GM. It follows the sheets and the house rules, but not each step or each blow of a fight under way. */
export function SceneDifficulty({ scene }: { scene: string }): ReactElement | undefined {
  const { view, query } = useTable();
  const [rating, setRating] = useState<Rating>({});
  const cast = castOf(view, scene);
  const fight = isFight(cast);
  const sheets = cast.map(([id, { at: _, ...sheet }]) => [id, sheet]);
  const facts = fight && !view.combat ? JSON.stringify([sheets, view.houseRules]) : undefined;
  useEffect(() => {
    if (facts === undefined) return;
    let wanted = true;
    const rate = async (): Promise<void> => {
      const answer = await query('difficulty', { scene }).catch(() => ({}));
      if (wanted) setRating(answer);
    };
    const settling = setTimeout(rate, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(settling);
    };
  }, [query, scene, facts]);
  return fight ? <DifficultyTag {...rating} /> : undefined;
}
