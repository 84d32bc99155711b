import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import type { Scripted } from '../../../engine/testing/scripted.ts';
import { duel, GAMES, type GameUnderTest } from '../../testing/games.ts';

const TOUGH = { hp: 500, maxHp: 500 };
const BEHIND_THE_WALL = [20, 4];

/** With no GM, Ann's `a` is west of a wall from `b`, and the story has just started a fight. */
function fight(game: GameUnderTest, b: Fields, characters: Record<string, Fields> = {}): [Scripted, string] {
  const map = { width: 30, height: 9, walls: [[10, 0, 10, 9]] };
  const table = duel(game, { map, a: TOUGH, b: { ...TOUGH, at: BEHIND_THE_WALL, ...b }, characters });
  const ann = table.sit('Ann');
  const ready = Object.keys({ a: {}, ...characters }).filter((id) => id !== 'ward');
  const when = { type: 'chooses', label: 'Fight' };
  const steps = [
    ...ready.map((target) => ({ type: 'assign', target, open: true })),
    { type: 'put-trigger', trigger: 'fight', fields: { when, then: [{ type: 'start-fight' }] } },
    { type: 'begin-solo', opener: ann },
  ];
  for (const step of steps) expect(table.setUp(step)).toMatchObject({ ok: true });
  table.do({ type: 'pick', target: 'a' }, ann);
  table.do({ type: 'deed', actor: 'a', deed: 'Fight' }, ann);
  table.playOn();
  return [table, ann];
}

function standBy(table: Scripted, ann: string): void {
  for (let turn = 0; turn < 6 && table.view().combat; turn++) {
    table.do({ type: 'end-turn' }, ann);
    table.playOn();
  }
}

describe.each(GAMES)('the end of a fight with no GM, in $name', (game) => {
  test('the players are told that the foes are not beaten, and a guard calms down in time', () => {
    const [table, ann] = fight(game, { facing: 'west' });
    standBy(table, ann);
    expect(table.text(ann)).toContain('seek them out');
    expect(table.get('b').conditions).toContain('alerted');
    for (let round = 0; round < 4; round++) table.do({ type: 'wait', actor: 'a' }, ann);
    expect(table.get('b').conditions).toEqual([]);
  });

  test('foes have not lost the party while they fight somebody on its side whom no player plays', () => {
    const [table, ann] = fight(game, {}, { ward: { ...TOUGH, ...game.armed({ damage: 1 }), at: [21, 4] } });
    standBy(table, ann);
    expect(table.text(ann)).not.toContain('lost sight');
  });

  test.each(['flee', 'yield'])('an ally who had to %s rejoins the party', (type) => {
    const [table, ann] = fight(game, {}, { bo: { at: [8, 8] } });
    table.do({ type, actor: 'bo' });
    table.playOn();
    standBy(table, ann);
    const { conditions, at, bystander } = table.get('bo');
    expect(conditions).toEqual(['following']);
    expect(bystander).toBeFalsy();
    expect(Math.max(...at)).toBe(1);
    expect(table.text(ann)).toContain('bo rejoins the party.');
  });
});
