// S-12: the GM's tool for stairs. A tap is one end, and a tap in another scene the other.
import { type Cell, isOnBoard, sameCell } from '../../../board/index.ts';
import { scenesOf } from '../../scenes/order.ts';
import { useScreen } from '../../table/screen.ts';
import { Store, useStore } from '../../ui/state/store.ts';
import { wayName, waysIn } from '../exits.ts';
import { cellAt, thingAt } from '../geometry.ts';
import { type BoardContext, type Mode, type Prompt, ringOn } from './mode.ts';

/** The first end. The board starts afresh with each scene, so it is kept outside. */
const begun = new Store<{ scene: string; at: Cell } | undefined>(undefined);

export function dropStairs(): void {
  if (begun.value) begun.set(undefined);
}

/** Undefined unless the tool is chosen, or a link is half made. */
export function useStairsTool({ table, layout }: BoardContext, isChosen: boolean): Mode | undefined {
  const { view, send, gm } = table;
  const { showScene } = useScreen();
  const held = useStore(begun);
  const first = gm && held && view.scenes[held.scene] ? held : undefined;
  if (!isChosen && !first) return undefined;
  const { scene } = layout;
  const here = first?.scene === scene ? first : undefined;
  const old = here && thingAt(waysIn(view.exits, scene), here.at);

  function promptFor(): Prompt {
    if (!first) return { text: 'Tap where the stairs begin.' };
    if (!here) return { text: `Tap where the stairs from ${view.scenes[first.scene]?.name} come out.` };
    const others = scenesOf(view).filter(({ id, map }) => map && id !== scene);
    const buttons = others.map(({ id, name }) => ({ label: name, run: () => showScene(id) }));
    const remove = (): void => {
      dropStairs();
      void send({ type: 'erase', exits: [old?.id] });
    };
    const text = old
      ? `${wayName(view, old)}. Lead them to:`
      : others.length > 0
        ? 'They lead to:'
        : 'Tap the other end.';
    return { text, about: here.at, buttons: old ? [...buttons, { label: 'Remove', run: remove }] : buttons };
  }

  return {
    guides: here ? ringOn(here, 'ally') : [],
    prompt: promptFor(),
    cancel: first && dropStairs,
    grab: () => undefined,
    tap(point) {
      const at = cellAt(point);
      if (!isOnBoard(layout.board, at) || (here && sameCell(here.at, at))) return;
      begun.set(first ? undefined : { scene, at });
      if (first) void send({ type: 'draw', scene: first.scene, exits: [{ at: first.at, to: { scene, at } }] });
    },
  };
}
