import { describe, expect, it } from 'vitest';
import { brawl } from './testing/brawl.ts';
import { Scripted } from './testing/scripted.ts';

const cast = { aki: { might: 3, luck: 2 }, guard: { side: 'foes', hp: 20, guard: 15 } };
const swing = { type: 'swing', actor: 'aki', target: 'guard' };

describe('a paused action', () => {
  it('shows the die, withholds the outcome, and ends with the same die', () => {
    const table = new Scripted(brawl, { characters: cast, live: true });
    const seat = table.player('Mio', 'aki');
    const { pending, total } = table.do({ ...swing, dice: { d20: [8], d6: [4] } });
    expect(total).toBeUndefined();
    const held = table.view(seat).pending[pending.id];
    expect(held.lines.at(-1).text).toBe('aki, Swing: 1d20 [8] +3 Might = 11 (real dice)');
    expect(table.get('aki').luck).toBe(2);

    expect(table.do({ type: 'answer', pending: pending.id, value: true }, seat)).toEqual({ total: 16, success: true });
    expect([table.get('aki').luck, table.get('guard').hp]).toEqual([1, 16]);
    expect(table.view(seat).pending).toEqual({});
    expect(table.text(seat)).not.toContain('15');
    expect(table.text()).toContain('against 15');
  });
});
