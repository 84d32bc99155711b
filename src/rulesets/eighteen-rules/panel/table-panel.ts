// What only the GM does and knows.
import { type Input, MORE, nameOf, type Offer, type TablePanel, titled } from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import type { Art } from '../sheet.ts';

/** ER-2. With no `target`, the GM picks one. */
export function rewardOffers(table: Situation, target?: Ninja): Offer[] {
  const whom: Input[] = target ? [] : [{ field: 'target', label: 'For', kind: 'character', among: 'anyone' }];
  const offer = (noun: string, label: string, icon: Offer['icon'], input: Input): Offer => ({
    id: `reward:${noun}`,
    label,
    group: MORE,
    icon,
    verb: 'reward',
    reward: true,
    noun,
    gmOnly: true,
    command: { type: 'reward', ...(target && { target: target.id }) },
    inputs: [...whom, input],
  });
  const options = Object.entries(table.entries<Art>('techniques')).map(([value, entry]) => ({
    value,
    label: nameOf(value, entry),
  }));
  const points: Input = { field: 'inspiration', label: 'Points', kind: 'number', min: 1, max: 10, initial: 1 };
  const ryo: Input = { field: 'ryo', label: 'Ryo', kind: 'number', min: 1, max: 1_000_000, initial: 50 };
  const techniques: Input = { field: 'techniques', label: 'Techniques', kind: 'choices', options };
  const ranks = titled(table.houseRules.ranks);
  return [
    offer('inspiration', 'Give Inspiration', 'star', points),
    offer('ryo', 'Give ryo', 'coin', ryo),
    ...(options.length ? [offer('technique', 'Teach a technique', 'spark', techniques)] : []),
    offer('rank', 'Give a rank', 'star', { field: 'rank', label: 'Rank', kind: 'choice', options: ranks }),
  ];
}

export function tablePanel(table: Situation): TablePanel {
  const lines = table.everyone().flatMap(({ name, sheet }) => (sheet.notToBeKilled ? [name] : []));
  return { offers: rewardOffers(table), notes: lines.length ? [{ title: 'Not to be killed', lines }] : [] };
}
