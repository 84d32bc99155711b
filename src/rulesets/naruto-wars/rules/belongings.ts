import type { Belongings, Shop } from '../../../engine/kit.ts';
import type { NarutoWars } from '../game.ts';
import { withoutForce } from './abilities.ts';
import { spendAttackAction } from './turn.ts';

/** E-13. */
export const belongings: Belongings<NarutoWars> = {
  pockets: [
    { kind: 'entries', field: 'weapons', category: 'weapons', usedBy: { attack: 'weapon' } },
    { kind: 'entries', field: 'gear', category: 'gear', keepsEmpty: true, usedBy: { 'use-gear': 'gear' } },
    { kind: 'number', field: 'ryo', name: 'Ryo' },
  ],
  cost: { label: 'attack action', pay: spendAttackAction },
  noRoom: (_table, ninja) => withoutForce(ninja),
};

export const shop: Shop<NarutoWars> = { purses: { ryo: 'Ryo' }, coin: 'ryo' };
