// The icons' outlines are fetched when the first is drawn, so they are no part of the first load.
import { useEffect } from 'react';
import type { IconName } from '../../engine/base/icons.ts';
import { Store, useStore } from '../ui/state/store.ts';
import address from './outlines.json?url';

/** SVG paths, each in a square of `ICON_SIZE`. */
export type Outlines = Partial<Record<IconName, string>>;
export const ICON_SIZE = 512;

const outlines = new Store<Outlines>({});
let isAsked = false;

async function load(): Promise<void> {
  if (isAsked) return;
  isAsked = true;
  try {
    outlines.set(await (await fetch(address)).json());
  } catch {
    // Every icon has its name beside it, and the next to be drawn asks again.
    isAsked = false;
  }
}

/** Empty until they have come. */
export function useOutlines(): Outlines {
  useEffect(() => void load(), []);
  return useStore(outlines);
}
