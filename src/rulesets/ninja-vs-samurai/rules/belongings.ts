import type { Advancement, Belongings, Shop } from '../../../engine/kit.ts';
import type { NinjaVsSamurai } from '../game.ts';
import { burdenOf, loadOf } from './burden.ts';
import { spendStamina } from './stamina.ts';

/** E-13. */
export const belongings: Belongings<NinjaVsSamurai> = {
  pockets: [
    { kind: 'entries', field: 'weapons', category: 'weapons', usedBy: { attack: 'weapon' } },
    { kind: 'counts', field: 'items', category: 'items' },
    { kind: 'list', field: 'keys', category: 'items', countIn: 'items' },
    { kind: 'number', field: 'lockPicks', name: 'Lock picks', also: ['lock pick', 'picks'] },
    { kind: 'number', field: 'hansatsu', name: 'Hansatsu' },
  ],
  cost: { label: '1 Stamina', pay: spendStamina },
};

export const shop: Shop<NinjaVsSamurai> = {
  purses: { hansatsu: 'Hansatsu' },
  coin: 'hansatsu',
  load(table, warrior) {
    const burden = burdenOf(table, warrior);
    const load = `Weight ${loadOf(table, warrior)} of ${warrior.sheet.attributes.carry}`;
    return burden > 0 ? `${load}, so Movement is ${burden} less` : load;
  },
};

export const advancement: Advancement<NinjaVsSamurai> = { cost: 'ki' };
