import type { Ruleset } from '../../../engine/kit.ts';
import type { NinjaVsSamurai } from '../game.ts';
import { fearOf } from './afflictions.ts';
import { bonus } from './attributes.ts';

/** E-10: an Awareness Test against Stealth. */
export const scrutiny: Ruleset<NinjaVsSamurai>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d6',
  watch: (watcher, table) => [bonus(watcher, 'awareness'), ...fearOf(table, watcher)],
  pretend: (wearer, table) => [bonus(wearer, 'stealth'), ...fearOf(table, wearer)],
};
