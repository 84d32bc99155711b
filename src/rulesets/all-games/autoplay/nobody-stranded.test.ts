import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { deed, playAlone, trigger } from '../../testing/no-gm.ts';
import { LOFT, tableOf, YARD } from '../../testing/yard.ts';

const reward = (note, prize) => ({ type: 'put-note', note, fields: { kind: 'reward', title: note, prize } });
const gather = trigger('gate', {
  scene: 'map',
  when: { type: 'reaches', place: [0, 0, 2, 9], all: true },
  then: [{ type: 'win' }],
});

describe.each(GAMES)('with no GM, in $name', ({ ruleset }) => {
  /** Ann plays Aki, and Bo is an ally. Both stand beside the stairs. */
  function house(setup, cast = {}) {
    const characters = { aki: { at: [2, 5] }, bo: { at: [4, 5] }, ...cast };
    const table = tableOf({ map: YARD, characters }, ruleset);
    const ann = playAlone(table, ['aki', 'bo'], [...LOFT, ...setup]);
    const act = (type, fields = {}) => table.do({ type, actor: 'aki', ...fields }, ann);
    const sendBoUp = () => {
      const ben = table.sit('Ben');
      table.do({ type: 'pick', target: 'bo' }, ben);
      table.do({ type: 'take-exit', actor: 'bo' }, ben);
      return ben;
    };
    return { table, ann, act, sendBoUp, outcome: () => table.view().story.ending?.outcome };
  }

  test('the story does not wait for a turncoat, whom nobody can move', () => {
    const turn = deed('turn', { type: 'side', who: 'oda', side: 'party' });
    const { act, outcome } = house([gather, turn], { oda: { side: 'town', at: [20, 0] } });
    act('deed', { deed: 'turn' });
    act('move', { to: [1, 5] });
    expect(outcome()).toBe('won');
  });

  test("an absent friend's hero comes down from another floor to follow", () => {
    const { table, ann, act, sendBoUp, outcome } = house([gather]);
    sendBoUp();
    table.do({ type: 'auto', target: 'bo' }, ann);
    act('move', { to: [1, 5] });
    expect([table.table.records.get('token', 'bo').scene, outcome()]).toEqual(['map', 'won']);
  });

  test('a newcomer has a place on a floor with no entrance, and after a retry', () => {
    const { table, ann, act } = house([]);
    act('take-exit');
    const { made } = table.do({ type: 'add-character', sheet: { name: 'Chie' } }, table.sit('Cy'));
    const distanceFromAki = () =>
      Math.max(...[0, 1].map((axis) => Math.abs(table.get(made).at?.[axis] - table.get('aki').at[axis])));
    expect(distanceFromAki()).toBeLessThanOrEqual(2);
    for (const type of ['give-up', 'retry']) table.do({ type }, ann);
    expect(distanceFromAki()).toBeLessThanOrEqual(2);
  });

  test('a turned hero whose player has left comes back from a retry as an ally', () => {
    const { table, ann, sendBoUp } = house([deed('turn', { type: 'side', who: 'them', side: 'cult' })]);
    const ben = sendBoUp();
    table.do({ type: 'deed', actor: 'bo', deed: 'turn' }, ben);
    for (const command of [{ type: 'unseat', seat: ben }, { type: 'give-up' }, { type: 'retry' }])
      table.do(command, ann);
    expect(table.get('bo').auto).toBe(true);
    table.do({ type: 'pick', target: 'bo' }, ann);
  });

  test('a party that is carried off is healed before the next scene looks at it', () => {
    const { table, act, outcome } = house([
      deed('leap', { type: 'harm', who: 'party', amount: ruleset.defaultHp + 1 - (ruleset.dropsAt ?? 0) }),
      trigger('caught', { scene: 'map', when: { type: 'beaten' }, then: [{ type: 'go', scene: 'loft' }] }),
      trigger('routed', { scene: 'loft', when: { type: 'beaten' }, then: [{ type: 'lose' }] }),
      trigger('dart', { scene: 'loft', when: { type: 'enters' }, then: [{ type: 'harm', who: 'aki', amount: 1 }] }),
    ]);
    act('deed', { deed: 'leap' });
    expect([outcome(), table.get('aki').hp]).toEqual([undefined, ruleset.defaultHp - 1]);
  });

  test('an ally who fled rejoins when the story goes straight from one fight to the next', () => {
    const ambush = [{ type: 'go', scene: 'loft' }, { type: 'start-fight' }];
    const { table, act } = house(
      [
        { type: 'add-character', character: 'boss', scene: 'loft', sheet: { side: 'foes', at: [9, 5] } },
        deed('fight', { type: 'start-fight' }),
        trigger('rout', { when: { type: 'condition', condition: 'fled' }, then: ambush }),
      ],
      { oda: { side: 'foes', at: [20, 0] } },
    );
    act('deed', { deed: 'fight' });
    table.do({ type: 'flee', actor: 'bo' });
    expect([...table.table.records.all('combatant').keys()].sort()).toEqual(['aki', 'bo', 'boss']);
    expect(table.get('bo').conditions).not.toContain('following');
  });

  test('a win pays a hero on another floor, what was promised, and whatever follows a bad prize', () => {
    const { table, act, sendBoUp } = house([
      reward('bad', { add: { nothing: 1 } }),
      ...['level', 'promised', 'withheld', 'earned'].map((note) => reward(note, { levels: 1 })),
      deed('ask', { type: 'reveal', note: 'promised' }),
      deed('pry', { type: 'reveal', note: 'withheld' }),
      deed('toil', { type: 'reward', note: 'earned' }),
    ]);
    sendBoUp();
    act('deed', { deed: 'ask' });
    act('deed', { deed: 'Go home' });
    const { level, promised, withheld, earned } = table.view().notes;
    const both = ['aki', 'bo'];
    expect([level, promised, withheld, earned].map(({ given }) => given)).toEqual([both, both, undefined, undefined]);
  });

  test('B-2 the shop is shut to a hero who has left the first scene, though a friend is still there', () => {
    const { table, sendBoUp } = house([]);
    const [item] = Object.keys(ruleset.shop.purses);
    expect(table.refused({ type: 'sell', actor: 'bo', item }, sendBoUp()).message).toContain('The shop opens again');
  });

  test('a talk that waits on a floor that the party has left holds up no fight', () => {
    const steps = { hello: { says: 'Which door?', choices: [{ text: 'The left.' }] } };
    const { table, act } = house([
      { type: 'put-talk', talk: 'riddle', fields: { steps } },
      deed('ask', { type: 'talk', talk: 'riddle' }),
      { type: 'add-character', character: 'oda', scene: 'loft', sheet: { side: 'foes', at: [9, 5], facing: 'west' } },
    ]);
    act('deed', { deed: 'ask' });
    act('take-exit');
    expect([table.view().talks.riddle.open?.step, table.view().combat?.round]).toEqual(['hello', 1]);
  });
});
