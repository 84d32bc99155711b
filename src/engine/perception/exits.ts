import type { WayOut } from '../map/exits.ts';
import type { Records } from '../state/records.ts';
import { remembersCell, type Viewer } from './viewer.ts';

/** S-12: whether a viewer knows of a way out of the scene that they are shown. Where it leads, only the GM does. */
export function seesExit(records: Records, viewer: Viewer, { at, gmOnly }: WayOut): boolean {
  return viewer.gm || (!gmOnly && remembersCell(records, viewer, at));
}
