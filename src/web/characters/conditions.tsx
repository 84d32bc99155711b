import type { ReactElement } from 'react';
import { iconFor } from '../../engine/base/icon-for.ts';
import type { IconName } from '../../engine/base/icons.ts';
import { lookup } from '../../engine/base/json.ts';
import { capitalised, nameOf } from '../../engine/base/names.ts';
import type { RulesetDescription } from '../../engine/ruleset/description.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { useTable } from '../connection/use-table.ts';
import { EntryIcon } from '../icons/entry-icon.tsx';

export function conditionName({ conditions }: RulesetDescription, id: string, bearer?: CharacterView): string {
  const name = lookup(bearer?.acting, id);
  return name === undefined ? nameOf(id, lookup(conditions, id)) : capitalised(name);
}

/** E-1: a plain label changes no rule. */
export function acts(bearer: CharacterView, id: string): boolean {
  return lookup(bearer.acting, id) !== undefined;
}

export function conditionText(bearer: CharacterView, id: string): string {
  if (!acts(bearer, id)) return 'A label: it changes no rule by itself.';
  return lookup(bearer.conditionTexts, id) ?? 'What it does is not shown.';
}

export function conditionIcon(bearer: CharacterView, id: string): IconName {
  return lookup(bearer.conditionIcons, id) ?? iconFor('condition', lookup(bearer.acting, id) ?? id);
}

interface ConditionTagProps {
  character: CharacterView;
  id: string;
}

/** With the rounds that it has left, if it is timed. */
export function ConditionTag({ character, id }: ConditionTagProps): ReactElement {
  const { ruleset } = useTable();
  const rounds = lookup(character.roundsLeft, id);
  return (
    <span className={acts(character, id) ? 'tag acting' : 'tag label'} title={conditionText(character, id)}>
      <EntryIcon icon={conditionIcon(character, id)} />
      {conditionName(ruleset, id, character)}
      {rounds !== undefined && ` · ${rounds || 'ending'}`}
    </span>
  );
}

export function Conditions({ character }: { character: CharacterView }): ReactElement[] {
  return character.conditions.map((id) => <ConditionTag key={id} character={character} id={id} />);
}
