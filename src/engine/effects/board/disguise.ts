// E-10: another name and face.

import { removeEffect } from '../../rules/effects.ts';
import { DISGUISED, GUISE_INPUTS, wearDisguise } from '../../rules/sneaking/disguise.ts';
import type { BoardEffect } from './board-effect.ts';

export const disguise: BoardEffect = {
  field: 'disguise',
  inputs: () => [...GUISE_INPUTS],
  apply(play, { user }, guise, id) {
    wearDisguise(play, user, guise, id);
    return { disguise: {} };
  },
  stands: (table, { user }, id) => table.find(user)?.effect(DISGUISED)?.from === id,
  end(play, { user }, id) {
    const wearer = play.find(user);
    if (wearer?.effect(DISGUISED)?.from === id) removeEffect(play, wearer, DISGUISED, 'silent');
  },
};
