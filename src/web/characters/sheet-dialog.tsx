import { IdCard, Pencil, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Panel, Stat } from '../../engine/ruleset/description.ts';
import { Carried } from '../belongings/carried.tsx';
import { Loot } from '../belongings/loot.tsx';
import { techniqueFields } from '../builder/fields.ts';
import { HeldEntries } from '../compendium/facts.tsx';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { CardDialog } from '../new-character/card-dialog.tsx';
import { RuleNote } from '../rules/rule-note.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { signed } from '../ui/signed.ts';
import { Avatar } from './avatar.tsx';
import { plays } from './cast.ts';
import { ConditionTag, conditionText } from './conditions.tsx';
import { Meters } from './meters.tsx';
import { SheetEditor } from './sheet-editor.tsx';
import './sheet.css';

export default function SheetDialog({ subject: id = '', onClose }: TableDialogProps): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const { open, panel: acting } = useScreen();
  const character = view.characters[id];
  const panel = useQuery('panel', character?.hp === undefined ? undefined : { character: id });
  const [editing, setEditing] = useState(false);
  const [showsCard, setShowsCard] = useState(false);
  if (!character) return undefined;
  const isFallen = character.health === 'out' || acting?.offers.some(({ on }) => on?.body === id);
  if (showsCard) return <CardDialog id={id} onClose={() => setShowsCard(false)} />;
  if (editing) return <SheetEditor id={id} character={character} onClose={() => setEditing(false)} />;
  return (
    <Dialog title={character.name} wide={character.hp !== undefined} onClose={onClose}>
      <div className="sheet-top row">
        <Avatar character={character} />
        <div className="grow">
          {panel ? (
            <Meters meters={panel.meters} />
          ) : (
            <p>{character.health === 'out' ? 'Has fallen' : `Looks ${character.health}`}.</p>
          )}
        </div>
        {panel && <IconButton icon={IdCard} label="Card" onClick={() => setShowsCard(true)} />}
        {panel && <IconButton icon={Printer} label="Print" onClick={() => open('print', id)} />}
        {character.open && view.me.role === 'player' && (
          <Button look="primary" onClick={() => send({ type: 'pick', target: id })}>
            Play {character.name}
          </Button>
        )}
        {plays(view, id) && (
          <Button icon={Pencil} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </div>
      {character.conditions.map((name) => (
        <p key={name} className="soft">
          <ConditionTag character={character} id={name} /> {conditionText(character, name)}
        </p>
      ))}
      {ruleset.hasBelongings && isFallen && <Loot body={id} />}
      {panel?.stats.map(
        ({ title, stats }) => stats.length > 0 && <StatGroup key={title} title={title} stats={stats} panel={panel} />,
      )}
      {panel && <HeldEntries fields={techniqueFields(ruleset)} entry={character} />}
      {panel && ruleset.hasBelongings && (
        <section className="stat-group">
          <h3 className="eyebrow">Belongings</h3>
          <Carried panel={panel} />
        </section>
      )}
      {character.notes && (
        <section className="stat-group">
          <h3 className="eyebrow">Notes</h3>
          <p className="prose">{character.notes}</p>
        </section>
      )}
    </Dialog>
  );
}

function StatGroup({ title, stats, panel }: { title: string; stats: Stat[]; panel: Panel }): ReactElement {
  const { begin } = useScreen();
  const [explained, setExplained] = useState<string>();
  const rule = stats.find(({ label }) => label === explained)?.rule;
  return (
    <section className="stat-group">
      <h3 className="eyebrow">{title}</h3>
      <ul className="stats">
        {stats.map(({ label, value, detail, parts, ...stat }) => {
          const offer = panel.offers.find(({ id }) => id === stat.offer);
          const sum = parts?.filter((part) => !part.ignored).map((part) => `${signed(part.value)} ${part.label}`);
          return (
            <li key={label}>
              <button
                type="button"
                className={offer ? 'stat rolls' : 'stat'}
                disabled={!offer && !stat.rule}
                onClick={() =>
                  offer ? begin(offer, { atOnce: true }) : setExplained(label === explained ? undefined : label)
                }
              >
                <span>{label}</span> <b>{value}</b> <small>{detail ?? sum?.join(' ')}</small>
              </button>
            </li>
          );
        })}
      </ul>
      {rule && <RuleNote id={rule} />}
    </section>
  );
}
