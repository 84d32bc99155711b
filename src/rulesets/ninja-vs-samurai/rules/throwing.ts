// NS-3: what is thrown leaves the hand, and lies where it falls.
import type { Cell } from '../../../board/index.ts';
import {
  entryOf,
  field,
  layDown,
  looseBelongings,
  lose,
  pickOwn,
  refuse,
  requireRangeTo,
  type Thing,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { throwingRange } from './attributes.ts';
import { spendStamina } from './stamina.ts';

const rule = 'NS-3';
/** How many weapons a warrior remembers having thrown the last of. */
const REMEMBERED = 8;

/** Says where a weapon went, rather than that there never was one. */
export function requireNotThrown({ name, sheet, tally }: Warrior, id: string): void {
  if (tally.thrown?.includes(id) && !Object.hasOwn(sheet.weapons, id))
    refuse(rule, `${name} has thrown that weapon, and has none left to throw.`);
}

function weightOf(table: Situation, thing: Thing): number {
  return Number(entryOf(table, thing)?.weight ?? 0);
}

/** Hit or miss, it falls where it was aimed, or with no map by its thrower. A part of the body, and a summons' weapon, stay with their owner. */
export function letFly(play: Play, thrower: Warrior, id: string, at: Cell | undefined): void {
  const held = looseBelongings(play, thrower).find((thing) => thing.pocket === 'weapons' && thing.id === id);
  if (!held) return;
  const thing = { ...held, count: 1 };
  const left = lose(play, thrower, thing);
  layDown(play, thrower, thing, at);
  const others = (thrower.tally.thrown ?? []).filter((other) => other !== id);
  if (left === 0) thrower.mark({ thrown: [...others, id].slice(-REMEMBERED) });
  play.tell(words`${thrower} has ${left || 'no'} ${thing.name} left.`, { rule, to: { side: thrower } });
}

export const toss = action({
  type: 'toss',
  summary: 'Throws one of anything that the actor can carry to a place within Throwing Range, for 1 Stamina.',
  by: 'actor',
  fields: { actor: field.character, item: field.id, to: field.cell },
  run(play, { actor: id, item, to }) {
    const actor = play.acting(id);
    const thing = pickOwn(play, actor, item, 1);
    const isLight = weightOf(play, thing) <= Math.max(0, actor.sheet.attributes.carry);
    play.require(isLight, rule, `${thing.name} weighs more than ${actor.name} can carry.`);
    spendStamina(play, actor);
    requireRangeTo(play, actor, to, throwingRange(actor), rule);
    lose(play, actor, thing);
    play.tell(words`${actor} throws ${thing.name}.`, { rule });
    return { made: layDown(play, actor, thing, to) };
  },
});
