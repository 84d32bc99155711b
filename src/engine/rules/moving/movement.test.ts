import { describe, expect, it } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { Scripted } from '../../testing/scripted.ts';

const move = (to) => ({ type: 'move', actor: 'a', to });
const corridor = { width: 9, height: 1 };

describe('space', () => {
  it('C-9: range counts only when both have a place', () => {
    const table = new Scripted(brawl, { characters: { a: { at: [0, 0] }, far: { at: [2, 0] }, nowhere: {} } });
    expect(table.refused({ type: 'swing', actor: 'a', target: 'far' }).rule).toBe('C-9');
    expect(table.do({ type: 'swing', actor: 'a', target: 'nowhere' }).total).toBeGreaterThan(0);
  });

  it('C-10: a wall blocks an attack and lengthens a move', () => {
    const map = { width: 5, height: 5, walls: [[1, 0, 1, 2]] };
    const table = new Scripted(brawl, { map, characters: { a: { at: [0, 0] }, b: { at: [1, 0] } } });
    expect(table.refused({ type: 'swing', actor: 'a', target: 'b' }).message).toContain('behind a wall');
    expect(table.do(move([2, 0])).total).toBe(5);
  });

  it('C-10: a move passes allies but not foes, and ends on neither', () => {
    const characters = { a: { at: [0, 0] }, ally: { at: [1, 0] }, foe: { side: 'foes', hp: 0, at: [4, 0] } };
    const table = new Scripted(brawl, { map: corridor, characters });
    for (const to of [
      [1, 0],
      [4, 0],
      [5, 0],
      [9, 0],
    ])
      expect(table.refused(move(to)).rule).toBe('C-10');
    expect(table.do(move([3, 0])).total).toBe(3);
  });

  it('a player who walks into somebody unseen stops short, on a free cell', () => {
    const characters = {
      a: { at: [0, 0] },
      ally: { at: [2, 0] },
      foe: { side: 'foes', conditions: ['hidden'], at: [3, 0] },
    };
    const table = new Scripted(brawl, { map: corridor, characters });
    const seat = table.player('Mio', 'a');
    table.do(move([5, 0]), seat);
    expect(table.get('a').at).toEqual([1, 0]);
    expect(table.text(seat)).not.toContain('foe');
    expect(table.refused({ type: 'undo' }, seat).code).toBe('forbidden');
  });

  it('diagonals: alternating counts 1, 2, 1 across a split move', () => {
    const table = new Scripted(brawl, { houseRules: { diagonals: 'alternating' }, characters: { a: { at: [0, 0] } } });
    table.do({ type: 'start-combat' });
    expect([1, 2, 3].map((n) => table.do(move([n, n])).total)).toEqual([1, 2, 1]);
  });
});
