// Many tables hold the same starter pack, and many characters the same sheet. Records are never changed in place, so
// those that are read from a snapshot can share one copy, which saves much of a crowded table's memory.
import { LRUCache } from 'lru-cache';
import { isFields } from '../engine/base/json.ts';
import type { RecordAsStored } from './stored-change.ts';

/** By their JSON. One that drops out of here is only shared no further. */
const recent = new LRUCache<string, object>({
  max: 5_000,
  maxSize: 2 ** 22,
  maxEntrySize: 2 ** 19,
  sizeCalculation: (_value, json) => json.length,
});

function shared(value: unknown): unknown {
  if (!isFields(value)) return value;
  const json = JSON.stringify(value);
  const known = recent.get(json);
  if (!known) recent.set(json, value);
  return known ?? value;
}

export function withSharedValue(record: RecordAsStored): RecordAsStored {
  const { kind, value } = record;
  if (kind === 'sheet') return { ...record, value: shared(value) };
  if (kind !== 'pack' || !isFields(value)) return record;
  // Each table's copy of a pack has an edition of its own.
  return { ...record, value: Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shared(part)])) };
}
