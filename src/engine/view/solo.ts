import { canMoveOn } from '../autoplay/commands.ts';
import { soloOf } from '../autoplay/party.ts';
import { storyOf } from '../story/cues.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

export const solo: Single<Singles['solo']> = {
  kinds: ['solo', 'story', 'combat', 'trigger'],
  show(table) {
    if (!table.settings.solo) return undefined;
    // Until the end, "seen" would tell of watchers whom the party has not seen.
    return { canMoveOn: canMoveOn(table), summary: storyOf(table).ending && soloOf(table).feats };
  },
};
