import { type Cell, type Facing, facingTowards } from '../../../board/index.ts';
import type { Line } from '../../../engine/state/schemas/lines.ts';
import type { Visual } from '../../../engine/state/schemas/visuals.ts';
import type { Point } from '../geometry.ts';
import { blowOf, middleOfSpot, timingOf } from './plan.ts';

interface Span {
  start: number;
  end: number;
}

/** With no `path` the character is not there until it ends. */
interface Flight extends Span {
  character: string;
  path: readonly Cell[];
}

/** A lunge, or the shudder of a blow. */
interface Nudge extends Span {
  character: string;
  by: Point;
  swings: number;
}

/** Something to show or to sound at its time. */
export type Cue = { at: number } & ({ character: string; hp: number } | { visual: Visual });

const STEP_MS = 90;
const LONGEST_MS = 900;
const BLOW_MS = 160;
const SHUDDER_MS = 340;
const LUNGE_MS = 280;
/** Until a puff of smoke hides what is in it. */
const HIDING_MS = 140;
/** A big technique's name gets a head start. */
export const NAME_MS = 320;
/** However much has happened, the board is never further behind than this. */
const MOST_BEHIND_MS = { usual: 4_000, quick: 1_000 };

/** Plays the log one thing after another, so that a throw, its wound and a chain of pushes can be followed. */
export class Timeline {
  visuals: (Span & { visual: Visual })[] = [];
  nudges: Nudge[] = [];
  private flights: Flight[] = [];
  private busyUntil = 0;

  /** Queues an entry. Those `together`, such as the guards on their rounds, do not wait for one another. */
  add(lines: readonly Line[], now: number, together: readonly string[] = [], isQuick = false): Cue[] {
    const cues: Cue[] = [];
    let clock = Math.max(now, this.busyUntil);
    const first = clock;
    for (const { show, visuals = [] } of lines) {
      const { character = '', path, hp } = show ?? {};
      const behind = clock - now > MOST_BEHIND_MS[isQuick ? 'quick' : 'usual'];
      if (path && path.length > 1 && !behind) {
        const landed = this.flights.findLast((flight) => flight.character === character)?.end ?? 0;
        const start = together.includes(character) ? Math.max(first, landed) : clock;
        const end = start + Math.min(LONGEST_MS, STEP_MS * path.length);
        this.flights.push({ character, path, start, end });
        clock = Math.max(clock, end);
      }
      if (hp !== undefined) cues.push({ character, hp, at: clock });
      if (behind) continue;
      if (hp !== undefined) {
        if (hp < 0) this.nudges.push({ character, by: [0.07, 0], swings: 5, start: clock, end: clock + SHUDDER_MS });
        clock += BLOW_MS;
      }
      for (const visual of visuals) {
        cues.push({ visual, at: clock });
        clock = this.addVisual(visual, clock + (visual.name ? NAME_MS : 0));
      }
    }
    this.busyUntil = clock;
    return cues;
  }

  /** Returns the time at which the next thing may begin. */
  private addVisual(visual: Visual, start: number): number {
    const { lead, length } = timingOf(visual);
    const { kind, who: character, from, to: [to] = [] } = visual;
    this.visuals.push({ visual, start, end: start + length });
    if (character !== undefined && kind === 'puff')
      this.flights.push({ character, path: from ? [[from[0], from[1]]] : [], start, end: start + HIDING_MS });
    if (character !== undefined && kind === 'attack' && from && to && blowOf(visual, to)) {
      const [[x1, y1], [x2, y2]] = [middleOfSpot(from), middleOfSpot(to)];
      const share = 0.3 / (Math.hypot(x2 - x1, y2 - y1) || 1);
      this.nudges.push({
        character,
        by: [(x2 - x1) * share, (y2 - y1) * share],
        swings: 1,
        start,
        end: start + LUNGE_MS,
      });
    }
    return start + lead;
  }

  /** Tells whether anything is still playing. All end together, so that the rest of the tokens are painted only once. */
  advance(now: number): boolean {
    const isPlaying = [this.flights, this.nudges, this.visuals].some((spans) => spans.some(({ end }) => end > now));
    if (!isPlaying) [this.flights, this.nudges, this.visuals] = [[], [], []];
    return isPlaying;
  }

  has(character: string): boolean {
    return [this.flights, this.nudges].some((spans) => spans.some((span) => span.character === character));
  }

  get walkers(): string[] {
    return [...new Set(this.flights.flatMap(({ character, path }) => (path.length > 1 ? character : [])))];
  }

  /** A blow that the view already counts has yet to land on them. */
  awaitsBlow(character: string, now: number): boolean {
    return this.nudges.some((nudge) => nudge.character === character && nudge.swings > 1 && nudge.start > now);
  }

  /** Where a character is to be drawn, given its true place. Undefined while it is out of sight. */
  poseOf(character: string, now: number, at: Cell | undefined): { at: Point; facing?: Facing } | undefined {
    const flight = this.flights.find((one) => one.character === character && one.end > now);
    const pose = flight ? poseIn(flight, now) : at && { at };
    const nudge = this.nudges.find((one) => one.character === character && one.start < now && one.end > now);
    if (!pose || !nudge) return pose;
    const swing = Math.sin((nudge.swings * Math.PI * (now - nudge.start)) / (nudge.end - nudge.start));
    return { ...pose, at: [pose.at[0] + nudge.by[0] * swing, pose.at[1] + nudge.by[1] * swing] };
  }
}

function poseIn({ path, start, end }: Flight, now: number): { at: Point; facing?: Facing } | undefined {
  const share = Math.max(0, (now - start) / (end - start));
  const steps = (path.length - 1) * share * share * (3 - 2 * share);
  const from = path[Math.floor(steps)];
  const to = path[Math.floor(steps) + 1] ?? from;
  if (!from || !to) return undefined;
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  // A gap in a walk is a stretch that this seat did not see. Two cells alone are a leap.
  if (path.length > 2 && steps % 1 > 0 && Math.max(Math.abs(across), Math.abs(down)) > 1) return undefined;
  return { at: [from[0] + across * (steps % 1), from[1] + down * (steps % 1)], facing: facingTowards(from, to) };
}
