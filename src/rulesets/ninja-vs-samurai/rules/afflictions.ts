// NS-31: the parts of its conditions that turn on somebody else, or that no bonus can say.
import { type Body, bodyDistance, bodySees, type Cell } from '../../../board/index.ts';
import {
  boardOf,
  bodyOf,
  bonusesTo,
  distanceBetween,
  field,
  influenceOf,
  isAwareOf,
  isSecretEffect,
  type Modifier,
  modifier,
  type Obstacle,
  preventedBy,
  removeEffect,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { FRIGHTENED, KNOCKED_DOWN, STUNNED } from './conditions.ts';
import { spendStamina } from './stamina.ts';

/** Five feet, in whole cells. */
const CLOSE = 1;

/** Only one whom the bearer's side knows to be there, or the fear would give away the hidden. */
function knownSource(table: Situation, bearer: Warrior): Warrior | undefined {
  const source = table.find(bearer.effect(FRIGHTENED)?.by ?? '');
  return source && table.isHere(source.token) && isAwareOf(table, bearer, source) ? source : undefined;
}

/** A fear with no source named is of something that only the GM can place, so it always counts. */
function seesWhatIsFeared(table: Situation, bearer: Warrior): boolean {
  if (bearer.effect(FRIGHTENED)?.by === undefined) return true;
  const source = knownSource(table, bearer);
  if (!source || preventedBy(table, bearer, 'seeing')) return false;
  const [from, to] = [bodyOf(table, bearer), bodyOf(table, source)];
  return !from || !to || bodySees(boardOf(table.records, table.sceneId), from, to);
}

export function fearOf(table: Situation, warrior: Warrior): Modifier[] {
  return warrior.effect(FRIGHTENED) && seesWhatIsFeared(table, warrior) ? bonusesTo(table, warrior, 'fear') : [];
}

/** All that conditions add to a test. Action, Reaction and Control Rolls are not tests. */
export function testBonuses(table: Situation, warrior: Warrior, test: string): Modifier[] {
  return [...bonusesTo(table, warrior, test), ...fearOf(table, warrior)];
}

/** No step may be nearer the source than the start was, so nobody runs past it either. */
export function fearOfGoing(table: Situation, mover: Warrior, cells: readonly Cell[]): Obstacle | undefined {
  const source = knownSource(table, mover);
  const [from, feared] = [bodyOf(table, mover), source && bodyOf(table, source)];
  if (!source || !from || !feared) return undefined;
  const away = (body: Body): number => bodyDistance(body, feared, table.houseRules.diagonals);
  if (cells.every((at) => away({ at, size: mover.size }) >= away(from))) return undefined;
  return { rule: 'NS-31', message: `${mover.name} is frightened, and cannot move toward ${source.name}.` };
}

export function requireNotToward(play: Play, mover: Warrior, cells: readonly Cell[]): void {
  const fear = fearOfGoing(play, mover, cells);
  if (fear) play.require(false, fear.rule, fear.message);
}

/** For a drop or stairs. Stairs lead toward a source whom an ally sees at their other end. */
export function requireNotArriving(play: Play, mover: Warrior, { at, scene }: { at: Cell; scene?: string }): void {
  if (scene === undefined || scene === play.sceneId) {
    requireNotToward(play, mover, [at]);
    return;
  }
  const source = play.within(scene, () =>
    play.present().some(({ side }) => side === mover.side) ? knownSource(play, mover) : undefined,
  );
  if (source) play.require(false, 'NS-31', `${mover.name} is frightened, and cannot move toward ${source.name}.`);
}

/** What the target's conditions add to an Action Roll against them. With no map, whoever strikes `byHand` is close. */
export function openingsIn(table: Situation, attacker: Warrior, target: Warrior, byHand: boolean): Modifier[] {
  const distance = distanceBetween(table, attacker, target);
  const isClose = distance === undefined ? byHand : distance <= CLOSE;
  return bonusesTo(table, target, 'evasion', ...(isClose ? ['close-evasion'] : [])).map(({ label, value }) => {
    const isPlain = target.effects.some((one) => !isSecretEffect(table, one) && influenceOf(table, one).name === label);
    return modifier(isPlain ? `target ${label.toLowerCase()}` : 'the target', -value);
  });
}

/** The verdict of a test of Strength or Movement, if it fails whatever the dice say. */
export function failsOutright(warrior: Warrior): string | undefined {
  return warrior.effect(STUNNED) && 'fails, being stunned';
}

export function requireStanding(play: Play, actor: Warrior): void {
  play.require(!actor.effect(KNOCKED_DOWN), 'NS-31', `${actor.name} is knocked down, and can only crawl.`);
}

export const stand = action({
  type: 'stand',
  summary: 'Gets up from being knocked down, for 1 Stamina.',
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    play.require(actor.has(KNOCKED_DOWN), 'NS-31', `${actor.name} is not knocked down.`);
    spendStamina(play, actor);
    removeEffect(play, actor, KNOCKED_DOWN, 'silent');
    play.tell(words`${actor} stands up.`, { rule: 'NS-31' });
  },
});
