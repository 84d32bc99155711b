import { z } from 'zod';
import {
  endEffectsOn,
  field,
  forbid,
  intentOf,
  invalidField,
  type Outcome,
  obstaclesTo,
  payFor,
  reachOfSpread,
  refuse,
  requireTarget,
  showTechnique,
  soundAttack,
  type Technique,
  takeEffect,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { type Casting, castingOf, dcOf, rollAttack } from './casting.ts';
import type { D20, Edge } from './d20.ts';
import { push } from './push.ts';
import { saveOf, wound } from './strike.ts';
import { canReact } from './turn.ts';

/** The standing answer that always clashes, with the highest DC. */
export const STRONGEST = 'strongest';

interface Contest {
  /** Above 0 when the one who acts is ahead. */
  lead: number;
  total?: number | undefined;
}

function byDc(play: Play, ours: Casting, theirs: Casting): Contest {
  for (const side of [ours, theirs]) {
    const said = words`${side.user}'s ${side.name} has DC ${dcOf(play, side)}.`;
    play.tell(said, { rule: 'ER-12', to: { side: side.user } });
  }
  return { lead: dcOf(play, ours) - dcOf(play, theirs) };
}

/** A roll that succeeds or fails whatever its total (ER-6, ER-7) outranks the totals. */
function byRoll(play: Play, ours: Casting, theirs: Casting, edge: Edge | undefined): Contest {
  const first = rollAttack(play, ours, 'ER-13', edge);
  const second = rollAttack(play, theirs, 'ER-13');
  const standing = ({ settled }: D20): number => (settled ? (settled.success ? 1 : -1) : 0);
  const ahead = first.roll && second.roll ? first.roll.total - second.roll.total : 0;
  return { lead: standing(first) - standing(second) || ahead, total: first.roll?.total };
}

/** A counter, a stance, a wall or the like is sent at nobody, so it begins no clash, and is offered none. */
export function canClash(table: Situation, technique: Technique): boolean {
  return !technique.negate && intentOf(table, { ...technique, heal: undefined }) !== 'helps';
}

interface Clash {
  outcome: Outcome;
  /** The one who answered, if they lost and did not counter. The caller gives them the technique's effects. */
  beaten: Ninja[];
}

/** What follows the winner's damage. Nothing was aimed, so the board stays as it is. */
function prevail(play: Play, winner: Casting, affected: Ninja[]): void {
  const afterwards = (): void => push(play, winner, affected);
  takeEffect(play, winner, { outcome: {}, affected, healed: [], save: saveOf(play, winner), afterwards });
}

/** ER-13, once the one who acts has paid. */
export function resolveClash(play: Play, ours: Casting, theirs: Casting, edge?: Edge): Clash {
  const rule = 'ER-13';
  play.tell(words`${theirs.user} answers with ${theirs.called}.`, { rule, row: theirs.user });
  payFor(play, theirs, true);
  // The comparison tells something of the other side's DC, even when no die is rolled.
  play.irrevocable = true;
  const { lead, total } =
    play.houseRules.clashBy === 'dc' ? byDc(play, ours, theirs) : byRoll(play, ours, theirs, edge);
  if (lead === 0) {
    play.tell(words`A tie: ${ours.user}'s and ${theirs.user}'s techniques cancel each other.`, { rule });
    endEffectsOn(play, theirs.user, 'attack');
    return { outcome: { total, success: false }, beaten: [] };
  }
  const [winner, { user: loser }] = lead > 0 ? [ours, theirs] : [theirs, ours];
  if (!canClash(play, winner.technique)) {
    play.tell(words`${winner.user}'s ${winner.called} wins, and nobody is harmed.`, { rule });
    return { outcome: { total, success: false }, beaten: [] };
  }
  play.tell(words`${winner.user}'s ${winner.called} wins, and ${loser} takes all of it.`, { rule });
  const beaten = wound(play, winner, [{ target: loser }], rule);
  endEffectsOn(play, theirs.user, 'attack');
  if (lead < 0) prevail(play, theirs, beaten);
  return { outcome: { total, success: lead > 0 }, beaten: lead > 0 ? beaten : [] };
}

/** Puts `clash` to a target who could use a reaction technique now. */
export function offerClash(play: Play, coming: Casting, target: Ninja): Casting | undefined {
  const { techniques } = target.sheet;
  const ids = Object.keys(techniques).filter((id) => techniques[id]?.action === 'reaction');
  if (ids.length === 0 || target === coming.user || !canReact(play, target)) return undefined;
  const usable = ids
    .map((id) => castingOf(play, target, id))
    .filter((one) => canClash(play, one.technique) && obstaclesTo(play, one).length === 0);
  if (usable.length === 0) return undefined;
  const strongest = usable.reduce((best, one) => (dcOf(play, one) > dcOf(play, best) ? one : best));
  const answer = play.ask<string | false>({
    decision: 'clash',
    rule: 'ER-13',
    subject: target,
    prompt: words`${coming.user}'s ${coming.called} comes at ${target}. Meet it with a technique?`,
    options: [
      ...usable.map((one) => ({ value: one.id, label: `Clash with ${one.name} (DC ${dcOf(play, one)})` })),
      { value: false, label: 'No clash' },
    ],
    fallback: false,
    standing: (value) => (value === STRONGEST ? strongest.id : undefined),
  });
  return usable.find(({ id }) => id === answer);
}

export const clash = action({
  type: 'clash',
  summary: "Two techniques meet, and the loser takes all of the winner's damage. The answering side uses its reaction.",
  by: 'actor',
  fields: {
    actor: field.character,
    technique: field.id,
    against: z.strictObject({ actor: field.character, technique: field.id }),
  },
  run(play, { actor, technique, against }) {
    if (!play.byGm && play.playerOf(against.actor) !== play.seat) {
      forbid('against: only the GM chooses the answer for a character that you do not play.');
    }
    if (against.actor === actor) invalidField('against', 'a clash needs two characters.');
    const ours = castingOf(play, play.character(actor), technique);
    const theirs = castingOf(play, play.character(against.actor), against.technique);
    if (!canClash(play, ours.technique)) refuse('ER-13', `${ours.name} is no attack, so it cannot begin a clash.`);
    play.able(actor);
    play.able(against.actor);
    play.title(words`${ours.user}'s ${ours.called} clashes with ${theirs.user}`, 'ER-13');
    payFor(play, ours);
    requireTarget(play, ours.user, theirs.user, reachOfSpread(ours.technique));
    soundAttack(play, ours.user, [theirs.user], ours.technique);
    showTechnique(play, ours, [theirs.user]);
    const { outcome, beaten } = resolveClash(play, ours, theirs);
    endEffectsOn(play, ours.user, 'attack');
    if (outcome.success) prevail(play, ours, beaten);
    return outcome;
  },
});
