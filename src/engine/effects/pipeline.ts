// The one way in which a technique is used: pay, choose targets, the game's own hit, then effects.

import type { Cell } from '../../board/index.ts';
import { refuse } from '../base/refusal.ts';
import { isBarrier } from '../rules/barriers.ts';
import { endEffectsOn } from '../rules/effects.ts';
import { isAwareOf } from '../rules/sneaking/hiding.ts';
import { alertGuards } from '../rules/sneaking/noise.ts';
import { onLoneTarget, targetIds } from '../rules/targets.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Sketch } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import type { Save } from '../state/schemas/effects.ts';
import { applyConditions, applyHealing, leaveToGm, roundsOf } from './apply.ts';
import type { Aiming } from './board/board-effect.ts';
import { boardEffectsOf } from './board/index.ts';
import { barriersInArea, withStandIns } from './board/stand-ins.ts';
import { hasTraits, intentOf, isDrain, isLasting } from './intent.ts';
import { beginLasting } from './lasting.ts';
import { soundTechnique } from './noise.ts';
import { payFor } from './paying.ts';
import { showTechnique } from './spectacles.ts';
import { type Aim, chooseTargets } from './targeting.ts';
import type { Source, Use } from './use.ts';

/** How the game's own hit went. It has rolled, offered counters and dealt the damage. */
export interface Hit<G extends Game = Game> {
  outcome: Outcome;
  /** Those whom the effects reach. */
  affected: readonly Character<G>[];
  /** Those whom its healing reaches, if not the same. */
  healed?: readonly Character<G>[];
  /** E-1: what a condition that ends on a save is tried against. */
  save?: Save;
  /** How long its effects last, if the game has rolled that already. */
  rounds?: number;
  /** The game counts it as no attack, so it ends nothing that an attack does. */
  isNoAttack?: boolean;
  /** It was stopped on its way, and does nothing at all. */
  isCancelled?: boolean;
  /** What the game does once the conditions are on, such as a push. */
  afterwards?(affected: readonly Character<G>[]): void;
}

/** How a technique is meant this time. */
export interface Meaning {
  /** It is aimed at another side. */
  atFoes: boolean;
  /** It harms, or puts a plain label on another side. Mere words do not hinder. */
  hinders: boolean;
}

/** Undefined: by the game's rules this needs no roll, and reaches them all. */
export type Strike<G extends Game> = (targets: Character<G>[], meaning: Meaning) => Hit<G> | undefined;

function hasFoes({ user }: Source, targets: readonly Character[]): boolean {
  return targets.some(({ side }) => side !== user.side);
}

/** An area is, unless all whom its user sees in it are allies. How it goes then tells nothing of the unseen. */
function isLaidOnFoes(play: Play, source: Source, caught: readonly Character[]): boolean {
  const seen = caught.filter((one) => isAwareOf(play, source.user, one));
  return seen.length === 0 || hasFoes(source, seen);
}

/** E-2: a helpful technique rolls no attack. One of unknown intent goes to the game's `strike`, which decides. */
function isAttack(play: Play, { technique }: Source, atFoes: boolean): boolean {
  const intent = intentOf(play, technique);
  return intent === 'mixed' ? atFoes : intent !== 'helps';
}

function notImmune<G extends Game>(
  play: Play<G>,
  { technique: { tags } }: Source<G>,
  targets: Character<G>[],
): Character<G>[] {
  return tags ? targets.filter((target) => !play.ruleset.isImmune?.(play, target, tags)) : targets;
}

/** E-7: a barrier takes only damage. */
export function reachedBy<G extends Game>(play: Play<G>, { user, technique }: Source<G>, hit: Hit<G>): Hit<G> {
  const isSomebody = (one: Character<G>): boolean => !isBarrier(play, one);
  const healed = (hit.healed ?? hit.affected).filter(isSomebody);
  // A drain draws nothing from the unseen, whom it would give away.
  const isDrawnOn = (one: Character<G>): boolean => one !== user && isAwareOf(play, user, one);
  const drained = (): Character<G>[] => (healed.some(isDrawnOn) && !play.isBeaten(user) ? [user] : []);
  return { ...hit, affected: hit.affected.filter(isSomebody), healed: isDrain(technique) ? drained() : healed };
}

/**
 * The game's own hit, on the targets and on any barrier that an area at `aim` reaches. The stand-ins are gone before
 * the effects, so that a push finds a felled wall down.
 */
export function strikeArea<G extends Game, Result extends Hit<G> | undefined>(
  play: Play<G>,
  source: Source<G>,
  targets: readonly Character<G>[],
  aim: Cell | undefined,
  strike: (struck: Character<G>[]) => Result,
): Result {
  const walls = barriersInArea(play, source, aim);
  const hit = withStandIns(play, walls, () => strike([...targets, ...walls.map(({ id }) => play.character(id))]));
  return (hit && reachedBy(play, source, hit)) as Result;
}

/** All that follows the hit. With no `aiming` it does nothing to the board. Returns the healing, if there is any. */
export function takeEffect(play: Play, source: Source, hit: Hit, aiming?: Aiming): number | undefined {
  const { user, technique } = source;
  const { affected, healed = affected, save } = hit;
  const onBoard = aiming !== undefined && isLasting(technique);
  const leavesEffects = affected.length > 0 && (hasTraits(technique) || Boolean(technique.conditions?.length));
  const rounds =
    hit.rounds ?? (leavesEffects || onBoard ? roundsOf(play, source, onBoard ? [user] : affected) : undefined);

  // E-9: an effect on others is not kept up by its user, unless it has an upkeep.
  const onUserAlone = affected.length === 1 && affected[0] === user;
  // Nobody keeps up what their own blast left on them, or a pill that they swallowed.
  const isChosen = (): boolean => !technique.isGift && (technique.self || intentOf(play, technique) !== 'harms');
  const isStance =
    leavesEffects && onUserAlone && isChosen() && (onBoard || hasTraits(technique) || rounds !== undefined);
  const isHeld = isStance || (technique.upkeep !== undefined && affected.length > 0);
  const id = onBoard || isHeld ? beginLasting(play, source, rounds) : undefined;
  const from = isHeld && leavesEffects ? id : undefined;
  if (from) play.records.update('lasting', from, { bearers: affected.map((bearer) => bearer.id) });

  const borne = user.effects;
  applyConditions(play, source, affected, { rounds, save, from });
  hit.afterwards?.(affected);
  const healing = applyHealing(play, source, healed);
  for (const effect of boardEffectsOf(technique)) {
    const gained = user.effects.filter((one) => !borne.includes(one));
    const kept = aiming && effect.apply?.(play, source, { ...aiming, gained }, id);
    if (id && kept) play.records.update('lasting', id, kept);
  }
  leaveToGm(play, source);
  return healing;
}

/** The whole of a technique's command. With no attack, the outcome's `total` is the healing. */
export function performTechnique<G extends Game, Entry>(
  play: Play<G>,
  use: Use<G, Entry>,
  command: Aim,
  strike: Strike<G>,
): Outcome {
  const { user, name, called, rule, technique } = use;
  play.able(user.id);
  if (technique.negate) refuse('E-5', `${name} is a counter, and is offered when ${user.name} is hit.`);
  const named = targetIds({ target: command.target, targets: command.targets }).map((id) => play.character(id));
  const to = technique.disguise ? { side: user } : undefined;
  const title = use.kind.title?.(use, named) ?? words`${user} uses ${called}${onLoneTarget(user, named)}`;
  play.tell(title, { kind: 'title', rule, veiled: true, to });

  const isHostile = isAttack(play, use, hasFoes(use, named)) && (named.length > 0 || command.aim !== undefined);
  soundTechnique(play, use, { targets: named, aim: command.aim, isAttack: isHostile });
  payFor(play, use);
  const chosen = chooseTargets(play, use, command);
  showTechnique(play, use, named, command.aim);
  for (const effect of boardEffectsOf(technique)) effect.check?.(play, use, command);
  const targets = chosen && notImmune(play, use, chosen);
  const hit =
    targets &&
    strikeArea(play, use, targets, command.aim, (struck) => {
      const atFoes = command.aim ? isLaidOnFoes(play, use, struck) : hasFoes(use, struck);
      const hinders = intentOf(play, technique) !== 'unknown' || (atFoes && Boolean(technique.conditions?.length));
      return isAttack(play, use, atFoes) ? strike(struck, { atFoes, hinders }) : undefined;
    });
  if (hit && !hit.isNoAttack) endEffectsOn(play, user, 'attack');
  if (hit && targets) alertGuards(play, targets, user);
  if (hit?.isCancelled) return hit.outcome;
  const reached = hit ?? { outcome: {}, affected: targets ?? notImmune(play, use, [user]) };
  const total = takeEffect(play, use, reached, command);
  // An area may hold only the unseen, whom a total would give away.
  return hit?.outcome ?? (command.aim ? {} : { total });
}

/** What its board effects would do, for an action's `sketch`. */
export function sketchTechnique<G extends Game>(play: Play<G>, source: Source<G>, aiming: Aiming): Sketch {
  const parts = boardEffectsOf(source.technique).map((effect) => effect.sketch?.(play, source, aiming));
  return Object.assign({}, ...parts, { paths: parts.flatMap((part) => part?.paths ?? []) });
}
