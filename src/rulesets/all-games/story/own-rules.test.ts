// The cue and the consequence that lean on a game's own rules.
import { expect, it } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesetFor } from '../../index.ts';

const put = (when: Fields, then: Fields[]): Fields => ({
  type: 'put-trigger',
  trigger: 'it',
  fields: { scene: 'map', when, then, repeats: true },
});

it('each push into a place counts, but not one from another side or into something else', () => {
  const table = new Scripted(rulesetFor('eighteen-rules'), {
    map: { width: 9, height: 9, features: [{ kind: 'solid', rect: [4, 4, 1, 1] }] },
    characters: {
      aki: { at: [0, 0], techniques: { shove: { school: 'taijutsu', push: 10 } } },
      bo: { side: 'foes', hp: 99, at: [8, 8] },
    },
  });
  table.do(put({ type: 'slams', place: [4, 4], from: [3, 5, 3, 1] }, [{ type: 'ruling', ruling: 'inspiration' }]));
  const shove = (from: number[], at: number[]): unknown => {
    table.do({ type: 'place', target: 'aki', at: from });
    table.do({ type: 'place', target: 'bo', at });
    table.do({ type: 'technique', actor: 'aki', technique: 'shove', targets: ['bo'], dice: { d20: [19], d6: [1] } });
    return table.get('bo').inspiration;
  };
  expect([shove([4, 2], [4, 3]), shove([4, 6], [4, 7])]).toEqual([0, 0]);
  expect([shove([4, 7], [4, 6]), shove([2, 6], [3, 5])]).toEqual([1, 2]);
  // Twice running, with no command between to arm it again.
  table.do({ type: 'technique', actor: 'aki', technique: 'shove', targets: ['bo'], dice: { d20: [19], d6: [1] } });
  expect(table.get('bo').inspiration).toBe(3);
});

it("a ruling is the game's own, and keeps the game's secrets", () => {
  const table = new Scripted(rulesetFor('naruto-wars'), {
    map: { width: 4, height: 4 },
    characters: { aki: { at: [0, 0] }, iwa: { side: 'watch', at: [2, 2] } },
  });
  const seat = table.player('Ann', 'aki');
  const greet = (ruling: Fields): Fields => put({ type: 'chooses', label: 'Greet' }, [{ type: 'ruling', ...ruling }]);
  expect(table.refused(greet({ ruling: 'luck' })).message).toContain('has only fame, infamy');
  expect(table.refused(greet({ ruling: 'infamy' })).message).toContain('is needed');
  table.do(greet({ ruling: 'infamy', by: 'iwa' }));
  table.do({ type: 'deed', actor: 'aki', deed: 'Greet', dice: { d20: [15] } });
  expect(table.text(seat)).not.toContain('recognise');
  expect(table.do({ type: 'check', actor: 'aki', skill: 'bluff', toward: 'iwa', dice: { d20: [10] } }).total).toBe(6);
});

it('a level for the party is not lost because one of it is dead', () => {
  const characters = { aki: { at: [0, 0] }, bo: { at: [1, 1], hp: 10 } };
  const table = new Scripted(rulesetFor('naruto-wars'), { map: { width: 4, height: 4 }, characters });
  const prize = { commands: [{ type: 'level-up' }] };
  table.do({ type: 'put-note', note: 'level', fields: { kind: 'reward', title: 'A level', prize } });
  table.do({ type: 'damage', target: 'bo', amount: 40, dice: { d20: [1] } });
  table.do(put({ type: 'chooses', label: 'Go home' }, [{ type: 'reward', note: 'level' }]));
  table.do({ type: 'deed', actor: 'aki', deed: 'Go home', dice: { d8: [4] } });
  expect([table.get('aki').level, table.get('bo').level]).toEqual([2, 1]);
});
