import { describe, expect, it } from 'vitest';
import { GM } from '../../../engine/state/kinds.ts';
import { Chance, trials } from '../../../engine/testing/chance.ts';
import { rulesets } from '../../index.ts';
import { drawSetting } from '../../testing/setting.ts';
import { Twins } from '../../testing/twins.ts';

const TABLES = 3;
const COMMANDS = 30;
const IN_THE_OPEN = ['aki', 'ben', 'chie', 'champion'];

describe.each(rulesets)('secrets in $name', (ruleset) => {
  it('changing only secrets leaves what a player is sent unchanged', () => {
    let accepted = 0;
    trials(TABLES, (chance) => {
      const twins = new Twins(ruleset, drawSetting(chance, ruleset), chance);
      twins.games[0].withStory(() => {
        for (let step = 0; step < COMMANDS; step++) {
          // Drawn alike at both tables, so that the panels which the seats ask for are compared too.
          const luck = chance.between(1, 1e6);
          const move = twins.atBoth((game) => game.draw(new Chance(luck + 1), IN_THE_OPEN));
          // The GM's own undo would take back a secret at one table and something plain at the other.
          if (move.seat === GM && ['undo', 'redo'].includes(move.command.type)) continue;
          twins.plot((secrets, all) => secrets.shuffled(all).slice(0, secrets.pick([0, 0, 1, 2])));
          if (twins.send(luck, () => move).ok) accepted++;
        }
      });
    });
    expect(accepted).toBeGreaterThan((TABLES * COMMANDS) / 3);
  });
});
