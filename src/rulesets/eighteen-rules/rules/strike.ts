// What a technique does to those it reaches.
import { bonusesTo, cellOf, conditionsTold, counters, type Save, secret, words } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';
import { type Casting, dcOf, techniques } from './casting.ts';
import { acOf, againstAc, type D20, rollSave } from './d20.ts';
import { dealDamage, type Share } from './damage.ts';

function tellShare(play: Play, casting: Casting, target: Ninja, halves: number, afflicted: boolean): void {
  if (play.quiet) return;
  const technique = casting.entry;
  const parts = [];
  if (technique.damage && halves > 0) parts.push(halves === 2 ? 'full damage' : 'half damage');
  if (afflicted) parts.push(...conditionsTold(play, casting), ...(technique.push ? ['a push'] : []));
  const said = parts.join(', ') || (afflicted ? 'affected' : 'no effect');
  play.tell(words`${target}: ${said}.`, { rule: 'ER-15', row: target });
}

/** What a condition that ends on a save is tried against. */
export function saveOf(play: Play, casting: Casting): Save {
  return { with: casting.entry.save, against: dcOf(play, casting) };
}

/** E-5: each may counter, and one roll then hurts the rest, who are returned. */
export function wound(play: Play, { user, entry }: Casting, shares: readonly Share[], rule: string): Ninja[] {
  const landed = shares.filter(({ target }) => !counters(play, techniques, user, target));
  const modifiers = bonusesTo(play, user, 'damage');
  if (entry.damage) dealDamage(play, user, landed, { dice: entry.damage, kind: entry, rule, modifiers });
  return landed.map(({ target }) => target);
}

export interface Struck {
  /** Those whose AC was beaten. */
  hit: Ninja[];
  /** Those of them who did not counter. */
  wounded: Ninja[];
  /** Those who get the conditions and the push. */
  afflicted: Ninja[];
}

/** ER-15's table, as far as the damage. */
export function strike(play: Play, casting: Casting, attack: D20, targets: readonly Ninja[]): Struck {
  const { user, entry: technique } = casting;
  const { save } = technique;
  const grazes = !save && Boolean(technique.damage) && play.houseRules.missWithoutSave === 'half';
  const fails = (target: Ninja): boolean => {
    const { success: hit, verdict } = againstAc(play, attack, target);
    const ac = secret(` ${acOf(play, target)}`, target);
    play.tell(words`Against ${target}'s AC${ac}: ${verdict}.`, { rule: 'ER-15', row: target });
    const failed = save ? !rollSave(play, target, save, dcOf(play, casting), user, 'ER-15') : hit;
    const halves = Math.max(Number(grazes), Number(hit) + Number(failed));
    if (technique.damage) play.befall(target, halves === 2 ? 'full' : halves === 1 ? 'half' : 'none');
    tellShare(play, casting, target, halves, failed);
    return failed;
  };
  // On a map the pushed run into each other, so nobody's lot is theirs alone.
  const afflicted =
    technique.push > 0 && cellOf(play, user)
      ? targets.filter((target) => play.apart(() => fails(target)))
      : play.those(targets, fails);
  const hit = targets.filter((target) => againstAc(play, attack, target).success);
  const shares = targets
    .filter((target) => grazes || hit.includes(target) || afflicted.includes(target))
    .map((target) => ({ target, half: !(hit.includes(target) && afflicted.includes(target)) }));
  const wounded = wound(play, casting, shares, 'ER-15');
  const isWounded = (target: Ninja): boolean => wounded.includes(target);
  return { hit, wounded: hit.filter(isWounded), afflicted: afflicted.filter(isWounded) };
}
