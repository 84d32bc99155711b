// Generated missions, tried from outside. SEEDS, FIGHTS and GAME narrow it; VERBOSE=1 prints a line for each mission.
import { generateMission } from '../src/generate/missions/generate-mission.ts';
import { DIFFICULTIES } from '../src/generate/missions/order.ts';
import { checked, outOfReach, simulated } from '../src/generate/missions/testing/judge.ts';
import { rulesets } from '../src/rulesets/index.ts';
import { playMission } from '../src/simulate/party/play-mission.ts';

const { SEEDS = '100', FIGHTS = '300', FIRST = '1', GAME, VERBOSE } = process.env;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const rows: Record<string, object> = {};
for (const ruleset of rulesets.filter(({ id }) => id === (GAME ?? id))) {
  const counts = { sound: 0, reachable: 0, 'not stuck': 0, won: 0, 'as asked': 0 };
  const times: number[] = [];
  for (let seed = Number(FIRST); times.length < Number(SEEDS); seed++) {
    // Jobs are dealt in turn too, so the labels slip by one each time round, and meet every job.
    const difficulty = DIFFICULTIES[(seed + Math.floor(seed / 25)) % DIFFICULTIES.length];
    const began = cpuSeconds();
    const { written, briefing } = generateMission(ruleset, { seed, difficulty });
    times.push(cpuSeconds() - began);
    const say = (words: string): void => console.log(`${ruleset.id} ${seed} ${briefing.kind} ${difficulty}: ${words}`);
    try {
      const mission = checked(written);
      counts.sound++;
      const unreached = outOfReach(ruleset, mission);
      const { outcome, why, scene } = playMission(ruleset, mission, { seed });
      const report = simulated(ruleset, mission, Number(FIGHTS));
      counts.reachable += Number(unreached.length === 0);
      counts['not stuck'] += Number(outcome !== 'stuck');
      counts.won += Number(outcome === 'won');
      counts['as asked'] += Number(report.difficulty === difficulty);
      if (unreached.length) say(`out of reach: ${unreached.join(', ')}`);
      if (outcome === 'stuck') say(`stuck in ${scene}: ${why}`);
      const wins = `${Math.round(100 * (report.chances.party?.chance ?? 0))}% won`;
      if (VERBOSE || report.difficulty !== difficulty)
        say(`${report.difficulty}, ${wins}; ${outcome} in ${scene}; made in ${times.at(-1)?.toFixed(1)} s`);
    } catch (error) {
      say(`${error}`);
    }
  }
  times.sort((a, b) => a - b);
  const [median, longest] = [times[times.length >> 1], times.at(-1)].map((time) => Number(time?.toFixed(1)));
  rows[ruleset.name] = { seeds: times.length, ...counts, 'median CPU s': median, 'longest CPU s': longest };
}
console.table(rows);
