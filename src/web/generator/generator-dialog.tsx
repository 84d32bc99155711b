import { ArrowLeft, Dices } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { faceFor } from '../../engine/base/face-roles.ts';
import type { Briefing, MissionOrder } from '../../generate/missions/order.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import { ObjectiveList } from '../missions/objective-list.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { optionsFrom } from '../ui/inputs/options.ts';
import { type Ask, useMaking } from './use-making.ts';
import './generator.css';

type Kind = Briefing['kind'];
type Difficulty = Briefing['difficulty'];

export const KINDS: Record<Kind, string> = {
  steal: 'Steal',
  rescue: 'Rescue',
  sabotage: 'Sabotage',
  escort: 'Escort',
  defend: 'Defend',
  hunt: 'Hunt',
};

export const DIFFICULTIES: Record<Difficulty, { label: string; means: string }> = {
  trivial: { label: 'Trivial', means: 'Hardly anybody will get hurt.' },
  easy: { label: 'Easy', means: 'You should win the last fight, with a few bruises.' },
  fair: { label: 'Fair', means: 'You should win the last fight about five times in six.' },
  hard: { label: 'Hard', means: 'You should win the last fight a little more often than not.' },
  deadly: { label: 'Deadly', means: 'You will probably lose the last fight.' },
};

const SEEDS = 1_000_000;

interface GeneratorDialogProps {
  title: string;
  /** Made at once, without asking. */
  first?: MissionOrder;
  ask: Ask;
  /** Further fields for the form. */
  fields?: ReactNode;
  /** What stands under the briefing, and the buttons that begin it. */
  details?(order: MissionOrder): ReactNode;
  begin(order: MissionOrder, briefing: Briefing): ReactNode;
  onOrder?(order: MissionOrder): void;
  onClose(): void;
}

function BriefingPage({ briefing, order }: { briefing: Briefing; order: MissionOrder }): ReactElement {
  const { name, kind, text, client, objectives, difficulty } = briefing;
  return (
    <article className="briefing stack" aria-label="Briefing">
      <div className="row">
        <span className="briefing-face">
          <FacePicture face={faceFor(client.name, client.face)} />
        </span>
        <div className="grow">
          <p className="eyebrow">
            {KINDS[kind]} · {DIFFICULTIES[difficulty].label} · Seed {order.seed}
          </p>
          <h3 aria-live="polite">{name}</h3>
        </div>
      </div>
      <p className="prose">{text}</p>
      <ObjectiveList objectives={objectives.map((title) => ({ title }))} />
      {difficulty !== (order.difficulty ?? 'fair') && (
        <p className="soft">This is the nearest to the difficulty asked for that could be made for this party.</p>
      )}
    </article>
  );
}

/** Choose a kind and a difficulty, read the briefing, and begin or ask for another. */
export function GeneratorDialog(props: GeneratorDialogProps): ReactElement {
  const { title, first, ask, fields, details, begin, onOrder, onClose } = props;
  const [kind, setKind] = useState<Kind | 'any'>(first?.kind ?? 'any');
  const [difficulty, setDifficulty] = useState<Difficulty>(first?.difficulty ?? 'fair');
  const [seed, setSeed] = useState(first ? `${first.seed}` : '');
  const [order, setOrder] = useState(fields ? undefined : first);
  const { progress, briefing, problem } = useMaking(order, ask);

  function make(seed: number): void {
    const next = { seed, difficulty, kind: kind === 'any' ? undefined : kind };
    setOrder(next);
    onOrder?.(next);
  }

  if (!order || (problem && fields)) {
    return (
      <Dialog
        title={title}
        onClose={onClose}
        onSubmit={() => make(seed.trim() ? Number(seed) : Math.floor(Math.random() * SEEDS))}
        footer={
          <Button type="submit" look="primary" icon={Dices}>
            Make the mission
          </Button>
        }
      >
        <Chips
          label="Kind"
          options={optionsFrom({ any: 'Surprise me', ...KINDS })}
          chosen={[kind]}
          onChange={([chosen]) => setKind(chosen ?? kind)}
        />
        <Chips
          label="Difficulty"
          options={Object.entries(DIFFICULTIES).map(([value, { label }]) => ({ value: value as Difficulty, label }))}
          chosen={[difficulty]}
          onChange={([chosen]) => setDifficulty(chosen ?? difficulty)}
        />
        <p className="soft">{DIFFICULTIES[difficulty].means}</p>
        <TextField
          label="Seed"
          help="If a friend gave you one. The same number, kind and difficulty make the same mission."
          inputMode="numeric"
          pattern="\s*-?\d{1,15}\s*"
          title="A whole number"
          value={seed}
          onChange={setSeed}
        />
        {fields}
        {problem && <p className="problem">{problem}</p>}
      </Dialog>
    );
  }

  return (
    <Dialog title={title} onClose={onClose} footer={briefing && begin(order, briefing)}>
      {briefing && <BriefingPage briefing={briefing} order={order} />}
      {problem && <p className="problem">{problem}</p>}
      {!briefing && !problem && (
        <div className="making stack">
          <p role="status">{progress === 0 ? 'Finding a client…' : 'Trying the fights against your party…'}</p>
          <progress aria-label="Making the mission" value={progress || undefined} />
        </div>
      )}
      <div className="row">
        <Button icon={ArrowLeft} look="quiet" onClick={() => setOrder(undefined)}>
          Back
        </Button>
        {/* Seeds in a row never share a story until all have been dealt. */}
        {briefing && (
          <Button icon={Dices} onClick={() => make(order.seed + 1)}>
            Another
          </Button>
        )}
        {problem && <Button onClick={() => make(order.seed)}>Try again</Button>}
      </div>
      {briefing && details?.(order)}
    </Dialog>
  );
}
