import type { Kind, Kinds } from '../engine/state/kinds.ts';
import { Records } from '../engine/state/records.ts';

export interface Write {
  kind: Kind;
  id: string;
  value: Kinds[Kind] | undefined;
}

/** Records that can be wound back, which costs far less than a new draft for every command and every fight. */
export class Rewindable extends Records {
  /** Told of each write, and of each that is wound back. */
  onWrite: ((kind: Kind, id: string) => void) | undefined;
  /** What each write replaced. */
  private readonly trail: Write[] = [];

  override put<K extends Kind>(kind: K, id: string, value: Kinds[K] | undefined): void {
    const old = this.get(kind, id);
    if (old === value) return;
    this.trail.push({ kind, id, value: old });
    this.write(kind, id, value);
  }

  private write(kind: Kind, id: string, value: Write['value']): void {
    super.put(kind, id, value);
    this.onWrite?.(kind, id);
  }

  /** The present, to come back to. */
  get moment(): number {
    return this.trail.length;
  }

  /** The records written since, as they are now. */
  since(moment: number): Write[] {
    return this.trail.slice(moment).map(({ kind, id }) => ({ kind, id, value: this.get(kind, id) }));
  }

  rewind(moment: number): void {
    // Only the first write to a record knows what it was, and a fight writes the same few again and again.
    const restored = new Map<Kind, Set<string>>();
    for (const { kind, id, value } of this.trail.splice(moment)) {
      const ids = restored.get(kind) ?? new Set();
      if (ids.has(id)) continue;
      restored.set(kind, ids.add(id));
      this.write(kind, id, value);
    }
  }
}
