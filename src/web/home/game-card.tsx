import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RulesetSummary } from '../../server/base/protocol.ts';
import { Button } from '../ui/button.tsx';

interface GameCardProps {
  game: RulesetSummary;
  onChoose(): void;
  onGenerate(): void;
}

export function GameCard({ game, onChoose, onGenerate }: GameCardProps): ReactElement {
  return (
    <li className="card stack">
      <h3>{game.name}</h3>
      <p className="grow soft">{game.summary}</p>
      <Button icon={Dices} aria-label={`Make a new mission for ${game.name}`} onClick={onGenerate}>
        Make a new mission
      </Button>
      <Button aria-label={`New table of ${game.name}`} onClick={onChoose}>
        New table
      </Button>
    </li>
  );
}
