import { describe, expect, it } from 'vitest';
import { migrateChange, migrateRecord } from './migrations.ts';

describe('migrations', () => {
  const steps = { seat: [(old) => ({ name: old.nick }), (old) => ({ ...old, role: 'player' })] };

  it('bring records and both sides of a change up from any version', () => {
    const today = { name: 'Mio', role: 'player' };
    expect(migrateRecord({ kind: 'seat', id: 's', v: 1, value: { nick: 'Mio' } }, 'brawl', steps).value).toEqual(today);
    const change = migrateChange({ kind: 'seat', id: 's', v: 2, after: { name: 'Mio' } }, 'brawl', steps);
    expect(change).toEqual({ kind: 'seat', id: 's', v: 3, after: today });
  });

  it('refuse a record from a newer version', () => {
    expect(() => migrateRecord({ kind: 'seat', id: 's', v: 4, value: {} }, 'brawl', steps)).toThrow('newer Makimono');
  });
});
