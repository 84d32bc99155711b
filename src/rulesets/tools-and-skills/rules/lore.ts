// TS-32: what Lore tells of a shinobi.
import { describeTechnique, isAwareOf, nameOf, words } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';
import { readJutsu, TERMS } from '../sheet.ts';

const rule = 'TS-32';

/** When the GM has set none. */
export const LORE_DC = 15;
/** How many shinobi a panel lists. */
const REMEMBERED = 8;

/** The number to reach. It guards a secret, so a player alone can neither make the check easier nor try it again. */
export function beginLore(play: Play, actor: Ninja, subject: Ninja, dc: number | undefined, bonus: number): number {
  if (play.byGm || play.called) return dc ?? LORE_DC;
  const { studied = [] } = actor.tally;
  const { gm } = play.ruleset.terms;
  play.require(bonus <= 0, rule, `Only the ${gm} gives a bonus to Lore about someone.`);
  play.require(
    !studied.includes(subject.id),
    rule,
    `${actor.name} has already tried to recall ${subject.name} in this scene.`,
  );
  actor.mark({ studied: [...studied, subject.id] });
  return Math.max(LORE_DC, dc ?? LORE_DC);
}

/** A secret jutsu stays secret, and a disguise holds. */
export function tellLore(play: Play, actor: Ninja, subject: Ninja): void {
  const isStranger = subject.side !== actor.side;
  const all = Object.entries(isStranger && subject.profile.disguise ? {} : subject.sheet.jutsu);
  const jutsu = all
    .filter(([, { gmOnly }]) => !gmOnly || !isStranger)
    .map(([id, entry]) => ({ name: nameOf(id, entry), does: describeTechnique(readJutsu(entry), TERMS).join(' ') }));
  const lineOptions = { rule, to: { side: actor }, veiled: true };
  play.tell(words`${actor} recalls ${jutsu.length ? 'the' : 'no'} jutsu of ${subject}.`, lineOptions);
  for (const { name, does } of jutsu) play.tell(does ? `${name}: ${does}` : name, lineOptions);
  if (jutsu.length === 0 || !isAwareOf(play, actor, subject)) return;
  const earlier = (actor.tally.lore ?? []).filter(({ about }) => about !== subject.name);
  actor.mark({ lore: [...earlier, { about: subject.name, jutsu }].slice(-REMEMBERED) });
}
