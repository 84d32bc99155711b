import { readStored, writeStored } from './browser-storage.ts';
import { Store } from './store.ts';

/** A yes or no that this browser remembers. */
export function preference(name: string, usual: boolean): Store<boolean> {
  const key = `makimono.${name}`;
  const store = new Store(readStored<boolean>(key) ?? usual);
  store.subscribe(() => writeStored(key, store.value));
  return store;
}
