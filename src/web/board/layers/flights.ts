import type { Cell } from '../../../board/index.ts';
import type { Line } from '../../../engine/state/lines.ts';
import type { Point } from '../geometry.ts';

interface Flight {
  character: string;
  path: readonly Cell[];
  start: number;
  end: number;
}

const STEP_MS = 90;
const LONGEST_MS = 900;
const BLOW_MS = 160;
/** However much has happened, the board is never further behind than this. */
const MOST_BEHIND_MS = 4_000;

/** Plays the log's moves one body after another, so that a chain of pushes can be followed. */
export class Flights {
  private flights: Flight[] = [];
  private busyUntil = 0;

  /**
   * Queues an entry's moves, and returns each change of hit points with the time at which to show it. Those `together`,
   * such as the guards on their rounds, do not wait for one another.
   */
  add(
    lines: readonly Line[],
    now: number,
    together: readonly string[] = [],
  ): { character: string; hp: number; at: number }[] {
    const blows = [];
    let clock = Math.max(now, this.busyUntil);
    const first = clock;
    for (const { character, path, hp } of lines.flatMap(({ show }) => show ?? [])) {
      const behind = clock - now > MOST_BEHIND_MS;
      if (path && path.length > 1 && !behind) {
        const landed = this.flights.findLast((flight) => flight.character === character)?.end ?? 0;
        const start = together.includes(character) ? Math.max(first, landed) : clock;
        const end = start + Math.min(LONGEST_MS, STEP_MS * path.length);
        this.flights.push({ character, path, start, end });
        clock = Math.max(clock, end);
      }
      if (hp === undefined) continue;
      blows.push({ character, hp, at: clock });
      if (!behind) clock += BLOW_MS;
    }
    this.busyUntil = clock;
    return blows;
  }

  /** Tells whether anything is still in the air. All land together, so that the rest are painted only once. */
  advance(now: number): boolean {
    if (this.flights.every(({ end }) => end <= now)) this.flights = [];
    return this.flights.length > 0;
  }

  has(character: string): boolean {
    return this.flights.some((flight) => flight.character === character);
  }

  /** Where a character is to be drawn, if it has yet to reach its true place. */
  placeOf(character: string, now: number): Point | undefined {
    const flight = this.flights.find((one) => one.character === character && one.end > now);
    if (!flight) return undefined;
    const { path, start, end } = flight;
    const share = Math.max(0, (now - start) / (end - start));
    const steps = (path.length - 1) * share * share * (3 - 2 * share);
    const [from, to] = [path[Math.floor(steps)], path[Math.ceil(steps)]];
    return from && to && [from[0] + (to[0] - from[0]) * (steps % 1), from[1] + (to[1] - from[1]) * (steps % 1)];
  }
}
