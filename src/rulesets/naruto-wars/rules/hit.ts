// NW-34: how a jutsu, a talent or a piece of gear hits: by an attack roll, past a save, or with no roll.
import { type Aim, bonusesTo, feelAny, type Hit, harm, type Outcome, performTechnique } from '../../../engine/kit.ts';
import { type Art, type Save, saps } from '../entries.ts';
import type { NarutoWars, Ninja, Play } from '../game.ts';
import { modifierOf, variablesFor } from './abilities.ts';
import { attackParts, strike } from './attack.ts';
import { countered } from './counter.ts';
import { LEAST_ROLL } from './damage.ts';
import { sap } from './drain.ts';
import type { ArtUse } from './kinds.ts';
import { foregoneSave, rollSave } from './saves.ts';
import { judge } from './target-number.ts';

const rule = 'NW-34';

/** How much of the damage a target takes. From 1 up, the other effects reach them too. */
interface Share {
  target: Ninja;
  share: number;
  total?: number;
}

export function saveDcOf(user: Ninja, { dc, ability = 'wis' }: Art): number {
  return dc ?? 10 + Math.floor(user.sheet.level / 2) + modifierOf(user, ability);
}

/** Nobody is judged until all have decided, since one verdict would hint at the number for the rest (NW-16). */
function saveShares(play: Play, user: Ninja, targets: Ninja[], art: Art, save: Save): Share[] {
  const dc = { against: saveDcOf(user, art), of: user };
  const foregone = new Map(targets.map((target) => [target, foregoneSave(play, target, save, art.tags)]));
  const rolling = targets.filter((target) => foregone.get(target) === undefined);
  const failed = play.those(rolling, (target) => {
    const roll = rollSave(play, target, save, rule);
    return () => !judge(play, roll, 'save', dc);
  });
  return Array.from(foregone, ([target, immune]) => {
    // The immune take nothing, not half.
    if (immune !== undefined) return { target, share: immune ? 0 : 1 };
    return { target, share: failed.includes(target) ? 1 : art.half ? 0.5 : 0 };
  });
}

function sharesOf(play: Play, user: Ninja, targets: Ninja[], art: Art): Share[] {
  const { attack, save } = art;
  if (save) return saveShares(play, user, targets, art, save);
  return targets.map((target) => {
    if (!attack) return { target, share: 1 };
    const { total, success, critical } = strike(play, user, target, attackParts(play, user, attack));
    return { target, total, share: critical ? 2 : Number(success) };
  });
}

function dealShares(play: Play, user: Ninja, shares: Share[], { damage, damageType }: Art): void {
  const harmed = shares.filter(({ share }) => share > 0);
  if (!damage || harmed.length === 0) return;
  const concerning = harmed.map(({ target }) => target);
  const lineOptions = { rule, concerning, variables: variablesFor(user, damage) };
  const isFelt = feelAny(play, concerning, { damageType });
  const total = isFelt ? play.roll(user, 'Damage', damage, bonusesTo(play, user, 'damage'), lineOptions).total : 0;
  play.each(harmed, ({ target, share }) => {
    if (share !== 1)
      play.tell(share < 1 ? 'Halved by the save.' : 'Doubled by the critical hit.', { rule, row: target });
    harm(play, target, Math.max(LEAST_ROLL, Math.floor(total * share)), { damageType });
  });
}

function hit(
  play: Play,
  { user, entry }: ArtUse,
  targets: Ninja[],
  aimed: boolean,
  atFoes: boolean,
): Hit<NarutoWars> | undefined {
  const { attack, save, damage } = entry;
  const rolls = (attack ?? save) !== undefined;
  if (!rolls && !damage && !saps(entry) && !atFoes) return undefined;
  const shares = sharesOf(play, user, targets, entry);
  const reached = shares.filter(({ share }) => (damage ? share > 0 : share >= 1));
  const landed = reached.filter(({ target }) => !countered(play, user, target));
  dealShares(play, user, landed, entry);
  const affected = landed.filter(({ share }) => share >= 1).map(({ target }) => target);
  return {
    // An aimed area may hold someone whom the user cannot see, so nothing is said of how it went.
    outcome: rolls && !aimed ? { total: shares[0]?.total, success: shares.some(({ share }) => share >= 1) } : {},
    affected,
    save: { with: save, against: saveDcOf(user, entry) },
    afterwards: (reached) => sap(play, user, reached, entry),
  };
}

export function perform(play: Play, use: ArtUse, command: Aim): Outcome {
  return performTechnique(play, use, command, (targets, { atFoes }) =>
    hit(play, use, targets, command.aim !== undefined, atFoes),
  );
}
