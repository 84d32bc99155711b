// S-9, S-10: how a rule lets guards know of what it does.

import { type Cell, sameCell } from '../../../board/index.ts';
import { isConcealed } from '../../perception/sees.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Noise, Walked } from '../../ruleset/disturbance.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import { LOUDEST, type NoiseKind } from '../../ruleset/shared-rules/guards.ts';
import { cellOf } from '../space.ts';

export interface NoiseOptions<G extends Game> {
  /** Default: where the maker stands. */
  from?: readonly Cell[];
  /** In the game's unit. Default: the house rule for its kind. */
  length?: number;
  /** Those who do not hear it, however near. */
  except?: readonly Character<G>[];
}

export function cellsOfCharacters<G extends Game>(play: Play<G>, characters: readonly Character<G>[]): Cell[] {
  return characters.map((one) => cellOf(play, one)).filter((cell) => cell !== undefined);
}

/** Call it before the first roll, where a preview stops, so that the maker sees how far it carries. */
export function makeNoise<G extends Game>(
  play: Play<G>,
  kind: NoiseKind,
  maker: Character<G>,
  { from = cellsOfCharacters(play, [maker]), length, except }: NoiseOptions<G> = {},
): Noise {
  const reach = length === undefined ? play.houseRules[`${kind}Noise`] : Math.ceil(play.cells(length));
  const noise = {
    type: 'noise',
    scene: play.sceneId,
    kind,
    makers: [maker.id],
    from,
    reach: Math.min(reach, LOUDEST),
    except: except?.map(({ id }) => id),
  } as const;
  if (reach > 0) play.disturbances.push(noise);
  return noise;
}

/** A run is heard from all of its way, as far as the runner got. */
export function soundRun<G extends Game>(play: Play<G>, runner: Character<G>, way: readonly Cell[]): void {
  const from = way.slice(0, way.findIndex((cell) => runner.at && sameCell(cell, runner.at)) + 1);
  if (from.length > 0) makeNoise(play, 'running', runner, { from });
}

/** Guards who have any of these cells in view will see the mover pass. */
export function noteWalk<G extends Game>(play: Play<G>, { id }: Character<G>, cells: readonly Cell[]): Walked {
  const walk = {
    type: 'walk',
    scene: play.sceneId,
    mover: id,
    cells,
    concealed: isConcealed(play.records, id),
  } as const;
  play.disturbances.push(walk);
  return walk;
}

/** Those of the watchers who are guards of another side will be alerted, and make for where the intruder was seen. */
export function alertGuards<G extends Game>(
  play: Play<G>,
  watchers: readonly Character<G>[],
  intruder: Character<G>,
  at = cellOf(play, intruder),
): void {
  const ids = watchers.filter(({ side }) => side !== intruder.side).map(({ id }) => id);
  play.disturbances.push({ type: 'sighting', scene: play.sceneId, watchers: ids, at });
}

/** An attack is heard at both its ends, and alerts a guard who is still standing after it. */
export function soundAttack<G extends Game>(
  play: Play<G>,
  attacker: Character<G>,
  targets: readonly Character<G>[],
  { noise }: { noise?: number } = {},
): void {
  makeNoise(play, 'fighting', attacker, { from: cellsOfCharacters(play, [attacker, ...targets]), length: noise });
  alertGuards(play, targets, attacker);
}
