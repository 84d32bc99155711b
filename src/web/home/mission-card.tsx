import { ScrollText } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import type { MissionCover, MissionSummary, RulesetSummary } from '../../server/base/protocol.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { Button } from '../ui/button.tsx';
import { SoloButtons } from './solo-buttons.tsx';
import './mission-card.css';

const MissionMap = lazy(() => import('./mission-map.tsx'));

interface MissionCardProps {
  game: RulesetSummary;
  mission: MissionSummary;
  /** It comes a moment later, into room that is kept for it. */
  cover?: MissionCover;
  onRun(): void;
}

export function MissionCard({ game, mission, cover, onRun }: MissionCardProps): ReactElement {
  return (
    <li className="mission-card hanging-scroll">
      <div className="mission-map" aria-hidden="true">
        <Suspense>{cover?.place && <MissionMap place={cover.place} />}</Suspense>
      </div>
      <ul className="mission-heroes" aria-label={`The heroes of ${mission.name}`}>
        {cover?.heroes.map(({ name, face }) => (
          <li key={name}>
            <FacePicture face={face} framing="close" />
            <span>{name}</span>
          </li>
        ))}
      </ul>
      <div className="mission-words grow">
        <p className="eyebrow">{game.name}</p>
        <h3>{mission.name}</h3>
        <p>{mission.description}</p>
      </div>
      <div className="mission-ways">
        <div className="grow">
          <p className="eyebrow">Play with no GM</p>
          <SoloButtons mission={mission} />
        </div>
        <div>
          <p className="eyebrow">As the GM</p>
          <Button icon={ScrollText} aria-label={`Play ${mission.name}`} onClick={onRun}>
            Play
          </Button>
        </div>
      </div>
    </li>
  );
}
