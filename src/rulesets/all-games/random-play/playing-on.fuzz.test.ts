import { describe, expect, it } from 'vitest';
import { nextAutomatic } from '../../../engine/autoplay/next-move.ts';
import { GM } from '../../../engine/state/kinds.ts';
import { trials } from '../../../engine/testing/chance.ts';
import { rulesets } from '../../index.ts';
import { RandomTable } from '../../testing/random-table.ts';
import { dismissGm, drawSetting, hostFor, SEATS } from '../../testing/setting.ts';

const COMMANDS = 100;

function drawOwn(chance, game, seat) {
  const { view } = game.seats[seat];
  const actor = chance.pick(Object.keys(view.characters));
  if (view.story.ending) return { type: 'retry' };
  return chance.pick([
    { type: 'auto', target: actor, on: !chance.oneIn(3) },
    ...(seat === GM
      ? [{ type: 'play-on', until: chance.pick(['turn', 'player']) }, { type: 'stop-playing' }, { type: 'undo' }]
      : [
          { type: 'wait', actor },
          { type: 'pick', target: actor },
          chance.oneIn(3) ? { type: 'give-up' } : { type: 'step-aside', actor },
        ]),
  ]);
}

function playTable(ruleset, chance, solo) {
  const host = hostFor(ruleset, drawSetting(chance, ruleset), chance);
  const opener = SEATS[1];
  if (solo) dismissGm(host);
  const game = new RandomTable(host);
  game.withStory(() => {
    for (let step = 0; step < COMMANDS; step++) {
      const id = `c${step}`;
      const command = nextAutomatic(host.table.situation());
      const seat = solo ? opener : GM;
      if (command && !chance.oneIn(4)) expect(game.send(id, { seat: GM, command })).toMatchObject({ ok: true });
      else if (chance.oneIn(4)) game.send(id, { seat, command: drawOwn(chance, game, seat) });
      else game.send(id, game.draw(chance, Object.keys(game.seats[GM].view.characters)));
    }
  });
}

describe.each(rulesets)('random play of $name', (ruleset) => {
  it.each([
    ['a GM', false],
    ['no GM', true],
  ])("with %s, never crashes or leaks, and the table's own moves are never refused", (_, solo) => {
    trials(1, (chance) => playTable(ruleset, chance, solo));
  });
});
