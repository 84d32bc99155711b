import type { Advancement, Shop } from '../../../engine/kit.ts';
import type { NinjaVsSamurai } from '../game.ts';
import { burdenOf, loadOf } from './burden.ts';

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
