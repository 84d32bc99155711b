import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { deed, trigger } from '../../testing/no-gm.ts';
import { LOFT, tableOf, YARD } from '../../testing/yard.ts';

describe.each(GAMES)('the story on two floors, in $name', (game) => {
  const { belongings, shop } = game.ruleset;
  const coin = belongings.pockets.find(({ field }) => field in shop.purses).field;
  const upstairs = (actor) => ({ type: 'take-exit', actor });

  function house() {
    const aki = { at: [2, 5], [game.pool]: 10, ...game.knowing({ clone: { summon: { copy: true } } }) };
    const table = tableOf({ map: YARD, characters: { aki, bo: { at: [4, 5] } } }, game.ruleset);
    const [ann, ben] = [table.player('Ann', 'aki'), table.player('Ben', 'bo')];
    for (const step of LOFT) table.do(step);
    table.do({ type: 'add-character', character: 'boss', scene: 'loft', sheet: { side: 'foes', at: [20, 0] } });
    table.do({ type: 'put-note', note: 'pay', fields: { kind: 'reward', title: 'Pay', prize: { levels: 1 } } });
    return { table, ann, ben };
  }

  test('a reward and the ending reach a hero on another floor', () => {
    const { table, ann, ben } = house();
    table.do(deed('finish', { type: 'reward', note: 'pay' }, { type: 'win', text: 'Dawn breaks.' }));
    table.do(upstairs('bo'), ben);
    table.do({ type: 'deed', actor: 'aki', deed: 'finish' }, ann);
    expect(table.view().notes.pay.given).toEqual(['aki', 'bo']);
    expect(table.text(ben)).toContain('bo has earned a level.');
    expect(table.text(ben)).toContain('Dawn breaks.');
  });

  test('what somebody sets off where the party is not, happens where it is', () => {
    const { table, ann } = house();
    const then = [{ type: 'tell', text: 'A bell rings.' }];
    table.do(trigger('bell', { when: { type: 'falls', who: 'boss' }, then }));
    table.do({ type: 'damage', target: 'boss', amount: 500 });
    expect(table.text(ann)).toContain('A bell rings.');
  });

  test('it happens where the party is, though the GM is looking at another scene', () => {
    const { table, ann } = house();
    table.do(trigger('bell', { when: { type: 'revealed', note: 'pay' }, then: [{ type: 'tell', text: 'A bell.' }] }));
    table.do({ type: 'follow', scene: 'loft' });
    table.do({ type: 'reveal-note', note: 'pay' });
    expect(table.text(ann)).toContain('A bell.');
  });

  test('a gift is not lost when only a clone is there to earn it', () => {
    const { table, ann } = house();
    const then = [{ type: 'give', item: coin, count: 7 }];
    table.do(trigger('purse', { scene: 'loft', when: { type: 'beaten', who: 'foes' }, then }));
    table.do({ ...game.use('aki', 'clone'), aim: [3, 5] }, ann);
    const [clone] = Object.entries(table.view().characters).find(([, { summoner }]) => summoner);
    table.do(upstairs(clone), ann);
    table.do({ type: 'damage', target: 'boss', amount: 500 });
    expect(table.get('aki')[coin]).toBe(7);
  });

  test.each([
    { scene: undefined, left: 2 },
    { scene: 'map', left: 5 },
  ])('a price is taken from as far as its trigger looks: $scene', ({ scene, left }) => {
    const { table, ann, ben } = house();
    table.do({ type: 'set', target: 'aki', sheet: { [coin]: 2 } });
    table.do({ type: 'set', target: 'bo', sheet: { [coin]: 5 } });
    const then = [{ type: 'take', item: coin, count: 5 }];
    table.do(trigger('toll', { scene, when: { type: 'chooses', label: 'Pay' }, then }));
    table.do(upstairs('bo'), ben);
    table.do({ type: 'deed', actor: 'aki', deed: 'Pay' }, ann);
    expect([table.get('aki')[coin], table.get('bo')[coin]]).toEqual([0, left]);
    expect(table.text(ben).includes('bo parts with')).toBe(left < 5);
  });

  test('a talk that wants an answer waits for a party that takes the stairs, until the story moves on', () => {
    const { table, ann, ben } = house();
    const steps = { hello: { says: 'Which door?', choices: [{ text: 'The left.' }] } };
    table.do({ type: 'put-talk', talk: 'riddle', fields: { steps } });
    table.do({ type: 'open-talk', talk: 'riddle' });
    table.do(upstairs('aki'), ann);
    table.do(upstairs('bo'), ben);
    expect(table.view(ann).story.card).toBeUndefined();
    table.do(upstairs('aki'), ann);
    expect(table.view(ann).story.card?.says).toBe('Which door?');
    table.do({ type: 'enter-scene', scene: 'loft' });
    expect(table.view().talks.riddle.open).toBeUndefined();
  });
});
