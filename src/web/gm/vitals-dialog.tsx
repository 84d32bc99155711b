import { HeartCrack, HeartPulse, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import { othersWith } from '../characters/cast.ts';
import { CharacterChips } from '../characters/character-chips.tsx';
import { ConditionTag, conditionName, conditionText } from '../characters/conditions.tsx';
import { hpField } from '../characters/identity-fields.ts';
import { Meters } from '../characters/meters.tsx';
import { useShelf } from '../compendium/use-compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { Adder } from '../forms/adder.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Counter } from '../ui/inputs/counter.tsx';
import { Select, TextField, Toggle } from '../ui/inputs/field.tsx';
import { optionsByName } from '../ui/inputs/options.ts';
import { readNumberOrWord } from '../ui/inputs/parsed-input.tsx';
import { SavedField } from '../ui/inputs/saved-field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { idsIn, onEach, sparingPlayers } from './several.ts';
import '../forms/forms.css';
import './gm.css';

function Conditions({ targets }: { targets: string[] }): ReactElement {
  const { view, ruleset, send } = useTable();
  const [rounds, setRounds] = useState<number>();
  const [source, setSource] = useState('');
  const conditionsOf = (id: string): string[] => view.characters[id]?.conditions ?? [];
  const packed = useShelf('conditions');
  const own = Object.entries(ruleset.conditions).flatMap(([id, one]) => (one.button ? { id, ...one } : []));
  const offered = [...packed, ...own.filter(({ id }) => !packed.some((one) => one.id === id))];
  const sourced = own.filter(({ button }) => button === 'sourced');
  const others = optionsByName(view.characters, othersWith(view, targets));
  const sources = [{ value: '', label: 'Nobody here' }, ...others];
  const sourceOf = (added: string): string | undefined =>
    (sourced.some(({ id, name }) => added === id || added === name.toLowerCase()) && source) || undefined;
  const borne = [...new Set(targets.flatMap(conditionsOf))];
  const allHave = (id: string): boolean => targets.every((one) => conditionsOf(one).includes(id));
  const names = new Set([...packed, ...Object.values(ruleset.conditions)].map(({ name }) => name));
  const add = (name: string): unknown =>
    send(onEach(targets, { type: 'condition', add: name, rounds: rounds || undefined, source: sourceOf(name) }));
  const remove = (name: string): unknown => {
    const bearers = targets.filter((id) => conditionsOf(id).includes(name));
    return send(onEach(bearers, { type: 'condition', remove: name }));
  };
  return (
    <>
      <h3>Conditions</h3>
      <Counter
        label="For how many rounds (0: until removed)"
        min={0}
        max={999}
        value={rounds ?? 0}
        onChange={setRounds}
      />
      {sourced.length > 0 && (
        <Select
          label={`Source, for ${sourced.map(({ name }) => name).join(' or ')}`}
          options={sources}
          value={source}
          onChange={setSource}
        />
      )}
      {offered.length > 0 && (
        <div className="offered-conditions">
          {offered.map(({ id, name }) => (
            <Button key={id} aria-label={`Add ${name}`} disabled={allHave(id)} onClick={() => add(id)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <Adder label="New condition" suggestions={[...names]} onAdd={(name) => add(name.toLowerCase())} />
      {borne.map((id) => {
        const bearer = view.characters[targets.find((one) => conditionsOf(one).includes(id)) ?? ''];
        return (
          bearer && (
            <div key={id} className="borne-condition">
              <p className="soft grow">
                <ConditionTag character={bearer} id={id} /> {conditionText(bearer, id)}
              </p>
              <IconButton icon={X} label={`Remove ${conditionName(ruleset, id, bearer)}`} onClick={() => remove(id)} />
            </div>
          )
        );
      })}
    </>
  );
}

function Initiative({ actor }: { actor: string }): ReactElement {
  const { view, send } = useTable();
  const initiative = view.order.find(({ id }) => id === actor)?.initiative;
  return (
    <SavedField
      label="Initiative"
      type="number"
      value={`${initiative ?? ''}`}
      onSave={async (typed) => typed !== '' && send({ type: 'join-combat', actor, initiative: Number(typed) })}
    />
  );
}

/** The GM's hand on characters: damage, healing, conditions and secrecy. With no subject, it asks on whom. */
export default function VitalsDialog({ subject, onClose }: TableDialogProps): ReactElement {
  const { view, ruleset, send } = useTable();
  const [chosen, setChosen] = useState(idsIn(subject));
  const [amount, setAmount] = useState('');
  const [damageType, setDamageType] = useState('');
  const [busy, run] = useBusy();
  const targets = chosen.filter((id) => view.characters[id]);
  const only = view.characters[subject ?? ''];
  const ready = !busy && amount !== '' && targets.length > 0;
  const apply = (type: string, more?: Fields): void =>
    run(async () => (await send(onEach(targets, { type, amount: readNumberOrWord(amount), ...more }))) && onClose());

  return (
    <Dialog
      title={only?.name ?? 'Hurt or heal'}
      onClose={onClose}
      onSubmit={() => apply('damage', { damageType: damageType.trim().toLowerCase() || undefined })}
    >
      {only && (
        <Meters meters={[{ label: hpField(ruleset).label, value: only.hp ?? 0, max: only.maxHp, style: 'bar' }]} />
      )}
      {!subject && <CharacterChips label="Who" chosen={chosen} onChange={setChosen} />}
      {subject && !only && <p>{targets.map((id) => view.characters[id]?.name).join(', ')}</p>}
      <div className="form-fields">
        <TextField
          label="Amount"
          placeholder={only ? '5, or 2d6' : '5, or 2d6 for each'}
          value={amount}
          onChange={setAmount}
          data-autofocus
        />
        <TextField label="Kind of damage" placeholder="optional" value={damageType} onChange={setDamageType} />
      </div>
      <div className="row">
        <Button type="submit" look="primary" icon={HeartCrack} disabled={!ready}>
          Damage
        </Button>
        <Button icon={HeartPulse} disabled={!ready} onClick={() => apply('heal')}>
          Heal
        </Button>
      </div>
      <fieldset className="stack" disabled={targets.length === 0}>
        <Conditions targets={targets} />
        <Toggle
          label="Hidden from players"
          checked={targets.length > 0 && sparingPlayers(view, targets).every((id) => view.characters[id]?.gmOnly)}
          onChange={(gmOnly) => send(onEach(sparingPlayers(view, targets), { type: 'set', sheet: { gmOnly } }))}
        />
      </fieldset>
      {view.combat && only && subject && <Initiative actor={subject} />}
    </Dialog>
  );
}
