// JSON in this browser's localStorage. Each thing has a key of its own, so two tabs never write over each other's.
// The storage may be full, or blocked with the site's cookies. The page then keeps what it has, and play goes on.
import type { Json } from '../../../engine/base/json.ts';

function tried<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readStoredText(key: string): string | undefined {
  return tried(() => localStorage.getItem(key)) ?? undefined;
}

/** Undefined removes it. */
export function writeStoredText(key: string, text: string | undefined): void {
  tried(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
}

export function readStored<Value = Json>(key: string): Value | undefined {
  const text = readStoredText(key);
  return text === undefined ? undefined : JSON.parse(text);
}

/** Undefined removes it. */
export function writeStored(key: string, value: unknown): void {
  writeStoredText(key, JSON.stringify(value));
}

export function storedUnder<Value>(prefix: string): { key: string; value: Value }[] {
  const keys = tried(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => ({ key, value: readStored(key) as Value }));
}
