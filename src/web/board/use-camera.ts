import { useEffect, useEffectEvent, useRef } from 'react';
import type { Cell, Rect } from '../../board/index.ts';
import type { Easel } from './easel.ts';
import { frameAround, READABLE } from './framing.ts';
import { centreOf, type Layout } from './use-layout.ts';

/** What has been explored, with a rim of fog; with no fog, the whole map. */
export function knownPart({ sight, map }: Layout): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = 0; sight && y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      if (!sight.explored.has(x, y)) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  if (left > right) return undefined;
  [left, top] = [Math.max(0, left - 2), Math.max(0, top - 2)];
  return [left, top, Math.min(map.width, right + 3) - left, Math.min(map.height, bottom + 3) - top];
}

interface Framing {
  layout: Layout;
  /** Kept in view. */
  follow?: Cell;
  /** What the action being aimed would touch: kept in view too. */
  aimed: Cell[];
  /** Start on `follow` and whoever is near, close enough to tap. */
  close: boolean;
  /** Nobody holds it, so it always shows all that is known. */
  unattended: boolean;
}

/** Frames the map when it first has room, and keeps the middle in the middle when the room changes. Returns a way back to `follow`. */
export function useCamera(easel: Easel, host: HTMLElement, framing: Framing): () => void {
  const { layout, follow, aimed, close, unattended } = framing;
  const { camera } = easel;
  const { width, height } = layout.map;
  const untouched = useRef('');
  const needed = follow ? [follow, ...aimed] : aimed;
  const closeIn = (): void =>
    frameAround(
      camera,
      needed,
      layout.characters.flatMap(({ at, health }) => (at && health !== 'out' ? [at] : [])),
    );
  const frame = useEffectEvent((afresh: boolean) => {
    if (!host.clientWidth || !host.clientHeight) return;
    const middle = camera.toMap([camera.screen.width / 2, camera.screen.height / 2]);
    camera.screen = { width: host.clientWidth, height: host.clientHeight };
    const pose = (): string => `${[camera.x, camera.y, camera.zoom]}`;
    if (afresh) untouched.current = '';
    if (untouched.current && untouched.current !== pose() && !unattended) camera.lookAt(middle);
    else {
      if (unattended) camera.fit(knownPart(layout));
      else if (close && follow && camera.zoomToFit() < READABLE) closeIn();
      else camera.fit();
      untouched.current = pose();
    }
    easel.settle();
  });

  useEffect(() => {
    camera.map = { width, height };
    frame(true);
    const observer = new ResizeObserver(() => frame(false));
    observer.observe(host);
    return () => observer.disconnect();
  }, [camera, host, width, height]);

  const { sight } = layout;
  useEffect(() => {
    if (unattended && sight) frame(true);
  }, [unattended, sight]);

  const [x, y] = follow ?? [];
  useEffect(() => {
    if (x !== undefined && y !== undefined && !unattended) camera.include(centreOf([x, y]));
  }, [camera, x, y, unattended]);

  const showAim = useEffectEvent(() => {
    if (!needed.every((cell) => camera.shows(centreOf(cell)))) closeIn();
  });
  const aim = aimed.join(' ');
  useEffect(() => {
    if (aim) showAim();
  }, [aim]);
  return closeIn;
}
