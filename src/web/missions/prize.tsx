// What a reward gives: in words, and as a form.

import type { ReactElement } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import { titleOf } from '../../engine/base/names.ts';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { FormField, Offer } from '../../engine/ruleset/description.ts';
import type { Prize } from '../../engine/state/kinds.ts';
import { maxHpField } from '../characters/identity-fields.ts';
import { EntryPicker } from '../compendium/entry-picker.tsx';
import { listed, useCompendium } from '../compendium/use-compendium.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { RemoveButton } from '../forms/remove-button.tsx';
import { sheetFields } from '../forms/sheet-fields.ts';
import { Button } from '../ui/button.tsx';
import { Counter } from '../ui/inputs/counter.tsx';
import { Select } from '../ui/inputs/field.tsx';

const MOST = 1_000_000;

/** The game's own ways to reward a character. */
export function useRewardOffers(character: string | undefined): Offer[] {
  const panel = useQuery('panel', character === undefined ? undefined : { character });
  return panel?.offers.filter(({ reward }) => reward) ?? [];
}

function useNumbers(): FormField[] {
  const { ruleset } = useTable();
  return [maxHpField(ruleset), ...sheetFields(ruleset.form).filter(({ kind }) => kind === 'number')];
}

function commandWords({ type, ...fields }: Fields): string {
  const details = Object.entries(fields).map(([key, value]) => `${key} ${[value].flat().join(', ')}`);
  return [titleOf(`${type}`), ...details].join(', ');
}

/** Each thing that a prize gives, and the prize without it. */
export function useGifts(prize: Prize): { label: string; without: Prize }[] {
  const { add = {}, take = {}, commands = [] } = prize;
  const numbers = useNumbers();
  const compendium = useCompendium();
  return [
    ...(prize.levels ? [{ label: counted(prize.levels, 'level'), without: { ...prize, levels: undefined } }] : []),
    ...Object.entries(add).map(([path, amount]) => ({
      label: `${numbers.find((field) => field.path === path)?.label ?? titleOf(path)} ${amount < 0 ? '' : '+'}${amount}`,
      without: { ...prize, add: Object.fromEntries(Object.entries(add).filter(([other]) => other !== path)) },
    })),
    ...Object.entries(take).flatMap(([category, ids]) =>
      [...new Set(ids)].map((id) => {
        const entry = listed(compendium, category).find((one) => one.id === id);
        const name = entry?.name ?? `${titleOf(id)}${compendium ? ' (no longer in the compendium)' : ''}`;
        const others = ids.filter((other) => other !== id);
        const count = ids.length - others.length;
        return {
          label: count > 1 ? `${name} × ${count}` : name,
          without: { ...prize, take: { ...take, [category]: others } },
        };
      }),
    ),
    ...commands.map((command) => ({
      label: commandWords(command),
      without: { ...prize, commands: commands.filter((other) => other !== command) },
    })),
  ];
}

export function PrizeFields({ prize, onChange }: { prize: Prize; onChange(prize: Prize): void }): ReactElement {
  const { view, ruleset } = useTable();
  const { add = {}, take = {}, commands = [] } = prize;
  const numbers = useNumbers();
  const ready = useRewardOffers(Object.keys(view.characters)[0]).filter(({ inputs }) => inputs.length === 0);
  const setAmount = (path: string, amount = 0): void => onChange({ ...prize, add: { ...add, [path]: amount } });
  return (
    <fieldset className="stack">
      <legend className="field-label">Each character gets</legend>
      <div className="row">
        {useGifts(prize).map(({ label, without }) => (
          <RemoveButton key={label} label={label} onRemove={() => onChange(without)} />
        ))}
      </div>
      <div className="row">
        <Select
          label="Add to a number"
          options={numbers.map(({ path, label }) => ({ value: path, label }))}
          value={undefined}
          onChange={(path) => setAmount(path, add[path] ?? 1)}
        />
        {numbers
          .filter(({ path }) => path in add)
          .map(({ path, label }) => (
            <Counter
              key={path}
              label={label}
              min={-MOST}
              max={MOST}
              value={add[path]}
              onChange={(amount) => setAmount(path, amount)}
            />
          ))}
      </div>
      <div className="row">
        {!prize.levels && <Button onClick={() => onChange({ ...prize, levels: 1 })}>Grant a level</Button>}
        {ready
          .filter(({ command }) => !commands.some(({ type }) => type === command.type))
          .map(({ id, label, command: { type } }) => (
            <Button key={id} onClick={() => onChange({ ...prize, commands: [...commands, { type }] })}>
              {label}
            </Button>
          ))}
        {Object.entries(ruleset.compendium).map(
          ([category, { noun, carried }]) =>
            carried && (
              <EntryPicker
                key={category}
                category={category}
                label={titleOf(noun)}
                onPick={({ id }) =>
                  onChange({ ...prize, take: { ...take, [category]: [...(take[category] ?? []), id] } })
                }
              />
            ),
        )}
      </div>
    </fieldset>
  );
}
