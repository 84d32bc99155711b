import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RulesetSummary } from '../../server/protocol.ts';
import { Button } from '../ui/button.tsx';

export function GameCard({ game, onChoose }: { game: RulesetSummary; onChoose(): void }): ReactElement {
  return (
    <li className="game-card stack">
      <h3>{game.name}</h3>
      <p className="grow soft">{game.summary}</p>
      <Button aria-label={`New table of ${game.name}`} onClick={onChoose}>
        New table <ArrowRight />
      </Button>
    </li>
  );
}
