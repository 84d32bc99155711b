// E-8: leaving a zone. What it does to those in it is in rules/zones.ts.

import { areaCells, type Cell, runsOf } from '../../../board/index.ts';
import { LIMITS } from '../../base/limits.ts';
import { counted } from '../../base/numbers-in-words.ts';
import { nextOrder } from '../../base/order.ts';
import { boardOf } from '../../map/layout.ts';
import { cellOf, requireRangeTo } from '../../rules/space.ts';
import { meetZone } from '../../rules/zones.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { words } from '../../ruleset/words.ts';
import type { Lasting } from '../../state/schemas/effects.ts';
import { looksOfSource } from '../spectacles.ts';
import type { Source } from '../use.ts';
import type { Technique } from '../vocabulary.ts';
import { aimInput, type BoardEffect } from './board-effect.ts';
import { clearTerrain, layTerrain, terrainOf } from './terrain.ts';

const rule = 'E-8';

/** Puts what can be seen of a zone on the map, and returns the rest, for its `lasting` record. */
function layZone(
  play: Play,
  source: Source,
  id: string,
  written: NonNullable<Technique['zone']>,
  at: Cell | undefined,
): Lasting['zone'] {
  const { size, obscures, ...does } = written;
  const area = { shape: 'radius', size: Math.min(LIMITS.zoneRadius, play.cells(size)) } as const;
  const cells = at ? areaCells(boardOf(play.records, play.sceneId), area, at, at) : [];
  layTerrain(play, source, id, { zone: { cells: runsOf(cells), obscures } });
  if (!play.quiet) play.stage({ kind: 'area', ...looksOfSource(source), icon: obscures ? 'mist' : undefined, cells });
  return does;
}

export const zone: BoardEffect = {
  field: 'zone',
  inputs: (table, source) => [aimInput(table, source)],
  check(play, { user, technique }, { aim }) {
    if (aim) requireRangeTo(play, user, aim, technique.range);
  },
  apply(play, source, { aim }, id) {
    const { user, technique } = source;
    if (id === undefined || !technique.zone) return undefined;
    const at = aim ?? cellOf(play, user);
    const does = layZone(play, source, id, technique.zone, at);
    const mist = technique.zone.obscures ? ', which blocks sight past its edge' : '';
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

/** A zone that nobody keeps up, such as thrown smoke. It outlasts its maker's fall, and a second leaves it standing. */
interface Cloud extends NonNullable<Technique['zone']> {
  at: Cell;
  /** Counted in its maker's turns, taken or skipped. */
  rounds: number;
  /** Those whose fate an attack has settled already. */
  spared?: readonly Character[];
}

export function leaveCloud(play: Play, source: Source, { at, rounds, spared, ...zone }: Cloud): void {
  const { user, name, called, technique, rule, to } = source;
  const id = play.newId();
  play.records.put('lasting', id, {
    user: user.id,
    technique: source.id,
    name,
    order: nextOrder(play.records.all('lasting')),
    secret: technique.gmOnly,
    rounds,
    loose: true,
    zone: { ...layZone(play, source, id, zone, at), spared: spared?.map((one) => one.id) },
  });
  play.tell(words`The cloud of ${called} hangs there for ${counted(rounds, 'round')}.`, {
    rule,
    to,
    concerning: [user],
  });
}
