// E-6: a step through no cell between.
import {
  type Body,
  bodyFits,
  bodySees,
  type Cell,
  cellDistance,
  cellsOfBody,
  sameCell,
  someCellOf,
} from '../../../board/index.ts';
import { LIMITS } from '../../base/limits.ts';
import { invalidField } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { seesCell } from '../../perception/sees.ts';
import { sideViewer } from '../../perception/viewer.ts';
import { endEffectsOn } from '../../rules/effects.ts';
import { place } from '../../rules/moving/movement.ts';
import { othersAt, refuseOffMap, requireFit } from '../../rules/room.ts';
import { isAwareOf } from '../../rules/sneaking/hiding.ts';
import { bodyOf } from '../../rules/space.ts';
import { meetZones } from '../../rules/zones.ts';
import type { Character } from '../../ruleset/character.ts';
import type { DecisionText } from '../../ruleset/description.ts';
import type { Play } from '../../ruleset/play.ts';
import { preventedBy } from '../../ruleset/traits.ts';
import { words } from '../../ruleset/words.ts';
import { type Aiming, aimInput, type BoardEffect, mustAim } from './board-effect.ts';

const rule = 'E-6';
const STAY = { value: false, label: 'Stay here' } as const;

export const STEP_DECISION: DecisionText = { label: 'Stepping away after a counter', standing: [STAY] };

/** Whether the user sees every cell that they would fill at a place, so that finding no room there tells nothing new. */
function sightOfPlaces(play: Play, user: Character, from: Body): (at: Cell) => boolean {
  const board = boardOf(play.records, play.sceneId);
  const eyes = sideViewer(user.side, play.sceneId);
  const isUnseen = (cell: Cell): boolean => !bodySees(board, from, { at: cell }) || !seesCell(play.records, eyes, cell);
  return (at) => !someCellOf({ at, size: user.size }, isUnseen);
}

function seenAt(play: Play, user: Character, at: Cell): Character | undefined {
  return othersAt(play, user, at).find((other) => isAwareOf(play, user, other));
}

/** E-5: after a counter, its user picks among the cells that they take to be free. */
function pickCell(play: Play, user: Character, from: Body, length: number): Cell | undefined {
  if (preventedBy(play, user, 'moving') || preventedBy(play, user, 'seeing')) return undefined;
  const board = boardOf(play.records, play.sceneId);
  const reach = Math.min(LIMITS.counterStep, Math.floor(play.cells(length)));
  const { diagonals } = play.houseRules;
  const seesPlace = sightOfPlaces(play, user, from);
  const cells = cellsOfBody({ at: [from.at[0] - reach, from.at[1] - reach], size: 2 * reach + 1 }).filter(
    (at) =>
      !sameCell(at, from.at) &&
      cellDistance(from.at, at, diagonals) <= reach &&
      bodyFits(board, { at, size: user.size }) &&
      seesPlace(at) &&
      !seenAt(play, user, at) &&
      !play.ruleset.cannotStep?.(play, user, at),
  );
  if (cells.length === 0) return undefined;
  const answer = play.ask<[number, number] | false>({
    decision: 'step',
    rule,
    subject: user,
    prompt: words`Where does ${user} step to?`,
    options: [...cells.map(([x, y]) => ({ value: [x, y] as [number, number], label: `Column ${x}, row ${y}` })), STAY],
    fallback: false,
  });
  return answer || undefined;
}

function stepTo(play: Play, user: Character, to: Cell, gained: Aiming['gained']): void {
  if (!play.forced && othersAt(play, user, to).length > 0) {
    // A refusal would let the hidden be found for free.
    play.irrevocable = true;
    play.tell(words`Something unseen fills that place, and ${user} stays put.`, { rule, to: { side: user } });
    return;
  }
  const from = user.at && { at: user.at, size: user.size };
  place(play, user, to);
  play.tell(words`${user} vanishes, and appears elsewhere.`, { rule });
  play.stage({ kind: 'puff', who: user, from, to: [{ who: user, body: { at: to, size: user.size } }] });
  endEffectsOn(play, user, 'move', gained);
  meetZones(play, user, [to]);
  play.ruleset.hooks.appeared?.(play, user, to);
}

export const teleport: BoardEffect = {
  field: 'teleport',
  inputs: (table, source) => [aimInput(table, source)],
  check(play, source, { aim }) {
    const { user, name, technique } = source;
    play.requireFree(user, 'moving');
    if (!aim && mustAim(play, source)) invalidField('aim', `say where ${name} takes ${user.name}.`);
    const from = bodyOf(play, user);
    if (!aim || !from) return;
    const board = boardOf(play.records, play.sceneId);
    if (sameCell(from.at, aim)) invalidField('aim', `${user.name} is there already.`);
    refuseOffMap(board, user, aim);
    const [away, most] = [cellDistance(from.at, aim, play.houseRules.diagonals), play.cells(technique.teleport ?? 0)];
    play.require(away <= most, rule, `That place is ${play.length(away)} away, and ${name} goes ${play.length(most)}.`);
    play.requireFree(user, 'seeing');
    play.require(sightOfPlaces(play, user, from)(aim), rule, `${user.name} cannot see that place.`);
    requireFit(play, board, user, aim);
    const other = seenAt(play, user, aim);
    if (other) play.require(false, rule, `${other.name} is standing there.`);
    const barred = play.ruleset.cannotStep?.(play, user, aim);
    if (barred) play.require(false, barred.rule, barred.message);
  },
  apply(play, { user, technique }, { aim, reacting, gained }) {
    // Their own blast, or a clash, may have felled them on the way.
    if (play.isBeaten(user) && !play.forced) return undefined;
    const from = bodyOf(play, user);
    const to = from && (reacting ? pickCell(play, user, from, technique.teleport ?? 0) : aim);
    if (to) stepTo(play, user, to, gained);
    else if (!from || !reacting) play.tell(words`${user} vanishes, and appears nearby.`, { rule });
    return undefined;
  },
};
