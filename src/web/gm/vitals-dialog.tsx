import { HeartCrack, HeartPulse, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { conditionName } from '../characters/conditions.tsx';
import { hpField } from '../characters/identity-fields.ts';
import { Meters } from '../characters/meters.tsx';
import { useTable } from '../connection/use-table.ts';
import { Adder } from '../forms/adder.tsx';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Button } from '../ui/button.tsx';
import { Counter } from '../ui/counter.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField, Toggle } from '../ui/field.tsx';
import { readNumberOrWord } from '../ui/parsed-input.tsx';
import { useBusy } from '../ui/use-busy.ts';
import '../forms/forms.css';

/** The GM's hand on one character: damage, healing, conditions, secrecy and place in the order. */
export default function VitalsDialog({ subject: target = '', onClose }: TableDialogProps): ReactElement | undefined {
  const { view, ruleset, send } = useTable();
  const [amount, setAmount] = useState('');
  const [damageType, setDamageType] = useState('');
  const [rounds, setRounds] = useState<number>();
  const [busy, run] = useBusy();
  const character = view.characters[target];
  if (!character) return undefined;
  const { name, hp = 0, maxHp, conditions, gmOnly = false } = character;
  const initiative = view.order.find(({ id }) => id === target)?.initiative;
  const apply = (type: string, more?: object): void =>
    run(async () => (await send({ type, target, amount: readNumberOrWord(amount), ...more })) && onClose());

  return (
    <Dialog
      title={name}
      onClose={onClose}
      onSubmit={() => apply('damage', { damageType: damageType.trim().toLowerCase() || undefined })}
    >
      <Meters meters={[{ label: hpField(ruleset).label, value: hp, max: maxHp, style: 'bar' }]} />
      <div className="form-fields">
        <TextField label="Amount" placeholder="5, or 2d6" value={amount} onChange={setAmount} data-autofocus />
        <TextField label="Kind of damage" placeholder="optional" value={damageType} onChange={setDamageType} />
      </div>
      <div className="row">
        <Button type="submit" look="primary" icon={HeartCrack} disabled={busy || !amount}>
          Damage
        </Button>
        <Button icon={HeartPulse} disabled={busy || !amount} onClick={() => apply('heal')}>
          Heal
        </Button>
      </div>
      <h3>Conditions</h3>
      <Counter
        label="For how many rounds (0: until removed)"
        min={0}
        max={999}
        value={rounds ?? 0}
        onChange={setRounds}
      />
      <div className="row">
        {conditions.map((remove) => (
          <Button
            key={remove}
            aria-label={`Remove ${remove}`}
            onClick={() => send({ type: 'condition', target, remove })}
          >
            {conditionName(ruleset, remove)} <X />
          </Button>
        ))}
        <Adder
          label="New condition"
          suggestions={Object.keys(ruleset.conditions)}
          onAdd={(add) => send({ type: 'condition', target, add: add.toLowerCase(), rounds: rounds || undefined })}
        />
      </div>
      <Toggle
        label="Hidden from players"
        checked={gmOnly}
        onChange={(hidden) => send({ type: 'set', target, sheet: { gmOnly: hidden } })}
      />
      {view.combat && (
        <TextField
          label="Initiative"
          type="number"
          defaultValue={initiative}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            event.currentTarget.blur();
          }}
          onBlur={({ target: { value } }) =>
            value !== '' &&
            Number(value) !== initiative &&
            send({ type: 'join-combat', actor: target, initiative: Number(value) })
          }
        />
      )}
    </Dialog>
  );
}
