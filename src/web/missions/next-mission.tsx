import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MissionBegun } from '../../server/base/protocol.ts';
import { download } from '../connection/files.ts';
import { useTable } from '../connection/use-table.ts';
import { GenerateSequel } from '../generator/generate-sequel.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { notify } from '../ui/state/notice.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { MissionFromFile } from './mission-from-file.tsx';
import { notesOf } from './notes.ts';
import { useShippedMissions } from './use-shipped-missions.ts';

export function NextMission({ onBegun }: { onBegun(): void }): ReactElement {
  const table = useTable();
  const { view, ruleset, send } = table;
  const [busy, run] = useBusy();
  const missions = useShippedMissions();
  const title = notesOf(view, 'briefing')[0]?.title ?? view.table.name;

  function begun({ keptHouseRules, missingPictures = [] }: MissionBegun): void {
    const kept = ruleset.houseRules.flatMap(({ field }) => (keptHouseRules.includes(field.path) ? field.label : []));
    const remarks = [
      kept.length > 0 && `This table keeps its own house rules, which differ from the mission's: ${kept.join(', ')}.`,
      missingPictures.length > 0 && `The file lacks ${missingPictures.length} of the mission's pictures.`,
    ].filter(Boolean);
    if (remarks.length) notify(remarks.join(' '));
    onBegun();
  }

  return (
    <>
      <h3>Save this mission</h3>
      <p className="soft">
        Its scenes, maps, cast, notes and homebrew, and the party as ready characters, all as they stand now. It leaves
        out a fight, timed conditions, kept-up techniques, dropped things, the stash and the journal.
      </p>
      <div className="row">
        <Button icon={Download} disabled={busy} onClick={() => run(() => download(table, 'mission', title))}>
          Save as a mission file
        </Button>
      </div>
      <h3>Go on to another</h3>
      <p className="soft">
        The party, its stash, the journal with its people and places, the compendium, the house rules and the log stay.
        The scenes, cast and handouts here are cleared away; Undo brings them back.
      </p>
      <div className="card row">
        <div className="grow">
          <b>A new mission</b>
          <p className="soft">Made now, with fights fitted to this party.</p>
        </div>
        <GenerateSequel label="Make one" onBegun={begun} />
      </div>
      {missions.map(({ id, name, description, begin }) => (
        <div key={id} className="card row">
          <div className="grow">
            <b>{name}</b>
            <p className="soft" dir="auto">
              {description}
            </p>
          </div>
          <ConfirmButton label="Begin" question="Clear and begin?" onConfirm={() => run(() => begin().then(begun))} />
        </div>
      ))}
      <div className="row">
        <ConfirmButton
          label="Begin with an empty table"
          question="Clear it all?"
          onConfirm={() => run(async () => (await send({ type: 'clear-mission' })) && onBegun())}
        />
        <MissionFromFile onBegun={begun} />
      </div>
    </>
  );
}
