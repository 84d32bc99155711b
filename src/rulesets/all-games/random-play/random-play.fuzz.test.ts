import { describe, expect, it } from 'vitest';
import { EngineTable } from '../../../engine/pipeline/table.ts';
import { GM } from '../../../engine/state/kinds.ts';
import { trials } from '../../../engine/testing/chance.ts';
import { mutate } from '../../../engine/testing/mutation.ts';
import { viewOf } from '../../../engine/view/seat-view.ts';
import { rulesets } from '../../index.ts';
import { LAST_EPISODE } from '../../testing/episodes.ts';
import { throughJson } from '../../testing/host.ts';
import { BEYOND_UNDO, requireReversible, stateOf } from '../../testing/invariants.ts';
import { drawUpheaval } from '../../testing/moves.ts';
import { RandomTable } from '../../testing/random-table.ts';
import { DISPLAY, drawSetting, hostFor, SEATS } from '../../testing/setting.ts';

const TABLES = 3;
const COMMANDS = 140;
const REFUSALS = ['forbidden', 'invalid', 'rule'];

/** A likely move, or one bent a little: forced, with typed dice, from the wrong seat, or malformed. */
function drawMove(chance, game) {
  const { view } = game.seats[GM];
  const everyone = Object.keys(view.characters);
  if (chance.oneIn(20)) return { seat: GM, command: drawUpheaval(chance, view) };
  const { seat, command } = game.draw(chance, everyone);
  if (chance.oneIn(12)) return { seat: chance.oneIn(8) ? seat : GM, command: { ...command, force: true } };
  if (chance.oneIn(12)) return { seat, command: { ...command, dice: { d20: [chance.pick([1, 20])] }, rollRest: true } };
  // A whisper or a secret number, sent by a player or bent into something public, would be no leak.
  if (/zz-|888888/.test(JSON.stringify(command))) return { seat, command };
  if (chance.oneIn(16)) return { seat: chance.pick(SEATS), command };
  return { seat, command: chance.oneIn(7) ? mutate(chance, command, everyone) : command };
}

function requireSameViews({ host, seats }) {
  // A database gives records back in any order.
  const reopened = new EngineTable(host.table.ruleset, throughJson([...host.table.records.stored()]).reverse());
  for (const seat of SEATS) expect(throughJson(viewOf(reopened, seat))).toEqual(seats[seat].view);
}

function playTable(ruleset, chance, seen) {
  const game = new RandomTable(hostFor(ruleset, drawSetting(chance, ruleset), chance));
  const start = stateOf(game.host.table, BEYOND_UNDO);
  game.withStory(() => {
    for (let step = 0; step < COMMANDS; step++) {
      const move = drawMove(chance, game);
      if (chance.oneIn(6)) game.aim(move);
      if (chance.oneIn(30)) game.browse(chance.pick(SEATS), chance.pick(Object.keys(game.seats[GM].view.characters)));
      const answer = game.send(`c${step}`, move);
      if (move.seat === DISPLAY) expect(answer.ok).toBe(false);
      if (!answer.ok) seen.add(answer.error.code);
    }
    for (const step of chance.oneIn(2) ? LAST_EPISODE : []) game.send(`last-${step.type}`, game.moveFor(step));
    requireSameViews(game);
    requireReversible(game.host, start);
  });
}

describe.each(rulesets)('random play of $name', (ruleset) => {
  it('never crashes or leaks, undoes back to the start and redoes to the end', () => {
    const seen = new Set();
    trials(TABLES, (chance) => playTable(ruleset, chance, seen));
    expect([...seen].sort(), 'the kinds of refusal').toEqual(REFUSALS);
  });
});
