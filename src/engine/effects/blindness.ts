import type { Play } from '../ruleset/play.ts';
import { preventedBy } from '../ruleset/traits.ts';

/** E-1: marks who cannot see. Sight reads the mark, and so is not worked out again whenever a hit point changes. */
export function noteBlindness(play: Play): void {
  const { records } = play;
  const ids = records.touched(['pack'])
    ? [...records.all('profile').keys()]
    : new Set([...records.written('profile'), ...records.written('sheet'), ...records.written('vitals')]);
  for (const id of ids) {
    const character = play.find(id);
    if (!character) continue;
    const blind = preventedBy(play, character, 'seeing') === undefined ? undefined : true;
    if (blind !== character.profile.blind) records.update('profile', id, { blind });
  }
}
