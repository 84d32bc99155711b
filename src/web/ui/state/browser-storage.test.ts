import { expect, test } from 'vitest';
import { stubLocalStorage } from '../../testing/local-storage.ts';
import { readStored, storedUnder, writeStored } from './browser-storage.ts';

test('a value is kept until undefined is written over it', () => {
  stubLocalStorage();
  writeStored('seat.a', { name: 'Ana' });
  expect(storedUnder('seat.')).toEqual([{ key: 'seat.a', value: { name: 'Ana' } }]);
  writeStored('seat.a', undefined);
  expect(storedUnder('seat.')).toEqual([]);
});

test('a browser that blocks storage seems to hold nothing', () => {
  stubLocalStorage();
  Object.defineProperty(globalThis, 'localStorage', {
    get() {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    },
  });
  writeStored('seat.a', 1);
  expect(readStored('seat.a')).toBeUndefined();
  expect(storedUnder('seat.')).toEqual([]);
});
