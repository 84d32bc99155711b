import {
  addEffect,
  alertGuards,
  byItem,
  counted,
  entryOf,
  field,
  gain,
  isGuard,
  keeperFor,
  listeners,
  lookup,
  lose,
  type Modifier,
  makeNoise,
  modifier,
  type Outcome,
  objectAtHand,
  openObject,
  type Roll,
  refuse,
  reveal,
  secret,
  spareBelongings,
  type TableObject,
  type Text,
  type Thing,
  tellManual,
  thingNamed,
  thingText,
  titleOf,
  watchersOf,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { type Item, LOCKS, type LockedThing } from '../sheet.ts';
import { failsOutright, testBonuses } from './afflictions.ts';
import { bonus } from './attributes.ts';
import { spendStamina } from './stamina.ts';
import { rollAwareness } from './stealth.ts';

const STURDINESS = 3;
const HEARD_ON = 5;

interface Lock extends LockedThing {
  id: string;
  name: Text;
}

/** NS-17: the lock's quality modifies the roll, by steps that the house rules set. */
function lockStep(table: Situation, { lock }: LockedThing): Modifier {
  return modifier(`${titleOf(lock)} lock`, table.houseRules.lockSteps[LOCKS.indexOf(lock)] ?? 0);
}

/** NS-16. A key found in a chest is among the items. */
export function hasKey({ sheet }: Warrior, { key }: LockedThing): boolean {
  return key !== undefined && (sheet.keys.includes(key) || (lookup(sheet.items, key) ?? 0) > 0);
}

function lockAtHand(play: Play, actor: Warrior, id: string, rule: string): Lock {
  const { name, open, gmOnly, data }: TableObject<LockedThing> = objectAtHand(play, actor, id);
  play.require(!open, rule, `${name} is already open.`);
  return { ...data, id, name: gmOnly ? words`${secret(name, undefined, 'something')}` : name };
}

/** NS-18: however it was opened, the opener takes the contents. */
function open(play: Play, opener: Warrior, { id, name, contents }: Lock, rule: string): void {
  openObject(play, id, { contents: {} });
  play.tell(words`${opener} opens ${name}.`, { rule });
  const lineOptions = { rule: 'NS-18', to: { side: opener } };
  const keeper = keeperFor(play, opener);
  for (const [item, count] of Object.entries(contents)) {
    if (count === 0) continue;
    const thing = thingNamed(play, item, count, keeper);
    gain(play, keeper, thing);
    play.tell(words`${keeper} takes ${thingText(thing)}.`, lineOptions);
    if (thing.pocket === 'items')
      tellManual(play, opener, thing.name, lookup(play.entries<Item>('items'), item) ?? {}, lineOptions);
  }
}

/** The GM's d6 follows the attempt, and wins a tie. */
function resist(
  play: Play,
  actor: Warrior,
  attempt: Roll,
  modifiers: Modifier[],
  rule: string,
  failure?: string,
): Outcome {
  const against = play.roll('gm', 'The lock', '1d6', modifiers, { rule, open: true, to: { side: actor } }).total;
  const { total } = attempt;
  const success = !failure && total > against;
  const verdict = failure ?? (success ? 'it gives' : total === against ? 'a tie fails' : 'it holds');
  attempt.judge({ success, verdict, against, of: actor });
  return { total, success };
}

/** NS-17: what a warrior carries that serves as a pick, by the `tool` that names it. */
export function pickingTools(table: Situation, warrior: Warrior): [string, Thing][] {
  return [...byItem(spareBelongings(table, warrior))].filter(([, thing]) => entryOf(table, thing)?.lockPick);
}

/** Undefined is a pick. With none left an item stands in, but no weapon is risked unless it is named. */
function toolFor(play: Play, actor: Warrior, named: string | undefined): Thing | undefined {
  if (named === undefined) {
    if (actor.sheet.lockPicks > 0) return undefined;
    const spare = pickingTools(play, actor).find(([, { pocket }]) => pocket !== 'weapons')?.[1];
    play.require(spare !== undefined, 'NS-18', `${actor.name} has no lock picks left.`);
    return spare;
  }
  const tool =
    byItem(spareBelongings(play, actor)).get(named) ?? refuse('NS-17', `${actor.name} has no ${titleOf(named)}.`);
  if (tool.pocket === 'lockPicks') return undefined;
  play.require(entryOf(play, tool)?.lockPick === true, 'NS-17', `${tool.name} does not serve as a pick.`);
  return tool;
}

const fields = { actor: field.character, object: field.id };

export const unlock = action({
  type: 'unlock',
  summary: 'Opens a lock with its key.',
  by: 'actor',
  fields,
  run(play, command) {
    const actor = play.acting(command.actor);
    const lock = lockAtHand(play, actor, command.object, 'NS-16');
    play.require(hasKey(actor, lock), 'NS-16', `${actor.name} has no key that fits.`);
    play.title(words`${actor} unlocks ${lock.name}`, 'NS-16');
    open(play, actor, lock, 'NS-16');
    return { success: true };
  },
});

export const pickLock = action({
  type: 'pick-lock',
  summary: "Picks a lock, if a d6 beats the GM's. Failing breaks the pick, or the `tool` that serves as one.",
  by: 'actor',
  fields: { ...fields, tool: field.id.optional() },
  run(play, command) {
    const actor = play.acting(command.actor);
    const lock = lockAtHand(play, actor, command.object, 'NS-17');
    const tool = toolFor(play, actor, command.tool);
    spendStamina(play, actor);
    play.title(words`${actor} picks the lock of ${lock.name}${tool ? ` with ${tool.name}` : ''}`, 'NS-17');
    const attempt = play.roll(actor, 'Pick lock', '1d6', testBonuses(play, actor, 'picking'), { rule: 'NS-17' });
    const outcome = resist(play, actor, attempt, [lockStep(play, lock)], 'NS-17');
    if (outcome.success) open(play, actor, lock, 'NS-17');
    else if (tool) {
      lose(play, actor, { ...tool, count: 1 });
      play.tell(words`${actor}'s ${tool.name} breaks.`, { rule: 'NS-18' });
    } else {
      const lockPicks = lose(play, actor, thingNamed(play, 'lockPicks', 1));
      const left = secret(` (${counted(lockPicks, 'pick')} left)`, actor);
      play.tell(words`${actor}'s pick breaks${left}.`, { rule: 'NS-18' });
    }
    return outcome;
  },
});

function hears(play: Play, watcher: Warrior, breaker: Warrior): boolean {
  const test = rollAwareness(play, watcher, breaker, 'NS-19');
  const success = test.total >= HEARD_ON;
  test.judge({ verdict: success ? 'hears the noise' : 'hears nothing', against: HEARD_ON, of: 'open' });
  return success;
}

/** NS-19: every watcher may hear, and one is enough to give the breaker away. */
function beHeard(play: Play, breaker: Warrior, watchers: Warrior[]): void {
  const alerted = play.those(watchers, (watcher) => hears(play, watcher, breaker));
  for (const watcher of alerted) {
    play.befall(watcher, 'alerted');
    // S-10: a guard's own answer does it, with a shout.
    if (isGuard(play, watcher) && watcher.side !== breaker.side) continue;
    addEffect(play, watcher, { name: 'alerted', forScene: true }, 'silent');
    play.tell(words`${watcher} is alerted.`, { rule: 'NS-19' });
  }
  alertGuards(play, alerted, breaker);
  if (alerted.length > 0) reveal(play, breaker, 'NS-19');
}

export const breakOpen = action({
  type: 'break-open',
  summary: 'Forces a lock with Strength. Opened or not, the noise may alert the watchers.',
  by: 'actor',
  fields: { ...fields, watchers: field.characters.optional() },
  run(play, command) {
    const actor = play.acting(command.actor);
    const lock = lockAtHand(play, actor, command.object, 'NS-19');
    spendStamina(play, actor);
    play.title(words`${actor} forces ${lock.name}`, 'NS-19');
    const noise = makeNoise(play, 'forcing', actor);
    const modifiers = [bonus(actor, 'strength'), ...testBonuses(play, actor, 'forcing')];
    const attempt = play.roll(actor, 'Break open', '1d6', modifiers, { rule: 'NS-19' });
    const sturdiness = [modifier('sturdiness', STURDINESS), lockStep(play, lock)];
    const outcome = resist(play, actor, attempt, sturdiness, 'NS-19', failsOutright(actor));
    if (outcome.success) open(play, actor, lock, 'NS-19');
    // Found only now, so that those behind a door that has just burst are among them.
    const watchers = watchersOf(play, actor, command.watchers, 'NS-19', listeners);
    // S-9 is for those who have no roll of their own. Off a map, that is nobody.
    noise.except = (actor.at ? watchers : play.present()).map(({ id }) => id);
    beHeard(play, actor, watchers);
    return outcome;
  },
});
