// Acts out the log's entries as they come. Nothing here runs while nothing plays, and no command waits for it.

import { Animation } from 'konva/lib/Animation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Entry } from '../../../engine/state/log.ts';
import type { Visual } from '../../../engine/state/schemas/visuals.ts';
import type { View } from '../../../engine/view/types.ts';
import { isGuard } from '../../characters/cast.ts';
import { useConnection } from '../../connection/use-table.ts';
import { useOutlines } from '../../icons/outlines.ts';
import { harmsIn } from '../../log/latest-entries.ts';
import { signedForScreen } from '../../ui/signed.ts';
import { paintVisual } from '../acting/paint-visual.ts';
import { playSound } from '../acting/sounds.ts';
import { type Cue, Timeline } from '../acting/timeline.ts';
import { centreOf } from '../geometry.ts';
import type { BoardCanvas } from '../paint/board-canvas.ts';
import { placed } from '../paint/strokes.ts';
import { spatter } from '../paint/weapons.ts';
import type { Layout } from '../use-layout.ts';

const FLOAT_MS = 1_600;
/** If more than this walk at once, their lights and cones wait for them where they stop. */
const MOST_FOLLOWED = 8;
const NOBODY: readonly string[] = [];
const calm = matchMedia('(prefers-reduced-motion: reduce)');

export interface Acting {
  timeline: Timeline;
  /** Everybody as they were before what is playing: some have since left sight, and some have yet to be hit. */
  earlier: Map<string, Layout['characters'][number]>;
  /** Those whose light and cone are to go with them. */
  walking: readonly string[];
  /** The big technique whose name is on show. */
  named?: { visual: Visual; at: number };
  dropName(): void;
}

/** With `borrowed` eyes, the log is not that of the view, so only walks and wounds are acted out. */
export function useActing(boardCanvas: BoardCanvas, view: View, layout: Layout, borrowed: boolean): Acting {
  const { onEntry } = useConnection();
  const [timeline] = useState(() => new Timeline());
  const [earlier] = useState<Acting['earlier']>(() => new Map());
  const [walking, setWalking] = useState(NOBODY);
  const [named, setNamed] = useState<Acting['named']>();
  const outlines = useOutlines();
  const { characters } = layout;

  const whereIs = useEffectEvent((id: string, now: number) => {
    const character = characters.find((one) => one.id === id);
    const pose = timeline.poseOf(id, now, character?.at);
    const size = (character ?? earlier.get(id))?.size ?? 1;
    return pose && { middle: centreOf(pose.at, size), size };
  });

  useEffect(() => {
    boardCanvas.paint('visuals', (pen) => {
      const now = performance.now();
      for (const { visual, start } of timeline.visuals) paintVisual({ pen, visual, ms: now - start, outlines });
      for (const { character, swings, start, end } of timeline.nudges) {
        const hit = swings > 1 && start < now && now < end && whereIs(character, now);
        if (hit) placed(pen, hit.middle, hit.size, 0, () => spatter(pen, (now - start) / (end - start), start));
      }
    });
  }, [boardCanvas, timeline, outlines]);

  const give = useEffectEvent((cue: Cue) => {
    playSound(cue);
    if ('visual' in cue) {
      if (cue.visual.name && !calm.matches && !document.hidden) setNamed(cue);
      return;
    }
    const { character, hp } = cue;
    const text = hp === 0 ? '0' : signedForScreen(hp);
    const place = whereIs(character, performance.now());
    if (place) boardCanvas.flash(`board-float ${hp > 0 ? 'heal' : ''}`, text, place.middle, FLOAT_MS);
  });

  // An entry is heard before its view is drawn, so `characters` are still as it found them.
  const queue = useEffectEvent((entry: Entry, now: number): Cue[] => {
    const lines: Entry['lines'] =
      borrowed || !layout.live ? entry.lines.map(({ text, show }) => ({ text, show })) : entry.lines;
    const harms = harmsIn(lines);
    // With nothing acted out, each blow would hide the one before, so they are added up.
    if (calm.matches) {
      const heard = lines.flatMap(({ visuals = [] }) => visuals).slice(0, 1);
      return [
        ...heard.map((visual) => ({ visual, at: now })),
        ...harms.map(([character, hp]) => ({ character, hp, at: now })),
      ];
    }
    if (!timeline.advance(now)) earlier.clear();
    const onRounds = view.combat || harms.length > 0 ? [] : characters.filter(isGuard).map(({ id }) => id);
    const cues = timeline.add(lines, now, onRounds, view.table.quickTurns);
    for (const one of characters)
      if (!timeline.awaitsBlow(one.id, now) || !earlier.has(one.id)) earlier.set(one.id, one);
    const { walkers } = timeline;
    if (layout.stealthy && walkers.length > 0) setWalking(walkers.length > MOST_FOLLOWED ? NOBODY : walkers);
    return cues;
  });

  useEffect(() => {
    const timers = new Set<ReturnType<typeof setTimeout>>();
    const animation = new Animation(() => {
      if (timeline.advance(performance.now())) return;
      animation.stop();
      setWalking(NOBODY);
      boardCanvas.layer('tokens').draw();
    }, boardCanvas.layer('flying'));
    const stop = onEntry((entry) => {
      const now = performance.now();
      for (const cue of queue(entry, now)) {
        const timer = setTimeout(() => timers.delete(timer) && give(cue), cue.at - now);
        timers.add(timer);
      }
      if (!timeline.advance(now)) return;
      boardCanvas.layer('tokens').batchDraw();
      animation.start();
    });
    return () => {
      stop();
      animation.stop();
      for (const timer of timers) clearTimeout(timer);
    };
  }, [boardCanvas, onEntry, timeline]);

  return { timeline, earlier, walking, named, dropName: () => setNamed(undefined) };
}
