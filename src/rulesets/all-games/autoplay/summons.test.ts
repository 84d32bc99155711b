import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { duel, GAMES, type GameUnderTest } from '../../testing/games.ts';
import { playAlone } from '../../testing/no-gm.ts';

/** Ann's `a` has made a clone, west of a wall that hides both from the guard `b`. It is open to the south. */
function cloned(game: GameUnderTest, characters: Record<string, Fields> = {}, setup: Fields[] = []) {
  const map = { width: 20, height: 9, walls: [[3, 0, 3, 3]] };
  const techniques = { clone: { summon: { copy: true } } };
  const table = duel(game, { map, techniques, b: { at: [6, 0], facing: 'south' }, characters });
  const ann = playAlone(table, ['a', ...(characters.bo ? ['bo'] : [])], setup);
  table.do(game.use('a', 'clone'), ann);
  const clone = table.table.situation().everyone().at(-1)?.id ?? '';
  return { table, ann, clone };
}

describe.each(GAMES)('a clone with no GM, in $name', (game) => {
  test('starts a fight when a guard sees it, and draws in whoever can see it', () => {
    const { table, ann, clone } = cloned(game, { cook: { side: 'foes', at: [2, 8] } }, [
      { type: 'draw', scene: 'map', walls: [[0, 6, 3, 6]] },
    ]);
    table.do({ type: 'move', actor: clone, to: [4, 4] }, ann);
    expect(table.get('b').conditions).toContain('alerted');
    expect([...table.table.records.all('combatant').keys()].sort()).toEqual(['a', 'b', clone, 'cook'].sort());
  });

  test('takes the stairs alone: the allies stay with their hero, and its player is told of the place', () => {
    const loft = [
      { type: 'add-scene', scene: 'loft', name: 'Loft', description: 'Dust and owls.', map: { width: 5, height: 5 } },
      { type: 'draw', scene: 'map', exits: [{ at: [1, 1], to: { scene: 'loft', at: [2, 2] } }] },
    ];
    const { table, ann, clone } = cloned(game, { bo: { at: [0, 2] } }, loft);
    table.do({ type: 'take-exit', actor: clone }, ann);
    expect([clone, 'a', 'bo'].map((id) => table.table.records.get('token', id)?.scene)).toEqual(['loft', 'map', 'map']);
    table.do({ type: 'take-exit', actor: 'a' }, ann);
    expect(table.text(ann).match(/Dust and owls/g)).toHaveLength(1);
  });
});
