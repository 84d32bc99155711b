// E-8: leaving a zone. What it does to those in it is in rules/zones.ts.

import { areaCells, patchOf } from '../../../board/index.ts';
import { LIMITS } from '../../base/limits.ts';
import { boardOf } from '../../map/layout.ts';
import { cellOf, requireRangeTo } from '../../rules/space.ts';
import { meetZone } from '../../rules/zones.ts';
import { words } from '../../ruleset/words.ts';
import { aimInput } from './aim.ts';
import type { BoardEffect } from './board-effect.ts';
import { clearTerrain, layTerrain, terrainOf } from './terrain.ts';

const rule = 'E-8';

export const zone: BoardEffect = {
  field: 'zone',
  inputs: (table, source) => [aimInput(table, source)],
  check(play, { user, technique }, { aim }) {
    if (aim) requireRangeTo(play, user, aim, technique.range);
  },
  apply(play, source, { aim }, id) {
    const { user, technique } = source;
    if (id === undefined || !technique.zone) return undefined;
    const { size, obscures, ...does } = technique.zone;
    const at = aim ?? cellOf(play, user);
    const area = { shape: 'radius', size: Math.min(LIMITS.zoneRadius, play.cells(size)) } as const;
    const cells = at ? patchOf(areaCells(boardOf(play.records, play.sceneId), area, at, at)) : [];
    layTerrain(play, source, id, { zone: { cells, obscures } });
    const mist = obscures ? ', which blocks sight past its edge' : '';
    const who = at ? '' : `; the ${play.ruleset.terms.gm} says who is in it`;
    play.tell(words`${user} leaves a zone${mist}${who}.`, { rule });
    return { zone: technique.tags ? { ...does, tags: technique.tags } : does };
  },
  stands: (table, lasting, id) => terrainOf(table, lasting, id)?.zone !== undefined,
  turnStart(play, character, { zone }, id) {
    if (zone?.caught) play.records.update('lasting', id, { zone: { ...zone, caught: undefined } });
    const at = cellOf(play, character);
    if (at) meetZone(play, character, [at], id);
  },
  end: clearTerrain,
};
