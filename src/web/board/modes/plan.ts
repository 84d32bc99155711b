// A planned move, as the map and the bar show it.

import type { Body, Cell } from '../../../board/index.ts';
import type { Preview } from '../../../engine/preview/dry-run.ts';
import { risksOf } from '../../actions/risks.ts';
import { type Point, rectOf } from '../geometry.ts';
import { lengthOf } from '../lengths.ts';
import type { Guide } from '../paint/guides.ts';
import { trapsCrossed, type Walk } from '../walking.ts';
import type { Climbing } from './climbing.ts';
import type { Errand } from './errands.ts';
import type { BoardContext, Mode } from './mode.ts';
import { isRisky, riskGuides } from './risk-guides.ts';

/** A move that is being dragged, or that waits to be confirmed. */
export interface Plan {
  character: string;
  to: Cell;
  dragging?: boolean;
  /** The GM puts it there, with no rule. */
  free: boolean;
  /** What it is for, to be done on arrival. */
  errand?: Errand;
  /** It was confirmed before its risks were shown, and goes ahead by itself if it has none. */
  hasty?: boolean;
  /** It is what is left of a walk that stopped short. */
  resumed?: boolean;
}

/** The ways of getting there, and what the server foresees of the walk. */
interface WaysThere {
  walk?: Walk;
  climbing?: Climbing;
  foreseen?: Preview;
}

interface Choices {
  confirm(plan: Plan): void;
  climb(plan: Plan, climbing: Climbing, errand: Errand): void;
}

function guidesFor(body: Body, text: string, allowed: boolean, walk?: Walk): Guide[] {
  const { at, size = 1 } = body;
  const tone = allowed ? 'ally' : 'accent';
  return [
    { kind: 'rect', tone, rect: rectOf(body) },
    ...(walk ? [{ kind: 'path', tone, cells: walk.cells, size } as const] : []),
    { kind: 'note', tone, at: [at[0] + size / 2, at[1]], text },
  ];
}

export function showPlan(
  around: BoardContext,
  plan: Plan,
  { walk, climbing, foreseen }: WaysThere,
  { confirm, climb }: Choices,
): Pick<Mode, 'guides' | 'prompt'> {
  const { table, layout, props } = around;
  const { view, gm } = table;
  const bands = props.panel?.bands ?? [];
  const character = view.characters[plan.character];
  const name = character?.name ?? '';
  const tooFar = view.combat !== undefined && walk && !walk.band;
  const price = tooFar
    ? bands.length
      ? 'too far'
      : 'cannot move now'
    : (bands.length > 1 || walk?.band?.byWater) && walk?.band?.label;
  const cost = walk
    ? `${lengthOf(table.ruleset.unit, walk.cost)}${price ? `, ${price}` : ''}`
    : (climbing?.text ?? 'No way there');
  const body: Body = { at: plan.to, size: character?.size };
  const walker = plan.free ? undefined : layout.characters.find(({ id }) => id === plan.character);
  const traps = walker && walk ? trapsCrossed({ layout, character: walker }, walk) : [];
  const isClear = Boolean(walk) && !tooFar && traps.length === 0;
  let guides = plan.free ? guidesFor(body, name, true) : guidesFor(body, cost, isClear, walk);
  if (climbing && !walk && !plan.free) guides = climbing.guides;
  guides = [...guides.slice(0, -1), ...riskGuides(around, foreseen?.sketch), ...guides.slice(-1)];
  const move = {
    label: plan.errand?.label ?? (plan.resumed ? 'Walk on' : 'Move'),
    primary: !plan.free,
    run: () => confirm({ ...plan, free: false }),
  };
  const put = { label: 'Place here', primary: plan.free, run: () => confirm({ ...plan, free: true }) };
  const errand = plan.errand?.or;
  const other = errand ? [{ label: errand.label, run: () => confirm({ ...plan, errand }) }] : [];
  const climbs = (climbing?.errands ?? []).map((one, index) => ({
    label: one.label,
    primary: !walk && !plan.free && index === 0,
    run: () => climbing && climb(plan, climbing, one),
  }));
  const instead = plan.errand?.instead ? [plan.errand.instead] : [];
  // The GM may overrule the refusal.
  const canGo = walk && (gm || !tooFar);
  const buttons = [...(canGo ? [move, ...other] : []), ...instead, ...climbs, ...(gm ? [put] : [])];
  const about: Point = [plan.to[0], plan.to[1] + (body.size ?? 1) - 1];
  const isSafe = foreseen && !foreseen.refusal && character?.conditions.includes('hidden') && layout.stealthy;
  const detail = risksOf(view, foreseen?.sketch).join(' ') || (isSafe ? 'No known guard tests it.' : undefined);
  const text = plan.free && !walk ? name : `${name}: ${cost}`;
  const warning = traps.length > 0 ? `Crosses ${traps.join(', ')}.` : undefined;
  if (!plan.dragging) return { guides, prompt: { text, warning, detail, about, buttons } };
  return { guides, prompt: warning || isRisky(foreseen?.sketch) ? { text, warning, detail, about } : undefined };
}
