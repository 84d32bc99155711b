// Generated missions, tried from outside. GAME, FIRST and SEEDS narrow it. With LOG, each mission's line is kept in that
// file, and those already there are counted and not made again, so SEEDS=0 sums a log.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Ruleset } from '../src/engine/ruleset/ruleset.ts';
import { generateMission } from '../src/generate/missions/generate-mission.ts';
import { DIFFICULTIES } from '../src/generate/missions/order.ts';
import { checked, outOfReach, simulated } from '../src/generate/missions/testing/judge.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { type Played, playMission } from '../src/simulate/testing/party/play-mission.ts';
import { median } from './measure.ts';

const { SEEDS = '100', FIGHTS = '300', FIRST = '1', GAME, LOG } = process.env;

interface Line {
  game: string;
  seed: number;
  asked: string;
  kind?: string;
  /** The label of the fresh fights, how many were played, and the share that the party won. */
  got?: string;
  fights?: number;
  wins?: number;
  outcome?: Played['outcome'];
  stuck?: string;
  unreached?: string[];
  error?: string;
  /** Processor time for each step. */
  seconds: { make?: number; check?: number; play?: number; simulate?: number };
}

const rounded = (value: number): number => Number(value.toFixed(2));

function judge(ruleset: Ruleset, seed: number): Line {
  // Jobs are dealt in turn too, so the labels slip by one each time round, and meet every job.
  const asked = DIFFICULTIES[(seed + Math.floor(seed / 25)) % DIFFICULTIES.length] ?? 'fair';
  const line: Omit<Line, 'seconds'> = { game: ruleset.id, seed, asked };
  const seconds: Line['seconds'] = {};
  const timed = <Result>(step: keyof Line['seconds'], work: () => Result): Result => {
    const began = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(began);
    seconds[step] = rounded((user + system) / 1e6);
    return result;
  };
  try {
    const { written, briefing } = timed('make', () => generateMission(ruleset, { seed, difficulty: asked }));
    line.kind = briefing.kind;
    const mission = timed('check', () => checked(written));
    line.unreached = outOfReach(ruleset, mission);
    const { outcome, why, scene } = timed('play', () => playMission(ruleset, mission, { seed }));
    Object.assign(line, { outcome, stuck: outcome === 'stuck' ? `In ${scene}: ${why}` : undefined });
    const { difficulty, fights, chances } = timed('simulate', () => simulated(ruleset, mission, Number(FIGHTS)));
    Object.assign(line, { got: difficulty, fights, wins: rounded(chances.party?.chance ?? 0) });
  } catch (error) {
    line.error = `${error}`;
  }
  return { ...line, seconds };
}

function summary(lines: Line[]): object {
  const count = (holds: (line: Line) => unknown): number => lines.filter(holds).length;
  const times = lines.flatMap(({ seconds }) => seconds.make ?? []);
  return {
    seeds: lines.length,
    sound: count(({ seconds }) => seconds.check !== undefined),
    reachable: count(({ unreached }) => unreached?.length === 0),
    'not stuck': count(({ outcome }) => outcome && outcome !== 'stuck'),
    won: count(({ outcome }) => outcome === 'won'),
    'as asked': count(({ got, asked }) => got === asked),
    'median CPU s': median(times),
    'longest CPU s': Math.max(...times),
  };
}

const kept = LOG && existsSync(LOG) ? (readFileSync(LOG, 'utf8').match(/^\{.*\}$/gm) ?? []) : [];
const lines = kept.map((text): Line => JSON.parse(text));
for (let seed = Number(FIRST); seed < Number(FIRST) + Number(SEEDS); seed++) {
  for (const ruleset of rulesets.filter(({ id }) => id === (GAME ?? id))) {
    if (lines.some((line) => line.game === ruleset.id && line.seed === seed)) continue;
    const line = judge(ruleset, seed);
    lines.push(line);
    console.log(JSON.stringify(line));
    if (LOG) appendFileSync(LOG, `${JSON.stringify(line)}\n`);
  }
}

const groups = [...rulesets.map(({ id }) => id), ...DIFFICULTIES, 'all']
  .map((name) => [name, lines.filter(({ game, asked }) => [game, asked, 'all'].includes(name))] as const)
  .filter(([, some]) => some.length > 0);
console.table(Object.fromEntries(groups.map(([name, some]) => [name, summary(some)])));
