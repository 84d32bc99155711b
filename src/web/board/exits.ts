import type { ExitView, View } from '../../engine/view/types.ts';

/** An exit, at one of its ends. */
export type Way = ExitView['ends'][number] & Omit<ExitView, 'ends'> & { id: string };

export function waysIn(exits: View['exits'], scene: string): Way[] {
  return Object.entries(exits).flatMap(([id, { ends, ...exit }]) =>
    ends.flatMap((end) => (end.scene === scene ? { id, ...exit, ...end } : [])),
  );
}

/** Only the GM knows where it leads. */
export function wayName({ scenes }: View, { name, to }: Way): string {
  return to ? `${name} to ${scenes[to.scene]?.name}` : name;
}
