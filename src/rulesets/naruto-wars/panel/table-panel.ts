// What only the Ninja Master does and knows.

import { choicesOf, type Input, MORE, type Offer, type TablePanel, titled } from '../../../engine/kit.ts';
import { ABILITY_NAMES, MOST_DRAINED } from '../entries.ts';
import type { Ninja, Situation } from '../game.ts';
import { recognitions } from '../rules/reputation.ts';
import { isKnowledge } from '../rules/skills.ts';

/** With no character, the offers ask for one. */
export function masterOffers(table: Situation, ninja?: Ninja): Offer[] {
  const who = (field: string, label: string): Input[] =>
    ninja ? [] : [{ field, label, kind: 'character', among: 'anyone' }];
  const known = new Set(table.present().flatMap(({ sheet }) => Object.keys(sheet.skills).filter(isKnowledge)));
  const knowledge: Input = {
    field: 'knowledge',
    label: 'Knowledge in place of Intelligence',
    kind: 'choice',
    options: titled([...known]),
    optional: true,
    advanced: true,
  };
  const fame = choicesOf({ some: 'A little (+2)', wide: 'Far and wide (+10)' });
  const shared = { group: MORE, gmOnly: true };
  return [
    {
      ...shared,
      id: 'reputation',
      label: 'Reputation check',
      icon: 'talk',
      hint: 'rolled in secret',
      verb: 'reputation',
      command: { type: 'reputation', actor: ninja?.id },
      inputs: [
        ...who('actor', 'Hero'),
        { field: 'observer', label: 'Observer', kind: 'character', among: 'others' },
        { field: 'opinion', label: 'Opinion', kind: 'choice', options: titled(['good', 'bad']), initial: 'good' },
        { field: 'fame', label: 'Fame', kind: 'choice', options: fame, optional: true },
        { field: 'circle', label: 'In the same circle (+5)', kind: 'toggle', optional: true },
        ...(known.size ? [knowledge] : []),
        { field: 'canKnow', label: 'Could know the hero', kind: 'toggle', initial: true, advanced: true },
      ],
    },
    {
      ...shared,
      id: 'change-ability',
      label: 'Change an ability',
      icon: 'hand',
      verb: 'ability',
      command: { type: 'change-ability', target: ninja?.id },
      inputs: [
        ...who('target', 'Character'),
        { field: 'ability', label: 'Ability', kind: 'choice', options: choicesOf(ABILITY_NAMES) },
        { field: 'by', label: 'By', kind: 'number', min: -99, max: 99, initial: -1 },
        {
          field: 'cause',
          label: 'Cause',
          kind: 'choice',
          options: choicesOf({ damage: 'Damage, which rest mends', drain: 'Drain', other: 'Other' }),
          initial: 'other',
        },
      ],
    },
    {
      ...shared,
      id: 'energy-drain',
      label: 'Energy drain',
      icon: 'spark',
      hint: 'negative levels',
      verb: 'drain',
      command: { type: 'energy-drain', target: ninja?.id },
      inputs: [
        ...who('target', 'Character'),
        {
          field: 'levels',
          label: `Levels drained${ninja ? ` from ${ninja.name}` : ''} (below 0 lifts them)`,
          kind: 'number',
          min: -MOST_DRAINED,
          max: MOST_DRAINED,
          initial: 1,
        },
      ],
    },
  ];
}

export function tablePanel(table: Situation): TablePanel {
  const lines = recognitions(table);
  return { offers: masterOffers(table), notes: lines.length ? [{ title: 'Who has recognised whom', lines }] : [] };
}
