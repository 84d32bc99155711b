import { levelOf } from '../../between/steps.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Offer } from '../../ruleset/description.ts';
import { MORE } from '../../ruleset/offer-parts.ts';
import type { Situation } from '../../ruleset/situation.ts';

/** B-3, for those who type. The choices themselves are made between missions. */
export function levelOffers(character: Character): Offer[] {
  if (!character.vitals.levelsDue) return [];
  const level = levelOf(character) + 1;
  const command = { type: 'advance', actor: character.id, level };
  const shown = { label: `Advance to level ${level}`, hint: 'With the suggested choices', group: MORE };
  return [{ ...shown, id: 'advance', verb: 'advance', icon: 'star', confirm: true, command, inputs: [] }];
}

export function turnOffers({ combat, records, ruleset }: Situation, { id }: Character): Offer[] {
  if (!combat) return [];
  const shared = { group: 'Turn', icon: 'hourglass', inputs: [], primary: true } satisfies Partial<Offer>;
  if (!records.get('combatant', id)) {
    return [
      {
        ...shared,
        id: 'join-combat',
        label: 'Join the fight',
        verb: 'join',
        command: { type: 'join-combat', actor: id },
      },
    ];
  }
  return [
    {
      ...shared,
      id: 'end-turn',
      label: `End ${ruleset.terms.turn}`,
      verb: 'end',
      command: { type: 'end-turn', actor: id, round: combat.turn === id ? combat.round : undefined },
    },
  ];
}
