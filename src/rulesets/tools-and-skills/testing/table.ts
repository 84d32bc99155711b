import type { Fields } from '../../../engine/kit.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { toolsAndSkills } from '../index.ts';
import { STANDARD_TOOLS } from '../standard-tools.ts';

const fullBag = { ...Object.fromEntries(Object.keys(STANDARD_TOOLS).map((id) => [id, 3])), kunai: 12 };

const CAST: Record<string, Fields> = {
  aki: { name: 'Aki', hp: 20, stats: { dex: 3, str: 2, wis: 1 }, tools: fullBag },
  foe: { name: 'Foe', side: 'foes', hp: 40 },
};

/** Aki, with every tool, against a Foe with no bonuses. `characters` adds to their sheets, or adds others. */
export class Skirmish extends Scripted {
  constructor({ characters = {}, ...setting }: Setting = {}) {
    const ids = Object.keys({ ...CAST, ...characters });
    const cast = Object.fromEntries(ids.map((id) => [id, { ...CAST[id], ...characters[id] }]));
    super(toolsAndSkills, { ...setting, characters: cast });
  }

  fight(...order: string[]): this {
    this.do({ type: 'start-combat', order: order.length ? order : ['aki', 'foe'] });
    return this;
  }

  endTurns(count: number): void {
    for (let turn = 0; turn < count; turn++) this.do({ type: 'end-turn' });
  }

  has(id: string, condition: string): boolean {
    return this.get(id).conditions.includes(condition);
  }

  /** Gives the table a pack of custom tools. */
  stock(tools: Record<string, Fields>): this {
    this.do({ type: 'put-pack', pack: 'tools', name: 'Tools', entries: { tools } });
    return this;
  }
}

/** Aki uses a tool, on the Foe unless `fields` says otherwise. */
export function use(tool: string, dice?: Record<string, number[]>, fields: Fields = {}): Fields {
  return { type: 'use-tool', actor: 'aki', tool, ...('aim' in fields ? {} : { targets: ['foe'] }), dice, ...fields };
}

export function condition(target: string, add: string, rounds?: number): Fields {
  return { type: 'condition', target, add, rounds };
}

/** Attack and defense dice. */
export const HIT = [15, 1];
export const MISS = [1, 20];
