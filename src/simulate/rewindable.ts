import type { Kind, Kinds } from '../engine/kinds.ts';
import { Records } from '../engine/records.ts';

/** Records that can be wound back, which costs far less than a new draft for every command and every fight. */
export class Rewindable extends Records {
  private readonly trail: { kind: Kind; id: string; before: Kinds[Kind] | undefined }[] = [];

  override put<K extends Kind>(kind: K, id: string, value: Kinds[K] | undefined): void {
    this.trail.push({ kind, id, before: this.get(kind, id) });
    super.put(kind, id, value);
  }

  /** The present, to come back to. */
  get moment(): number {
    return this.trail.length;
  }

  rewind(moment: number): void {
    while (this.trail.length > moment) {
      const write = this.trail.pop();
      if (write) super.put(write.kind, write.id, write.before);
    }
  }
}
