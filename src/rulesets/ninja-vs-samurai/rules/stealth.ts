import {
  cellOf,
  field,
  HIDDEN,
  hide,
  isAwareOf,
  type Modifier,
  type Outcome,
  onlookers,
  type Roll,
  reveal,
  watchersOf,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { testBonuses } from './afflictions.ts';
import { bonus, gearBonus } from './attributes.ts';
import { smokeAround } from './smoke.ts';

/** What the `hidden` condition remembers for NS-12. */
type Watch = {
  watchers: string[];
  /** The map chose the watchers, so they change as the sneaker moves. */
  bySight: boolean;
};

export function stealthModifiers(table: Situation, sneaker: Warrior): Modifier[] {
  const smoke = smokeAround(table, sneaker);
  const own = [bonus(sneaker, 'stealth'), ...gearBonus(sneaker, 'stealth'), ...testBonuses(table, sneaker, 'stealth')];
  return smoke ? [...own, smoke] : own;
}

/** Kept from the watcher's own side, to whom the roll alone would give the intruder away. */
export function rollAwareness(play: Play, watcher: Warrior, intruder: Warrior, rule: string): Roll {
  const modifiers = [bonus(watcher, 'awareness'), ...testBonuses(play, watcher, 'awareness')];
  return play.roll(watcher, 'Awareness Test', '1d6', modifiers, { rule, to: { side: intruder } });
}

function spots(play: Play, watcher: Warrior, sneaker: Warrior, stealth: number, rule: string): boolean {
  const test = rollAwareness(play, watcher, sneaker, rule);
  const spotted = test.total >= stealth;
  const verdict = spotted ? words`${test.total === stealth ? 'a tie ' : ''}spots ${sneaker}` : 'notices nothing';
  // No tick or cross: a guard's failure is the reader's good news.
  test.judge({ verdict, against: stealth, of: sneaker });
  return spotted;
}

/** NS-11: the sneaker rolls once, then each watcher. With `unsuspected`, only the GM sees the sneaker's roll. */
function contest(play: Play, sneaker: Warrior, watchers: Warrior[], rule: string, unsuspected = false): Outcome {
  const to = unsuspected ? 'gm' : { side: sneaker };
  const stealth = play.roll(sneaker, 'Stealth', '1d6', stealthModifiers(play, sneaker), { rule, to });
  const { total } = stealth;
  const success = play.those(watchers, (watcher) => spots(play, watcher, sneaker, total, rule)).length === 0;
  stealth.judge({ success, verdict: success ? 'unseen' : 'spotted' });
  if (!success) {
    reveal(play, sneaker, rule);
    play.tell(words`${sneaker} is spotted!`, { rule });
  }
  return { total, success };
}

/** NS-11, NS-15: beating every watcher hides the sneaker, and failing ends any hiding. */
export function tryToHide(play: Play, sneaker: Warrior, named: string[] | undefined, rule: string): Outcome {
  const watchers = watchersOf(play, sneaker, named, rule);
  const outcome = contest(play, sneaker, watchers, rule);
  const bySight = !(named && play.byGm) && cellOf(play, sneaker) !== undefined;
  const hiding: Watch = { watchers: watchers.map(({ id }) => id), bySight };
  if (outcome.success) hide(play, sneaker, { hiding }, rule);
  return outcome;
}

function watchOn(sneaker: Warrior): Watch | undefined {
  return sneaker.effect(HIDDEN)?.hiding as Watch | undefined;
}

function remember(sneaker: Warrior, watchers: Warrior[]): void {
  const hiding: Watch = { watchers: watchers.map(({ id }) => id), bySight: true };
  sneaker.setVitals({ effects: sneaker.effects.map((one) => (one.name === HIDDEN ? { ...one, hiding } : one)) });
}

/** A test that the sneaker did not ask for. Showing its roll would tell them that somebody unseen is watching. */
function staysHidden(play: Play, sneaker: Warrior, watchers: Warrior[], rule: string): boolean {
  // So too would being able to undo only when nobody had tested.
  play.irrevocable = true;
  if (watchers.length === 0) return true;
  const unsuspected = !watchers.some((watcher) => isAwareOf(play, sneaker, watcher));
  return contest(play, sneaker, watchers, rule, unsuspected).success === true;
}

/** NS-12: as each of a hidden character's melees starts. */
export function testAgain(play: Play, sneaker: Warrior): void {
  const watch = watchOn(sneaker);
  if (!watch || sneaker.isOut) return;
  const watchers = watch.bySight
    ? onlookers(play, sneaker)
    : watch.watchers.flatMap((id) => play.find(id) ?? []).filter((one) => !one.isOut && play.isHere(one.token));
  if (watch.bySight) remember(sneaker, watchers);
  if (staysHidden(play, sneaker, watchers, 'NS-12')) play.tell(words`${sneaker} is still hidden.`, { rule: 'NS-12' });
}

/** NS-11: a hidden character who stops in sight of somebody new must get past them too. */
export function meetNewWatchers(play: Play, sneaker: Warrior): void {
  const watch = watchOn(sneaker);
  if (!watch?.bySight) return;
  const watchers = onlookers(play, sneaker);
  remember(sneaker, watchers);
  const newcomers = watchers.filter(({ id }) => !watch.watchers.includes(id));
  staysHidden(play, sneaker, newcomers, 'NS-11');
}

export const sneak = action({
  type: 'sneak',
  summary: "Hides, if Stealth beats every watcher's Awareness Test.",
  by: 'actor',
  fields: { actor: field.character, watchers: field.characters.optional() },
  run(play, command) {
    const actor = play.acting(command.actor);
    play.title(words`${actor} sneaks`, 'NS-11');
    return tryToHide(play, actor, command.watchers, 'NS-11');
  },
});

export const awarenessTest = action({
  type: 'awareness-test',
  summary: 'Rolls d6 + Awareness, for the GM to judge.',
  by: 'actor',
  fields: { actor: field.character },
  run(play, command) {
    const actor = play.able(command.actor);
    play.title(words`${actor} looks and listens`, 'NS-11');
    return { total: rollAwareness(play, actor, actor, 'NS-11').total };
  },
});
