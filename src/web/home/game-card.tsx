import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MissionSummary, RulesetSummary } from '../../server/base/protocol.ts';
import { Button } from '../ui/button.tsx';
import { SoloButtons } from './solo-buttons.tsx';

interface GameCardProps {
  game: RulesetSummary;
  missions: MissionSummary[];
  onChoose(mission?: MissionSummary): void;
}

export function GameCard({ game, missions, onChoose }: GameCardProps): ReactElement {
  return (
    <li className="game-card stack">
      <h3>{game.name}</h3>
      <p className="grow soft">{game.summary}</p>
      {missions.map((mission) => (
        <div key={mission.id} className="game-mission">
          <p className="eyebrow">Ready mission</p>
          <Button look="primary" aria-label={`Play ${mission.name}`} onClick={() => onChoose(mission)}>
            {mission.name} <ArrowRight />
          </Button>
          <p className="eyebrow">Or play it with no {game.terms.gm}</p>
          <SoloButtons mission={mission} />
        </div>
      ))}
      <Button aria-label={`New table of ${game.name}`} onClick={() => onChoose()}>
        New table
      </Button>
    </li>
  );
}
