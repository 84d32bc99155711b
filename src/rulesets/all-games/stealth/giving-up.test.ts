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

  test.each(['give', 'search', 'drag'])('A-2 a hero who has fled the map is out of reach: %s', (type) => {
    const item = ruleset.belongings.pockets.find(({ field }) => field in ruleset.shop.purses).field;
    const characters = { aki: { at: [0, 0], [item]: 5 }, bo: { at: [20, 0] } };
    const table = tableOf({ map: CORRIDOR, characters }, ruleset);
    const ann = table.player('Ann', 'aki', 'bo');
    table.do({ type: 'flee', actor: 'bo' });
    const command = { type, actor: 'aki', target: 'bo', ...(type === 'give' && { item }) };
    expect(table.refused(command, ann).message).toContain('bo has fled');
  });

  test("the party's dead raise no alarm in the scenes that they are carried to", () => {
    const table = tableOf({ characters: { aki: {}, bo: { conditions: ['dead'] } } }, ruleset);
    table.player('Ann', 'aki', 'bo');
    table.do({ type: 'add-scene', scene: 'hall', name: 'Hall', map: { ...CORRIDOR, entrance: [9, 0] } });
    table.do({ type: 'add-character', character: 'oda', scene: 'hall', sheet: guard([3, 0]) });
    table.do({ type: 'enter-scene', scene: 'hall' });
    table.do({ type: 'place', target: 'aki', at: [0, 0] });
    table.do(ROUND);
    expect(table.get('oda').conditions).toEqual([]);
  });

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
