// Which enemies, and how many, make up a force of a given strength. Strength is counted in hit points.
import type { Part } from '../../content/pack/mission-parts.ts';
import type { Chance } from '../../dice/chance.ts';

export interface Troop extends Part<'troop'> {
  hp: number;
}

/** Those whom a force is drawn from, and how large it likes to be. */
export interface Muster {
  leaders: Troop[];
  followers: Troop[];
  count: { least: number; usual: number; most: number };
  /** Nobody is given fewer hit points than this, since in some games that would be down already. */
  frailest: number;
}

const LEADERS_SHARE = 0.45;

/** Each mission has a taste of its own among troops that would do about as well. */
export function ranker(chance: Chance<string>, troops: readonly Troop[]): (among: Troop[], hp: number) => Troop[] {
  const dislike = new Map(troops.map((troop) => [troop, chance.between(0, 60) / 100]));
  return (among, hp) => {
    const misfit = (troop: Troop): number => Math.abs(Math.log(troop.hp / hp)) + (dislike.get(troop) ?? 0);
    return among.toSorted((a, b) => misfit(a) - misfit(b));
  };
}

export function strengthOf(force: readonly Troop[]): number {
  return force.reduce((sum, { hp }) => sum + hp, 0);
}

/** The leader, if there is one, comes first. Followers are of two sorts. */
export function forceOf({ leaders, followers, count }: Muster, rank: ReturnType<typeof ranker>, hp: number): Troop[] {
  const head = rank(leaders, hp * LEADERS_SHARE).slice(0, 1);
  const left = Math.max(1, hp - strengthOf(head));
  const sorts = rank(followers, left / count.usual).slice(0, 2);
  const wanted = Math.round(left / (strengthOf(sorts) / sorts.length));
  const length = Math.min(count.most, Math.max(count.least, wanted));
  return [...head, ...Array.from({ length }, (_, index) => sorts[index % sorts.length] as Troop)];
}

/** The same force with its hit points stretched to a total. Roundings are carried over, so small changes tell. */
export function stretched(force: readonly Troop[], total: number, frailest: number): Troop[] {
  const scale = total / strengthOf(force);
  let carried = 0;
  return force.map((troop) => {
    const exact = troop.hp * scale + carried;
    carried = exact - Math.round(exact);
    return { ...troop, hp: Math.max(frailest, Math.round(exact)) };
  });
}
