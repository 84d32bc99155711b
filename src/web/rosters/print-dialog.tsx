import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { CharacterView } from '../../engine/view/types.ts';
import { isFriend } from '../characters/cast.ts';
import { Facts, HeldEntries } from '../compendium/facts.tsx';
import { usePicture } from '../connection/use-picture.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { FacePicture } from '../faces/face-picture.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './rosters.css';

function PaperSheet({ id, character }: { id: string; character: CharacterView }): ReactElement {
  const { view, ruleset } = useTable();
  const panel = useQuery('panel', { character: id });
  const portrait = usePicture(character.portrait);
  const fields = ruleset.form.flatMap((section) => section.fields);
  // Weapons and the like are printed in full below, and a list that the game has among its stats is not repeated.
  const inFull = fields.flatMap(({ kind, label }) => (kind === 'entries' ? label : []));
  const carried = (panel?.belongings ?? []).map(({ name, count, detail }) => ({
    label: name,
    value: `${count}`,
    detail,
  }));
  const groups = [...(panel?.stats ?? []), { title: 'Belongings', stats: carried }].filter(
    ({ title, stats }) => stats.length > 0 && !inFull.includes(title),
  );
  const shown = [...groups.flatMap(({ title, stats }) => [{ label: title }, ...stats]), ...(panel?.meters ?? [])];
  const rest = fields.filter(
    ({ kind, label }) => kind !== 'entries' && kind !== 'number' && !shown.some((one) => one.label === label),
  );
  return (
    <article className="paper-sheet">
      <header>
        {portrait ? <img src={portrait} alt="" /> : character.face && <FacePicture face={character.face} />}
        <div className="grow">
          <h2>{character.name}</h2>
          <p className="soft">
            {ruleset.name} · {view.table.name}
          </p>
        </div>
        {panel?.meters.map(({ label, value, max }) => (
          <p key={label} className="paper-meter">
            <span className="eyebrow">{label}</span>
            <b>{max === undefined ? value : `${value} / ${max}`}</b>
          </p>
        ))}
      </header>
      {groups.map(({ title, stats }) => (
        <section key={title}>
          <h3 className="eyebrow">{title}</h3>
          <ul className="paper-stats">
            {stats.map(({ label, value, detail }) => (
              <li key={label}>
                <span>
                  {label} <small>{detail}</small>
                </span>{' '}
                <b>{value}</b>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <Facts fields={rest} entry={character} />
      <HeldEntries fields={fields} entry={character} />
      <section className="paper-notes">
        <h3 className="eyebrow">Notes</h3>
        <p className="prose">{character.notes}</p>
      </section>
    </article>
  );
}

/** One character's sheet, or the whole party's, a page each. */
export default function PrintDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { view } = useTable();
  const sheets = Object.entries(view.characters)
    .filter(
      ([id, { hp, side, gmOnly }]) => hp !== undefined && (subject ? id === subject : isFriend(view, side) && !gmOnly),
    )
    .map(([id, character]) => <PaperSheet key={id} id={id} character={character} />);
  return (
    <Dialog
      title="Print"
      wide
      onClose={onClose}
      footer={
        <Button look="primary" icon={Printer} disabled={sheets.length === 0} onClick={() => print()}>
          Print
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes focus */}
      <section className="stack" aria-label="Sheets" tabIndex={0}>
        {sheets.length ? sheets : <p className="soft">There is nobody in the party yet.</p>}
      </section>
      {/* A dialog does not break across pages, so the printer is given a copy outside it. */}
      {createPortal(<div className="for-paper">{sheets}</div>, document.body)}
    </Dialog>
  );
}
