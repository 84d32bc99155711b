import {
  canNotice,
  cellOf,
  field,
  HIDDEN,
  hide,
  type Modifier,
  type Outcome,
  onlookers,
  type Roll,
  type Ruleset,
  rollWatchers,
  sneakingFields,
  type Tick,
  testUnasked,
  ticksFor,
  tryUnseen,
  watchersOf,
  watchesOn,
  words,
} from '../../../engine/kit.ts';
import { action, type NinjaVsSamurai, type Play, type Situation, type Warrior } from '../game.ts';
import { fearOf, testBonuses } from './afflictions.ts';
import { bonus, gearBonus } from './attributes.ts';
import { INVISIBLE } from './conditions.ts';
import { smokeAround } from './smoke.ts';

/** What the `hidden` condition remembers for NS-12. */
type Hiding = {
  watchers: string[];
  /** The map chose the watchers, so they change as the sneaker moves. */
  bySight: boolean;
  /** S-5: those that the GM ticked. */
  steps?: Tick[];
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

/** NS-11: the sneaker rolls once, then each watcher. */
export const stealth: Ruleset<NinjaVsSamurai>['stealth'] = {
  step: 1,
  // NS-11, NS-12: they test as the sneaker next moves, or their next melee starts.
  untestedByDay: 'standing still',
  // NS-33.
  ownCover: (table, sneaker) => smokeAround(table, sneaker) !== undefined,
  contest(play, sneaker, watches, { rule }) {
    const roll = play.roll(sneaker, 'Stealth', '1d6', stealthModifiers(play, sneaker), { rule });
    return rollWatchers(play, sneaker, { roll, watches }, ({ watcher }, against) => {
      const test = rollAwareness(play, watcher, sneaker, rule);
      return { roll: test, noticed: test.total >= against };
    });
  },
};

/** NS-11, NS-15: beating every watcher hides the sneaker, and failing ends any hiding. */
export function tryToHide(
  play: Play,
  sneaker: Warrior,
  given: { watchers?: string[]; steps?: Tick[] },
  rule: string,
): Outcome {
  // NS-31, S-5: nobody perceives the invisible, unless the GM names them.
  const isUnseen = sneaker.has(INVISIBLE) && !(given.watchers && play.byGm);
  const watchers = isUnseen ? [] : watchersOf(play, sneaker, given.watchers, rule);
  const steps = ticksFor(play, sneaker, given.steps);
  const outcome = tryUnseen(play, sneaker, watchesOn(play, sneaker, watchers, steps), rule);
  const bySight = !(given.watchers && play.byGm) && cellOf(play, sneaker) !== undefined;
  const hiding: Hiding = { watchers: watchers.map(({ id }) => id), bySight, ...(steps && !bySight && { steps }) };
  if (outcome.success) hide(play, sneaker, { hiding }, rule);
  return outcome;
}

function hidingOf(sneaker: Warrior): Hiding | undefined {
  const hiding = sneaker.effect(HIDDEN)?.hiding;
  return hiding && ({ ...hiding, watchers: hiding.watchers ?? [] } as Hiding);
}

function remember(sneaker: Warrior, watchers: Warrior[]): void {
  const hiding: Hiding = { watchers: watchers.map(({ id }) => id), bySight: true };
  sneaker.setVitals({ effects: sneaker.effects.map((one) => (one.name === HIDDEN ? { ...one, hiding } : one)) });
}

function staysHidden(play: Play, sneaker: Warrior, watchers: Warrior[], rule: string): boolean {
  // Being able to undo only when nobody had tested would tell of the unseen.
  play.irrevocable = true;
  return testUnasked(play, sneaker, watchesOn(play, sneaker, watchers, hidingOf(sneaker)?.steps), rule);
}

/** NS-12: as each of a hidden character's melees starts. */
export function testAgain(play: Play, sneaker: Warrior): void {
  const hiding = hidingOf(sneaker);
  if (!hiding || sneaker.isOut) return;
  const watchers = hiding.bySight
    ? onlookers(play, sneaker)
    : hiding.watchers
        .flatMap((id) => play.find(id) ?? [])
        .filter((one) => canNotice(play, one) && play.isHere(one.token));
  if (hiding.bySight) remember(sneaker, watchers);
  // Outside a fight, a long walk would say so at every few steps.
  if (staysHidden(play, sneaker, watchers, 'NS-12') && play.combat)
    play.tell(words`${sneaker} is still hidden.`, { rule: 'NS-12' });
}

/** NS-11: a hidden character who stops in sight of somebody new must get past them too. */
export function meetNewWatchers(play: Play, sneaker: Warrior): void {
  const hiding = hidingOf(sneaker);
  if (!hiding?.bySight) return;
  const watchers = onlookers(play, sneaker);
  remember(sneaker, watchers);
  const newcomers = watchers.filter(({ id }) => !hiding.watchers.includes(id));
  staysHidden(play, sneaker, newcomers, 'NS-11');
}

export const sneak = action({
  type: 'sneak',
  summary: "Hides, if Stealth beats every watcher's Awareness Test.",
  by: 'actor',
  fields: sneakingFields,
  run(play, command) {
    const actor = play.acting(command.actor);
    play.title(words`${actor} sneaks`, 'NS-11');
    return tryToHide(play, actor, command, 'NS-11');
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

/** E-10: an Awareness Test against Stealth. */
export const scrutiny: Ruleset<NinjaVsSamurai>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d6',
  watch: (watcher, table) => [bonus(watcher, 'awareness'), ...fearOf(table, watcher)],
  pretend: (wearer, table) => [bonus(wearer, 'stealth'), ...fearOf(table, wearer)],
};
