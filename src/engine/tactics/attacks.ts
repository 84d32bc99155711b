// Whom to attack, with what, and from where.
import { type Area, areaCatches, bodyDistance, type Cell, covers, isPlaced, nearestCell } from '../../board/index.ts';
import type { FightOption } from '../ruleset/policy.ts';
import type { Outlook, Stranger } from './outlook.ts';
import type { Plan } from './plan.ts';
import type { RoutePlanner, Stop } from './route-planner.ts';

/** A-2: how many cells one who guards will go from their ward. */
const LEASH = 3;
/** How much more a temper likes a blow at arm's length than its worth. */
const LIKING_FOR_MELEE: Partial<Record<string, number>> = { charges: 1.5, 'keeps-distance': 0.3 };

interface Preference {
  foes: Stranger[];
  /** Why the first that can be reached is chosen. */
  because: string;
}

function preferenceOf({ foes, temper, ward, diagonals }: Outlook): Preference {
  if (temper === 'charges' || foes.length === 1) return { foes, because: 'is the nearest foe' };
  const post = ward?.token;
  if (!ward || !isPlaced(post)) {
    return { foes: foes.toSorted((a, b) => a.health - b.health), because: 'looks the weakest of those in reach' };
  }
  const threat = ({ body }: Stranger): number => (body ? bodyDistance(post, body, diagonals) : 0);
  return { foes: foes.toSorted((a, b) => threat(a) - threat(b)), because: `is nearest to ${ward.name}` };
}

export class Attacks {
  private readonly outlook: Outlook;
  private readonly routes: RoutePlanner | undefined;
  private readonly preference: Preference;
  private readonly horizon: number;
  private readonly likingForMelee: number;
  /** By reach: many options share one, and so share the walk. */
  private readonly walks = new Map<number, Stop | undefined>();

  constructor(outlook: Outlook, routes: RoutePlanner | undefined) {
    this.outlook = outlook;
    this.routes = routes;
    this.preference = preferenceOf(outlook);
    this.horizon = outlook.horizon;
    this.likingForMelee = (outlook.temper && LIKING_FOR_MELEE[outlook.temper]) ?? 1;
  }

  /** With no foe: at most. */
  private worth({ purpose, chance, damage }: FightOption, foe?: Stranger): number {
    const { perRound, rounds, mark, reach } = purpose;
    const lasting = perRound > 0 && !foe?.shows(mark) ? perRound * Math.min(rounds, this.horizon) : 0;
    return chance * (damage + lasting) * (reach > 1 ? 1 : this.likingForMelee);
  }

  private named(option: FightOption, from: Cell | undefined): Plan | undefined {
    const { name, mostTargets, reach } = option.purpose;
    const targets: string[] = [];
    let first: Stranger | undefined;
    let worth = 0;
    for (const foe of this.preference.foes) {
      if (from && foe.body && !this.outlook.reaches(from, foe.body, reach)) continue;
      const own = this.worth(option, foe);
      if (own <= 0) continue;
      first ??= foe;
      worth += own;
      if (targets.push(foe.id) >= mostTargets) break;
    }
    if (!first) return undefined;
    const whom = first.name;
    const why = `${whom} ${this.preference.because}, and ${name} promises most.`;
    return { option, worth, why, whom, targets, strikes: true };
  }

  /** Centred on whichever foe catches the most, but never where it would catch a friend or a bystander. */
  private aimed(option: FightOption, area: Area, from: Cell, floor: number): Plan | undefined {
    const { outlook } = this;
    const { board, me, allies, strangers } = outlook;
    const user = { at: from, size: me.size };
    let best: Plan | undefined;
    for (const foe of this.preference.foes) {
      const aim = foe.body && nearestCell(foe.body, from);
      if (!aim || covers(user, aim) || !outlook.reaches(from, { at: aim }, option.purpose.reach)) continue;
      const caught = strangers.filter(
        ({ body, health }) => body && health > 0 && areaCatches(board, area, user, aim, body),
      );
      const worth = caught.reduce((sum, one) => sum + this.worth(option, one), 0);
      if (worth <= (best?.worth ?? floor) || !caught.every(({ isFoe }) => isFoe)) continue;
      const catchesFriend = allies.some((one) => {
        const body = one === me ? user : one.token;
        return isPlaced(body) && areaCatches(board, area, user, aim, body) && !one.has('dead');
      });
      if (catchesFriend) continue;
      const why = `${option.purpose.name} catches ${caught.length > 1 ? `${caught.length} foes` : foe.name}, and no friend.`;
      best = { option, worth, why, whom: foe.name, aim, strikes: true };
    }
    return best;
  }

  private walkFor(reach: number, budget: number): Stop | undefined {
    if (this.walks.has(reach)) return this.walks.get(reach);
    const post = this.outlook.ward?.token;
    let stop: Stop | undefined;
    for (const { body: goal } of this.preference.foes) {
      stop = goal && this.routes?.toward({ goal, reach, budget, mustArrive: true });
      if (stop && isPlaced(post) && bodyDistance({ at: stop.cell }, post, 'one') > LEASH) stop = undefined;
      if (stop) break;
    }
    this.walks.set(reach, stop);
    return stop;
  }

  /** From where it stands if that will do, or else after a walk. Undefined unless it is worth more than `floor`. */
  plan(option: FightOption, floor: number): Plan | undefined {
    const { foes, body } = this.outlook;
    const { area, mostTargets, reach, role } = option.purpose;
    const isAimed = area && body && foes.some((foe) => foe.body);
    if (role === 'hazard' && !isAimed) return undefined;
    if (this.worth(option) * (isAimed ? foes.length : Math.min(mostTargets, foes.length)) <= floor) return undefined;
    const from = (at: Cell | undefined): Plan | undefined =>
      isAimed && at ? this.aimed(option, area, at, floor) : this.named(option, at);
    let plan = from(body?.at);
    const stride = plan ? 0 : this.outlook.strideBefore(option);
    if (stride >= 1 && !foes.some((foe) => this.outlook.hasInReach(foe.body, reach))) {
      const stop = this.walkFor(reach, stride);
      plan = stop && from(stop.cell);
      if (plan) plan.walkTo = stop?.cell;
    }
    return plan && plan.worth > floor ? plan : undefined;
  }
}
