// One audience's version of what can be watched. As with words, nothing reaches it unless it is added here.
import { type Body, type Cell, runsOf, sameCell } from '../../board/index.ts';
import { isConcealed, sees, seesCell, seesStanding } from '../perception/sees.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Spectacle } from '../ruleset/spectacle.ts';
import type { Someone } from '../ruleset/words.ts';
import type { Records } from '../state/records.ts';
import type { Spot, Visual } from '../state/schemas/visuals.ts';

export interface Onlooker {
  /** Their eyes on the scene. */
  eyes: Viewer;
  before: Records;
  after: Records;
  knows(who: Someone): boolean;
  /** Before the action or after it. */
  sees(who: Someone): boolean;
}

function spotOf({ at, size = 1 }: Body): Spot {
  return [at[0], at[1], size];
}

/** Having seen somebody is not enough: they may have done this round a corner, or have hidden since. */
function sawThere(onlooker: Onlooker, who: Someone, body: Body): boolean {
  const { eyes, before, after } = onlooker;
  if (onlooker.knows(who)) return true;
  if (!onlooker.sees(who)) return false;
  const standsThere = (records: Records): boolean => {
    const at = records.get('token', who.id)?.at;
    return at !== undefined && sameCell(at, body.at) && sees(records, eyes, who.id);
  };
  return standsThere(before) || standsThere(after) || (!isConcealed(after, who.id) && seesStanding(after, eyes, body));
}

/** Where it happens, or undefined if none of that is in sight. */
function placeOf(spectacle: Spectacle, onlooker: Onlooker, from?: Spot): Partial<Visual> | undefined {
  const { eyes, before, after } = onlooker;
  const { kind, aim, barrier = '' } = spectacle;
  const inSight = (cell: Cell): boolean => seesCell(before, eyes, cell) || seesCell(after, eyes, cell);
  const to = (spectacle.to ?? []).flatMap(({ who, body }) => (sawThere(onlooker, who, body) ? [spotOf(body)] : []));
  switch (kind) {
    case 'wall': {
      const terrain = eyes.gm ? after.get('terrain', barrier) : terrainAsSeen(after, eyes, barrier);
      const segment = terrain?.barrier?.segment;
      return segment && { segment };
    }
    case 'area': {
      // The shape of a cone points at its user.
      if (spectacle.from && !from) return undefined;
      const cells = runsOf(spectacle.cells?.filter(inSight) ?? []);
      if (cells.length === 0) return undefined;
      return { cells, ...(from && { from }), ...(aim && inSight(aim) && { to: [spotOf({ at: aim })] }) };
    }
    case 'attack':
      return from && to.length > 0 ? { from, to } : undefined;
    case 'puff':
      return from || to.length > 0 ? { ...(from && { from }), ...(to.length > 0 && { to }) } : undefined;
    default:
      return from && { from };
  }
}

export function visualOf(spectacle: Spectacle, onlooker: Onlooker): Visual | undefined {
  const { kind, who, icon, element, name, secrecy, isBigByCost } = spectacle;
  const isKnown = onlooker.knows(who);
  if (secrecy === 'unnoticed' && !isKnown) return undefined;
  const from = spectacle.from && sawThere(onlooker, who, spectacle.from) ? spotOf(spectacle.from) : undefined;
  // Every secret looks alike. What one leaves on the board is there for all to see.
  const isVeiled = secrecy === 'secret' && !isKnown;
  if (isVeiled && spectacle.from) return from && { kind: 'aura', from, icon: 'secret' };
  const place = placeOf(spectacle, onlooker, from);
  if (!place) return undefined;
  const visual: Visual = { kind, ...place };
  if (kind === 'attack' || kind === 'puff') visual.who = who.id;
  if (isVeiled) return visual;
  if (icon) visual.icon = icon;
  if (element) visual.element = element;
  if (name && (isKnown || !isBigByCost)) visual.name = name;
  return visual;
}
