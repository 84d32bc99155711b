import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { CORRIDOR, guard, ROUND, tableOf } from '../../testing/yard.ts';

describe.each(GAMES)('S-10 in $name', ({ ruleset }) => {
  const alerted = () => {
    const table = tableOf({ map: CORRIDOR, characters: { aki: { at: [3, 0] }, oda: guard([0, 0]) } }, ruleset);
    table.do(ROUND);
    expect(table.get('oda').conditions).toEqual(['alerted']);
    return table;
  };

  test.each([
    [{ type: 'yield', actor: 'oda' }, ['yielded']],
    [{ type: 'flee', actor: 'oda' }, ['fled']],
    [{ type: 'set', target: 'oda', sheet: { bystander: true } }, []],
    [{ type: 'set', target: 'oda', sheet: { side: 'party' } }, []],
    [{ type: 'set', target: 'oda', sheet: { side: 'bandits' } }, ['alerted']],
  ])('only a guard who is still against the party stays alerted: %j', (command, conditions) => {
    const table = alerted();
    table.do(command);
    expect(table.get('oda').conditions).toEqual(conditions);
  });
});
