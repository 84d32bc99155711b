import {
  chooseTargets,
  type Hit,
  performTechnique,
  senderSeesAny,
  sketchTechnique,
  techniqueAction,
} from '../../../engine/kit.ts';
import type { EighteenRules, Ninja, Play } from '../game.ts';
import { type Casting, rollAttack, techniques } from './casting.ts';
import { offerClash, resolveClash } from './clash.ts';
import { type Edge, edgeFields } from './d20.ts';
import { push, sketchPush } from './push.ts';
import { saveOf, strike } from './strike.ts';

/** A clash settles things between those two alone (ER-13). The other targets face the one attack roll (ER-15). */
export function attackWith(play: Play, casting: Casting, targets: readonly Ninja[], edge: Edge): Hit<EighteenRules> {
  const answers = targets.flatMap((target) => offerClash(play, casting, target) ?? []);
  const clashes = answers.map((answer) => resolveClash(play, casting, answer, edge));
  const losers = clashes.flatMap(({ beaten }) => beaten);
  const rest = targets.filter((target) => !answers.some(({ user }) => user === target));
  const attack = clashes.length > 0 && rest.length === 0 ? undefined : rollAttack(play, casting, 'ER-15', edge);
  const { hit = [], wounded = [], afflicted = [] } = attack ? strike(play, casting, attack, rest) : {};
  const outdone = answers.filter((_, index) => clashes[index]?.outcome.success).map(({ user }) => user);
  return {
    outcome: {
      total: attack ? attack.roll?.total : clashes[0]?.outcome.total,
      success: senderSeesAny(play, [...outdone, ...hit]),
    },
    isCancelled: !attack && outdone.length === 0,
    affected: targets.filter((target) => losers.includes(target) || afflicted.includes(target)),
    healed: casting.entry.damage ? wounded : rest,
    save: saveOf(play, casting),
    afterwards: (affected) => push(play, casting, affected),
  };
}

export const useTechnique = techniqueAction(techniques, {
  summary: 'Uses a technique on named `targets`, at `aim`, or on its user.',
  fields: edgeFields,
  run: (play, use, command) =>
    performTechnique(play, use, command, (targets) => attackWith(play, use, targets, command)),
  sketch(play, casting, aim) {
    const { paths } = sketchPush(play, casting, chooseTargets(play, casting, aim) ?? []);
    const onBoard = sketchTechnique(play, casting, aim);
    return { ...onBoard, paths: [...paths, ...onBoard.paths] };
  },
});
