// E-8: a zone that nobody keeps up, such as thrown smoke. It outlasts its maker's fall, and a second leaves it standing.
import type { Cell } from '../../board/index.ts';
import { counted } from '../base/numbers-in-words.ts';
import { nextOrder } from '../base/order.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import { layZone } from './board/zone.ts';
import type { Source } from './use.ts';
import type { Technique } from './vocabulary.ts';

export interface Cloud extends NonNullable<Technique['zone']> {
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
