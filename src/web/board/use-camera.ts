// Decides where the camera goes by itself.
//
// It remembers the pose that it last set. While the camera is still there, nobody has panned or zoomed, and it may be
// moved freely: to fit the map, or on a small screen to frame the player's token and the nearest foes. Once a person has
// moved it, it is left alone but for the start of a fight, their own turn and their own aim. A shared display always
// shows all that is known.
// A panel or a card that comes or goes covers or uncovers the map, which moves only to keep on show the player's token,
// whoever is acting and the foes.
import { useEffect, useEffectEvent, useRef } from 'react';
import { type Cell, type Rect, sameCell } from '../../board/index.ts';
import { cellsToward, frameAround, keepOnShow, nearestFirst, READABLE } from './camera/framing.ts';
import { centreOf, cornersOf, thingAt } from './geometry.ts';
import type { BoardCanvas } from './paint/board-canvas.ts';
import type { Layout } from './use-layout.ts';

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

/** Cells of map kept in sight round a player's token, so that there is somewhere to tap next. */
const ELBOW_ROOM = 2.5;
/** A fitted map is fitted again if that would scale it by less or more than these. */
const REFIT = { below: 0.75, above: 1.6 };

interface Framing {
  layout: Layout;
  /** Kept in view. */
  follow?: { at?: Cell; side: string };
  /** Where the character whose turn it is stands. */
  acting?: Cell;
  isFighting: boolean;
  /** What the action being aimed would touch: kept in view too. */
  aimed: Cell[];
  /** Stay on `follow` and whoever is near, close enough to tap. */
  close: boolean;
  /** The player has a character. Picking one changes the whole screen, so the map is framed anew. */
  hasPicked: boolean;
  /** Nobody holds it, so it always shows all that is known. */
  unattended: boolean;
}

/** Frames the map, and keeps what matters in view with as little movement as it can. Returns a way back to `follow`. */
export function useCamera(boardCanvas: BoardCanvas, host: HTMLElement, framing: Framing): () => void {
  const { layout, follow, acting, isFighting, aimed, close, hasPicked, unattended } = framing;
  const { camera } = boardCanvas;
  const { width, height } = layout.map;
  /** Where the camera was last put by these rules. While it is still there, they may move it freely. */
  const lastPose = useRef('');
  const lastTop = useRef(0);
  /** Until somebody touches the page, its panels are still arriving, and the map is framed anew for each. */
  const isInUse = useRef(false);
  const pose = (): string => `${[camera.x, camera.y, camera.zoom]}`;
  const at = follow?.at;
  const needed = [...cornersOf(follow ?? {}), ...aimed];
  const standing = (friends: boolean): Cell[] =>
    layout.characters.flatMap((one) =>
      one.health !== 'out' && (one.side === follow?.side) === friends ? cornersOf(one) : [],
    );
  const foes = standing(false);
  const closeIn = (): void => {
    const [interest] = acting ? [acting] : at ? nearestFirst(at, foes) : [];
    frameAround(
      camera,
      needed,
      acting ? [acting] : [],
      foes,
      standing(true),
      at && interest ? cellsToward(at, interest) : [],
    );
    if (close) lastPose.current = pose();
  };

  const frame = useEffectEvent((afresh: boolean) => {
    if (!host.clientWidth || !host.clientHeight) return;
    const { middle, screen: before } = camera;
    const untouched = afresh || !lastPose.current || lastPose.current === pose();
    const wasOnShow = at !== undefined && camera.holds(centreOf(at));
    const mattering = at && close ? [...nearestFirst(at, foes).reverse(), ...(acting ? [acting] : [])] : [];
    const others = mattering.filter((cell) => camera.holds(centreOf(cell)));
    const screen = { width: host.clientWidth, height: host.clientHeight };
    const { top } = host.getBoundingClientRect();
    const sameWidth = !afresh && before.width === screen.width;
    camera.resize(screen, sameWidth ? top - lastTop.current : 0);
    lastTop.current = top;
    const closeUp = close && at && camera.zoomToFit() < READABLE;
    const misfit = camera.zoomToFit() / camera.zoom;
    const isFarOff = untouched && !closeUp && (misfit < REFIT.below || misfit > REFIT.above);
    if (unattended) camera.fit(knownPart(layout));
    else if (sameWidth && (!untouched || (isInUse.current && !isFarOff))) {
      const showsAll = untouched && camera.slideToShow(0, height);
      if (!showsAll && wasOnShow) keepOnShow(camera, at, others);
      // A question about a far foe's attack leaves more room, which may be enough to show them.
      if (close && untouched && acting && screen.height > before.height && !camera.shows(centreOf(acting))) closeIn();
    } else if (!untouched) camera.lookAt(middle);
    else if (closeUp) closeIn();
    else camera.fit();
    if (untouched) lastPose.current = pose();
    boardCanvas.settle();
  });

  useEffect(() => {
    camera.map = { width, height };
    frame(true);
    const observer = new ResizeObserver(() => frame(false));
    observer.observe(host);
    const stopped = new AbortController();
    const noteUse = (): void => {
      isInUse.current = true;
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, noteUse, { capture: true, once: true, signal: stopped.signal });
    return () => {
      observer.disconnect();
      stopped.abort();
    };
  }, [camera, host, width, height]);

  useEffect(() => {
    if (hasPicked) frame(true);
  }, [hasPicked]);

  const known = unattended && `${knownPart(layout)}`;
  useEffect(() => {
    if (known) frame(true);
  }, [known]);

  /** Outside a fight the map turns to each foe once. After that a pointer will do, and a walk leaves the map still. */
  const noticed = useRef(new Set<string | undefined>());
  const stayClose = (at: Cell): void => {
    const untouched = lastPose.current === pose();
    // A card that has gone may have left a gap. A new turn draws the eye anyway, so the map may move now.
    if (untouched && acting) camera.takeUpSlack();
    const ownTurn = acting !== undefined && sameCell(acting, at);
    const [interest] = acting && !ownTurn ? [acting] : nearestFirst(at, foes);
    const who = interest && thingAt(layout.characters, interest)?.id;
    const isNews = acting !== undefined || !noticed.current.has(who);
    noticed.current.add(who);
    // A player who is looking elsewhere is called back only for their own turn.
    if (interest && isNews && (ownTurn || untouched) && !camera.shows(centreOf(interest))) closeIn();
    else if (ownTurn || untouched || !acting) camera.include(centreOf(at), ELBOW_ROOM);
    if (untouched) lastPose.current = pose();
  };
  const keepUp = useEffectEvent(() => {
    if (!at || unattended) return;
    const before = pose();
    if (close) stayClose(at);
    else camera.include(centreOf(at));
    // A jump is painted once, together with all else that this change of the table brings.
    if (pose() !== before) queueMicrotask(() => boardCanvas.settle());
  });
  const situation = `${at} ${acting} ${close && foes.length}`;
  useEffect(() => {
    if (situation) keepUp();
  }, [situation]);

  // The whole map is good for choosing a way, and too small to fight on.
  const closeInToFight = useEffectEvent(() => {
    if (close && !unattended && camera.zoom < READABLE) closeIn();
  });
  useEffect(() => {
    if (isFighting) closeInToFight();
  }, [isFighting]);

  const showAim = useEffectEvent(() => {
    if (!needed.every((cell) => camera.shows(centreOf(cell)))) closeIn();
  });
  const aim = aimed.join(' ');
  useEffect(() => {
    if (aim) showAim();
  }, [aim]);
  return closeIn;
}
