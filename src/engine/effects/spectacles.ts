// What an attack or a technique looks like, from its entry's own data. A quiet play does none of this work.
import { areaCells, type Cell, nearestCell } from '../../board/index.ts';
import { elementOf, iconFor } from '../base/icon-for.ts';
import { boardOf } from '../map/layout.ts';
import { bodyOf } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Spectacle } from '../ruleset/spectacle.ts';
import { poolOf } from './pool.ts';
import { iconOfUse, type Source, type Use } from './use.ts';

/** In cells. A larger area is drawn only this far. */
const WIDEST = 16;
/** A technique is big if it takes this share of a full pool. */
const BIG_COST = 0.4;

function placesOf<G extends Game>(play: Play<G>, targets: readonly Character<G>[]): Spectacle['to'] {
  return targets.flatMap((who) => {
    const body = bodyOf(play, who);
    return body ? { who, body } : [];
  });
}

/** What all that a source shows has in common. */
export function looksOfSource({ user, technique }: Source): Pick<Spectacle, 'who' | 'element' | 'secrecy'> {
  return { who: user, element: elementOf(technique), secrecy: technique.gmOnly ? 'secret' : undefined };
}

export function showAttack<G extends Game>(
  play: Play<G>,
  attacker: Character<G>,
  targets: readonly Character<G>[],
  name: string,
  weapon: object,
): void {
  if (play.quiet) return;
  play.stage({
    kind: 'attack',
    who: attacker,
    from: bodyOf(play, attacker),
    to: placesOf(play, targets),
    icon: iconFor('weapon', name, weapon),
    element: elementOf(weapon),
    secrecy: 'gmOnly' in weapon && weapon.gmOnly ? 'secret' : undefined,
  });
}

/** What it leaves on the board shows itself as it comes. */
export function showTechnique<G extends Game, Entry>(
  play: Play<G>,
  use: Use<G, Entry>,
  named: readonly Character<G>[],
  aim?: Cell,
): void {
  const from = play.quiet ? undefined : bodyOf(play, use.user);
  if (!from) return;
  const { user, kind, name, technique } = use;
  const { area, damage, summon, disguise, cost = 0 } = technique;
  const others = named.filter((one) => one !== user);
  const spread = area && aim && { shape: area.shape, size: Math.min(WIDEST, play.cells(area.size)) };
  const isPlainlyBig = Boolean((area && damage) || summon);
  const isBig = !kind.mundane && (isPlainlyBig || (cost > 0 && cost >= BIG_COST * poolOf(play, user).max));
  play.stage({
    ...looksOfSource(use),
    ...(disguise && { secrecy: 'unnoticed' }),
    ...(isBig && { name, isBigByCost: !isPlainlyBig }),
    kind: spread ? 'area' : others.length > 0 ? 'attack' : 'aura',
    icon: iconOfUse(use),
    from,
    to: placesOf(play, others),
    aim: spread?.shape === 'radius' ? aim : undefined,
    cells: spread && aim && areaCells(boardOf(play.records, play.sceneId), spread, nearestCell(from, aim), aim),
  });
}
